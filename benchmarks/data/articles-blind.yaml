# Model-written and model-labelled, apart from the search. Only its totals have been seen.
articles:
  - {url: chugun-ukhod, title: "Уход за чугунной посудой", body: "Мойте чугунную сковороду вручную горячей водой и сразу вытирайте насухо: посудомоечная машина и замачивание ей вредят. Перед первым использованием смажьте её тонким слоем растительного масла и прокалите час в духовке при 220 градусах. Если появилась ржавчина или еда начала прилипать, зачистите поверхность металлической губкой и повторите прокаливание."}
  - {url: robot-baza, title: "Робот-пылесос не возвращается на базу", body: "Поставьте док-станцию у стены на ровный пол, оставив по полметра с боков и полтора метра спереди. Протрите сухой салфеткой датчики и зарядные контакты на роботе и станции. Зеркала и прямое солнце рядом с базой мешают навигации. Если станцию переносили, удалите карту в приложении и постройте её заново."}
  - {url: myagkie-igrushki, title: "Как стирать мягкие игрушки", body: "Плюшевые игрушки стирают в мешке на деликатном режиме при 30 градусах с детским гелем и без отжима. Игрушки с музыкальным блоком или приклеенными деталями не мочите целиком, а протирайте губкой с мыльной пеной. Сушите на полотенце вдали от батареи, затем расчешите ворс мягкой щёткой."}
  - {url: diagonal-tv, title: "Как выбрать диагональ телевизора", body: "Размер экрана зависит от расстояния до места просмотра. Для 4K с полутора метров подойдут 43 дюйма, с двух метров — 55, с двух с половиной и дальше — 65 или 75. На кухне обычно достаточно 24–32 дюймов. Один дюйм равен 2,54 см; если телевизор встанет в нишу, оставьте по 10 см с каждой стороны."}
  - {url: zapakh-stiralki, title: "Неприятный запах из стиральной машины", body: "Затхлый запах появляется из-за плесени и остатков порошка. Промойте лоток и сливной фильтр, протрите складки резиновой манжеты люка и запустите пустую машину на 90 градусов с кислородным отбеливателем. После каждой стирки оставляйте дверцу приоткрытой и не храните грязное бельё в барабане."}
  - {url: izbrannoe, title: "Избранное и списки желаний", body: "Нажмите на сердечко в карточке товара, чтобы сохранить его в избранном. После входа в аккаунт список доступен на всех ваших устройствах. Можно создать несколько списков, например ко дню рождения, и отправить ссылку близким кнопкой «Поделиться». Добавление в избранное не резервирует товар."}
  - {url: otzyvy, title: "Как оставить отзыв о товаре", body: "Откройте раздел «Мои покупки», выберите товар и нажмите «Оценить». К тексту можно приложить до пяти фотографий и одно видео. Отзыв появляется после модерации в течение трёх дней; тексты с бранью, ссылками и личными данными мы отклоняем. Изменить или удалить написанное можно в разделе «Мои отзывы»."}
  - {url: sborka-mebeli, title: "Услуга сборки мебели", body: "Наши мастера собирают купленные у нас шкафы, комоды, столы, стеллажи и детские кроватки. Отметьте «Нужна сборка» в корзине или закажите услугу позже в личном кабинете, выбрав день. Работа стоит 10% от цены изделия, но не меньше 900 рублей, крепление к стене включено. Мастер приезжает со своим инструментом, от вас нужно только освободить место."}
  - {url: noutbuk-peregrev, title: "Ноутбук перегревается и шумит", body: "Работайте на твёрдой поверхности: одеяло и диван перекрывают вентиляционные отверстия. Закройте в диспетчере задач программы, которые нагружают процессор, и продуйте решётки выключенного ноутбука сжатым воздухом. В играх помогает охлаждающая подставка. Если температура держится выше 95 градусов или устройство само выключается, нужна чистка и замена термопасты."}
  - {url: vybor-lampy, title: "Выбор светодиодной лампы: цоколь, яркость, оттенок", body: "Обычный винтовой цоколь обозначается E27, узкий — E14, штырьковый для точечных светильников — GU10 или GU5.3. Яркость измеряется в люменах: 800 лм, или около 9 Вт, заменяют лампу накаливания на 60 Вт. Тёплый свет 2700 К подходит для спальни, нейтральный 4000 К — для кухни и рабочего стола. Для диммера нужна лампа с пометкой «диммируемая»."}
  - {url: mashinka-pult, title: "Радиоуправляемая машинка не слушается пульта", body: "Замените батарейки в передатчике, зарядите аккумулятор модели и проверьте выключатель на днище. Включите сначала машинку, затем пульт и подержите их рядом, пока индикатор не перестанет мигать. Две модели на одной частоте 27 МГц мешают друг другу. Если машинку уводит в сторону, выровняйте колёса триммером руля."}
  - {url: pukh-ukhod, title: "Уход за пуховыми подушками и одеялами", body: "Взбивайте пуховые изделия каждый день и раз в месяц проветривайте. Стирайте их не чаще двух раз в год жидким средством при 30 градусах, положив в барабан теннисные мячи. Сушите горизонтально, разбивая комки руками. Храните в дышащем тканевом чехле: вакуумные пакеты ломают пух."}
  - {url: telefon-voda, title: "Что делать, если в смартфон попала вода", body: "Сразу выключите телефон, снимите чехол, выньте SIM-карту и промокните корпус. Оставьте его на 48 часов в проветриваемом месте, лучше с силикагелем, и не подключайте зарядку. Не сушите феном и не кладите в рис. После морской воды или сладких напитков как можно скорее отнесите аппарат в мастерскую."}
  - {url: sravnenie, title: "Сравнение товаров на сайте", body: "Нажмите значок весов у нужных моделей и откройте раздел «Сравнение» в шапке сайта. В одну таблицу помещается до шести товаров одной категории. Переключатель «Только различия» скрывает одинаковые характеристики. Лишнюю модель можно убрать крестиком, а всю таблицу — кнопкой «Очистить»."}
  - {url: samokat-rul, title: "Настройка детского самоката под рост", body: "Руль должен находиться между поясом и грудью ребёнка, стоящего на деке. Откройте зажим на стойке, нажмите кнопку фиксатора и двигайте трубку до щелчка, не выходя за ограничительную метку. Закройте зажим; если руль болтается или сползает, подтяните винт хомута шестигранником. Проверяйте высоту в начале каждого сезона."}
  - {url: wifi-coverage, title: "Improving weak Wi-Fi coverage at home", body: "Put the router high up in the middle of your home, away from mirrors, metal cabinets and the microwave. Use 2.4 GHz for distant rooms and 5 GHz for speed close by. In a block of flats, switch to a less crowded channel in the router settings. For thick walls or several floors, add a repeater or a mesh system."}
  - {url: printer-streaks, title: "Inkjet prints are streaky or faded", body: "White lines and missing colours usually mean clogged nozzles. Check the ink levels, print a nozzle test and run head cleaning from the maintenance menu up to three times. If text looks doubled or blurred, run print head alignment. Print one colour page a week to stop the ink from drying out."}
  - {url: knife-sharpening, title: "Keeping kitchen knives sharp", body: "Hone the blade on a steel weekly and sharpen it on a 1000 grit whetstone every few months. Hold European knives at about 20 degrees and Japanese ones at 15. Cut on wood or plastic, since glass and stone boards blunt the edge. Wash knives by hand and store them in a block or on a magnetic strip."}
  - {url: toy-age-labels, title: "Understanding age labels on toys", body: "The age on the box is a safety limit rather than a measure of how clever a child is. A crossed-out 0-3 symbol or a 3+ mark means small parts or long cords that could choke a toddler. Keep loose magnets and button cells away from young children. For babies, choose toys marked 0+ with no part smaller than 4 cm."}
  - {url: stock-alerts, title: "Back-in-stock alerts", body: "If an item is sold out, choose the colour or size you want and press Notify me on its page. We send one text or app notification as soon as it is available again. An alert is free, lasts 90 days and does not hold the item for you. You can cancel it under My alerts."}
  - {url: close-account, title: "Closing your account and exporting your data", body: "Open Profile, then Privacy, and choose Delete account. On the same page you can first download a copy of the personal data we hold. You have 14 days to change your mind by signing in again. After that your addresses, phone number and history are erased, except for records we must keep by law."}
  - {url: memory-cards, title: "Choosing a memory card", body: "Phones, dash cams and handheld consoles normally take microSD, while most cameras use full-size SD. For 4K video pick a card marked U3 or V30, and for continuous recording pick a high endurance model. A 128 GB card holds roughly 20,000 photos or three hours of 4K footage. Check the largest capacity your device supports before buying."}
  - {url: drone-calibration, title: "Calibrating a toy drone", body: "A quadcopter that slides sideways or wobbles needs its gyroscope reset. Set it on a level floor, switch it on and hold both sticks down and to the right until the lights flash. Correct any remaining lean with the trim buttons. If it flips on take-off, check that the A and B propellers are on the matching motors."}
  - {url: air-fryer-smoke, title: "Why an air fryer smokes", body: "White smoke comes from fat burning in the drawer, so add two spoons of water under the basket when cooking bacon or sausages. Once the unit is unplugged and cool, wipe grease off the heating element. A plastic smell is normal when new and fades after running it empty for 15 minutes. If the smoke is black or blue, unplug it and stop using it."}
  - {url: rolled-mattress, title: "Unpacking a rolled mattress", body: "Place the roll on the bed base and cut the film carefully with scissors, not a knife. You can sleep on it after about 12 hours, though the corners may need 72 hours to reach full height. Air the room to clear the new foam smell. Do not keep it vacuum packed for longer than two months."}
  - {url: spare-bricks, title: "Replacement pieces for building sets", body: "If a brick is missing or lost, first check every numbered bag and the folds of the box. Then fill in the Spare parts form with the set number and the element code from the last pages of the instruction booklet. We supply up to ten pieces per set free of charge, even if they were lost at home. The same form lets you download a lost booklet."}
  - {url: data-transfer, title: "In-store data transfer service", body: "Our technicians can copy contacts, photos, chats and apps from your old phone or tablet to a new one, including between Android and iPhone. Bring both devices, charged and unlocked, to the service desk; no booking is needed. It takes about an hour and is free with a device bought from us. Nothing is erased from the old device and we keep no copy."}
  - {url: stick-drift, title: "Fixing controller stick drift", body: "Drift is when a game registers movement although you are not touching the thumbstick. Update the gamepad firmware and recalibrate the sticks in the console settings. With the controller off, clean around the base of the stick with compressed air and a little isopropyl alcohol. Raising the dead zone hides mild drift, but a worn module has to be replaced."}
  - {url: slime-stains, title: "Removing slime and modelling dough from fabric and hair", body: "Scrape off as much slime as you can, soak the rest in white vinegar for five minutes and rinse with warm water. Let modelling dough dry completely, then brush it out of the carpet or sofa and vacuum. For hair, work in conditioner or vegetable oil and comb gently. Do not tumble dry clothes until the mark has gone."}
  - {url: curtain-measuring, title: "Measuring for curtains", body: "Measure the pole or track rather than the window, and multiply its width by 1.5 to 2 for full folds. Measure the drop from the rings to 1 cm above the floor or sill. The pole should sit about 15 cm above the frame and extend 20 cm on each side. Sizes on our product pages are for one panel, width first."}
