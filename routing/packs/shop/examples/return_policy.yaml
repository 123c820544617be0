topics:
  return_policy:
    examples: |
      return policy
      returns?
      how to return
      can I exchange
      return window length
      are returns free
      How many days do I have to send something back?
      Can I return opened headphones bought 20 days ago?
      Do I need the original box to return it?
      I've lost the receipt, will you still take it back?
      Who pays for return postage?
      Where do I get a returns label?
      Can I bring an online purchase back to the store?
      Is there a restocking fee?
      How long do refunds normally take after you get the item?
      Would I get money back or only store credit?
      Does a refund go to the same card I used?
      Is the original shipping charge refunded on returns?
      Which items are non-returnable?
      Can sale items be returned?
      Could I swap the blue one for the grey?
      The duvet cover is the wrong size for my bed, my mistake. Can I exchange it?
      What if I just don't like it?
      If it doesn't fit my kitchen am I stuck with it?
      Got two of the same toy for Christmas, what are my options?
      can i retrun a phone if its been activated
      whats ur refund polcy
      not vibing with this speaker, ok to send it back?
      Do the 14 days count from ordering or from delivery?
      Is it too late after five weeks? It's still sealed
      Will you collect a large item if I change my mind?
      Can I return just one thing out of a bundle?
      Do you accept returns on electric toothbrushes and shavers?
      Are games returnable once the seal is broken?
      I've already assembled the shelf, does that rule out a return?
      What condition does it need to be in to go back?
      Is there a form to fill in for sending things back?
      What address do returns go to?
      Can I return a gift without the buyer finding out?
      Do you extend the returns period over the holidays?
      Can I trade it for a dearer model and pay the difference? Bought it Tuesday
      Your returns page makes no sense. Can I send it back or not?
      Is there a trial period on mattresses?
      How do returns work from abroad?
      If I paid cash, how would a refund be paid out?
      What happens to my instalment plan if I return the laptop?
      Can I drop a return at a parcel locker?
      I took the tags off the blanket, is that a problem for returning it
      cooling off period?
      Can I refuse it at the door if I don't like the look of it?
      I used the mixer once. Still eligible for return?
      What are the rules for exchanging something that turns out faulty in the first week?
      Before I buy, can I send it back if it's not compatible?
      Are gift cards refundable?
      Can an unopened first-aid kit be returned?
      The colour of this lamp is killing me, could I swap it for white?
      Bought one smoke alarm too many, do you take spares back?
      my wife will kill me when she sees this drone, how long do I have to return it
      Is a knife block returnable if the knives are unused?
      Hi, how do I go about starting a return?
      My aunt gave my son a building set for his birthday but he already has exactly the same one, it's still in the cellophane and we have no receipt, is there any way to exchange it?
      I bought a monitor about three weeks ago and there's nothing wrong with it, it's just far too big for my desk, I've kept all the packaging, so am I still within the time to send it back?
      I'm torn between two pairs of earbuds and can't tell from pictures which will sit right, so if I buy both and try them, would I be allowed to return the pair I don't keep?
      We measured the gap wrong, entirely our own fault, and the dishwasher is two centimetres too wide. It's never been plugged in. How would sending back something that heavy work and who covers the cost?
      so i got this keyboard last week and my cat immediately destroyed the box, keyboard is totally fine i just dont like the switches, do u take stuff back without packaging
      I was abroad for work when the parcel came and only opened it yesterday, so the two weeks have technically gone by. Does the period run from when it arrived or is there some leeway?
      I like to do my Christmas shopping in October to get it out of the way, but if someone doesn't like their present in December, would it be too late to bring it back?
      I haven't sent anything yet, I'm only trying to plan because money is tight this month: if I did return the tablet, how many days does it generally take for the refund to show?
      The curtains looked beige on my screen but in the living room they're almost yellow and clash with everything, I only held them up to the window, what's the procedure for changing them for another shade?
      I ordered a smart watch for my father, we set it up together, and after two days he says it's too complicated and won't wear it. Does having switched it on mean it can't go back?
      I've never had to return anything online before and I don't own a printer, so could you walk me through the steps, what goes in the parcel and where I have to take it?
      I paid partly with a voucher and partly by card and got a free case with the phone, so I'm wondering how that all gets worked out if I decide not to keep it
      We live three hours from your shop so popping in isn't realistic, and I'd like to know before spending this much whether unwanted things can be posted back and whether you deduct anything for that.
      условия возврата
      как вернуть товар
      обмен возможен?
      срок возврата
      возврат платный?
      можно сдать обратно?
      Сколько дней есть на то, чтобы передумать?
      Можно вернуть вскрытые наушники, купленные двадцать дней назад?
      Без коробки примете назад?
      Чек потерял, вернуть получится?
      Кто оплачивает обратную пересылку?
      Где взять бланк заявления на возврат?
      Купила на сайте, а сдать можно в магазине?
      Удерживаете что-нибудь при возврате?
      За сколько дней обычно возвращаются деньги после сдачи товара?
      Возврат делаете деньгами или бонусами?
      Деньги при возврате приходят на ту же карту?
      Стоимость доставки при возврате компенсируется?
      Какие товары не подлежат обмену и возврату?
      Уценённое и акционное можно вернуть?
      Можно поменять синий на серый?
      Ошиблась с размером постельного белья, обменяете?
      А если просто не понравится?
      Если не влезет на кухню, что мне с ним потом делать?
      Подарили две одинаковые куклы, какие есть варианты?
      можно ли вирнуть телефон если уже активировал
      как зделать возрат
      колонка чёт не зашла, назад возьмёте?
      14 дней считаются с заказа или с получения?
      Прошёл месяц, упаковка не вскрыта, уже поздно сдавать?
      Крупную технику при возврате сами забираете?
      Можно вернуть одну позицию из комплекта?
      Электробритву или зубную щётку обратно принимаете?
      Исправный ноутбук вернуть можно или он технически сложный?
      Стеллаж уже собрали, теперь его не сдать?
      В каком виде должна быть вещь, чтобы её приняли обратно?
      Какие документы нужны для возврата, паспорт брать?
      На какой адрес отправлять возврат?
      Могу я сдать подарок, если покупал не я?
      После новогодних праздников срок обмена продлевается?
      Взял во вторник, можно обменять на модель подороже с доплатой?
      Ничего не понятно в ваших правилах, так можно вернуть или нет?
      На матрас есть пробный период?
      Как вернуть покупку из другого города?
      Если платил наличными, каким способом возвращают?
      Что будет с рассрочкой, если я сдам телевизор?
      Через пункт выдачи можно отправить обратно?
      Срезала бирку с пледа, это помешает обмену?
      Можно отказаться прямо при курьере, если не подойдёт?
      Миксером пользовалась один раз, возврат ещё возможен?
      Какой порядок обмена, если в первую неделю обнаружится брак?
      Если окажется несовместим, я смогу его отдать назад?
      Подарочный сертификат возврату подлежит?
      Аптечку в плёнке можно сдать?
      цвет у лампы просто убийственный, на белую поменять можно?
      Купил лишний датчик дыма, примете обратно?
      жена убьёт за этот квадрокоптер, сколько у меня дней чтобы его сдать
      Ножи не подошли, не пользовались, их меняют?
      Подскажите, как оформляется возврат в личном кабинете?
      плёнку с экрана снял это уже не товарный вид?
      Тётя подарила сыну на день рождения конструктор, а у него уже есть точно такой же, коробка запечатана, но чека у нас, конечно, нет, можно ли как-то обменять его на другой набор?
      Недели три назад купил монитор, с ним всё в порядке, просто он оказался слишком большим для моего стола, упаковку я сохранил, скажите, я ещё укладываюсь в срок, чтобы его сдать?
      Не могу выбрать между двумя моделями наушников, по картинкам не поймёшь, как сядут, если я закажу обе и примерю дома, можно ли будет ту, что не подошла, отправить вам назад?
      Мы сами неправильно померили нишу, и посудомойка не входит на два сантиметра, её даже не подключали, как у вас устроен возврат такой тяжёлой техники и за чей счёт её повезут?
      взял на той неделе клавиатуру а кот сразу разодрал коробку в клочья сама клава целая просто мне не нравится как щелкает вы без упаковки вообще принимаете или без шансов
      Когда пришла посылка, я была в командировке, забирал муж, а открыла я её только вчера, получается, неделя уже прошла, с какого дня у вас отсчитывается время на возврат?
      Я люблю покупать новогодние подарки заранее, ещё в ноябре, но переживаю, что кому-нибудь не угожу, можно ли будет в январе принести вещь обратно или к тому времени все сроки выйдут?
      Я пока ничего не отправлял, просто прикидываю, потому что с деньгами сейчас туго: если всё-таки решу сдать планшет, сколько по вашим правилам обычно занимает зачисление на карту после этого?
      На экране шторы были бежевые, а у нас в комнате смотрятся почти жёлтыми и ни к чему не подходят, я их только к окну приложила, как поменять на другой оттенок?
      Купила папе умные часы, вместе настроили, а через два дня он сказал, что это для него слишком сложно и носить не будет, раз мы их уже включали, их теперь не возьмут?
      Никогда раньше ничего не возвращала в интернет-магазин, и принтера у меня дома нет, расскажите, пожалуйста, по шагам, что нужно заполнить, что положить в коробку и куда её потом нести
      Часть суммы я платил сертификатом, часть картой, и ещё к телефону шёл чехол в подарок, интересно, как всё это пересчитывается, если я вдруг решу его не оставлять у себя
      От нас до вашего магазина три часа езды, так что просто заехать не выйдет, и я хочу заранее знать, можно ли неподошедшую вещь выслать почтой и не вычтут ли что-нибудь за это
