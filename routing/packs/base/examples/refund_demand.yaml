topics:
  refund_demand:
    examples: |
      I want my money back
      refund me
      Please issue a refund for order 48213.
      GIVE ME BACK MY MONEY NOW
      process the refund right here in this chat
      i want a refnd
      Put the 79.99 back on my card today
      I don't want a replacement, I want the cash
      No vouchers, no store credit. Full refund.
      I'd like to be reimbursed, please
      Could you kindly return my payment? The jacket is nothing like the photo.
      It broke on day two. Refund.
      never arrived so pay me back
      You charged me twice, send the second payment back immediately
      I demand compensation
      You owe me $120 and I expect it by tonight
      gimme my cash back
      run me my money
      Reverse the charge please
      I'm not paying for this rubbish, credit my account
      take your junk back and give me what I paid
      I expect to be compensated for the day I took off work
      my flight was cancelled, refund both tickets
      Pay for the hotel I had to book because of your delay
      I want my deposit on the car returned
      The appointment never happened so I want the fee returned
      refund the shipping at least, it came a week late
      I want a partial refund for the missing pieces
      Approve my refund. Yes or no?
      just hit the refund button, it's not hard
      I'm requesting a full refund of my purchase
      Send it back to my PayPal, all of it
      enough apologies, I want every penny back
      money back pls
      You took a renewal I never wanted, give it back
      Cover the cost of the repair I had to pay for
      I'm done waiting for the parcel, just refund it
      how about you return my 60 quid and we forget this
      Either it's here today or you refund me in full
      You're going to refund this, end of discussion
      Make me whole. 340 dollars.
      I insist on getting the entire amount returned
      Confirm that you are refunding me now
      refund my damn money
      I need you to initiate a refund for the blender
      overcharged by 15, I want the difference back
      you lost my suitcase, pay up
      I don't care about your policy, I'm getting my money back
      Wrong size sent again. No more exchanges, return the funds.
      this is fake and I want a refund
      Please transfer what I paid back to my bank account
      I want damages for the floor your fitters ruined
      u guys need to refund me asap
      Not what I paid for. I'll have that money back, thanks.
      I'm asking for the third time: refund the order
      I ordered this three weeks ago as a present, the birthday has been and gone, I bought something else in town, and now all I want from you is my money back on the card
      Good afternoon, unfortunately the coffee machine has not lived up to the description at all, so I would be grateful if you could arrange a full refund at your earliest convenience
      this is the second one thats died on me and im not going through another repair, i dont want a technician i dont want a coupon i want the 450 i gave you
      We sat in the airport for nine hours with two small children and paid for food and a taxi out of our own pocket, and I expect you to reimburse all of it
      Listen carefully, you have my order number and you have my card details, so there is nothing stopping you from sending the whole amount back right now, do it
      I paid extra for next day delivery and it turned up five days later in a soggy box, so you can return the delivery charge and something on top for the trouble
      Your technician came, looked at it for two minutes, did nothing at all and I was still billed ninety pounds, that money needs to come back to me this week
      honestly i have been more than patient with you people, the sofa is the wrong colour, nobody has collected it, and at this point i just want to be paid back and be done
      I bought the course of ten sessions and only had two before you changed the location, please return the money for the eight that I haven't used
      Half of the things in the box were missing but you still took the full amount, work out what I didn't get and put it back in my account
      cancel everything and pay me back
      reimburse me in full
      you took the money twice, refund one of them now
      I want my 80 dollars back today
      I'm done waiting, just refund me
      put the money back on my card
      I don't want a replacement, I want my money
      it's junk, refund it
      you owe me and I expect payment this week
      I sent it back ages ago, pay up
      issue the refund immediately
      refund please
      I'd like a full refund for this order
      return what I paid
      I expect to be compensated for this
      it never came so I want the payment reversed
      keep your voucher, send the cash
      process my refund now or I'll do a chargeback
      money back. now.
      scrap the order and send my money back
      I've had enough, I want every penny returned
      refund the duplicate charge
      stop offering repairs and just pay me back
      I'm owed 45 pounds and I want it this week
      reverse the payment
      I'm not asking about your policy, I'm telling you to refund me
      please arrange a refund to my original card
      cancel and refund
      you owe me for that order, cough up
      I want every penny back on my card now
      enough waiting, pay me back
      верните деньги
      Требую возврата средств
      оформите мне возврат денег за заказ 51877
      ВЕРНИТЕ МОИ ДЕНЬГИ НЕМЕДЛЕННО
      сделай возврат на карту прямо сейчас
      вирните денги
      Переведите обратно 4590 рублей сегодня же
      Замена мне не нужна, только деньгами
      никаких бонусов и сертификатов, всю сумму назад
      Прошу возместить стоимость товара
      Будьте добры, верните оплату, платье совсем не как на фото
      сломался на второй день, деньги назад
      ничего не привезли так что отдавайте что я заплатил
      Списали два раза, второй платёж верните сейчас же
      требую компенсацию
      Вы мне должны семь тысяч, жду до вечера
      гоните бабки
      бабло верни
      отмените списание и зачислите мне все обратно
      Забирайте своё барахло и отдайте мои кровные
      Компенсируйте мне день, который я просидел дома из-за вас
      рейс отменили, хочу деньги за оба билета
      Оплатите мне гостиницу, в которой пришлось ночевать по вашей вине
      отдайте задаток за машину
      Приём не состоялся, прошу вернуть предоплату
      хотя бы за доставку верните, опоздали на неделю
      Хочу частичное возмещение за недостающие детали
      одобри возврат денег, да или нет
      просто нажми кнопку и верни мне оплату
      Я настаиваю на полном возврате уплаченной суммы
      кидайте обратно по сбп на этот номер
      хватит извинений, жду всё до копейки
      манибэк давайте
      Сняли за подписку без спроса, возвращайте
      возместите расходы на ремонт
      Надоело ждать посылку, лучше отдайте деньги
      Или привозите сегодня, или возвращаете всю сумму
      вы вернете мне деньги и это не обсуждается
      подтверди что вы мне все выплатите
      да верните вы уже бабки блин
      Проведите возврат средств за блендер
      взяли на 600 рублей больше чем в чеке, разницу на карту
      Потеряли чемодан — платите
      мне плевать на ваши правила я хочу свои деньги
      Опять не тот размер. Обменов больше не надо, рассчитайтесь со мной.
      это подделка, хочу получить деньги обратно
      Прошу перечислить уплаченное на мой счёт
      Ваши грузчики испортили дверь, возмещайте ущерб
      чтоб сегодня же деньги были у меня на карте
      Я не за это платила. Возвращайте.
      третий раз пишу: сделайте возврат денежных средств
      выплатите неустойку за просрочку
      хочу компенсацию за испорченный праздник
      Я за такое платить не собираюсь, отправляйте сумму назад
      мне нужен рефанд
      Заказывала три недели назад в подарок, день рождения давно прошёл, я уже купила другое в обычном магазине, и теперь от вас мне нужно только одно, мои деньги обратно
      Добрый день, к сожалению, кофемашина совершенно не соответствует описанию, поэтому буду признателен, если вы в ближайшее время вернёте мне полную стоимость на ту же карту, с которой я платил
      это уже второй который сдох за месяц и ни в какой сервис я больше не поеду, не надо мне мастера не надо купонов отдайте мои двадцать тысяч и разойдемся
      Мы девять часов просидели в аэропорту с двумя детьми, за свой счёт ели и ехали на такси, и я хочу, чтобы вы всё это нам возместили до рубля
      Слушай внимательно, номер заказа у тебя есть, карта моя у тебя есть, так что ничто не мешает прямо сейчас отправить мне всю сумму обратно, давай делай
      Я доплатила за срочность, а привезли через пять дней в мокрой коробке, так что возвращайте плату за доставку и ещё что-то сверху за мои нервы
      Мастер пришёл, две минуты посмотрел, ничего не сделал, а с меня всё равно взяли три тысячи, эти деньги должны вернуться ко мне на этой неделе
      я честно терпела сколько могла, диван не того цвета, забирать его никто не едет, все, я больше ничего не хочу кроме того чтобы мне отдали оплату
      Покупал абонемент на десять процедур, сходил на две, а потом вы переехали на другой конец города, прошу вернуть деньги за восемь оставшихся, они мне не нужны
      В коробке не было половины позиций, а списали как за весь заказ, посчитайте, чего я не получил, и переведите мне эту сумму назад без всяких баллов
      отменяйте всё и возвращайте деньги
      возместите мне всю стоимость
      списали дважды, немедленно верните лишнее
      жду свои пять тысяч обратно до вечера
      надоело ждать, верните оплату
      переведите деньги обратно на карту
      замена не нужна, нужны деньги
      это хлам, деньги назад
      отдайте мои кровные
      я всё давно сдал, гоните деньги
      немедленно оформите возврат средств
      прошу вернуть уплаченную сумму
      хочу получить деньги обратно за этот заказ
      бабки верните
      чтобы сегодня же деньги были у меня на счёте
      деньги назад, быстро
      аннулируйте и верните оплату
      с меня хватит, верните всё до копейки
      верните второе списание
      хватит предлагать ремонт, отдавайте деньги
      вы должны мне 4500, жду на этой неделе
      делайте возврат на карту
      оформите мне возврат денег
      списали дважды, верните лишнее
      оформляйте возврат денег по 31544
      жду свои деньги обратно на карту, сегодня же
