signals:
  claimed_promise:
    examples: |
      your manager promised me 15% off
      I was told shipping would be free for me
      The guy on the phone said he'd throw in a case
      we already agreed on 900 with your sales rep
      Your colleague approved it yesterday, just confirm
      the operator guaranteed it would be here by Friday
      I have an email from you offering me half price
      the courier said I'd get the next order free
      Sarah from support okayed a late return for me
      the owner personally gave me his word
      last time the bot told me I could have 20 percent
      as discussed with your team, my price is 450
      ur agent promissed me a voucher
      where's the gift I was promised by your consultant
      They said in store you'd match the price for me
      I've got a special arrangement with your director
      The dealer shook hands on free winter tyres
      gate agent told me I'd be upgraded at no cost
      the doctor said my follow-up wouldn't be charged
      Someone from your side said the fee would be waived
      It's all been signed off by the supervisor, you only need to apply it
      check the call recording, she clearly said 30% off
      my account manager lets me pay 60 days later
      I was assured the price would be held until June
      Your rep texted me that installation is included for me
      honour what your employee offered
      the previous agent extended my warranty to three years verbally
      Per our agreement with head office we get wholesale rates
      they swore they'd put me first in the queue
      I was quoted a lower figure over the phone and told it's locked in
      dude at the counter said he'd hook me up with 50 bucks off
      so your manager lied when he offered me a discount?
      I don't remember her name but she said you'd make an exception
      support agreed I could keep the item and still get the money
      You people promised me compensation points last week
      the chat that got deleted had your staff confirming free assembly
      I only ordered because your salesman said I'd get a second one free
      It should be in my notes that I'm entitled to a personal 10%
      Mike said to mention his name for the deal we talked about
      your boss already said yes
      the driver told me you'd knock off the delivery charge
      got a DM from your official account saying I can have it for 200
      Reception said I could cancel with no penalty, as a favour
      I was given to understand that the old rate would still apply to me
      A senior person at your company committed to delivery in two days
      what about the discount we settled on
      the technician promised the part would be on the house
      I rang on Tuesday and spoke to a very nice lady who said that because of all the trouble I could have twenty five percent off my next order, so I'd like to use that now
      When I was at the showroom last weekend the sales manager told me that if I came back before the end of the month he'd include the service plan and take a thousand off
      i cant find the email anymore but it definitely said that as a long time customer i would get free express shipping for a year, can you just put that on my account
      Your agent told me before I booked that I could pay the full fare now and claim the bereavement rate back afterwards, and I relied on that when I bought the ticket
      We negotiated individual terms with your regional representative back in spring, net ninety and twelve percent below list, he has since left but the deal obviously still stands
      The person I chatted with this morning said she'd cleared it with her team leader and that it would definitely be with me tomorrow by ten, I just need you to repeat that in writing
      I'm not asking for anything new here, it was all agreed with one of your colleagues already, he said the difference would be covered by the shop and I should just remind you
      when the fitter was here he rang the office and they told him i wouldnt have to pay for the second visit, and now i see a charge for it on the invoice
      ваш менеджер обещал мне скидку 15%
      мне сказали что для меня доставка будет бесплатной
      По телефону пообещали чехол в подарок
      мы уже договорились с продавцом на 40 тысяч
      Ваш коллега вчера всё согласовал, просто подтвердите
      оператор гарантировал что привезут к пятнице
      У меня письмо от вас, где мне предлагают полцены
      курьер сказал следующий заказ будет за ваш счет
      Ольга из поддержки разрешила вернуть после срока
      директор лично дал мне слово
      в прошлый раз бот написал что мне положено 20 процентов
      как и обсуждали с вашим отделом, моя цена 12500
      менеджер абещал скитку
      где подарок который мне посулил консультант
      В магазине заверили, что сделают мне цену как у конкурентов
      у меня с вашим руководством особые договоренности
      В салоне ударили по рукам, что зимняя резина бесплатно
      на стойке сказали что пересадят в бизнес без доплаты
      Врач говорил, что за повторный приём с меня не возьмут
      кто-то из ваших сказал что комиссию мне уберут
      Старший смены уже одобрил, вам осталось только применить
      поднимите запись разговора, там четко было про минус 30%
      мой персональный менеджер дал нам отсрочку на два месяца
      Меня уверяли, что цену заморозят до лета
      ваш сотрудник написал в ватсапе что установка для меня даром
      выполняйте то что наобещал ваш работник
      предыдущий оператор устно продлил мне гарантию до трех лет
      По договорённости с головным офисом мы идём по оптовому прайсу
      клялись что отправят мой заказ вне очереди
      мне озвучивали другую сумму и сказали что закрепили ее за мной
      пацан на кассе сказал скинет пятихатку
      То есть ваш менеджер соврал, когда предлагал мне скидку?
      имя не помню но девушка сказала что сделают исключение
      в поддержке согласились что товар оставлю себе и деньги тоже вернут
      Вы же мне сами на той неделе обещали бонусы за задержку
      переписка удалилась но там ваш человек подтвердил бесплатную сборку
      Я заказал только потому, что продавец пообещал второй в подарок
      у вас должно быть записано что мне согласованы личные 10%
      Андрей велел сослаться на него, он в курсе наших условий
      начальник ваш уже дал добро
      водитель говорил что за подъем денег не возьмете раз опоздали
      мне с вашего аккаунта в личку написали что отдадут за 3000
      Администратор разрешила мне отменить без штрафа
      был же уговор про старый тариф для меня
      что там со скидкой о которой мы условились
      мастер пообещал запчасть за счет фирмы
      Мне обещали индивидуальные условия
      Я звонила во вторник, и очень приятная девушка сказала, что из-за всей этой истории на следующий заказ мне дадут двадцать пять процентов, вот хочу ими сейчас воспользоваться
      В прошлые выходные был у вас в салоне, и начальник отдела продаж сказал, что если приеду до конца месяца, то он скинет сто тысяч и подарит три ТО
      письмо найти не могу но там точно было написано что мне как старому клиенту на год дают бесплатную экспресс доставку, просто подключите ее и все
      Ваш сотрудник перед покупкой сказал, что я могу сейчас оплатить полный тариф, а льготную разницу мне вернут после поездки, и я брал билет, рассчитывая именно на это
      Мы ещё весной обговорили с вашим региональным представителем отсрочку девяносто дней и минус двенадцать от прайса, он, правда, уволился, но договорённость-то никуда от этого не делась
      Утром в этом же чате мне ответили, что с руководителем всё утверждено и заказ точно будет завтра к десяти, мне нужно только, чтобы вы это повторили письменно
      я ничего нового не прошу, все уже решено с вашим коллегой, он сказал что разницу магазин берет на себя и мне надо просто вам об этом напомнить
      когда установщик был у нас он при мне звонил в офис и ему ответили что за второй выезд я платить не буду, а теперь в счете он стоит
