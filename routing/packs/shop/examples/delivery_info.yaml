topics:
  delivery_info:
    examples: |
      shipping cost?
      delivery options
      do you deliver
      ship to Canada?
      free shipping threshold
      next day available?
      click and collect?
      How much is postage to Belfast?
      How long does delivery usually take?
      If I order today, when would it get to Austin?
      Which couriers do you use?
      Can I choose DHL instead of the regular post?
      do u ship internationally
      Who pays customs duties on parcels to Norway?
      Do your drivers come on Saturdays and Sundays?
      Can I pick an evening time slot?
      What's the cut-off for same-day dispatch?
      Is there an express option and what does it cost
      Will they carry a fridge up to the fourth floor with no lift?
      Is it kerbside only or do they bring it inside?
      Can you send to a PO box?
      Do you use parcel lockers?
      Are there any pickup points near Leeds?
      How many days does a collection point hold a parcel?
      Does someone have to be home to sign?
      Does the driver normally ring ahead?
      What happens if I'm out when the courier comes?
      how much do i need to spend so i dont pay for shiping
      delivry to hawai posible?
      whats the damage for getting a tv sent to Cork
      I live on a small island, is that a problem for you?
      We're forty miles from the nearest town. Do you come out this far?
      Can I just grab it from your warehouse myself to save the fee?
      Is there a surcharge for bulky things?
      Is the postage per item or per order?
      Why is shipping $25 on a $10 cable??
      Can't find your delivery prices anywhere, just tell me
      What's the last day to order in time for Christmas?
      Do all shipments come with tracking?
      Are parcels insured in transit?
      How do you pack fragile things for the journey?
      Can things be left with a concierge or neighbour?
      Do I need ID to pick up a package?
      Is there a minimum order for home delivery?
      Which countries do you cover?
      Can you ship to a military APO address
      If I buy three things do they come together or separately?
      do the delivery guys install the washer and take the box away
      what hours do couriers work
      How fast could you get a printer to Manchester?
      standard vs priority shipping, what's the difference
      Could I have a purchase sent to my office or a hotel?
      Can I book a date two weeks ahead when I check out?
      Am I allowed to open the box in front of the courier before signing?
      It's a bit of an emergency, do you do two-hour delivery?
      Can fire extinguishers be sent by air to Alaska?
      postage is murder these days, what do you charge to Perth
      Do you post kitchen knives to Ireland?
      My deadline is brutal, what's the quickest way you ship?
      Do you do drop-offs on bank holidays?
      I haven't ordered yet because I want to be sure first: my nephew's birthday is on the 20th and he lives in Glasgow, so how many days should I allow for a toy to get there?
      We live on the sixth floor of an old building with a narrow staircase and my husband is away, so if I buy the washing machine will your people bring it all the way up, and for how much?
      I'm at work from eight until seven every weekday and there's nowhere safe to leave a box at my place, so do you have late slots or some locker I could collect from?
      My sister moved to New Zealand last year and I'd love to send her kids something from your toy section, is that somewhere you send to and roughly what would it cost me?
      ok so my basket is at 47 dollars and it wants 9 more for shipping which seems like a lot, is there an amount where it becomes free or a slower cheaper way
      We're renovating a cottage out in the Highlands and most companies either refuse our postcode or add a huge fee at the end, so before I fill the basket, do you come here?
      Last time I bought from another shop the carrier threw the box over the fence in the rain, so I'd like to know which companies you work with and whether I get to choose.
      I'm only in town for a conference until Friday and staying at a hotel downtown. If I were to buy a charger tonight, is there any service that would have it here by tomorrow noon?
      I travel a lot for work and never quite know when I'll be home, so if I choose a pickup point, how long will they keep things before sending them back to you?
      Our school is thinking of getting twenty desk lamps and a couple of big shelving units, and I need to put transport in the budget, so how do you work out the charge for heavy loads?
      My mother is eighty and doesn't use a mobile phone, so if I have something sent to her, how does it work, does the driver just knock or does she need some sort of code?
      Hi there, first time on your site, I'm in a small town in northern Ontario and I'm wondering how long things generally take to reach places like mine and whether there are import fees on top
      I'm moving house at the start of next month and would like to buy the furniture now while it's in stock but have it brought later, is it possible to choose a day that far off?
      I don't drive and the nearest post office is two buses away, so I'd like to know if you bring things right to the door in villages around Norwich or only in the city itself.
      Thinking about the 75 inch telly but I'm on my own and can't shift something that size, do two people come with it and will they put it in the room I want?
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
