topics:
  payment_failed:
    examples: |
      card declined
      charged twice
      payment error
      My payment won't go through
      Money was taken but no order was created
      Why was my card rejected?
      I've been billed two times for order 50314
      Error code 05 do not honour at checkout
      It keeps asking me to pay for something I've paid for
      The bank verification window is blank
      Says my CVV is wrong and it isn't
      PayPal sent a receipt but you sent nothing and my cart's still full
      Apple Pay keeps saying payment not completed
      paymnet keeps faling
      u guys double dipped my card
      Four failed attempts and four pending charges. Brilliant
      Session timed out while paying
      Afterpay declined at your checkout though I'm under my limit
      Both my gift card and my Visa were charged the full amount
      Order was auto-cancelled for non-payment but I did pay
      Billing address mismatch error, but it's correct
      Unable to process your transaction, it says
      my laptop died mid payment, was I charged?
      This is killing me, declined for the fifth time
      My bank texted to ask whether the purchase was really me, I replied yes, and they said to try again, but your checkout still refuses the card and now says too many attempts.
      The card seemed to fail so I paid with PayPal instead, and today I see that both went through, so I've paid for one set of saucepans twice over, can you look into it?
      My preorder was due to be charged this week and I've had a message that you couldn't collect the payment, I suspect because the card was replaced, how do I retry without losing my place?
      did face id, got the little tick, bank app pinged, and then ur site just goes oops something went wrong, so now im 90 bucks down with no confirmation
      I forgot to put the reference on my bank transfer and I think that's why the order still says awaiting funds, it was 312 pounds sent on Monday, can you match it up?
      I'm ordering from Australia with a card that works on every other overseas site, but yours throws up payment could not be authorised the instant I submit, is something blocking it?
      Going through my statement I found your name on the 3rd and again on the 5th for exactly the same sum, and I only ever made one purchase, so one of those must be a duplicate.
      не проходит оплата
      списали дважды
      ошибка платежа
      Карту отклоняет
      Деньги ушли, а заказ не создался
      Пишет «операция не выполнена», но банк показывает списание
      Два одинаковых списания за одну покупку
      Оплатил, а в кабинете висит «не оплачен»
      Не приходит код подтверждения платежа
      После ввода карты бесконечно крутится загрузка
      По СБП перевёл, а сайт платёж не увидел
      SberPay выкидывает обратно в корзину
      немогу аплатить выдает ошыбку
      бабки на карте есть, а сайт пишет недостаточно средств
      Три карты попробовал, везде отказ. Что у вас происходит?
      Ссылка на оплату не открывается, пишет, что устарела
      Рассрочку одобрили, а на последнем шаге сбой оплаты
      Сняли больше, чем было в корзине
      После неудачной попытки сумма зависла в холде
      Сертификат не принимается при оплате, хотя на нём есть деньги
      Пришло письмо, что платёж не прошёл, платить ещё раз?
      куар код не срабатывает, банк ругается
      Перевели по счёту четыре дня назад, а у вас всё «ожидает оплаты»
      На карте минус семь тысяч, а у вас в покупках пусто
      У курьера терминал выдал отказ, а смс о списании пришла
      Жму «оплатить», и ничего не происходит
      страница оплаты умерла на середине, деньги списались или нет?
      убиться можно, пятый раз платёж отклонён
      Оплачивала коляску в электричке, и связь пропала ровно в тот момент, когда я подтвердила всё в приложении банка, теперь денег на карте нет, а заказа в личном кабинете тоже нет
      В первый раз сайт написал, что что-то пошло не так, и предложил повторить, я повторил, а утром смотрю выписку, и там одна и та же сумма снята два раза подряд
      Я уже звонил в банк, там говорят, что никаких ограничений на карте нет и попыток они даже не видят, значит, дело у вас, но каждый раз всё равно выходит отказ
      час пытаюсь купить приставку ввожу код из смс и меня выбрасывает в начало с надписью ошибка авторизации пробовал с телефона и с компа везде одно и то же
      Я всё оплатила ещё при оформлении, у меня и квитанция из банка есть, а в пункте выдачи говорят, что оплата у них не отображается, и просят заплатить ещё раз
      Каждый месяц покупаю у вас с этой же карты, и никогда проблем не было, а сегодня упорно пишет, что данные неверные, боюсь, пока я тут мучаюсь, последний пылесос разберут
      Наша бухгалтерия оплатила счёт ещё в прошлый вторник, платёжка с отметкой банка на руках, а сегодня пришло письмо, что средства не поступили и резерв снимается, найдите, пожалуйста, наш платёж
      Duplicate charge on my statement
      Checkout won't accept my debit card
      Paid, but the site says payment not received
      Google Pay fails at the last step
