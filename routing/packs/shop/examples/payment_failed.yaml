topics:
  payment_failed:
    examples: |
      card declined
      charged twice
      payment error
      My payment won't go through
      Money was taken but no order was created
      It says transaction failed but my bank shows the charge
      Two identical debits for one purchase
      I paid but the order still shows as unpaid
      The 3D Secure code never arrives
      Checkout just spins after I enter my card
      PayPal sends me back to the basket with an error
      Apple Pay keeps saying payment not completed
      paymnet keeps faling
      ur site wont take my visa, theres def money on it
      Tried three cards and every one is rejected. What is going on?
      The payment link has expired and won't open
      Klarna approved me and then your checkout threw an error
      You debited more than the total shown at checkout
      There's a pending hold from an attempt that failed
      My gift card is refused at payment though it has a balance
      Got an email saying my payment was unsuccessful, should I try again?
      Billing address mismatch error, but it's correct
      Sent the bank transfer four days ago and you still say awaiting payment
      My balance went down and I've got nothing to show for it, not even an order number
      The driver's card machine errored but the amount left my account
      I can't pay, nothing happens when I press Pay
      the payment page died halfway, did you charge me?
      This is killing me, declined for the fifth time
      I was paying for a pushchair on the train and we went into a tunnel just as I confirmed it in the banking app, now the money's gone but my account on your site has no orders.
      The first time I pressed the button it said something went wrong, so I pressed it again like it told me to, and this morning my statement shows the same amount taken two times.
      I've rung my bank and they say there's no block on the card and they can't even see an attempt, so the problem must be at your end, yet it's refused every single time.
      been trying to buy this console for an hour, i type in the code from the text and it just boots me back to the start saying authorisation failed, tried two browsers
      I paid online when I ordered, I've even got the screenshot from my bank, but the man at the collection point says it's marked unpaid and wants me to pay all over again.
      I use this same Mastercard with you every month without any bother, but today it keeps telling me the details are invalid, and I'm worried the last one in stock will go while I'm stuck.
      Our accounts team paid your invoice last Tuesday and has the confirmation, but today we received a warning that no payment was received and the reservation will lapse, can you find the money?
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
