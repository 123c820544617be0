facts:
  SUPPORT_CONTACT:
    title: How to reach support
    kind: contact
    is_demo: true
    text:
      en: |-
        You can reach us on +7 000 555-01-00 or at help@example.com.
        ---
        Our e-mail is help@example.com, and the phone number is +7 000 555-01-00.
      ru: |-
        С нами можно связаться по телефону +7 000 555-01-00 или по почте help@example.com.
        ---
        Наша почта — help@example.com, телефон — +7 000 555-01-00.
    examples: |
      what's your phone number
      how can I contact you
      do you have an e-mail address
      is there a number I can ring
      какой у вас телефон
      как с вами связаться
      дайте электронную почту
      куда можно позвонить
  OPENING_HOURS:
    title: Opening hours
    is_demo: true
    text:
      en: |-
        Our showroom and phone line are open every day from 9:00 to 21:00 Moscow time, weekends included.
        ---
        The hours are the same every day, weekends too: 9:00 to 21:00.
      ru: |-
        Шоурум и телефонная линия работают ежедневно с 9:00 до 21:00 по Москве, без выходных.
        ---
        График одинаковый во все дни, включая выходные: с 9:00 до 21:00.
    examples: |
      when are you open
      what time do you close
      are you open on Sunday
      do you work on holidays
      до скольки вы работаете
      какой график работы
      работаете в выходные
      во сколько открываетесь
  ADDRESS:
    title: Address
    kind: contact
    is_demo: true
    text:
      en: |-
        The showroom is at 1 Example Street, Moscow, with free parking at the door.
        ---
        Come to 1 Example Street, Moscow; you can park right outside for free.
      ru: |-
        Шоурум находится в Москве: Примерная улица, 1. У входа есть бесплатная парковка.
        ---
        Приезжайте на Примерную улицу, 1, в Москве. Машину можно бесплатно оставить у входа.
    examples: |
      where are you located
      what's the showroom address
      is there parking
      can I come and see things in person
      где вы находитесь
      какой адрес магазина
      есть ли парковка
      как к вам доехать
      what's the address
      какой у вас адрес
      напишите адрес магазина
  DELIVERY_TERMS:
    title: Delivery in brief
    is_demo: true
    text:
      en: |-
        We deliver within Russia only, by courier or to a pickup point, in 1–2 days in Moscow and St Petersburg and 3–7 days elsewhere.
        ---
        Allow 1–2 days for Moscow or St Petersburg, and 3–7 days for any other place in Russia.
      ru: |-
        Доставляем только по России, курьером или в пункт выдачи: по Москве и Санкт-Петербургу за 1–2 дня, в другие города за 3–7 дней.
        ---
        В Москву и Санкт-Петербург заказ придёт за 1–2 дня, в любой другой город России — за 3–7 дней.
    examples: |
      tell me about delivery
      what are the delivery options
      how does shipping work
      do you deliver to my town
      расскажите про доставку
      какие есть способы доставки
      доставляете ли в мой город
      условия доставки
  DELIVERY_TIME:
    title: Delivery time
    kind: lead_time
    is_demo: true
    text:
      en: |-
        Delivery takes 1–2 days in Moscow and St Petersburg, and 3–7 days to the rest of Russia.
        ---
        That's 1–2 days to Moscow or St Petersburg and 3–7 days anywhere else in Russia.
        ---
        Only Moscow and St Petersburg get it in 1–2 days; for everywhere else in Russia, count on 3–7.
      ru: |-
        По Москве и Санкт-Петербургу доставка занимает 1–2 дня, в другие города России — 3–7 дней.
        ---
        Срок — 1–2 дня для Москвы и Санкт-Петербурга и 3–7 дней для остальной России.
        ---
        За 1–2 дня возим только по Москве и Санкт-Петербургу, для остальных городов рассчитывайте на 3–7 дней.
    examples: |
      how long does delivery take
      how many days to ship to Samara
      if I order today when will it come
      is there next-day delivery
      can it get here by Thursday
      успеете привезти до субботы
      сколько идёт доставка
      за сколько дней привезёте в Омск
      если закажу сегодня, когда приедет
      есть срочная доставка
  DELIVERY_COST:
    title: Delivery cost
    is_demo: true
    text:
      en: |-
        A courier costs ₽390 and a pickup point ₽190. Both are free for orders from ₽5,000.
        ---
        From ₽5,000 delivery is free; below that it's ₽390 by courier or ₽190 to a pickup point.
        ---
        Spend ₽5,000 or more and it costs nothing. Otherwise it's ₽190 to a pickup point or ₽390 to your door.
      ru: |-
        Курьер стоит 390 ₽, пункт выдачи — 190 ₽. Для заказов от 5 000 ₽ доставка бесплатная.
        ---
        От 5 000 ₽ привезём бесплатно, при меньшей сумме — за 390 ₽ курьером или за 190 ₽ в пункт выдачи.
        ---
        При заказе от 5 000 ₽ платить не нужно, иначе 190 ₽ до пункта выдачи или 390 ₽ до двери.
    examples: |
      how much is delivery
      is shipping free
      what do you charge for a courier
      minimum order for free shipping
      сколько стоит доставка
      доставка бесплатная?
      от какой суммы бесплатно привезёте
      цена курьера
      how much does it cost
      а сколько это стоит
  DELIVERY_ABROAD:
    title: Delivery abroad
    is_demo: true
    text:
      en: |-
        We deliver only within Russia and don't ship abroad.
        ---
        Anywhere in Russia is fine and takes up to 7 days, but we can't send an order to another country.
      ru: |-
        Мы доставляем только по России, за границу заказы не отправляем.
        ---
        В любой город России привезём, это займёт до 7 дней, а в другую страну отправить заказ не сможем.
    examples: |
      do you ship internationally
      can you deliver to Germany
      do you send orders abroad
      shipping to Canada?
      отправляете за границу
      есть доставка в Казахстан
      можно заказать в Беларусь
      международная доставка есть
  DELIVERY_PICKUP:
    title: Pickup
    is_demo: true
    text:
      en: |-
        You can collect from our showroom at no charge, or from a pickup point for ₽190 (free for orders from ₽5,000). We hold orders for 7 days.
        ---
        An order waits for 7 days. Collection is free at the showroom, and ₽190 at a pickup point for orders under ₽5,000.
        ---
        You have 7 days to collect it. The showroom is free, and so is a pickup point from ₽5,000; below that it's ₽190.
      ru: |-
        Заказ можно забрать бесплатно в нашем шоуруме или в пункте выдачи за 190 ₽ (от 5 000 ₽ — бесплатно). Храним заказ 7 дней.
        ---
        Заказ ждёт вас 7 дней. В шоуруме выдаём бесплатно, в пункте выдачи — за 190 ₽, если заказ дешевле 5 000 ₽.
        ---
        На получение есть 7 дней. Из шоурума забрать бесплатно, из пункта выдачи — тоже, если заказ от 5 000 ₽, иначе 190 ₽.
    examples: |
      can I collect it myself
      do you have pickup points
      how long is a parcel held at the pickup point
      do you deliver to lockers
      есть самовывоз
      где пункты выдачи
      сколько хранится заказ в пункте выдачи
      можно в постамат
      when does the hold on my parcel run out
      until when can I collect it
      до какого числа можно забрать
  PICKUP_POINT:
    title: The pickup point's address and hours
    is_demo: true
    text:
      en: |-
        Our Moscow pickup point is at 2 Sample Lane, open daily from 10:00 to 20:00. For other towns, the address and hours are shown at checkout and in your order confirmation.
      ru: |-
        Пункт выдачи в Москве: Образцовый переулок, 2, ежедневно с 10:00 до 20:00. Адреса и часы работы пунктов в других городах указаны при оформлении и в подтверждении заказа.
    examples: |
      what's the address of the pickup point
      what are the pickup point's opening hours
      how late is the collection point open
      where exactly do I go to collect my parcel
      is the pickup point open on Sundays
      which street is your pick-up point on
      what time does the pickup point close today
      how do I find the collection point
      pickup point address and hours please
      какой адрес у пункта выдачи
      часы работы пункта выдачи
      до скольки открыт пункт самовывоза
      куда именно ехать за посылкой
      пункт выдачи в воскресенье работает?
      на какой улице ваш пвз
      во сколько закрывается пвз
      где находится пункт выдачи и как он работает
      подскажите адрес и график пункта выдачи
  DELIVERY_HOLD:
    title: Collecting an order that is ready
    is_demo: true
    text:
      en: We hold it for 7 days, and anyone with the order number can pick it up.
      ru: Храним его 7 дней, забрать может любой, кто назовёт номер заказа.
  HOLD_LONGER:
    title: Holding a parcel longer
    is_demo: true
    text:
      en: |-
        You can extend the 7-day hold once, by 7 more days and free of charge, through the link in your order confirmation. After that the parcel comes back to us and the order is cancelled.
      ru: |-
        Хранение можно один раз бесплатно продлить ещё на 7 дней по ссылке из подтверждения заказа. Если не забрать посылку и за это время, она вернётся к нам, а заказ отменится.
    examples: |
      хранение продлить можно?
      can the hold be extended
      can you keep my parcel a few days longer
      I'm away and won't collect it in time
      how do I extend the storage period
      could the pickup point hold it for another week
      what happens if I don't pick it up within 7 days
      is there a charge for holding it longer
      I can't get to the pickup point before the hold ends
      will an uncollected parcel be sent back
      можно подержать посылку подольше
      я в отъезде и не успеваю забрать заказ
      как продлить срок хранения
      пусть полежит в пункте выдачи ещё неделю
      что будет, если не заберу за 7 дней
      продление хранения платное?
      продлите хранение заказа на пару дней
      невостребованную посылку отправят обратно?
  DELIVERY_COURIER:
    title: The courier's visit
    is_demo: true
    text:
      en: |-
        Couriers come daily from 10:00 to 22:00, in a slot that you choose at checkout. They call ahead and bring the order to your door.
        ---
        The courier calls first and comes to your door, on any day, in the slot that you chose between 10:00 and 22:00.
        ---
        You pick the slot at checkout, weekends included, and get a call before the courier brings it up.
      ru: |-
        Курьеры работают ежедневно с 10:00 до 22:00, интервал выбирается при оформлении. Курьер позвонит заранее и поднимет заказ до двери.
        ---
        Курьер сначала позвонит, а потом привезёт заказ к двери — в любой день, в выбранный интервал с 10:00 до 22:00.
        ---
        Интервал вы выбираете сами при оформлении, в том числе в выходные. Перед приездом курьер позвонит и донесёт заказ до двери.
    examples: |
      can I choose a delivery time slot
      do couriers come at weekends
      will the courier call first
      will they carry it upstairs
      можно выбрать время доставки
      курьер приезжает в выходные
      курьер позвонит заранее
      поднимут ли на этаж
  DELIVERY_RECEIVING:
    title: Receiving an order
    is_demo: true
    text:
      en: |-
        Anyone who knows the order number can receive it, with no ID, and check it on the spot. If nobody is in, the courier calls to agree another time.
        ---
        The order number is all that's needed, so someone else can take it for you and look it over there and then. If the courier misses you, you'll agree a new time by phone.
      ru: |-
        Получить заказ и проверить его на месте может любой, кто знает его номер, паспорт не нужен. Если дома никого нет, курьер позвонит и согласует другое время.
        ---
        Достаточно назвать номер заказа, без документов, так что получить и осмотреть его может и другой человек. Если курьер вас не застанет, новое время согласуете по телефону.
    examples: |
      what do I need to bring to collect
      do I need ID to pick it up
      what do I show to get it
      can my wife collect it for me
      can someone else take the parcel
      can a neighbour receive it
      what if nobody is home
      what happens if I miss the courier
      can I check it before I accept it
      что нужно для получения
      паспорт нужен, чтобы забрать?
      что взять с собой в пункт выдачи
      может муж забрать вместо меня
      другой человек может получить
      а если меня не будет дома
      что будет, если пропущу курьера
      можно осмотреть товар при получении
      проверить на месте дадут?
  DELIVERY_CARRIER:
    title: The carrier and tracking
    is_demo: true
    text:
      en: |-
        Our own couriers deliver in Moscow and St Petersburg, and Example Post everywhere else. A tracking number goes in at https://shop.example.com/track
      ru: |-
        По Москве и Санкт-Петербургу возят наши курьеры, в другие города — «Пример-Почта». Трек-номер вводится на странице https://shop.example.com/track
    examples: |
      which delivery company do you ship with
      who is the carrier
      which courier companies do you work with
      what courier service brings it
      do you send by post or with a courier firm
      is it DHL or someone else
      can I choose the carrier
      where do I enter a tracking number
      on which site can a parcel be tracked
      what page do I type the tracking code into
      is there a website for following parcels
      which courier firm is that
      какая транспортная компания везёт
      кто у вас перевозчик
      через какую службу доставки отправка
      отправляете почтой или транспортной компанией
      сдэком или боксберри возите?
      можно выбрать службу доставки
      куда вводить трек-номер
      на каком сайте отслеживать посылку
      где вбить трек
      а служба какая
  LOST_PARCEL:
    title: A lost parcel
    is_demo: true
    text:
      en: |-
        If a parcel is lost on the way, you don't bear the cost: once the carrier confirms the loss, you choose a replacement or a full refund. To check on yours, ask me where your order is.
      ru: |-
        Если посылка потеряется в пути, вы ничего не теряете: когда перевозчик подтвердит утерю, можно выбрать повторную отправку или полный возврат денег. Чтобы проверить свою, спросите меня, где ваш заказ.
    examples: |
      what happens if a parcel gets lost
      who is responsible if the carrier loses a package
      do you resend orders that go missing in transit
      are parcels insured against loss
      if it gets lost in the post, am I covered
      what's your policy on lost parcels
      suppose the courier loses it, what then
      would I get a replacement for a lost shipment
      что будет, если посылка потеряется
      кто отвечает, если перевозчик утеряет заказ
      если пропадёт в дороге, отправите заново?
      посылки застрахованы от утери?
      а вдруг заказ потеряют при пересылке
      как вы поступаете с утерянными отправлениями
      если курьер потеряет коробку, что тогда
      при утере посылки положена компенсация?
  REFUSING_LATE_ORDER:
    title: Refusing a late order
    is_demo: true
    text:
      en: |-
        If an order is late, you may refuse it free of charge, at the door or at the pickup point. Whatever you paid, delivery included, goes back within 10 days of the cancellation.
      ru: |-
        Если заказ опаздывает, от него можно бесплатно отказаться — при курьере или в пункте выдачи. Всё уплаченное, включая доставку, возвращается в течение 10 дней после отмены.
    examples: |
      can I refuse the order if it comes late
      if it misses the date, do I have to accept it
      am I allowed to turn down a delayed delivery
      is there a fee for refusing a late parcel
      what if it arrives after the birthday and I no longer need it
      can I reject it at the door if it's overdue
      what are my options if delivery runs late
      do I still pay for shipping if I refuse a late order
      можно отказаться от заказа, если он опоздает
      если привезут позже срока, я обязан принимать?
      имею право не брать задержанную посылку?
      за отказ от опоздавшего заказа надо платить?
      а если придёт после праздника и будет уже не нужен
      можно не принять у курьера, если сроки сорваны
      какие у меня варианты, если доставка задержится
      доставку удержат, если откажусь из-за опоздания?
  REFUSING_AT_DOOR:
    title: Refusing an order on delivery
    is_demo: true
    text:
      en: |-
        You may refuse any order at the door or at the pickup point, with no reason given. What you paid for the goods goes back within 10 days of the cancellation.
      ru: |-
        От любого заказа можно отказаться при курьере или в пункте выдачи, не объясняя причин. Оплата за товар возвращается в течение 10 дней после отмены.
    examples: |
      may I turn the parcel down at the door
      can I refuse it on delivery if I've changed my mind
      what if I don't like it when the courier brings it, must I take it
      can I simply not accept the parcel
      could I hand it straight back to the courier
      am I allowed to decline it at the pickup point
      if it's too late to cancel, can I reject it on arrival
      it's on time but I no longer want it, can I refuse it
      can I look at it and say no
      можно не принимать посылку у курьера
      разрешается отказаться при получении, если передумал?
      если не понравится при вручении, обязательно брать?
      можно сразу отдать обратно курьеру
      в пункте выдачи можно отказаться от посылки?
      если отменять уже поздно, получится отказаться на месте?
      заказ идёт вовремя, но уже не нужен, можно не брать?
      посмотреть и отказаться можно?
      а отказаться у двери можно
  DELAY_COMPENSATION:
    title: Compensation for a delay
    is_demo: true
    text:
      en: |-
        There is no set compensation for a delay: only a member of our team can decide on that. You can wait for a late order, or refuse it and get back all that you paid.
      ru: |-
        Установленной компенсации за задержку нет: такой вопрос может решить только сотрудник. Опоздавший заказ можно дождаться или отказаться от него и вернуть всё уплаченное.
    examples: |
      is there any compensation for late delivery
      do you compensate for delays
      do I get anything for the wait
      will you make up for the delay somehow
      am I owed something when an order is overdue
      is there a penalty if you miss the delivery date
      any compensation for it being late?
      what do you offer when a parcel is delayed
      за опоздание положена компенсация?
      вы компенсируете задержку доставки?
      мне что-нибудь полагается за ожидание
      задержку как-то возместите?
      есть неустойка за просрочку доставки
      какая компенсация, если сроки сорваны
      будет ли компенсация за то, что заказ задержали
      что предлагаете за задержку
  HOW_TO_ORDER:
    title: How to order
    is_demo: true
    text:
      en: |-
        To order, put the item in the basket on our website and choose delivery and payment at checkout. You don't need an account.
        ---
        No registration is needed: add the item to the basket on our website and go to checkout.
      ru: |-
        Чтобы заказать, положите товар в корзину на сайте и выберите доставку и оплату. Регистрация не обязательна.
        ---
        Заказать можно без регистрации: добавьте товар в корзину на сайте и перейдите к оформлению.
    examples: |
      how do I place an order
      how do I buy it
      ok how can I order one
      I'll take it
      can I order without registering
      do I have to make an account to buy
      can I order here in the chat
      как сделать заказ
      как его купить
      как оформить покупку
      беру
      отлично, хочу заказать этот
      можно заказать без регистрации
      аккаунт для покупки обязателен?
      можно прямо в чате заказать
  ADDING_TO_ORDER:
    title: Adding an item to an order
    is_demo: true
    text:
      en: |-
        Items can't be added to an order once it is placed. Order the extra item separately or, while the first order is still being prepared, cancel it and order everything together.
      ru: |-
        Добавить товар в оформленный заказ нельзя. Закажите его отдельно или, пока первый заказ ещё готовится к отправке, отмените его и оформите всё вместе.
    examples: |
      can I add an item to an order I've already placed
      I forgot to put batteries in my order, can they be added
      is it too late to add one more thing
      how do I add another toy to my existing order
      can you combine my two orders into one
      can I increase the quantity after checkout
      I want to add something to yesterday's order
      can I edit what's in my order after paying
      можно добавить товар в уже оформленный заказ
      забыл положить в заказ батарейки, можно доложить?
      ещё не поздно добавить одну позицию?
      как дозаказать игрушку к своему заказу
      можно объединить два заказа в один
      можно увеличить количество после оформления
      хочу дополнить вчерашний заказ
      можно изменить состав заказа после оплаты
  WHY_CANCELLED:
    title: Why an order may be cancelled
    is_demo: true
    text:
      en: |-
        We may cancel an order if the payment doesn't go through, the item sells out, or the parcel isn't collected in time. We send the reason by e-mail, and any payment goes back within 10 days.
      ru: |-
        Мы можем отменить заказ, если не прошла оплата, товар закончился или посылку не забрали в срок. Причину сообщаем по почте, а оплата возвращается в течение 10 дней.
    examples: |
      why would an order be cancelled
      why did you cancel my order
      for what reasons do you cancel orders
      can the shop cancel an order without asking me
      I didn't cancel it, so why does it say cancelled
      do orders get cancelled automatically
      how do I find out the reason for the cancellation
      how come my purchase got cancelled
      почему заказ могут отменить
      почему вы отменили мой заказ
      по каким причинам магазин отменяет заказы
      магазин может сам аннулировать заказ?
      я ничего не отменял, почему стоит отмена
      заказы отменяются автоматически?
      как узнать причину отмены
      из-за чего аннулировали покупку
  FINDING_ORDER_NUMBER:
    title: Where to find the order number
    is_demo: true
    text:
      en: |-
        The order number is at the top of your confirmation e-mail, and under “My orders” if you have an account. If you can't see the e-mail, look in your spam folder.
      ru: |-
        Номер заказа указан в начале письма с подтверждением и в разделе «Мои заказы», если у вас есть аккаунт. Если письма не видно, загляните в папку «Спам».
    examples: |
      where do I find my order number
      how can I look up the number of my order
      where is the order ID written
      which of these numbers is the order number
      is the order number in the e-mail
      where can I see my order reference
      what does an order number look like
      how do I find out my order no
      где найти номер заказа
      как узнать номер своего заказа
      где написан номер заказа
      какой из этих номеров — номер заказа
      номер заказа есть в письме?
      где посмотреть номер покупки
      как выглядит номер заказа
      откуда взять номер заказа
  MINIMUM_ORDER:
    title: Minimum order
    is_demo: true
    text:
      en: |-
        There is no minimum order: you can buy a single item at any price.
      ru: |-
        Минимальной суммы заказа нет: можно купить один товар по любой цене.
    examples: |
      is there a minimum order
      what's the smallest order you accept
      can I buy just one cheap thing
      do I have to spend a certain amount to order
      minimum purchase value?
      will you take a very small order
      is there a minimum quantity
      can I order only a single item
      есть минимальная сумма заказа?
      какой самый маленький заказ принимаете
      можно купить одну недорогую вещь
      обязательно набирать на определённую сумму?
      минималка для заказа есть?
      совсем мелкий заказ оформите?
      есть минимальное количество
      можно заказать всего одну штуку
  PAYMENT_METHODS:
    title: Ways to pay
    is_demo: true
    text:
      en: |-
        You can pay online by card or SBP, in cash or by card on delivery, in instalments, or by company invoice.
        ---
        We take only cards, SBP, cash on delivery, instalments and company invoices.
      ru: |-
        Оплатить можно онлайн картой или через СБП, наличными или картой при получении, в рассрочку, а для компаний — по счёту.
        ---
        Принимаем только карты, СБП, наличные при получении, рассрочку и оплату по счёту для компаний.
    examples: |
      how can I pay
      what payment methods do you take
      do you accept PayPal
      can I pay with crypto
      как можно оплатить
      какие способы оплаты
      можно через СБП
  PAYMENT_CARDS:
    title: Cards
    is_demo: true
    text:
      en: |-
        We take Mir, Visa and Mastercard cards issued in Russia. The card is charged when you place the order.
        ---
        The money is taken as soon as you place the order, and the card must be a Mir, Visa or Mastercard from a Russian bank.
      ru: |-
        Принимаем карты «Мир», Visa и Mastercard российских банков. Деньги списываются при оформлении заказа.
        ---
        Деньги спишутся сразу при оформлении, а карта нужна российского банка: «Мир», Visa или Mastercard.
    examples: |
      which cards do you accept
      can I pay with a foreign card
      when is my card charged
      do you take Visa
      какие карты принимаете
      иностранной картой можно
      когда спишутся деньги
      картой Мир можно
  PAYMENT_ON_DELIVERY:
    title: Paying on delivery
    is_demo: true
    text:
      en: |-
        You can pay the courier or the pickup point in cash or by card, for orders up to ₽100,000.
        ---
        Couriers and pickup points take both cash and cards, up to ₽100,000 an order.
      ru: |-
        Заказ до 100 000 ₽ можно оплатить при получении наличными или картой — курьеру или в пункте выдачи.
        ---
        И курьеры, и пункты выдачи принимают наличные и карты, если заказ не дороже 100 000 ₽.
    examples: |
      can I pay cash on delivery
      can I pay when it arrives
      does the courier have a card reader
      можно оплатить при получении
      наличными курьеру можно
      без предоплаты можно заказать
  CHECKING_BEFORE_PAYING:
    title: Checking goods before paying
    is_demo: true
    text:
      en: |-
        If you pay on delivery, you can open the parcel and look the goods over first, with the courier or at the pickup point. You pay only if you keep them.
      ru: |-
        При оплате при получении посылку можно сначала вскрыть и осмотреть товар — при курьере или в пункте выдачи. Платите, только если забираете его.
    examples: |
      may I look the goods over before paying
      can I unpack it first and pay afterwards
      will the courier let me open the parcel before I hand over the money
      do I get to inspect it before payment
      I'd like to see what's in the box before I pay
      do I pay first or check first
      can I make sure it's intact and then pay
      is checking the item allowed before paying
      I only want a look at it prior to paying
      можно осмотреть товар до оплаты
      сначала распаковать, потом заплатить можно?
      курьер даст вскрыть коробку перед оплатой?
      хочу проверить заказ, прежде чем платить
      сначала платить или сначала смотреть
      можно убедиться, что всё целое, и потом оплатить
      до оплаты открыть посылку разрешат?
      мне бы заглянуть внутрь перед тем как отдавать деньги
  COURIER_CHANGE:
    title: Change from the courier
    is_demo: true
    text:
      en: |-
        Couriers and pickup points give change. If you'll pay with a large note, say so when the courier calls ahead.
      ru: |-
        Курьеры и пункты выдачи дают сдачу. Если купюра крупная, скажите об этом, когда курьер позвонит перед приездом.
    examples: |
      does the courier carry change
      will the driver have change for a big note
      do I need the exact amount in cash
      can he break a 5000 note
      I only have large notes, is that all right
      do they give change at the pickup point
      must I have the exact money ready
      у курьера найдётся сдача?
      сдачу дадут с крупной купюры?
      нужно готовить деньги без сдачи?
      он разменяет пятитысячную?
      у меня только крупные купюры, это ничего?
      в пункте выдачи сдача есть?
      наличные нужны под расчёт?
      а сдачу он привезёт
      у курьера будет сдача
  PAYMENT_INSTALMENTS:
    title: Instalments
    is_demo: true
    text:
      en: |-
        Orders from ₽3,000 can be paid in interest-free instalments over up to 6 months, subject to the bank's approval. Choose it at checkout.
        ---
        There's no interest: the price is split over up to 6 months, for orders from ₽3,000, if the bank approves.
      ru: |-
        Для заказов от 3 000 ₽ есть беспроцентная рассрочка до 6 месяцев, решение принимает банк. Выберите её при оформлении.
        ---
        Переплаты нет: сумма заказа от 3 000 ₽ делится на срок до 6 месяцев, если банк одобрит.
    examples: |
      can I pay in instalments
      do you offer credit
      can I split the payment over months
      buy now pay later?
      есть рассрочка
      можно в кредит
      можно платить частями
  INSTALMENT_CONDITIONS:
    title: Who can pay in instalments
    is_demo: true
    text:
      en: |-
        Instalments are for Russian citizens aged 18 or over. You need only a passport and a mobile number, with no deposit; the bank decides online at checkout.
      ru: |-
        Рассрочку могут оформить граждане России с 18 лет. Нужны только паспорт и номер мобильного, первого взноса нет; банк принимает решение онлайн при оформлении.
    examples: |
      who qualifies for instalments
      what documents do I need for instalments
      is there a deposit on the instalment plan
      how old must I be to pay in instalments
      can a minor get the instalment plan
      does the bank want my passport or proof of income
      is a down payment required
      can a foreigner apply for instalments
      I'm 16, would the bank approve me
      what papers does the bank ask for
      кому дают рассрочку
      какие документы для рассрочки
      первоначальный взнос нужен?
      со скольки лет можно оформить рассрочку
      несовершеннолетнему рассрочку одобрят?
      для рассрочки нужен паспорт или справка о доходах?
      без первого взноса можно?
      иностранцу рассрочку дадут?
      мне 16 лет, мне одобрят?
      какие документы попросит банк
      если оформлять на родителей, что нужно из документов
      а в 17 лет одобряют?
  SPLIT_PAYMENT:
    title: Bonus points and split payment
    is_demo: true
    text:
      en: |-
        We have no bonus points or loyalty scheme. An order is paid for in one way, so it can't be split between two cards, or between card and cash.
      ru: |-
        Бонусных баллов и программы лояльности у нас нет. Заказ оплачивается одним способом: разделить сумму между двумя картами или картой и наличными нельзя.
    examples: |
      can I pay with bonus points
      do I earn points on purchases
      part in points and the rest by card?
      can I pay half by card and half in cash
      is it possible to use two different cards for one order
      do you have a loyalty programme
      can I combine two payment methods
      how do I spend my reward points
      можно оплатить бонусами
      за покупки начисляются баллы?
      часть баллами, остальное картой можно?
      можно половину картой, половину наличными
      получится оплатить один заказ с двух карт
      есть у вас программа лояльности
      можно совместить два способа оплаты
      как потратить бонусные баллы
  GIFT_CARDS:
    title: Gift cards
    is_demo: true
    text:
      en: |-
        We don't sell or accept gift cards.
      ru: |-
        Подарочные сертификаты мы не продаём и к оплате не принимаем.
    examples: |
      можно сертификатом оплатить
      can I use a gift card
      do you sell gift cards
      can I buy a gift certificate for a friend
      are there electronic gift vouchers
      what amounts do your gift cards come in
      how do I redeem a gift certificate
      I'd like to give someone a gift card for your shop
      do you take gift vouchers
      where can I get an e-gift card
      продаёте подарочные сертификаты?
      можно купить подарочную карту другу
      есть электронные сертификаты
      какие номиналы у подарочных карт
      как активировать подарочный сертификат
      хочу подарить сертификат вашего магазина
      подарочные карты принимаете?
      где приобрести сертификат в подарок
  PAYMENT_DOCUMENTS:
    title: Invoices and receipts
    is_demo: true
    text:
      en: |-
        A receipt is e-mailed after every payment. Companies can pay by invoice: choose “Company” at checkout, and the VAT documents come with the order.
        ---
        A company gets its invoice at checkout and the VAT documents with the order; receipts come by e-mail.
      ru: |-
        Чек приходит на почту после оплаты. Компании могут оплатить по счёту: выберите «Юрлицо» при оформлении, документы с НДС придут вместе с заказом.
        ---
        Счёт организация получает при оформлении, закрывающие документы с НДС — вместе с заказом, а чек приходит на почту.
    examples: |
      can my company pay by invoice
      will I get a receipt
      I need a VAT invoice
      can we pay by bank transfer
      можно оплатить по счёту от юрлица
      дадите чек
      работаете с НДС
      выставите счёт на организацию
      нужны закрывающие документы
      do you provide VAT documents
      закрывающие документы будут
  RECEIPT_COPY:
    title: A copy of the receipt
    is_demo: true
    text:
      en: |-
        You can download a copy of the receipt at any time through the link in your order confirmation, or ask for one at help@example.com with the order number.
      ru: |-
        Копию чека можно в любое время скачать по ссылке из подтверждения заказа или запросить на help@example.com, указав номер заказа.
    examples: |
      can I get a copy of my receipt
      please resend the receipt
      I deleted the e-mail with the receipt, how do I get another
      where can I download the receipt
      I need a duplicate receipt for my expenses
      the receipt never reached my inbox
      how do I get proof of payment for an old order
      can you send the receipt again as a PDF
      можно получить копию чека
      пришлите чек ещё раз
      удалил письмо с чеком, как восстановить
      где скачать чек
      нужен дубликат чека для отчёта
      чек на почту так и не пришёл
      как получить подтверждение оплаты старого заказа
      продублируйте электронный чек
  CHARGED_TWICE:
    title: Being charged twice
    is_demo: true
    text:
      en: |-
        A second charge is often a temporary hold, which the bank releases itself. If both payments did go through, the extra one goes back within 10 days of our team confirming it.
      ru: |-
        Второе списание часто оказывается временной блокировкой, которую банк снимает сам. Если прошли оба платежа, лишний возвращается в течение 10 дней после проверки сотрудником.
    examples: |
      why was I charged twice
      what should I do about a double charge
      there are two identical payments on my statement
      will the duplicate payment come back
      the same amount left my card two times
      how long until the second charge is reversed
      I paid twice by mistake, what happens now
      why does my bank show two charges for one purchase
      почему с меня списали два раза
      что делать при двойном списании
      в выписке два одинаковых платежа
      повторный платёж вернётся?
      одна и та же сумма ушла с карты дважды
      когда вернётся второе списание
      случайно оплатил два раза, что теперь
      почему оплата задвоилась
  RETURN_POLICY:
    title: Return policy
    is_demo: true
    text:
      en: |-
        You can return an unopened item within 30 days of delivery, or an opened one within 14 days if it is complete and undamaged. Opened personal-care goods can be returned only if faulty.
        ---
        Counting from delivery, you have 30 days for a sealed item and 14 for an opened one that is complete and undamaged. Personal-care goods, once opened, come back only if faulty.
      ru: |-
        Невскрытый товар можно вернуть в течение 30 дней после получения, вскрытый — в течение 14 дней, если он цел и в полной комплектации. Вскрытые товары личной гигиены принимаем обратно только с браком.
        ---
        Со дня получения у вас 30 дней на возврат невскрытого товара и 14 — вскрытого, целого и в полном комплекте. Товары личной гигиены после вскрытия вернуть можно только с браком.
    examples: |
      what is your return policy
      can I return an item
      how many days do I have to return something
      can I send it back if I don't like it
      what are the rules for returns
      how do returns work
      какие условия возврата
      можно ли вернуть товар
      сколько дней на возврат
      если не подойдёт, можно сдать
      расскажите про возврат
      правила возврата
  RETURN_HOW:
    title: How to send something back
    is_demo: true
    text:
      en: |-
        To start a return, take the item to any pickup point with your order number. Sending it back is free.
        ---
        Hand the item in at a pickup point and give the order number. It costs you nothing.
        ---
        Any pickup point will take it back free of charge; all you need is the order number.
      ru: |-
        Чтобы оформить возврат, принесите товар в любой пункт выдачи и назовите номер заказа. Обратная пересылка бесплатна.
        ---
        Сдайте товар в пункте выдачи по номеру заказа. Платить за это не нужно.
        ---
        Товар бесплатно примут в любом пункте выдачи, нужен только номер заказа.
    examples: |
      where do I take a return
      who pays for return shipping
      what are the steps to send it back
      do I need a return label
      how is that done, what do I do next
      как это оформить, что делать дальше
      куда нести товар на возврат
      кто оплачивает обратную пересылку
      как оформить заявку на возврат
      курьер может забрать возврат
      where do I bring it
      where should I drop it off
      куда отнести товар
      куда его сдавать
  RETURN_MONEY:
    title: When the money comes back
    is_demo: true
    text:
      en: |-
        Once we receive a return or cancel an order, the money goes back the way you paid within 10 days.
        ---
        It takes up to 10 days, and the money comes back the same way you paid.
        ---
        The refund goes back by the method that you paid with, no later than 10 days after the return or cancellation.
      ru: |-
        Деньги возвращаются тем же способом, каким вы платили, в течение 10 дней после того, как мы получим товар или отменим заказ.
        ---
        Это занимает до 10 дней, деньги придут тем же способом, каким вы платили.
        ---
        Деньги придут тем же способом, каким вы платили, не позже чем через 10 дней после возврата или отмены.
    examples: |
      how long do refunds usually take
      does the money go back to my card
      is it store credit or cash
      как быстро возвращаются деньги
      деньги вернут на карту или наличными
      сколько обычно ждать деньги после возврата
      when will I get the money
      and the money, how soon
      how long until I'm paid back
      а деньги когда
      когда поступят деньги
      скоро ли придут деньги
  REFUND_CLOSED_CARD:
    title: A refund to a closed card
    is_demo: true
    text:
      en: |-
        If the card is closed or has expired, the refund still goes to its bank, which credits your account or pays it out on request. If the account is closed too, write to help@example.com with the order number.
      ru: |-
        Если карта закрыта или просрочена, возврат всё равно уходит в её банк: он зачислит деньги на ваш счёт или выдаст по заявлению. Если закрыт и счёт, напишите на help@example.com и укажите номер заказа.
    examples: |
      the card I paid with is closed, where will the refund go
      my card has expired since the purchase, how do I get the money back
      can you refund to a different card
      I no longer have that card, what about the refund
      what if the card was blocked before the refund
      the bank reissued my card, will the money still reach me
      I've closed that bank account, how will you refund me
      if I return it, what happens given that my old card is cancelled
      карта, с которой платил, закрыта, куда придёт возврат
      у карты истёк срок, как получить деньги обратно
      можно вернуть деньги на другую карту
      той карты у меня больше нет, что с возвратом
      а если карту заблокировали до возврата
      карту перевыпустили, деньги дойдут?
      я закрыла счёт в том банке, как вернёте деньги
      сдам товар, а старую карту уже закрыл, как быть
      оплачивал картой, которую потом закрыл
  RETURN_EXCHANGE:
    title: Exchanges
    is_demo: true
    text:
      en: |-
        An item can be exchanged for another size under the usual return rules. For a different product, return it and order the one you want.
        ---
        Another size can be arranged in this chat; any other exchange is an ordinary return followed by a new order.
      ru: |-
        Обменять товар на другой размер можно по обычным правилам возврата. Если нужен другой товар, верните этот и закажите нужный.
        ---
        Обмен — это обычный возврат и новый заказ.
    examples: |
      can I exchange it for another colour
      can I swap for a different model
      do you do exchanges
      it doesn't fit, can I have the next size up
      too big, I need a smaller one instead
      it's too tight, can you send a larger size
      got the wrong size, can I change it
      мал, можно взять на размер больше
      оказался велик, нужен поменьше
      не подошёл размер, поменяете?
      можно обменять на другой цвет
      можно поменять на другую модель
      есть ли обмен
  RETURN_NO_BOX:
    title: Returns with no box
    is_demo: true
    text:
      en: |-
        Without its box an item counts as opened: you have 14 days to return it, complete and undamaged. Opened personal-care goods can be returned only if faulty, and a faulty item needs no box.
      ru: |-
        Товар без коробки считается вскрытым: на возврат есть 14 дней, если он цел и в полной комплектации. Вскрытые товары личной гигиены принимаем только с браком, а для брака коробка не нужна.
    examples: |
      do returns have to be in the original packaging
      is the box required for a return
      can I return something without its packaging
      do I need to keep the box in case of a return
      may I send it back in a different box
      does a return need the factory packaging
      what if I no longer have the packaging to return it in
      are returns accepted with no box
      для возврата нужна оригинальная упаковка?
      коробка при возврате обязательна?
      можно вернуть без упаковки
      надо ли хранить коробку на случай возврата
      можно сдать в другой коробке
      заводская упаковка для возврата требуется?
      что если упаковка для возврата не сохранилась
      возврат без коробки принимаете?
  PROMO_CODE_REFUSED:
    title: A promo code does not work
    is_demo: true
    text:
      en: Type the code with no spaces in the basket's “Promo code” field. A code is refused once it has expired or been used, and a first-order code on any later order.
      ru: Введите код без пробелов в корзине, в поле «Промокод». Он не сработает, если истёк или уже использован, а код на первый заказ — на повторном заказе.
    examples: |
      my code is rejected
      the coupon won't apply
      the basket doesn't accept the discount code
      why is my promo code invalid
      entered the voucher and the price stayed the same
      the promo code doesn't work
      it says the code has expired
      код не применяется
      корзина не принимает купон
      почему промокод недействителен
      ввёл промокод, а цена не изменилась
      не срабатывает промокод
      пишет, что код истёк
  RETURN_RECEIPT:
    title: Returns with no receipt
    is_demo: true
    text:
      en: |-
        You don't need the paper receipt for a return: the order number is enough.
        ---
        The order number is all that we ask for, so no receipt is needed.
      ru: |-
        Бумажный чек для возврата не нужен, достаточно номера заказа.
        ---
        Мы спросим только номер заказа, чек не понадобится.
    examples: |
      can I return without a receipt
      I lost the receipt, is that a problem for a return
      what documents do I need for a return
      можно вернуть без чека
      потерял чек, примете возврат
      какие документы нужны для возврата
  WARRANTY_TERMS:
    title: Warranty
    is_demo: true
    text:
      en: |-
        Electronics and appliances have a 12-month warranty, toys and other goods 6 months, counted from delivery. It covers manufacturing faults, with free repair or replacement.
        ---
        It's 12 months from delivery for electronics and appliances, and 6 months for toys and everything else. A manufacturing fault is put right free of charge.
        ---
        The warranty runs from the day of delivery: 6 months on toys and other goods, and 12 on electronics and appliances.
      ru: |-
        Гарантия на электронику и технику — 12 месяцев, на игрушки и остальные товары — 6 месяцев со дня получения. При заводском браке ремонт или замена бесплатны.
        ---
        На электронику и технику даём 12 месяцев с получения, на игрушки и всё остальное — 6 месяцев. Заводской брак устраняем бесплатно.
        ---
        Гарантия считается со дня получения: 6 месяцев на игрушки и прочие товары, 12 — на электронику и технику.
    examples: |
      what's the warranty
      how long is the guarantee
      is it still under warranty
      does it come with a warranty
      какая гарантия
      сколько действует гарантия
      это ещё гарантийный срок
      есть ли гарантия на товар
  WARRANTY_CLAIM:
    title: Making a warranty claim
    is_demo: true
    text:
      en: |-
        For a warranty repair, take the item to any pickup point or our showroom with the order number; no warranty card is needed. Diagnosis and repair take up to 20 days.
        ---
        Allow up to 20 days for the repair. Any pickup point or our showroom will take the item in, and you need only the order number, with no warranty card.
        ---
        You won't need a warranty card: hand it in at a pickup point or the showroom, and diagnosis and repair take 20 days at most.
      ru: |-
        Для гарантийного ремонта принесите товар в любой пункт выдачи или в шоурум и назовите номер заказа, талон не нужен. Диагностика и ремонт занимают до 20 дней.
        ---
        На ремонт уйдёт до 20 дней. Товар примут в любом пункте выдачи или в шоуруме по номеру заказа, без талона.
        ---
        Гарантийный талон не понадобится: сдайте товар в пункте выдачи или в шоуруме, диагностика и ремонт займут не больше 20 дней.
    examples: |
      how do I make a warranty claim
      where is the service centre
      how long does a repair take
      I lost the warranty card
      where do I send it for repair
      как сдать в ремонт по гарантии
      где сервисный центр
      сколько длится ремонт
      потерял гарантийный талон
      where should I bring it
      who do I hand it in to
      куда его отвезти на ремонт
  WARRANTY_REPLACEMENT:
    title: A replacement instead of a repair
    is_demo: true
    text:
      en: |-
        You can ask for a replacement instead of a repair when you hand the item in. It is free if diagnosis finds a manufacturing fault and the model is in stock.
      ru: |-
        Когда сдаёте товар, можно попросить замену вместо ремонта. Она бесплатна, если диагностика подтвердит заводской брак и модель есть в наличии.
    examples: |
      can it be replaced rather than repaired
      I'd rather have a new one than wait for a repair
      does the warranty let me swap it for a new unit
      do I get to choose between repair and replacement
      the repair takes too long, could I have a new one instead
      will you replace it under the guarantee
      I don't want it fixed, I want a new one
      can't you give me another one instead of mending it
      is a replacement possible instead
      можно заменить, а не ремонтировать
      лучше новый, чем ждать ремонта
      по гарантии поменяете на новый?
      я могу выбрать между ремонтом и заменой?
      ремонт слишком долгий, можно вместо него новый
      замена по гарантии возможна?
      не хочу чинить, хочу такой же исправный
      нельзя просто выдать другой вместо починки
  FAULT_CLAIM_PAPERS:
    title: The box and receipt for a fault claim
    is_demo: true
    text:
      en: |-
        You don't need the box or the receipt to claim for a fault. The item, its accessories and the order number are enough.
      ru: |-
        Для обращения по браку не нужны ни коробка, ни чек. Достаточно самого товара, комплектующих и номера заказа.
    examples: |
      коробка для ремонта нужна?
      do i need the box for the repair
      коробка для гарантии нужна?
      do I need the box for a warranty claim
      do I need the original packaging to claim for a fault
      it's faulty and I threw the box away, is that a problem
      is a receipt required for a warranty repair
      can I claim under warranty with no box or receipt
      should I keep the packaging for the guarantee
      will you accept a defective item without its box
      I have no receipt, does the warranty still apply
      do I need proof of purchase for a defect
      нужна ли упаковка, чтобы сдать брак
      товар бракованный, а коробку я выбросил, это проблема?
      для гарантийного ремонта нужен чек?
      по гарантии примете без коробки и чека
      надо ли хранить упаковку для гарантии
      неисправный товар без коробки возьмёте?
      чека нет, гарантия действует?
      при браке нужно подтверждать покупку чеком?
  WARRANTY_EXCLUSIONS:
    title: What the warranty leaves out
    is_demo: true
    text:
      en: |-
        The warranty doesn't cover drops, liquid damage, normal wear or repairs made elsewhere.
        ---
        Only manufacturing faults are covered, so not damage from a fall or a liquid, wear, or a repair made elsewhere.
      ru: |-
        Гарантия не покрывает падения, попадание жидкости, естественный износ и ремонт в сторонних мастерских.
        ---
        Гарантия действует только при заводском браке: на повреждения от падения или жидкости, износ и чужой ремонт она не распространяется.
    examples: |
      is water damage covered
      I dropped it and the screen cracked, is that covered
      what voids the warranty
      if I open it up myself do I lose the guarantee
      залил водой, это гарантийный случай
      уронил и разбил, почините по гарантии
      что не покрывает гарантия
      слетит ли гарантия после ремонта в мастерской
      it fell and broke, is that under warranty
      I cracked the display, does the guarantee apply
      уронил и разбил, это гарантийный случай
  # Named in the route's wording, so these general questions get the current promotions and no narrower fact.
  PROMO_CODE_ENTRY:
    title: Where to enter a promo code
    is_demo: true
    text:
      en: A code goes in the “Promo code” field in the basket.
      ru: Промокод вводится в корзине, в поле «Промокод».
    examples: |
      where do I enter a promo code
      where is the box for a discount code
      what's the code
      have you got any voucher codes
      is there a sale on
      are there any discounts at the moment
      what promotions are running
      is there a code for a first order
      is the code still valid
      what does HELLO5 give
      when is the next sale
      any special offers
      куда вводить промокод
      где поле для купона
      какой у вас промокод
      какой-нибудь код сейчас действует?
      распродажа будет?
      какие скидки сейчас действуют
      какие акции идут
      есть промокод на первый заказ
      код ещё работает?
      что даёт HELLO5
      от какой суммы действует промокод
      есть спецпредложения?
  PROMO_ON_SALE:
    title: Promo codes on sale goods
    is_demo: true
    text:
      en: |-
        Promo codes don't apply to goods that are already reduced, only to the full-price items in the basket. You can use one code per order.
      ru: |-
        На уценённые и акционные товары промокоды не действуют — только на товары по полной цене. В одном заказе можно применить один код.
    examples: |
      do promo codes work on sale items
      can I use a code on something already reduced
      does the coupon apply to clearance goods
      can a voucher be combined with the sale price
      do discounts stack
      can I enter two codes on one order
      is the first-order code valid on discounted toys
      are marked-down products excluded from codes
      промокод действует на товары со скидкой?
      можно применить код к уценённому товару
      купон работает на распродаже?
      промокод суммируется с акцией?
      скидки складываются?
      можно ввести два кода в одном заказе
      код на первый заказ подходит к акционным игрушкам?
      на товары по акции промокод распространяется?
  RESTOCK:
    title: When sold-out goods come back
    is_demo: true
    text:
      en: |-
        Sold-out goods usually come back in 2–4 weeks, but we can't promise a date. Choose “Notify me” on the product's page to get an e-mail when it is in stock.
      ru: |-
        Закончившиеся товары обычно появляются снова через 2–4 недели, но обещать дату мы не можем. Нажмите «Сообщить о поступлении» на странице товара, чтобы получить письмо.
    examples: |
      when do sold-out items come back
      how often do you restock
      can you notify me when it's available again
      it's out of stock, will there be more
      is there a waiting list for sold-out goods
      when is new stock due in
      can I pre-order something that's out of stock
      how long until it's on sale again, it's sold out
      когда появятся закончившиеся товары
      как часто у вас новые поставки
      можете сообщить, когда снова будет в наличии
      товар закончился, ещё привезёте?
      есть лист ожидания на распроданное
      когда следующий завоз
      можно сделать предзаказ, если нет в наличии
      всё раскупили, когда опять появится в продаже
  MANUALS:
    title: Product manuals
    is_demo: true
    text:
      en: A manual comes in the box, and you can download a copy from the product's page on our website.
      ru: Инструкция лежит в коробке, а её копию можно скачать на странице товара на нашем сайте.
    examples: |
      where can I download the manual
      I lost the instructions, is there a copy online
      do you have the user guide as a PDF
      how do I get the assembly instructions
      I need the user manual
      does it come with a manual
      where do I find the instruction booklet
      can you send me the instructions for my toy
      где скачать инструкцию к товару
      потерял инструкцию, есть электронная?
      есть руководство пользователя в pdf
      где взять схему сборки
      нужна инструкция по эксплуатации
      инструкция в комплекте есть?
      где посмотреть инструкцию
      пришлите инструкцию к игрушке
  UNSUBSCRIBING:
    title: Unsubscribing from the newsletter
    is_demo: true
    text:
      en: |-
        To stop the newsletter, choose “Unsubscribe” at the foot of any issue; e-mails about your orders will still come. You can sign up at any time on our website.
      ru: |-
        Чтобы отказаться от рассылки, нажмите «Отписаться» внизу любого её письма. Письма о ваших заказах будут приходить по-прежнему. Подписаться можно в любой момент на сайте.
    examples: |
      how do I unsubscribe
      stop sending me marketing e-mails
      take me off your mailing list
      I don't want your newsletter any more
      where do I turn off promotional messages
      too many adverts from you in my inbox
      how can I opt out of the mailings
      cancel my newsletter subscription
      как отписаться от рассылки
      перестаньте слать рекламные письма
      уберите меня из рассылки
      не хочу больше получать ваши новости
      где отключить рекламные сообщения
      слишком много рекламы от вас на почте
      как отказаться от ваших писем
      отмените подписку на рассылку
  GENUINE_GOODS:
    title: New and genuine goods
    is_demo: true
    text:
      en: |-
        Everything we sell is new and comes from the maker or its official distributor. For a copy of a certificate of conformity, write to help@example.com.
      ru: |-
        Все наши товары новые и поступают от производителей или официальных дистрибьюторов. Копию сертификата соответствия можно запросить на help@example.com.
    examples: |
      are your products genuine
      is it an original or a fake
      do you sell refurbished or used goods
      are you an official dealer
      are the toys certified
      can I see a certificate of conformity
      where do you source your goods
      how do I know it's not counterfeit
      у вас оригинальные товары?
      это оригинал или подделка
      техника новая или восстановленная?
      вы официальный продавец?
      игрушки сертифицированы?
      можно посмотреть сертификат соответствия
      откуда вы берёте товар
      как убедиться, что это не контрафакт
  GOODS_RANGE:
    title: What we sell
    is_demo: true
    text:
      en: |-
        We sell headphones, phones and other electronics, kitchen and home goods, toys, and personal-care appliances. Name a kind of product and I'll look in the catalogue.
      ru: |-
        Мы продаём наушники, смартфоны и другую электронику, товары для кухни и дома, игрушки и технику для ухода за собой. Назовите вид товара, и я поищу в каталоге.
    examples: |
      what do you sell
      what kind of shop is this
      what sort of goods do you sell here
      what's your range
      which product categories are there
      so what is it that you do sell
      what does this store sell
      what kinds of things can I buy from you
      tell me what you sell in general
      well, what do you sell at all
      что вы продаёте
      что это за магазин
      какой у вас ассортимент
      какие категории товаров есть
      чем вы торгуете
      так что же у вас продаётся
      что вообще можно у вас купить
      расскажите, что продаёт магазин
      ну и что тогда вы продаете
  WELCOME_PROMOTION:
    title: 'Promotion: first order'
    kind: promotion
    is_demo: true
    text:
      en: |-
        The code HELLO5 takes 5% off your first order.
        ---
        HELLO5 works on a first order only: enter it in the basket's “Promo code” field for 5% off.
      ru: |-
        По промокоду HELLO5 действует скидка 5% на первый заказ.
        ---
        HELLO5 даёт скидку 5% только на первый заказ: введите его в корзине, в поле «Промокод».
