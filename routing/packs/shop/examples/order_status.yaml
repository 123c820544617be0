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
      I ordered a blender on Monday. When will it get here?
      Did my order go through? I never got a confirmation email
      The tracking link just says label created
      DHL has shown the same scan in Leipzig for five days
      It says out for delivery, roughly what time will the driver reach me?
      Marked as delivered but there's nothing on my porch
      is my package ready to collect yet
      What does "awaiting fulfilment" mean next to my purchase?
      Why is 66420 still processing
      It was due yesterday and no one came
      oder 90315 hasnt arived
      can u chek were my pakage is
      yo did u guys send my controller or nah
      Been staring out the window all morning and no van
      The money left my account on the 3rd and I'm still without a monitor
      Will the Lego I bought last night make it by Saturday?
      Which carrier did you give my parcel to?
      UPS doesn't recognise the number you sent me
      I lost my order number, can you look it up by email and tell me where it is?
      Has my preorder been dispatched?
      The date in my account keeps moving. When is it really coming?
      TEN DAYS. Where is my vacuum??
      I paid for next day and it's day three, what's going on
      Is the second box of my split shipment on its way?
      My parcel seems to be stuck at customs, any news
      I think the post has lost my package, can you trace it
      Should I stay home today for my TV or not
      Just checking you received the order I placed ten minutes ago
      I missed the driver, where is my box now?
      Has anyone even started packing my things?
      Haven't had the text with my locker code, has it got there?
      Can you resend the tracking link
      how do I see what stage my purchase is at
      Good afternoon. I would like to enquire about the progress of order A-20931.
      Why does my order show as on hold?
      My account says 41266 was cancelled but I didn't cancel it. Is it coming?
      FedEx says delivery exception, what happened to my shipment
      how much longer do I have to wait for my chair
      Courier was booked for 2 to 6 and it's nearly 7
      Bought a lamp two weeks back and haven't heard a peep since
      has it left the warehouse
      Tracking shows it going back to sender, why?
      My mum still hasn't got the present I sent her through you
      I'm dying to get my new phone, has it gone out?
      this wait is killing me, any news on 18845
      The smoke detectors I ordered last week haven't turned up
      when does my knife set arrive, order 72019
      Is my first-aid kit in transit yet?
      I've got an order coming, number 55031, is it on schedule?
      Paid by bank transfer on Friday, has the order been confirmed and sent?
      Hello, my daughter turns six on Sunday and I ordered the dolls' house well in advance, but the page has said packing ever since, so could you tell me whether it has actually left you?
      I work nights and sleep during the day so I really need to know when the driver is coming with my microwave, otherwise I won't hear the doorbell and will miss him
      We've just moved into a new flat and are living out of boxes, eating on the floor, because the table and chairs from order 83350 still haven't shown up. Any idea where they are?
      so i bought a laptop for uni on the 12th and got one email saying thanks and then literally nothing, classes start monday and im getting kinda nervous, is it coming
      My husband placed the order and he's away on a rig with no signal. All I have is the number 29476 on a sticky note. Can you tell me what's happening with it?
      I've phoned Royal Mail twice and they say they never received anything from you, while your website says it was handed over on Tuesday. One of you must know where my parcel is.
      I'm not very good with computers, my grandson helped me buy a radio from you last week and I just wondered whether it is on its way or whether I have done something wrong.
      I took a day off work to wait in for the dishwasher, I haven't even popped out for milk, and it's now four o'clock with no call. Is it still coming today?
      We fly to Portugal on Thursday morning and the action camera was the whole point of the trip, the estimate said Monday to Wednesday, can you see how far it has got?
      My neighbour ordered the very same air fryer two days after I did and she's already cooking with hers, whereas mine hasn't even got a tracking number. Has it been forgotten?
      The app on my phone froze right after I pressed the button, so I'm not sure whether the order for two pillows and a duvet was placed. Could you check before I do it again?
      I got a notification that it was left in a safe place, but I've looked behind the bins, in the shed and asked next door, and there's no parcel anywhere. Where did it go?
      Sorry to bother you, I know it's a busy season, but it's been nearly three weeks since I bought the train set and the status hasn't changed once. Is there some delay?
      Our office ordered six keyboards for the new starters, reference 60718, and my boss asks me every hour where they've got to, so I'd love to have something to tell him.
      According to the map my package went from Chicago to Denver and then back to Chicago, and I live in Ohio, so I'm a bit confused about when I should expect it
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