questions:
  chugun-ukhod:
    - "сковородка вся в рыжих пятнах после мойки, ее спасти можно?"
    - "купила чугунок, свекровь говорит надо сперва с маслом прожарить а как и сколько не знаю"
    - "чугуную сковороду в посудомойку можно"
    - "eggs keep sticking to my cast iron pan, how do i season it again"
  robot-baza:
    - "пылесос катается кругами пока не сядет, зарядку свою найти не может"
    - "переставили станцию в коридор и теперь робот тупит и встает посреди комнаты"
    - "сколько места надо вокруг докстанции чтоб он нормально парковался"
    - "robovac cant find its way home to the charger"
  myagkie-igrushki:
    - "дочка уронила плюшевого зайца в лужу, в машинку его можно?"
    - "как почистить мишку который поет, там внутри коробочка не вынимается"
    - "мягкая игрушка на скольки градусах"
    - "can a teddy bear go in the wash"
  diagonal-tv:
    - "до дивана 2.5 метра какой телек брать"
    - "55 или 65 дюймов? комната небольшая боюсь что будет огромный"
    - "какого размера тв нормально на кухню"
    - "how big a telly for sitting 2 metres away"
  zapakh-stiralki:
    - "стиралка воняет болотом"
    - "достаю вещи вроде чистые а пахнут сыростью и тряпкой, машинке всего год что с ней делать"
    - "на резинке у дверцы черная плесень чем убрать"
    - "washer drum stinks of mildew"
  izbrannoe:
    - "как отложить товар чтоб потом не искать, покупать пока не буду"
    - "хочу скинуть бабушке подборку что ребенок хочет на др, так можно у вас?"
    - "где вишлист"
    - "if i heart things on my phone will they show on my laptop too"
  otzyvy:
    - "написал про наушники вчера, а моего комментария до сих пор не видно"
    - "куда нажать чтобы звездочки поставить и фотку добавить"
    - "погорячилась с оценкой, можно исправить отзыф?"
    - "where do i write a review for something i bought"
  sborka-mebeli:
    - "шкаф сама не соберу, есть у вас человек?"
    - "сколько берет сборщик за комод"
    - "кроватка уже неделю стоит в коробках муж в командировке, мастера еще можно вызвать или поздно"
    - "can someone come and put the bookcase together for me"
  noutbuk-peregrev:
    - "ноут гудит как самолет"
    - "минут двадцать поиграю и он вырубается, снизу горячий аж руку не удержать"
    - "проц на ноуте 97 градусов это норм? как охладить"
    - "laptop gets boiling hot and the fan never stops"
  vybor-lampy:
    - "е14 и е27 в чем разница"
    - "нужна лампочка в спальню чтоб желтым светила а не как в больнице, на что смотреть"
    - "сколько ват диодная вместо обычной шестидесятки"
    - "which bulbs work with a dimmer switch"
  mashinka-pult:
    - "джип на радиоуправлении фары горят а на кнопки ноль реакции"
    - "у сыновей две машинки и обе едут от одного пульта как так"
    - "ру тачку все время тянет влево"
    - "rc car ignores the remote, light just blinks"
  pukh-ukhod:
    - "одеяло после стирки сбилось комками, внутри гусиный пух"
    - "подушку из пуха можно в машинке постирать или только химчистка"
    - "хочу убрать зимнее пуховое одеяло на лето в вакумный пакет, не испортится?"
    - "how often should i wash a goose down duvet"
  telefon-voda:
    - "утопил телефон в ванной срочно что делать"
    - "ребенок залил айфон соком, вроде работает, заряжать можно?"
    - "намок мобильник рис помогает или миф"
    - "dropped my phone in the toilet help"
  sravnenie:
    - "не могу выбрать из трех холодильников, можно их характеристики рядом вывести?"
    - "как посмотреть только чем две модели отличаются"
    - "почему седьмой товар в таблицу не добавляеться"
    - "is there a way to see two tablets specs side by side"
  samokat-rul:
    - "сын вырос катается согнувшись, как ручку у самоката поднять"
    - "на каком уровне должен быть руль у ребенка"
    - "у самакатика стойка сама съезжает вниз"
    - "how do i raise the handlebar on my kids scooter"
  wifi-coverage:
    - "internet is fine in the hall but one bar in the back bedroom"
    - "wheres the best place to put a ruoter"
    - "old house, really thick walls, calls keep dropping upstairs, do i need a booster or what"
    - "вайфай не добивает до кухни"
  printer-streaks:
    - "white stripes across every photo i print"
    - "didnt use the printer all summer and now theres no blue even tho the cartridge is full"
    - "how to unclog nozles"
    - "принтер полосит и печатает бледно"
  knife-sharpening:
    - "my chefs knife just squashes tomatoes now"
    - "what angle on a wetstone"
    - "blades go dull in like two weeks, i use a glass chopping board, is that why"
    - "чем и как точить кухонный нож"
  toy-age-labels:
    - "box says 3+ but my 2 year old is really advanced, ok to give it to her?"
    - "whats the crossed out baby face in a red circle mean"
    - "he puts everything in his mouth, 8 months, how do i tell which toys are safe"
    - "почему на игрушке написано не для детей до трех лет"
  stock-alerts:
    - "the console is sold out can u ping me when you get more"
    - "i keep checking every day if the green one has come in, is there an easier way"
    - "pressed notify me, does that mean one is put aside for me"
    - "товара нет в наличии, как узнать когда появится"
  close-account:
    - "remove my profile for good"
    - "i want a copy of all the info you have on me"
    - "deleted my acount on monday and regret it, can it be undone"
    - "как удалить личный кабинет и все мои данные"
  memory-cards:
    - "what sd do i need for a dashcam"
    - "is 128gb enough for two weeks of holiday pics"
    - "u1 u3 v30 no idea what any of it means, just want to film 4k on my action cam"
    - "какую микро сд взять для видеорегистратора"
  drone-calibration:
    - "quadcopter tips over the second it tries to lift off"
    - "my sons drone wont hover in one spot, always wanders off to the left, no wind"
    - "reset gyro mini dron"
    - "квадрик сносит вбок как настроить"
  air-fryer-smoke:
    - "airfryer set off the fire alarm doing bacon"
    - "brand new fryer stinks of melted plastic is that safe"
    - "white fumes coming out the back whenever i cook sausages in the basket"
    - "аэрогриль дымит когда готовлю курицу"
  rolled-mattress:
    - "matress came in a tube can i sleep on it tonight"
    - "opened it yesterday and the corners are still flat, meant to be 20cm thick"
    - "we dont move in for 5 weeks, ok to leave the mattress in its plastic till then?"
    - "сколько расправляется матрас из вакуумной скрутки"
  spare-bricks:
    - "on step 42 of the castle and theres one grey bit that just isnt in the bag"
    - "dog ate a lego wheel can i get only that part"
    - "threw out the manual for the brick fire station, is there a pdf"
    - "в конструкторе не хватает одной детальки"
  data-transfer:
    - "can you guys move all my stuff onto the new phone"
    - "mum is going from samsung to iphone and is terrified of losing her photos and whatsapp, does anyone at the shop do that"
    - "copying contacts to new mobile at your desk, do i need an apointment"
    - "перекинете фотки и контакты со старого телефона на новый?"
  stick-drift:
    - "my character walks by himself"
    - "camera slowly spins in every game when im not even holding the pad"
    - "left joystik pulls up on its own any fix"
    - "на геймпаде прицел сам уезжает в сторону"
  slime-stains:
    - "playdoh trodden into the rug"
    - "daughter got that green goo stuck in her ponytail please tell me i dont have to cut it"
    - "what gets slime off a school jumper"
    - "лизун прилип к дивану чем оттереть"
  curtain-measuring:
    - "window is 140 wide what size drapes do i get"
    - "should curtians touch the floor, how do i work out the length"
    - "listing says 150x260 is that each side or both together"
    - "как рассчитать ширину штор на карниз 2 метра"
