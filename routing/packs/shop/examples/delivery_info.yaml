topics:
  delivery_info:
    examples: |
      If I order today, will it come by Friday?
      would it get here before the 12th if I buy now
      Can you deliver by tomorrow?
      Will it arrive in time for Saturday if I order tonight?
      Если закажу сегодня, привезёте к пятнице?
      успеете доставить до субботы, если оформлю сейчас?
      shipping cost?
      delivery options
      do you deliver
      ship to Canada?
      free shipping threshold
      next day available?
      click and collect?
      How much is postage to Belfast?
      How long does delivery usually take?
      What are your shipping rates?
      Is delivery free?
      who do you ship with
      I refuse to use Evri, is there an alternative carrier?
      do u ship internationally
      Are import taxes prepaid on EU shipments?
      Is Saturday counted as a working day for shipping?
      How wide are the delivery windows, all day or a couple of hours?
      Do things go out the same day they're ordered?
      overnight to Seattle, how much
      Is there an extra fee for stairs?
      Will a sofa be brought inside or left on the pavement?
      Can you send to a PO box?
      InPost lockers an option?
      Can I have things sent to a local corner shop to collect?
      How long does click and collect take to be ready?
      Does someone have to be home to sign?
      Do you text a time on the day?
      How many delivery attempts do you make?
      how much do i need to spend so i dont pay for shiping
      delivry to hawai posible?
      whats the damage for getting a tv sent to Cork
      I live on a houseboat, can you get things to me?
      Is zip code 59001 in your area?
      Does store pickup cost anything?
      Do trampolines go by pallet?
      Flat rate or by weight?
      Checkout says no shipping methods for Jersey. Really?
      Just tell me how many days to Dublin, it's not a hard question
      last posting date for Christmas
      Is the economy service tracked?
      Is the outer box plain? I don't want the kids to see what's in it
      Where do you ship from?
      Are drivers allowed to leave parcels on the porch?
      What do I have to show to collect from a pickup point?
      Do you have your own vans?
      Which countries do you cover?
      Can you ship to a military APO address
      Can one basket be sent to two different addresses?
      Do you offer white glove delivery?
      Would a morning delivery be possible for a new order?
      How soon could I have it if I buy now?
      standard vs priority shipping, what's the difference
      Can you use a freight forwarder for Dubai?
      Is there nominated-day delivery?
      Tell me about delivery
      It's a bit of an emergency, do you do two-hour delivery?
      Lithium batteries count as dangerous goods, can you still post a power bank overseas?
      postage is murder these days, what do you charge to Perth
      Does the courier check age when delivering knives?
      My deadline is brutal, what's the quickest way you ship?
      Thinking of getting a paddling pool while the hot weather lasts, but there's no point if it takes a fortnight, so what sort of turnaround do you normally manage to the south coast?
      Our street is pedestrianised and lorries can only get in before ten in the morning, so if we bought a bed from you, could the delivery be arranged for that early?
      We've had a lot of parcels stolen from doorsteps around here lately, so before I buy anything expensive I'd like to know if there's a signature-only service and what it adds to the price.
      My son is stationed in Cyprus with the forces and I'd like to send him some headphones, do you post to BFPO addresses and is it charged as domestic or as international?
      im in puerto rico and half the sites that say free us shipping suddenly want 40 bucks at the end, so do we count as domestic for u or not
      I run a holiday cottage and I'm only there on changeover days, which are Fridays between eleven and three, is your delivery precise enough to hit a gap like that?
      I keep reading that postal strikes are planned for next month, and I was going to do my gift shopping then, will you be switching to another carrier or should I expect things to take longer?
      We're on a farm down a mile of track with two gates and a ford, ordinary vans manage fine but big trucks don't, what kind of vehicle do you send with garden furniture?
      I'd like to get a lamp that's in stock and a rug that isn't due for three weeks, would you wait and post them together or send each as it's ready, and would I pay postage twice?
      I'm comparing you with two other shops and the price of the treadmill is about the same everywhere, so it comes down to what you charge to bring it to Nottingham and how quickly.
      My building has a doorman who takes in packages but he's not allowed to accept anything over thirty pounds, so for heavier stuff will your carrier come up to the apartment itself?
      Since Brexit I've been stung twice with handling fees on things coming to me in France, so could you explain how shipping here works with you, how long it takes and what I'd pay in total?
      I try to keep my carbon footprint down and I'm never in a hurry, so is there a slow, grouped or bike courier option in London, and is it any cheaper than the normal one?
      We'll be touring in a camper van for the next two months with no fixed address, can purchases be sent to a post office or locker along the route for us to pick up?
      I'm hard of hearing and can't take phone calls, and couriers always seem to ring rather than knock, so how do yours usually let people know they're on the way?
      do you offer evening delivery
      can I book a specific day for delivery
      what hours do your couriers deliver
      do you deliver to rural areas
      could you send it to my workplace instead of home if I order
      can I have an order sent straight to a friend as a gift
      is it possible for a neighbour to take in the delivery
      what happens if nobody is home when the courier comes
      which carriers do you use
      do you post to PO boxes
      do you ship to islands or remote places
      how quickly could you get a fridge to me
      what's the postage on a small item
      do large items cost extra to deliver
      do they bring it up if there is no lift
      is there same-day delivery in the city
      what's the cut-off time for next day shipping
      if I order tonight would it get here before the weekend
      do I need ID to collect from a pickup point
      does someone have to sign for it
      is click and collect available
      I haven't ordered yet, how long would shipping to Leeds take
      how many working days is standard post
      can batteries and aerosols be shipped by air
      can you ship knives by post
      is delivery going to cost me a fortune
      I need it yesterday, what's your fastest shipping option
      do you deliver on public holidays
      can the courier leave it in a safe place
      can I inspect the goods before the driver leaves
      my daughter lives up north and I'd like to send her something, how long do parcels usually take to get there
      we live at the end of a farm track and most firms refuse to come, do you deliver out here
      I'm arranging things after my mother's funeral and need to know if you deliver to her village
      why is it so hard to find your shipping rates, how much is it
      are there customs fees on overseas orders
      do you deliver to hospitals or hotels
      over what amount is postage free
      do u deliver sundays
      whats the damage for postage
      can I get it by tomorrow morning if I pay extra
      is there a surcharge for the highlands
      can I choose a two hour window
      will they take the old one away and bring the new one in
      do you do lockers near me
      can the parcel go to a different address from the billing one
      how is fragile stuff shipped
      do I need to be in for it
      what's quicker, courier or pickup point
      how far out of town do you go
      I'm thinking about a big mirror for the landing but we're on the fourth floor of an old building with a narrow staircase, so before I commit, do your people bring things up
      will shipping a treadmill cost me a kidney
      do your couriers carry stuff upstairs, my back would snap if I tried
      can you post lighter fluid and gas canisters or are they too hazardous
      I'm on crutches at the moment so can the driver bring it inside
      My son's just moved into halls and he's hopeless, lives on toast, never answers his phone, so I thought I'd send him a slow cooker, do you deliver to student residences
      We're right at the top of a hill and in winter the lane ices over, the postman slid into the hedge once, so I always ask, do your vans come out this far
      I lost my partner in May and I'm not driving any more, do you deliver to the door
      im at my wits end, fridge packed in, two kids and no food in the house, how fast can you deliver a new one
      dying to know if you ship to Malta
      do you deliver to the burns unit at the city hospital, I work there
      courier price?
      I want to send a parcel to my mum
      how long will you hold my order
      how many days do you keep a parcel for collection
      will the driver bring it upstairs
      can it be sent as a gift with no invoice or logo on the box
      do you deliver out to the islands
      is my village in your delivery area
      how long will you hold my order at the pickup point
      how many days can a parcel wait for collection
      how do you pack breakables
      сколько стоит доставка
      способы доставки
      самовывоз есть?
      в Казахстан отправляете?
      сроки по России
      доставка платная?
      до двери возите?
      От какой суммы везёте бесплатно?
      Сколько дней обычно идёт до Новосибирска?
      Если закажу сегодня, когда будет в Самаре?
      С какими транспортными компаниями работаете?
      Можно СДЭКом, а не почтой?
      есть ли отправка за границу
      В Минск возите? Пошлину платить придётся?
      Курьеры по выходным ездят?
      Можно выбрать вечерний интервал, после семи?
      До скольки надо оформить, чтобы привезли день в день?
      Экспресс есть? Почём?
      Подъём на этаж входит в стоимость?
      холодильник до подъезда или в квартиру заносят
      В постамат можно заказать?
      Какие пункты выдачи есть в Краснодаре?
      Сколько дней посылка хранится в ПВЗ?
      Нужен ли паспорт при получении?
      Курьер заранее звонит?
      Что будет, если меня не окажется дома?
      скока стоит даставка в пермь
      доставляите ли в оренбурк
      почём притащить телек в Химки
      Я живу в деревне, до нас доедете?
      А за МКАД сколько за километр?
      Могу сам забрать со склада, чтобы не платить за курьера?
      За крупногабарит доплата есть?
      Пересылка считается за каждый товар или за всё вместе?
      Почему привезти кабель стоит дороже самого кабеля??
      Нигде не найду тарифы на доставку, скажите нормально
      До какого числа заказывать, чтобы успело к Новому году?
      Вы вообще даёте трек-номера на отправления?
      Груз в пути застрахован?
      Как упаковываете хрупкое для пересылки?
      Можно, чтобы оставляли у двери или у консьержа?
      Есть минимальная сумма для курьера?
      В какие регионы отправляете?
      На Камчатку авиа или только наземкой?
      Если взять три вещи, приедут одной коробкой?
      грузчики стиралку занесут и подключат?
      с какого по какой час развозят заказы
      Как быстро сможете привезти принтер по Питеру?
      Чем обычная доставка отличается от срочной?
      На работу в бизнес-центр привозите?
      Можно при оформлении выбрать дату через две недели?
      Разрешается вскрыть коробку при курьере и проверить?
      Через Яндекс или Деловые линии отправить можете?
      В Калининград долго идут посылки?
      Горю по срокам, какой у вас самый быстрый способ отправки?
      Огнетушитель почтой в Якутск пересылаете?
      цены на пересылку сейчас убийственные, сколько у вас до Читы
      Кухонные ножи в Армению отправить можно?
      нужно кровь из носу завтра, есть у вас срочный курьер?
      В праздники развозите?
      Я пока ничего не заказывала, хочу сначала понять: у племянника день рождения двадцатого, живёт он в Иркутске, за сколько дней надо оформить, чтобы игрушка точно успела до него доехать?
      Мы живём на пятом этаже в хрущёвке, лифта нет, лестница узкая, муж в командировке, если я возьму у вас стиральную машину, её поднимут до квартиры и сколько это будет стоить?
      Я на работе каждый день с восьми до восьми, дома никого, оставить коробку негде, поэтому интересует, бывают ли у вас поздние интервалы или какие-нибудь постаматы рядом с метро
      Сестра в прошлом году переехала в Сербию, очень хочется порадовать её детей чем-нибудь из ваших игрушек, вы туда вообще отправляете и во что мне это примерно обойдётся по деньгам?
      набрал корзину на две семьсот а сверху еще пятьсот за курьера как то жирно выходит может есть сумма после которой бесплатно или какой то способ помедленнее но подешевле
      Мы всё лето живём на даче, это СНТ в шестидесяти километрах от города, дорога грунтовая, и многие магазины к нам ехать отказываются, а ваши машины в такие места ездят?
      В прошлый раз в другом магазине мне отправили почтой, и я полтора часа стояла в очереди, больше так не хочу, скажите, какие у вас есть службы и можно ли выбрать самой
      Я в Москве проездом, до пятницы, живу в гостинице у вокзала, если сегодня вечером куплю у вас зарядку, есть какой-нибудь вариант получить её завтра до обеда прямо на ресепшен?
      Часто мотаюсь по командировкам и никогда не знаю, когда буду в городе, если выберу пункт выдачи, сколько там продержат коробку, прежде чем отправить обратно, и можно ли этот срок продлевать?
      Мы для детского сада хотим взять стеллажи и несколько больших ковров, мне нужно заложить перевозку в смету, объясните, пожалуйста, как у вас считается цена для тяжёлых и объёмных грузов
      Маме восемьдесят лет, мобильным она не пользуется, если я оформлю что-нибудь на её адрес, как это обычно происходит, курьер просто позвонит в дверь или ей нужно называть какой-то код?
      Здравствуйте, первый раз у вас на сайте, живу в небольшом посёлке в Архангельской области, у нас тут только почтовое отделение, вы в такие места высылаете и долго ли обычно идёт?
      У нас ремонт закончится только в следующем месяце, а технику хочется купить сейчас, пока она есть, можно ли у вас при покупке назначить привоз на дату через три-четыре недели?
      Машины у меня нет, а до ближайшего пункта выдачи ехать на двух автобусах, вот и думаю, есть ли у вас в Твери курьеры, которые приносят прямо домой, или только самому забирать
      Присматриваю телевизор на семьдесят пять дюймов, но живу одна и такую махину не сдвину, его привозят вдвоём и заносят в комнату или выгружают у подъезда, а дальше как хочешь?
      вечером доставляете?
      можно заказать доставку на конкретный день
      в какие часы ездят курьеры
      в деревню возите?
      можно оформить доставку на работу, а не домой
      можно отправить заказ другому человеку в подарок
      может ли сосед принять посылку вместо меня
      что будет, если курьер не застанет меня дома
      какими службами отправляете
      Почтой России шлёте?
      СДЭКом можно?
      на Камчатку отправляете, и сколько это по времени
      как быстро сможете привезти холодильник
      почём пересылка
      подъём без лифта платный?
      день в день привозите?
      до скольки надо заказать, чтобы привезли завтра
      если сегодня оформлю, до выходных успеет?
      паспорт нужен, чтобы забрать в пункте выдачи
      ещё не заказывал, сколько дней идёт до Перми
      за МКАД сколько берёте
      аккумуляторы самолётом отправляете?
      доставка меня не разорит?
      горят сроки, какая доставка самая быстрая
      в праздники курьеры работают?
      можно оставить у двери
      при курьере можно вскрыть и проверить
      сестра живёт на севере, хочу ей кое-что отправить, сколько туда обычно добираются посылки
      у нас частный дом на окраине, многие не едут, вы до нас довезёте?
      после похорон живу в другом городе, туда доставка есть?
      нигде не могу найти тарифы на доставку, сколько она стоит
      интервалы доставки какие
      до двери или до подъезда?
      в регионы шлёте
      а в Тверь?
      сроки по области какие
      по воскресеньям возите?
      если доплатить, к утру привезёте?
      в отдалённые районы дороже?
      можно выбрать двухчасовой интервал
      в постаматы отправляете?
      можно указать другой адрес получения, не по прописке
      хрупкое как перевозите
      обязательно быть дома при доставке?
      что быстрее, курьер или пункт выдачи
      как далеко за город выезжаете
      скока идет до екб
      Присматриваю большое зеркало, но у нас пятый этаж без лифта и узкая лестница, поэтому прежде чем заказывать, хочу понять, ваши ребята поднимают?
      за доставку беговой дорожки почку продавать придётся?
      грузчики поднимают? а то я себе спину сорву
      баллончики и жидкость для розжига пересылаете или это опасный груз
      я сейчас на костылях, курьер может занести в квартиру?
      Сын заселился в общежитие, питается одними бутербродами, трубку не берёт, вот решила отправить ему мультиварку, в общежития вы доставляете?
      Живём на горе, зимой дорога как каток, почтальон к нам еле добирается, поэтому всегда спрашиваю заранее, ваши машины сюда ездят?
      В мае похоронила мужа, машину водить некому. До двери привозите?
      я уже на пределе, холодильник сдох, двое детей, продукты пропадают, как быстро привезёте новый
      умираю как хочу знать, возите ли вы в Сочи
      кровь из носу нужно к пятнице, какая доставка быстрее
      курьер почём
      сколько за курьера
      курьером дорого?
      курьер платный?
      хочу отправить посылку маме
      сколько вы храните заказ
      курьером сколько выйдет
      в квартиру заносите или до подъезда
      сколько дней заказ хранится в пункте выдачи
      как упаковываете стекло и посуду
