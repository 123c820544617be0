topics:
  return_policy:
    examples: |
      Can I get a refund for a blender I don't like?
      can i get a refund on the speaker, it's still in the box
      Could I get a refund for these earbuds? They came last week
      Am I entitled to a refund for a toy that we opened?
      would I get a refund for a lamp bought ten days ago
      Is a refund possible for the watch? Wrong colour
      Can I get a refund for my order if it doesn't suit me?
      Можно получить деньги назад за блендер, если он не понравился?
      вернут ли деньги за колонку, она ещё в коробке
      Могу я рассчитывать на возврат денег за часы? Цвет не подошёл
      I want to return one thing from my order
      I'd like to send the bear back
      Can I swap the apron for a different size?
      I need to exchange it for a bigger size
      Хочу вернуть один товар из заказа
      хочу поменять фартук на другой размер
      return policy
      returns?
      how to return
      can I exchange
      return window length
      are returns free
      How many days do I have to send something back?
      Can I return opened headphones bought 20 days ago?
      What is your refund policy?
      Does it have to be unopened to go back?
      Is a bank statement enough proof of purchase for a return?
      Who pays for return postage?
      Do you include a prepaid label?
      Can I bring an online purchase back to the store?
      Is there a restocking fee on TVs?
      How long do refunds normally take?
      Would I get money back or only store credit?
      Do you have a money-back guarantee if I'm not happy?
      Do I need an RMA number first?
      Is anything excluded for hygiene reasons?
      Does final sale mean no exchanges either?
      Could I swap this case for the one that fits the Pro Max?
      Ordered a double and should have got a king, how do exchanges work?
      I want to return a lamp, what are the steps?
      Turns out I don't need it after all and it's already here. Options?
      My kid's lost interest before even opening it, can it go back?
      can i retrun a tablet i alredy set up
      whats ur refund polcy
      not vibing with this speaker, ok to send it back?
      Is it 30 calendar days or working days?
      Today's the last day of the window, does posting it today count?
      Can you arrange a pickup for an unwanted exercise bike?
      Do I have to give a reason for returning?
      Can personalised items be returned?
      Are games returnable once the seal is broken?
      We unrolled the rug and it's too small. Returnable?
      I binned the manual and the plastic bags, will you still accept it back?
      Can things from two orders go back in one parcel?
      Can I use my own courier for a return?
      Do you ship the exchange before or after you get mine?
      Can I return a gift without the buyer finding out?
      Is there a limit on how many things I can send back?
      Does the free gift have to be returned as well?
      Simple question. Do you take returns or not?
      Is there a trial period on mattresses?
      How do returns work from abroad?
      If I return something bought with a gift card, where does the refund go?
      Are open-box items returnable?
      Can I drop a return at a UPS store?
      Washed the towels once, too late to exchange?
      cooling off period?
      Do business customers get the same return rights?
      Had the air fryer ten days and used it twice, is a return still allowed?
      Is return shipping free when the item's faulty?
      If she hates it can she change it for something else?
      Can I get a refund on a software key I haven't redeemed?
      Can an unopened first-aid kit be returned?
      These pillows are murder to sleep on, am I allowed to swap them for softer ones?
      buyer's remorse is eating me alive, how long is the return period on drones
      Are there special rules for posting back a knife?
      We got three toasters as wedding presents and at least one came from you, we've been on honeymoon so it's about six weeks since the day, would you still exchange it for something else?
      I bought a projector thinking our wall would do as a screen, but the room is just too bright for it. It works perfectly and has about two hours on the lamp. Does that qualify for a return?
      I'm ordering light fittings for the whole house and I'm bound to get a few too many, so what's your position on sending back the leftovers once the job's finished, maybe a month later?
      My daughter wrote her name on the box of the craft kit in felt pen before deciding she wanted a different one, the contents are untouched, would that stop you taking it back?
      got a vr headset on saturday and honestly my room is way too small for it, ive wiped it and packed it all up like new, whats the deal with returning something like that
      I was sure my old phone was finished so I ordered a new one, and then of course it came back to life. The new one is still in its wrapper. How long have I got to decide?
      I buy props for a theatre company and the director often changes her mind, so before opening an account I'd like to understand your rules on returns, any fees and how quickly you normally refund.
      The office chair is well made but after a week I've concluded it's simply not my shape, would I need to take it apart again to return it, and is collection something I'd be charged for?
      I've switched banks since I bought the soundbar two weeks ago, so supposing I sent it back, can refunds go to a different account or must it be the original method?
      Your site says thirty days in one place and fourteen for electricals in another, and I've got an electronic keyboard for kids, which is arguably a toy, so which limit applies to me?
      I ordered the American version of the game by mistake, my own fault for not reading, and I only realised after taking the plastic off, can it be exchanged for the European one?
      I'm posting a present to a friend in another state and I'm not at all sure of her taste, would she be able to do a return or swap by herself without involving me?
      I'm housebound at the moment with no car and the post office is miles away, so if the bread maker turns out not to suit me, what ways are there of getting it back to you?
      I got the smart thermostat out and read the instructions, and it seems it won't work with our boiler. Nothing's been wired in. Is that a valid reason for a return under your policy?
      Last year another retailer knocked twenty percent off my refund because the tape had been cut, so I'm asking up front this time, do you make deductions for things that have been opened and tried?
      is there a time limit for changing my mind
      what if it doesn't fit the space, can it go back
      can electronics be returned if they work fine
      are toys returnable once the box is open
      do I need the original packaging to return it
      can I return a gift without the buyer knowing
      is there a restocking fee
      which items are non-returnable
      do I post a return or bring it to the shop
      does a courier collect returns
      what's the procedure for sending something back
      what are my options if I ordered the wrong size
      can I swap it if the colour doesn't suit the room
      is it 14 or 30 days for returns
      it's still sealed, can I bring it back
      we got two of the same as presents, can one go back
      if I buy it and hate it what happens
      can I try it at home and return it
      do you refund the shipping too when something is returned
      is there an extended returns period at Christmas
      can earphones be returned for hygiene reasons
      do I have a right to withdraw from an online purchase
      I threw away the box, will you still take it back
      my father died before he could use it, is it too late to return it
      it was bought for my wife who has since passed away, what does your policy say about unused goods
      I'm so upset with myself for picking the wrong one, how do exchanges work
      your returns page makes no sense, how many days do I get
      the colour is murder on the eyes, can it be exchanged
      if the gift bombs can I return it
      can I return a smoke alarm I haven't fitted
      before I order, what's the deal with returns
      can I return part of an order
      can assembled furniture be sent back
      how are refunds paid when I return something
      can i send it back if its not my thing
      how long have i got to return
      is opened stuff returnable
      whats the deal if i change my mind
      do I pay to send it back
      would I get a full refund if I returned it unused
      can I bring an online order back to the store
      are personalised things excluded from returns
      if it doesn't work with my phone can I return it
      just checking before I buy, can games be returned
      I'm between two sizes of rug and honestly can't picture either, the room's an odd shape, so if I order both and keep one, is that allowed
      my wife nearly fainted when she saw how ugly it is, what's your returns policy
      the rug is so loud it's blinding, can I swap it
      if I've ripped the box to shreds can it still go back
      the perfume diffuser smell isn't for me, are those returnable
      my son took one look and burst into tears, wrong superhero, can we exchange
      unused chainsaw, still sealed, can I return it
      I bought the cot for my sister but she'd already been given one, the baby's not even here yet and the house is full of stuff, so how long do we have to bring it back
      My neighbour talked me into a bread maker, she swears by hers, but my kitchen is tiny and I keep knocking things over, it's never been out of the box, what are the rules on sending it back
      We lost the baby. The pram is unopened. What is your policy.
      Grandad died before his birthday so the radio was never opened, can it be returned
      I can't breathe for crying, I ordered the wrong one and we can't afford it, tell me returns are allowed
      the helmet squeezes his head, can I change the size
      opened
      I've opened it
      the box has been opened
      it's opened but unused
      unopened, still sealed
      when do I get the money
      when would the money come back
      when do I get the money after sending it back
      and when would I get the money
      how long do I have to change my mind
      can I return unopened batteries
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
      Взяли ребёнку беговел, а он на него даже садиться не хочет, по улице не катались, только по коридору один раз, прошло девять дней, такие вещи у вас подлежат возврату?
      Заказала увлажнитель, а на следующий день свекровь привезла нам свой, теперь новый стоит нераспакованный в прихожей, подскажите, до какого числа я могу его сдать и нужно ли объяснять причину
      сколько времени есть, чтобы передумать
      если не поместится, обратно примете?
      исправную электронику можно сдать?
      игрушки возврату подлежат, если коробка вскрыта?
      для возврата нужна заводская упаковка?
      мне подарили, могу я это сдать
      за возврат что-то удерживаете?
      какие товары невозвратные
      возврат почтой отправлять или привозить самому
      за возвратом курьер приезжает?
      какая процедура, чтобы сдать покупку
      ошибся с размером, что можно сделать
      не подошёл цвет, поменяете?
      на возврат 7 дней или 14
      плёнку не снимала, можно вернуть?
      подарили два одинаковых, один можно сдать?
      а если куплю и не понравится
      можно дома попробовать и сдать
      за доставку при возврате деньги отдают?
      наушники обмену подлежат?
      коробку выкинул, назад возьмёте?
      папа умер, не успев им попользоваться, ещё не поздно сдать?
      покупала для мамы, её не стало, какие у вас правила для нераспакованных вещей
      так расстроилась, что выбрала не ту модель, как работает обмен
      на сайте ничего не понятно, сколько дней на возврат-то
      расцветка вырви глаз, обменять можно?
      перед покупкой хочу понять, как у вас с возвратом
      можно вернуть часть заказа
      собранную мебель принимаете обратно?
      постельное бельё возвращается?
      заявление на возврат где взять
      товар надлежащего качества вернуть реально?
      условия обмена какие
      как сдать ненужную покупку
      если не зайдёт, можно вернуть?
      сколько у меня дней на возврат
      распакованное принимаете назад?
      обратная отправка за мой счёт?
      если верну неиспользованным, всю сумму отдадут?
      заказ с сайта можно сдать в магазине
      если не подойдёт к моему телефону, примете обратно?
      чисто на будущее, игры возвращаются?
      технику можно сдать, если просто разонравилась
      а вернуть потом можно будет если че
      Не могу выбрать между двумя коврами, комната странной формы, если возьму оба и один потом сдам, так разрешается?
      жена чуть в обморок не упала от этого цвета, какие условия возврата
      ковёр такой яркий, что ослепнуть можно, обменять получится?
      коробку разодрал в клочья, возврат ещё возможен?
      запах у диффузора не мой, такое принимаете обратно?
      сын увидел и разревелся, не тот герой, поменять можно?
      бензопила не вскрыта, вернуть можно?
      Купила кроватку сестре, а ей уже подарили, малыш ещё не родился, а квартира забита, сколько у нас времени, чтобы сдать
      Соседка уговорила взять хлебопечку, а кухня крошечная, я там всё роняю и задеваю, коробку не открывала, какие правила возврата
      Мы потеряли ребёнка. Коляска не распакована. Какие у вас правила.
      Дедушка не дожил до юбилея, приёмник так и лежит в плёнке, его можно сдать?
      задыхаюсь от слёз, заказала не то, а денег больше нет, скажите, что возврат возможен
      шлем давит ему на голову, размер поменять можно?
      уже открыл
      коробку открывали
      упаковка вскрыта
      не брак, просто не подошёл
      когда придут деньги
      а деньги когда вернут, если сдам
      батарейки вернуть можно
      аккумуляторы подлежат возврату?