unanswered:
  - "сколько стоит чугунная сковорода 28 см"
  - "у чугунной сковородки отломилась ручка, отдельно продаете?"
  - "чугунный казан на индукции будет работать?"
  - "робот-пылесос не подает воду на тряпку"
  - "как поменять голос робота пылесоса на русский"
  - "хочу вернуть робот-пылесос, кот его боится"
  - "есть плюшевый медведь ростом метра полтора?"
  - "у мягкой игрушки разошелся шов на второй день, обменяете?"
  - "телевизор показывает а звука нет"
  - "как настроить цифровые каналы на телевизоре"
  - "почем самый дешевый телек 55 дюймов"
  - "стиральная машина прыгает при отжиме"
  - "стиралка не набирает воду, ошибка 4Е"
  - "из новой микроволновки запах гари и искры"
  - "товар из избранного подорожал на две тысячи, продадите по старой цене?"
  - "дайте телефон покупателя который оставил отзыв, хочу его расспросить"
  - "где почитать отзывы сотрудников о вашем директоре"
  - "сборщик поцарапал паркет, кто возместит ущерб"
  - "делаете сборку компьютера из моих комплектующих?"
  - "шкаф по моим размерам изготовить можете"
  - "на ноутбуке не работает половина клавиш"
  - "сколько оперативки можно добавить в ноутбук леново"
  - "ноутбук в рассрочку оформить можно"
  - "светодиодная лампа мигает когда выключатель выключен"
  - "лампочки приехали разбитые"
  - "радиоуправляемая машинка до 3000 руб что есть"
  - "потеряли пульт от кондиционера, универсальный подойдет?"
  - "какой высоты подушку брать если болит шея"
  - "одеяло не подошло по размеру, примете назад?"
  - "из какой страны пух в ваших одеялах"
  - "уронил смартфон, треснул экран, сколько стоит замена"
  - "телефон не видит сим карту с самой покупки"
  - "в фильтре для воды когда менять картридж"
  - "сравнил цены, у конкурентов дешевле, уступите?"
  - "напольные весы каждый раз показывают разное"
  - "у детского самоката перестали светиться колеса"
  - "электросамокат можно провезти в самолете?"
  - "как подобрать ребенку шлем по размеру головы"
  - "какая гарантия на стиральную машину"
  - "когда привезут мой комод, жду с утра"
  - "how much is the mesh wifi three pack"
  - "router wont power on at all, no lights"
  - "how do i block youtube on the home wifi for my kids"
  - "printer keeps jamming and pulls five sheets at once"
  - "cant scan to pdf with my inkjet"
  - "bought the wrong ink cartridge, unopened, can i swap it"
  - "do i have to show id to buy kitchen knives"
  - "can you engrave a name on a chefs knife"
  - "handle on my bread knife cracked, is that covered"
  - "whats the best selling toy for 9 year old girls this year"
  - "talking doll speaks spanish, how do i switch it to english"
  - "how old do i have to be to order from you"
  - "site said in stock and then you cancelled my order, why"
  - "do you sell wholesale, need stock for my own toy shop"
  - "smart doorbell alerts come ten minutes late"
  - "can i merge my two accounts into one"
  - "need a vat invoice made out to my company account"
  - "accidentally formatted my memory card can the photos be recovered"
  - "price of the sandisk 256gb microsd"
  - "sd card is physically stuck in the slot"
  - "do i need a licence to fly a drone in the park"
  - "drone camera shows a black picture in the app"
  - "how do i calibrate my monitor colours"
  - "how long for frozen chips in the air fryer"
  - "air fryer touch buttons stopped responding"
  - "smoke detector chirps every minute"
  - "firm or soft mattress for a bad back"
  - "mattress is too hard i want my money back"
  - "will the courier carry a mattress up to the 5th floor"
  - "are your own brand bricks compatible with lego"
  - "any deals on building sets for black friday"
  - "replacement glass jug for my blender?"
  - "can i pay for the phone by bank transfer"
  - "mobile data not working on my new phone"
  - "what will you give me for my old iphone as a trade in"
  - "controller battery dies after an hour"
  - "does the xbox gamepad come in pink"
  - "slime has gone hard how to make it stretchy again"
  - "can blackout curtains be ironed"
  - "curtains are a totally different colour from the photo, sending them back"
