topics:
  order_status:
    examples: |
      where is my order
      order status
      tracking number pls
      any update on 77104?
      track my parcel
      wheres my stuff
      still nothing
      ETA on #30562
      has it shipped yet
      Hi, could you check on order 51877 for me?
      When will my order arrive?
      I'm expecting a package from you, is it close?
      Not sure the checkout worked, is there an order under my name?
      The tracking link just says label created
      No movement on the USPS page since the 8th
      Evri sent a photo of a door that isn't mine. Where's my parcel?
      Marked as delivered but there's nothing on my porch
      Can I come and get 20457 yet or is it not in?
      My order hasn't arrived
      Why is 66420 still processing
      order is late
      oder 90315 hasnt arived
      can u chek were my pakage is
      yo did u guys send my controller or nah
      Postman's been and gone, empty-handed again
      Did the humidifier get posted?
      Am I getting my kindle this week or next?
      Who's bringing my parcel, DPD or Yodel?
      I've got a dispatch email with no tracking in it
      Checked out as a guest, so how do I follow my package?
      My backordered graphics card, any closer to shipping?
      What's the expected delivery date for 13908?
      This is getting silly, a month for a phone case. Where IS it
      I paid for next day and it's day three, what's going on
      The tripod came and the note says the camera follows separately. When?
      My parcel seems to be stuck at customs, any news
      Is it lost? Last scan was Memphis
      How many stops away is the driver?
      Order history is blank, did you get my order or not
      There's a sorry-we-missed-you card on the mat, which depot has my box?
      What's the hold-up with my bedding?
      has my order been sent out
      I'd like to track an order please
      Chasing up a purchase from 2 November
      Good afternoon. I would like to enquire about the progress of order A-20931.
      Confirmed, picked, packed... and then what? It's been sitting there
      You said 3-5 working days and this is day 8
      FedEx says delivery exception, what happened to my shipment
      sooo is my switch ever gonna show up
      Estimated arrival has disappeared from my order page
      Just wondering how my order's getting on
      Is 47731 on the van today?
      I have two orders open, which one's coming first?
      what happened to the toaster i bought
      I'm dying to get my new phone, has it gone out?
      did my parcel fall off a cliff or something
      Landlord inspects Friday and the fire blanket I ordered isn't here
      Boss is breathing down my neck, ETA for our toner order?
      is my nerf gun in the mail yet
      I've got an order coming, number 55031, is it on schedule?
      The baby is due in under two weeks and the monitor and night light we ordered are the last things on the list, I keep refreshing the page and it only ever says preparing, when will they be sent?
      We had heavy snow here at the weekend and I gather the depots are backed up, so I'm not cross, I'd just like to know if my heater is still moving or sitting somewhere.
      I live in student halls where everything goes to a post room, and they swear nothing has come in with my name on, can you see if the desk lamp was really delivered and who signed?
      so my old router finally gave up and im tethering off my phone and burning thru data, ordered a new one off u guys tuesday, pls tell me its nearly here
      I'm in the office secret Santa and the swap is tomorrow lunchtime, the mug I bought was meant to be here on Monday, do I need a plan B or will it turn up?
      I've had three different texts from the carrier giving three different days, and now a fourth saying rescheduled with no date at all, so what is actually going on with order 83350?
      My emails from you seem to go into a spam folder that empties itself, so I may well have missed something, but I bought a sewing machine on the 6th and would like an update.
      The electrician is booked for Wednesday to put up the ceiling lights and he charges whether they're here or not, so I need to know today if they've been dispatched.
      I sent a big box of craft things to my grandchildren in Cardiff and I don't want to spoil the surprise by asking them, could you look and tell me whether it has been delivered?
      Our intercom has been playing up all week so I'm worried somebody tried to deliver and gave up, does your system show any attempt on 29476 or is it yet to come?
      I stayed up until midnight to get the collector's edition on release, people online are already posting pictures of theirs, and mine hasn't so much as been given to the courier, what's taking so long?
      Hi, hope you're having a good day, I got a standing desk in your January sale and was warned it might be slow, but we're into February now, is there a date for it yet?
      The page shows a green tick next to shipped but when I click through to Canada Post it says the number can't be found, so has it actually been sent or only printed?
      I got a text claiming my package is being held, which looks like a scam to me, but I really am waiting on some towels from you, so can you tell me their real status?
      It's been a long week and the one thing I was looking forward to was building that model ship over the weekend, and it's Friday afternoon and no sign of it, is there any hope?
      has it left the warehouse yet
      my account still shows "processing", is that normal
      the status says awaiting dispatch, what does that mean
      tracking has said label created since Monday
      got an email saying out for delivery but nobody has turned up
      I never received a tracking number
      has the rest of my order been sent separately
      only one of my two parcels has come, when is the second one due
      when should I expect the vacuum I ordered
      is my parcel at the pickup point yet
      did my order go through? I can't see any updates
      any news on 55102
      what stage is my purchase at
      it was due yesterday and it's not here
      the tracking link shows nothing
      can you check whether the blender has been posted
      still waiting on the headphones I paid for ten days ago
      will the courier bring my order today
      my package seems stuck at the sorting centre
      is the scooter I bought on its way
      ordered a kettle on the 3rd, no sign of it
      has my preorder shipped
      it says delivered but there's nothing at my door
      could you look up what's happening with my purchase from last week
      the delivery date on my order keeps moving, when will it really come
      has anyone packed my order yet
      which courier has my parcel and what's the tracking code
      I'm worried my parcel has got lost
      the kids keep asking when the train set will get here, has it been sent
      I placed an order before my holiday and can't remember if it ever came, can you see where it is
      my wife ordered a toaster from you and asked me to chase it up
      am I getting my monitor this week or not
      no dispatch email yet, should I have had one
      I'm dying to unbox it, how far away is my delivery
      the waiting is killing me, any movement on my parcel
      is my order dead or is it still coming
      been staring at the tracking page all day, has it moved
      my late husband ordered something from you, can you tell me where it has got to
      I'm in bits, the present still isn't here and the party is tomorrow, where is it
      third time asking, has it been shipped or not
      what does "handed to carrier" mean on my order
      I ordered smoke alarms last week, are they on the way
      ETA on my order?
      is it ready for collection
      I bought a lamp on Saturday, when does it arrive
      nothing has been delivered and it's been a fortnight
      just checking the progress of the desk I ordered
      my order is marked as pending, what does that mean
      has the phone been shipped yet
      please tell me my laptop has been sent
      is the camera I ordered dispatched
      is the missing item from my order coming in a second parcel
      the driver said he'd be here by noon, where is he
      I was told it would ship on Tuesday, has it
      your email said three days and it's been six, where is it
      the site promised delivery yesterday, any news
      they told me on the phone it was on its way, can you check
      where is order 30417
      Where is my order 88231?
      order 51277
      status of order 64410 please
      order number 20931, any update?
      check order #77304
      track 40518
      what's happening with order 93012
      my order 18842 hasn't arrived
      when will order 35560 be delivered
      paid on friday, radio silence since
      any sign of my delivery
      the app says "arriving today" and it's 8pm
      courier site says exception, what's going on
      its been sat in the depot for 5 days now
      I got a confirmation but no word since
      when are you actually sending it
      did you forget about my order
      was my order sent or am I still waiting on stock
      one item says shipped and the other doesn't, when's the rest coming
      order's showing as on hold, why
      tracking number doesn't work on the carrier's site
      I missed the driver, where is the parcel now
      has it cleared customs yet
      hi i orderd a blendr last wk were is it
      I don't want to be a nuisance, I know you're all run off your feet, it's just that I sent for a reading lamp about ten days ago and I keep listening out for the van
      My brother's wedding is on the 20th and we're driving down the night before, the present is supposed to be coming from you, and I can't tell from the email if it has been posted
      My husband is going to strangle me if his birthday drill doesn't turn up, where's it got to?
      the suspense is killing my twins, has the lego left your warehouse
      I'm having kittens over this parcel, can you see where it is
      ordered a fire extinguisher and two smoke alarms on the 4th, still nothing
      tracking has flatlined since tuesday
      My knees aren't what they were so I don't get out much, my niece set me up with this tablet, and she ordered me a heated throw from you about a week ago, I was wondering whether it's coming soon
      We had the grandchildren all weekend, absolute chaos, the youngest drew on the wall and the eldest wouldn't eat, and in all that I never checked whether the printer had been sent out
      I've been ill in bed all week and lost track, did my humidifier ship
      I'm a wreck, I haven't eaten or slept, the laptop has all my hopes on it and it's vanished, please find it
      Mum passed on the 9th. She had a parcel coming from you and I don't know where it's gone.
      the baby is due any day and the monitor still isn't here, im freaking out
      did the knife block go out yet, order 55190
      где мой заказ
      статус заказа
      дайте трек
      ну и где посылка
      что с 73920
      уже отправили?
      когда привезёте мой
      отследить посылку
      до сих пор не пришло
      заказ 48213 уже неделю висит в сборке
      Здравствуйте, подскажите, пожалуйста, на каком этапе заказ №15507?
      Оформила вчера мультиварку, когда её ждать?
      Заказ вообще прошёл? Ни смс, ни письма
      Трек не пробивается на сайте Почты России
      СДЭК пятый день показывает сортировочный центр
      Курьер должен был быть до трёх, уже шестой час
      В кабинете стоит «вручён», а я ничего не получал
      мой заказ уже в пункте выдачи? можно идти забирать?
      что значит статус передан в доставку
      почему дату опять перенесли, когда будет мой телевизор
      где мой закас скока ждать
      кагда придет пасылка 30984
      чё там с моими наушниками, едут?
      Сижу дома с утра, а никто так и не приехал
      Оплатил в понедельник, и тишина
      Успеет ли мой самокат к субботе? Заказывал позавчера
      Какой службой вы отправили мою покупку?
      Потеряла номер заказа, можно узнать по телефону, где он сейчас?
      Есть новости по моему предзаказу на приставку?
      ДВЕ НЕДЕЛИ ЖДУ. Где пылесос???
      Обещали во вторник, сегодня пятница. И?
      вторая часть заказа когда доедет
      Посылка застряла в Подольске и не двигается
      кажется, моё отправление потеряли, поищите
      Во сколько сегодня ко мне приедет курьер?
      Проверьте, вы видите мою заявку? Только что оформил
      Пропустила звонок водителя, где теперь моя коробка
      его хоть собирать начали
      код от постамата так и не пришёл, посылка там или нет
      Продублируйте ссылку для отслеживания
      как посмотреть, где сейчас едет моя покупка
      Прошу сообщить дату отгрузки по заказу 62-118.
      Почему у меня написано «ожидает подтверждения» третий день?
      Заказ 90442 почему-то отображается отменённым, я не отменял. Он приедет?
      Боксберри пишет, что от вас ничего не поступало
      долго ещё мне ждать кресло
      со склада уже уехал?
      Маме в Тулу отправляла через вас чайник, она так и не получила
      вы про меня не забыли? брал монитор десятого числа
      Мой ноут пешком идёт, что ли?
      сроки горят, где заказ 27765
      Умираю от нетерпения, когда уже приедет мой айфон
      заказывал датчики дыма и огнетушитель, их отправили?
      Набор ножей должен был прийти вчера, не пришёл
      аптечка из заказа 81530 уже в пути?
      Доставка по моему заказу задерживается, в чём причина?
      по номеру 34078 гляньте плиз
      Счёт оплатили в четверг, товар нам отгружен?
      Трек показывает возврат отправителю, что случилось с посылкой?
      жду холодильник сегодня, всё в силе?
      Добрый день, у сына в воскресенье день рождения, я специально заранее заказала железную дорогу, а в личном кабинете уже шестой день ничего не меняется, скажите, она вообще выехала к нам?
      Я работаю сутки через трое и дома бываю редко, поэтому мне очень нужно понимать, в какой день приедет моя микроволновка, номер 56190, а то опять разминёмся с вашим курьером
      Мы только переехали, спим на полу и едим с подоконника, потому что матрас и стол, которые я у вас купил ещё в начале месяца, так и не доехали. Где они сейчас?
      короче взял у вас ноут для учебы пришло письмо спасибо за покупку и все больше ничего а у меня сессия на носу и я уже не понимаю едет он или нет
      Заказ делал муж, он сейчас на вахте без связи, у меня только бумажка с номером 44821, посмотрите, пожалуйста, что там с ним и когда нам его примерно ждать
      Два раза звонила в транспортную, они говорят, что груза у них нет, а у вас на сайте написано, что передали ещё в среду. Кто-нибудь может сказать, где моя коробка?
      Я пенсионерка, в компьютерах не разбираюсь, внучка помогла мне выписать у вас радиоприёмник, прошло уже десять дней, вот хочу узнать, выслали его мне или я что-то не так нажала
      Отпросился с работы, чтобы встретить стиральную машину, сижу с девяти утра, даже в магазин не выходил, уже вечер, никто не звонил. Её сегодня привезут или можно не ждать?
      В четверг улетаем в отпуск, камеру брали специально под эту поездку, срок стоял с понедельника по среду, а она всё ещё где-то под Казанью. Посмотрите, успевает она или нет
      Соседка заказала такой же аэрогриль на два дня позже меня и уже вовсю в нём готовит, а у меня даже номера для отслеживания нет, может, мой где-то затерялся у вас?
      Оформляла с телефона в метро, связь пропала как раз на последнем шаге, и теперь не знаю, создался заказ на подушки с одеялом или нет, не хочу случайно сделать второй
      Пришло сообщение, что посылка прибыла, я через весь город поехал в пункт выдачи, а там говорят, что на мою фамилию ничего нет. Так где она на самом деле находится?
      Извините, что беспокою, понимаю, что перед праздниками у вас завал, но гирлянды и ёлку я оплатила почти три недели назад, и с тех пор никаких вестей, есть какое-то движение?
      Брали на офис шесть клавиатур и два монитора, номер 70356, начальник каждый час спрашивает меня, когда всё это будет, а мне и ответить нечего, сориентируйте по дате, пожалуйста
      Судя по карте, моя посылка из Москвы уехала в Екатеринбург, потом вернулась обратно в Москву, а живу я вообще-то в Воронеже, объясните, куда она едет и когда будет у меня
      статус «собирается» уже четвёртый день, это нормально
      что значит статус «ожидает отгрузки»
      написано «в пути», а где именно
      пришло уведомление, что едет, но никто не приехал
      трек-номер так и не прислали
      вторая часть заказа когда приедет
      пришла одна коробка из двух, остальное отдельно отправили?
      когда ждать пылесос, который я заказал
      посылка уже в пункте выдачи?
      заказ вообще оформился? никаких новостей
      есть новости по 55102
      на каком этапе моя покупка
      должны были привезти вчера, до сих пор нет
      по треку ничего не отображается
      проверьте, отправили ли блендер
      оплатил наушники десять дней назад, всё жду
      сегодня мне привезут или нет
      посылка застряла на сортировке
      мой самокат уже выехал?
      заказывала чайник третьего числа, ни слуху ни духу
      предзаказ уже отгрузили?
      стоит «доставлен», а я ничего не получал
      ну и где моя посылка
      гляньте, что там с моей покупкой с прошлой недели
      дату доставки опять перенесли, когда реально привезут
      мой заказ уже собрали?
      курьер так и не позвонил, заказ едет?
      боюсь, что посылка потерялась
      дети каждый день спрашивают, когда приедет железная дорога, её отправили?
      перед отпуском что-то у вас заказывал, посмотрите, где оно
      жена заказала тостер и просила узнать, что с ним
      в приложении статус не меняется с понедельника
      сгораю от нетерпения, скоро мой заказ будет?
      заказ завис намертво, что с ним
      покойный муж делал у вас заказ, подскажите, где он сейчас
      я вся извелась, подарка до сих пор нет, где он
      третий раз спрашиваю, отправили или нет
      передан в службу доставки это значит скоро будет?
      заказывал огнетушитель, он уже в пути?
      можно уже забирать мой заказ?
      брал лампу в субботу, когда дойдёт
      две недели прошло, ничего не пришло
      че там с заказом
      долго ещё ждать мою кофеварку
      когда отправите то, что я вчера оплатил
      заказ висит в статусе «принят», что это значит
      в профиле написано «обрабатывается» уже неделю
      телефон уже отправили?
      ноутбук так и не приехал, найдите его
      курьер сказал, что будет к обеду, и где он
      говорили, что отгрузят во вторник, отгрузили?
      обещали привезти вчера, заказа нет
      в письме обещали три дня, прошло шесть, где посылка
      оператор сказала, что уже едет, проверьте
      где заказ 30417
      Где мой заказ 88231?
      заказ 51277
      статус заказа 64410
      номер заказа 20931, что с ним
      проверьте заказ №77304
      заказ 18842 не пришёл
      когда доставят заказ 35560
      в пятницу оплатил и тишина
      ну что там, едет?
      в приложении «доставим сегодня», а уже восемь вечера
      пятый день лежит в сортировочном центре
      подтверждение пришло, а дальше ничего
      вы про мой заказ не забыли?
      одна позиция отправлена, а вторая нет, когда остальное
      почему заказ в статусе «приостановлен»
      трек на сайте перевозчика не находится
      разминулся с курьером, где теперь посылка
      заказ в сборке третьи сутки, так и должно быть?
      здрасте заказывал блендер када придет
      в кабинете статус не меняется, что это значит
      Не хочу надоедать, понимаю, что у вас много работы, просто дней десять назад выписала у вас лампу и всё прислушиваюсь, не едет ли машина
      У брата свадьба двадцатого, выезжаем накануне, подарок должен прийти от вас, а из письма непонятно, отправлен он или нет
      Дед меня прибьёт, если его дрель не приедет к субботе, где она?
      близнецы уже на стенку лезут, конструктор выехал?
      трек не подаёт признаков жизни со вторника
      заказывал газовую горелку и баллон, до сих пор не пришли
      У меня ноги больные, из дома почти не выхожу, племянница заказала мне у вас плед с подогревом неделю назад, хотела узнать, скоро ли его привезут
      Все выходные были внуки, младший разрисовал обои, старший не хотел есть, и я за этой суетой так и не посмотрела, отправили ли принтер
      всю неделю провалялся с температурой, не следил, увлажнитель отправили?
      Я сама не своя, не ем и не сплю, посылка как сквозь землю провалилась, найдите её
      Девятого не стало мамы. Ей шла от вас посылка, не знаю, где она теперь.
      рожать со дня на день, а радионяни всё нет, меня колотит уже
      курьер пропал без вести вместе с моим заказом
      неделю висит «принят», чего ждём
