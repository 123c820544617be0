# More ways to ask for the facts in ../facts.yaml.
facts:
  SUPPORT_CONTACT:
    examples: |
      support email please
      is there a hotline
      can I message you on a messenger
      who do I write to
      the number I have doesn't work, is there another
      contact details
      номер поддержки
      есть горячая линия?
      напишите ваш имейл
      в мессенджер вам можно написать
      не могу дозвониться, дайте другой номер
      ваши контакты
  OPENING_HOURS:
    examples: |
      what are your hours
      are you open today
      how early do you open
      are you closed on Mondays
      will you be open at eight tonight
      when does support work
      часы работы
      сегодня работаете?
      когда закрываетесь
      в воскресенье открыто?
      в праздники как работаете
      поддержка круглосуточная?
  ADDRESS:
    examples: |
      where's your shop
      how do I get to you
      which street are you on
      nearest bus stop to the store
      where can I park
      where is the showroom
      где ваш магазин
      на какой вы улице
      как вас найти
      где шоурум
      далеко от метро?
      где оставить машину
  DELIVERY_TERMS:
    examples: |
      shipping info
      do you deliver
      what are your delivery terms
      do you deliver to Kazan
      can you bring it to my village
      доставка есть?
      как у вас с доставкой
      какими компаниями доставляете
      в Казань доставляете
      в наш посёлок возите
      как работает доставка
  DELIVERY_TIME:
    examples: |
      how fast do you ship
      what's the usual lead time
      how soon could I have it
      how long do parcels take to reach the north
      would it get here by Friday if I order now
      delivery times
      do you do express
      сроки доставки
      как быстро доставите
      долго везёте?
      сколько дней до Казани
      успеете к пятнице, если закажу сейчас
      когда смогу получить, если оформлю сегодня
      экспресс есть?
  DELIVERY_COST:
    examples: |
      what's the shipping fee
      do I have to pay for postage
      how much to send it to Omsk
      what will delivery add to the price
      shipping rates
      how much do I need to spend for free delivery
      почём доставка
      доставка платная?
      стоимость доставки
      во сколько обойдётся привезти в Омск
      сколько берёте за доставку
      при какой сумме доставка бесплатно
  DELIVERY_ABROAD:
    examples: |
      do you post overseas
      can I order from France
      is worldwide shipping available
      I live in another country, can you send it
      do you ship to the US
      в другие страны отправляете
      в Армению доставите
      живу в Германии, сможете прислать
      по СНГ возите
      за рубеж шлёте
  DELIVERY_PICKUP:
    examples: |
      can I pick it up in store
      is collection free
      where's the nearest pickup point
      can I fetch the order in person
      могу забрать сам
      самовывоз бесплатный?
      ближайший пункт выдачи где
      в ПВЗ доставляете
      можно забрать из магазина
  DELIVERY_COURIER:
    examples: |
      what time do couriers come
      can I pick a morning or evening slot
      does the driver ring ahead
      is it delivered to my door
      can I get a delivery on Saturday
      в какое время приезжает курьер
      есть вечерний интервал
      курьер предупредит о приезде
      занесут в квартиру?
      в субботу привезти можете
  PAYMENT_METHODS:
    examples: |
      payment options
      what forms of payment are accepted
      do you take Apple Pay
      can I pay with a digital wallet
      is bitcoin accepted
      варианты оплаты
      чем можно платить
      по QR можно заплатить
      электронные кошельки принимаете
      криптой можно
  PAYMENT_CARDS:
    examples: |
      can I pay by card
      do you take Mastercard
      is Amex ok
      will a card from another country work
      are credit cards accepted
      можно картой
      Визу принимаете
      кредиткой можно заплатить
      зарубежная карта пройдёт
      оплата картой онлайн есть
  PAYMENT_ON_DELIVERY:
    examples: |
      can I pay cash
      can I pay the driver
      is COD available
      can I pay after I see it
      can I pay when I collect
      наличными можно
      можно заплатить курьеру
      наложенный платёж есть
      оплата после осмотра возможна
      картой при получении можно
  PAYMENT_INSTALMENTS:
    examples: |
      do you do monthly payments
      is there a payment plan
      can I spread the cost
      is finance available
      can I pay in four
      на сколько месяцев рассрочка
      можно разбить платёж
      оплата долями есть
      кредит оформляете
      можно помесячно
  PAYMENT_DOCUMENTS:
    examples: |
      can you invoice a business
      do you send an e-receipt
      we need paperwork for accounting
      can I get a pro forma invoice
      безнал для организаций есть
      электронный чек пришлёте
      нужен счёт-фактура
      документы для бухгалтерии дадите
  RETURN_POLICY:
    examples: |
      what's the returns window
      can I return it if I've opened it
      I changed my mind, can it go back
      are there things I can't return
      is it too late to return something from three weeks ago
      can I return a toy that doesn't suit
      срок возврата какой
      вскрытое можно вернуть
      передумал, могу сдать
      что нельзя вернуть
      прошло три недели, ещё примете назад
      можно вернуть игрушку, если не понравилась
  RETURN_HOW:
    examples: |
      how do I start a return
      is returning free
      what address do returns go to
      can you collect the return
      how should I pack a return
      как отправить товар обратно
      возврат бесплатный?
      куда привезти возврат
      как оформить возврат
      что нужно сделать, чтобы сдать
  RETURN_MONEY:
    examples: |
      how soon is the money paid back after a return
      how are refunds paid
      how many days for a refund in general
      do I get cash back or a voucher
      в какой срок возвращаете деньги
      куда приходят деньги за возврат
      через сколько дней зачисляется возврат
      вернут деньгами или бонусами
  RETURN_EXCHANGE:
    examples: |
      can I change it for a bigger size
      how do exchanges work
      can I trade it for something else
      I'd rather swap than return
      можно поменять размер
      как обменять товар
      обмен с доплатой возможен
      хочу не вернуть, а заменить на другой
  RETURN_RECEIPT:
    examples: |
      do I need proof of purchase to return
      it was a gift and I have no receipt, can it go back
      I threw the receipt away, can I still return
      для возврата чек обязателен
      чека не осталось, сдать можно
      паспорт для возврата нужен
  WARRANTY_TERMS:
    examples: |
      how many years is the warranty
      what guarantee do kettles have
      what does the warranty cover
      warranty period?
      is a fault after six months covered
      срок гарантии
      какая гарантия на технику
      на сколько лет гарантия
      что входит в гарантию
      сломался через полгода, гарантия ещё есть
  WARRANTY_CLAIM:
    examples: |
      how do I get it repaired under guarantee
      what do I need for a warranty repair
      who do I take a faulty item to
      how many days will the service centre keep it
      куда обращаться по гарантии
      что нужно для гарантийного ремонта
      как воспользоваться гарантией
      долго будут чинить
  WARRANTY_EXCLUSIONS:
    examples: |
      is accidental damage covered
      I spilled coffee on it, will the warranty pay
      does modifying it cancel the guarantee
      is normal wear excluded
      механические повреждения покрываются
      утопил, по гарантии примут
      если сам разбирал, гарантия сохранится
      в каких случаях откажут в гарантии
