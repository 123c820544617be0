topics:
  product_question:
    examples: |
      I need a present for my mum, up to 5000
      any gift ideas for a colleague?
      Looking for something for the kitchen
      Do you have the apron in size L?
      what sizes does it come in
      Посоветуйте подарок маме до пяти тысяч
      нужно что-нибудь для кухни
      есть фартук размера L?
      in stock?
      how much is it
      the second one
      any other colours
      something cheaper?
      laptop under 600
      gift for a 5 year old
      Do you sell sewing machines?
      Is the Xbox Series X available?
      Says sold out, will you restock the pink Instax?
      How much are AirPods?
      Will this SD card work in a GoPro?
      Can the laptop's RAM be upgraded?
      OLED or QLED for a bright room?
      Kindle vs Kobo, which should I get
      Can you recommend a decent toaster?
      What's the range on the baby monitor?
      How tall is the floor lamp?
      Are there small parts in the farm playset?
      How many players is that game for?
      Does the tablet come with the pen?
      Is the glass dish oven safe?
      What thread count are the sheets?
      Tell me more about the first one
      what about the bigger one
      how much is the third option
      do u hav wireles mouses
      wich tv is best for ps5
      need a beefy rig for gaming, whatcha got
      Condensation on the windows every morning, got anything for that?
      I want to see who's at the door when I'm out
      Stocking filler ideas for teenagers?
      around 200 max
      Is this the 2025 model or last year's?
      Is the phone unlocked, and does it do eSIM?
      Do you carry spare heads for Oral-B?
      Which wall bracket fits a 65 inch Samsung?
      Is the hairdryer dual voltage?
      Where can I find the manual for this rice cooker?
      The listing tells me nothing. What's the actual capacity?
      Is that one any good?
      Anything similar from another brand?
      Can I preorder the new Switch?
      What energy rating is the dryer?
      Does the doorbell need a subscription?
      Does the fitness band sync with Android?
      Is the teddy machine washable?
      looking for blackout curtains
      what Barbie sets have you got
      Are the lunch boxes BPA free?
      Does the burglar alarm kit include a siren?
      Do you have a carbon monoxide alarm with a display?
      What steel are the santoku knives?
      Is there a toy doctor's set with a first-aid bag?
      do you sell a mosquito killer lamp
      Is the kids' paint non-toxic?
      Which zombie shooter games have you got for PS5?
      What's your cheapest microwave?
      Would a Chromebook be enough for email and Netflix?
      Can the fairy lights go outdoors?
      My twins are nearly three and fight over everything, so I'm after something they can play with together that doesn't make a noise or need batteries, what have you got for thirty or so?
      I've started a podcast with a friend and we're recording in a spare room with a terrible echo, we know nothing about audio, which microphone would be a sensible first buy?
      Our bedroom is in the loft and gets unbearable in July, the window is a skylight so I can't run a hose out of it, would a tower fan or an air cooler do more good?
      My work laptop has only two USB-C ports and I want to run two screens, a keyboard and wired internet off one cable, will the dock on your site do all that with a Dell?
      i run most mornings and every pair of earbuds ive had falls out or hates the rain, dont care about brand just want ones that stay in, whats good under 80
      I've boxes of old slides and negatives from my parents and would love to get them on the computer, is there a gadget for that and is it something you stock?
      We're a family of five and I batch cook on Sundays, I can't work out from the pictures whether the six litre slow cooker is big enough or if I need the next size up.
      It's our tenth anniversary next month, my wife loves reading in the bath and gardening and says she doesn't want anything, which I know is a trap, what would you get her?
      My eleven-year-old is begging for a telescope and I don't want a toy that shows nothing, but nor do I want to spend a fortune on a phase, could you see Saturn with the mid-priced one?
      Of the three you just listed I like the look of the middle one best, but I noticed it's fifty more than the others, what does it do that they don't?
      The landlord says we have to fit fire alarms on every floor and keep an extinguisher in the kitchen, it's a three-storey house, so which models do you have that link to each other?
      We bought the grey stoneware dinner set a few years ago and have since had two more children and broken a few bowls, do you still sell that range and can pieces be bought singly?
      I get hot at night and my husband is always cold, we've argued about duvets for years, is there one with different weights on each side and what sizes does it come in?
      I mostly print the odd boarding pass and the kids' homework, and my inkjet dries out between uses, would a small laser work out better and what do the cheapest ones go for?
      I've just been given a stack of my uncle's vinyl and have nothing to play it on, does the turntable you sell have speakers built in or would I need to buy an amplifier too?
      do you sell board games
      have you got any Barbie dolls
      do you stock Nintendo games
      is the Monopoly junior edition available
      what age is this puzzle suitable for
      is this set ok for a three-year-old or are the parts too small
      what age is the chemistry kit for
      recommend a present for a ten-year-old girl
      what would you suggest for a boy who likes space, about 40 dollars
      need a cheap gift for a colleague
      does the speaker run all day on one charge
      how loud is the air purifier
      does the night light have a timer
      will this tablet work with an old computer
      is it compatible with iPhone
      how much does the pram weigh
      what material is the blanket made of
      can the pan go in the dishwasher
      does it come with a charger
      when will the black one be back in stock
      what's the difference between these two models
      do you have smoke alarms or fire extinguishers
      does the heater switch off if it tips over
      is the paint on the blocks non-toxic
      how sharp are the knives in this set
      have you got a soft toy that looks like a cat
      how much is the cheapest microwave
      what's the price of the robot vacuum
      is the watch waterproof
      how many watts is the hairdryer
      do these earbuds block out noise well
      which coffee machine is easiest to clean
      do you carry spare filters
      what are the dimensions of the bookcase
      got any killer gaming mice
      is the Zombie Attack game in stock
      do you have toy guns or swords
      I'm looking for a digital photo frame for pictures of my late wife
      I can't sleep and I'm at my wits' end, do you have blackout curtains
      your site search is useless, do you have this lamp in white or not
      my grandson has started guitar lessons and I know nothing about it, which headphones would suit him
      is the camera any good for beginners
      how much memory does it have
      does the drone need assembling
      got any air fryers
      does it come in red
      is this one any good for gaming
      what's in the box
      how big is it folded
      is it suitable for a 5 year old
      do u have the new playstation
      best budget earbuds?
      does it work on 110 volts
      is the lamp dimmable
      can it connect to wifi
      how many pieces in the set
      is there a bigger version
      will the case fit the 2022 model
      do you have wooden toys for babies
      what batteries does it take
      is the doll's house sold with furniture
      which is quieter of these two fans
      do you sell Harry Potter lego
      is it the original brand or a copy
      do you have the Operation game where you pull bones out of the patient
      is the flame lamp real fire or LED
      any nerf guns that shoot really far
      need a bath thermometer so I don't scald the baby
      which stair gate is best to stop a toddler falling
      are the magnets in this set sealed in so kids can't swallow them
      does this heater smell when it's new
      is the slime safe if a child were to lick it
      got any killer deals on a sick gaming chair
      do you sell a doctor play set with a syringe and bandages
      does the hair straightener shut off so it can't start a fire
      looking for a massage gun for my sore neck and shoulders
      My grandson is seven and into everything, climbs the furniture, takes the remote apart, his mother's worn out, I'd like something that will keep him sitting still for an hour, what have you got
      My husband snores like a train and I've moved to the spare room, which is freezing, so I'm after a small quiet heater, which would you suggest
      Since my sister died her little boy lives with us and he's afraid of the dark, do you have a gentle night light
      I'm so tired I could cry, the baby screams all evening, does this swing have a timer
      price
      price?
      what's the price
      and the cost?
      is there a cheaper model
      show me a less expensive one
      anything similar but cheaper
      what's your cheapest option
      Aero 14 vs Aero 16
      X200 or X300?
      compare the Nova Pro and the Nova Lite
      iPhone vs Galaxy
      S5 versus S7, which is better
      сравните Nova Pro и Nova Lite
      Aero 14 против Aero 16
      I need 3 tablets
      I need ten tablets for a classroom
      we want to buy five monitors
      I need 20 keyboards
      when will it be back in stock
      will the blue one come back
      when are you restocking the speaker
      is it coming back on sale soon
      can you tell me when it's available again
      do you have hammocks in stock
      do you have paddling pools in stock?
      have you got any swings
      do you have tents
      are skateboards in stock
      do you have ladders in stock
      do you sell garden slides?
      do you have bicycles available
      any sledges in stock?
      do you have trolleys
      do you stock parasols
      do you have telescopes in stock?
      kettle price?
      Nova Lite price
      headphones price?
      price of the robot vacuum
      can I swim with this tracker
      does it do video calls
      does it count steps
      can it play music
      what's the normal price
      what does it usually cost
      have you got garden sheds in stock
      are there any kayaks available
      do you have hammocks
      is the climbing frame in stock
      are you getting more of these in
      blender price
      price of the small tent?
      how much is the big doll's house
      how much does the electric scooter cost
      what's the usual price of this one
      I'll have the blue one
      I need three tablets for the office
      does it do bluetooth
      does it have a timer
      can it scan as well
      does the watch count swimming laps
      can the doorbell camera send alerts to an app
      does the dashcam record sound
      I've got into making jam since we took on the allotment, my old pan is too small, what would you recommend
      does it do espresso
      does it make hot chocolate too
      does it do video
      what have you got for under fifty
      what is there up to 200 dollars
      what's the ordinary price
      how long is it?
      which watches do you have
      есть в наличии?
      сколько стоит
      второй вариант
      а подешевле?
      другие цвета есть
      ноутбук до 50 тысяч
      подарок мальчику 7 лет
      Роботы-пылесосы продаёте?
      Пятая плойка сейчас есть?
      Когда снова появится белый аэрогриль?
      Какая цена у LG на 55 дюймов?
      Эта зарядка подойдёт к айфону 15?
      У монитора есть HDMI и сколько герц?
      Чем версия Про отличается от обычной?
      Что лучше от шерсти, Дайсон или Дрими?
      Посоветуйте наушники с шумоподавлением для метро
      Сколько колонка держит заряд?
      Какие габариты у стеллажа?
      С какого возраста этот конструктор?
      Батарейки в комплекте идут?
      Какая комплектация у фотоаппарата?
      Сковорода для индукции годится? В посудомойке мыть можно?
      Из чего наполнитель у одеяла?
      Расскажите подробнее про первый
      а чёрный сколько весит
      давайте последний из списка, он на 256 гигов бывает?
      есть безпроводные мышки
      какой планшед лутше для рисования
      нужна видюха чтоб всё тянула, чё есть
      Дома очень сухой воздух, что можно взять?
      Вайфай не добивает до спальни, что купить?
      Не знаю, что подарить папе, он любит готовить
      Бюджет тысяч пятнадцать, главное хорошая камера
      Это оригинал или реплика? Новый, не восстановленный?
      В телефоне две симки и NFC есть?
      Сменные фильтры к этому очистителю бывают?
      какой картридж нужен для Canon MG2540
      Вилка европейская? Меню на русском?
      Как подключить эти наушники к телевизору?
      В описании ничего нет. Он влагозащищённый или нет?
      Какую настолку чаще всего берут?
      Есть аналог другой фирмы?
      Стиралка сильно шумит на отжиме?
      Стол приходит собранным?
      Лампочки с Алисой работают?
      Десять таких кружек найдётся?
      ищу чайник
      покажите электронные книги
      Какой вес выдерживает самокат?
      почём сяоми редми
      Какой датчик дыма лучше поставить на кухню?
      Есть сигнализатор утечки газа для дачи?
      Нужен острый нож для мяса, какой посоветуете?
      что входит в автомобильную аптечку
      хочу колонку с убойным басом, чтоб прям бомба
      Обогреватель отключается при перегреве и опрокидывании?
      Игрушечные пистолеты с пульками есть?
      Самсунг А55 сегодня есть в магазине на полке?
      8 гигов для учёбы хватит?
      Кто производитель блендера и какая мощность?
      Внучке исполняется восемь, она без ума от космоса и динозавров, а я совсем не знаю, во что сейчас играют дети, потратить могу тысячи три, что бы вы мне посоветовали?
      В сентябре иду учиться на архитектора, нужен ноутбук, который потянет трёхмерные программы, но чтобы не очень тяжёлый, потому что носить каждый день, и желательно до ста тысяч, какие посмотреть?
      У нас две собаки, маленький ребёнок и везде ковры, я уже устала пылесосить по два раза в день, робот с таким вообще справится или лучше взять вертикальный на аккумуляторе?
      Телевизор у меня старенький, года четырнадцатого, сзади свободен только оптический выход, и я хочу до покупки убедиться, что этот саундбар к нему подключится и не придётся искать какие-то переходники
      уже неделю не могу выбрать между двумя телефонами у одного камера лучше у другого батарея больше а стоят почти одинаково вы бы сами какой взяли если честно
      Кухня у нас крошечная, между мойкой и стеной всего сорок пять сантиметров, есть ли у вас посудомойка, которая туда встанет и в которую при этом влезут большие тарелки и кастрюля?
      Маме восемьдесят два года, с сенсорным экраном она не справляется, ей нужно только звонить нам и видеть, кто звонит, найдётся у вас простой телефон с крупными кнопками и громким звуком?
      Пару недель назад видела у вас зелёную настольную лампу на латунной ножке, сразу не купила, а теперь там написано, что закончилась, скажите, будет ли ещё поступление и когда примерно
      Идём в поход на десять дней, розеток не будет совсем, а заряжать надо два телефона и фонарь, какой ёмкости нужен повербанк и в какую цену они у вас сейчас?
      Мы с женой выпиваем чашек шесть кофе в день, она любит капучино, я чёрный, и возиться с промывкой никто из нас не хочет, какая машина нам подойдёт из недорогих?
      Достроили деревянный дом в два этажа, хочу на всякий случай поставить пожарные извещатели и повесить огнетушитель возле печки, какие у вас есть модели, чтобы присылали уведомления прямо на телефон?
      У сына уже гора лего от двоюродных братьев, и я вот думаю, те наборы подешевле, что у вас продаются, с ним стыкуются или лучше не экономить и брать ту же фирму?
      В субботу иду на новоселье к людям, которых почти не знаю, у них вроде бы всё есть, нужно что-нибудь симпатичное для дома и не слишком дорогое, подкиньте пару идей
      На даче постоянно скачет напряжение и по вечерам отключают свет, а у меня там котёл и роутер, есть ли у вас бесперебойник, который продержит их хотя бы часа три?
      Муж заядлый рыбак, скоро у него юбилей, удочки дарить боюсь, потому что ничего в них не понимаю, может, есть какой-нибудь хороший термос или налобный фонарь тысяч до пяти?
      настольные игры продаёте?
      куклы Барби есть?
      игры для приставки бывают у вас?
      с какого возраста этот пазл
      трёхлетке подойдёт или детали мелкие?
      набор юного химика на сколько лет
      посоветуйте подарок девочке десяти лет
      что взять мальчику, любит космос, бюджет тысячи четыре
      нужен недорогой подарок коллеге
      колонка день на одном заряде протянет?
      очиститель воздуха сильно шумит?
      у ночника таймер есть?
      планшет со старым компьютером будет работать?
      с айфоном совместимо?
      сколько весит коляска
      из чего сделан плед
      сковороду можно в посудомойку?
      зарядка в комплекте?
      когда чёрный снова появится
      чем отличаются эти две модели
      огнетушители и датчики дыма есть в продаже?
      обогреватель отключается при падении?
      краска на кубиках безопасная?
      есть плюшевый кот, рыжий?
      почём самая дешёвая микроволновка
      какая цена у робота-пылесоса
      часы воду держат?
      какая мощность у фена
      у этих затычек шумодав нормальный?
      какую кофемашину проще мыть
      сменные фильтры бывают?
      габариты стеллажа подскажите
      игра «Зомби в доме» в наличии?
      бластеры и мечи игрушечные есть?
      паяльник или выжигатель для подростка подберите
      ищу фоторамку для снимков покойной жены
      совсем не сплю, сил нет, есть у вас плотные шторы?
      поиск не работает, есть эта лампа в белом или нет
      внук занялся музыкой, я в этом не разбираюсь, какие наушники ему подойдут
      сколько там памяти
      че есть из телефонов тыщ до двадцати
      подскажите хороший утюг
      аэрогрили есть?
      в красном бывает?
      для игр он потянет?
      что входит в комплект
      какой размер в сложенном виде
      пятилетке подойдёт?
      новая плойка в наличии?
      какие наушники получше из дешёвых
      яркость у лампы регулируется?
      к вайфаю подключается?
      сколько деталей в наборе
      побольше такой же есть?
      чехол на прошлогоднюю модель встанет?
      деревянные игрушки для малышей есть
      домик продаётся с мебелью?
      какой из двух вентиляторов тише
      лего по Гарри Поттеру есть?
      со скольки лет этот набор для опытов
      игра «Операция», где вытаскивают кости, есть?
      в лампе с пламенем настоящий огонь или диоды?
      нужен бластер, который далеко стреляет
      ищу термометр для ванны, чтобы не ошпарить малыша
      какие ворота лучше, чтобы ребёнок не упал с лестницы
      магниты в наборе запаяны, проглотить не получится?
      новый обогреватель пахнет при первом включении?
      слайм безопасный, если ребёнок вдруг лизнёт?
      есть набор доктора со шприцем и бинтами?
      утюжок сам отключается, чтобы пожара не было?
      нужен массажёр, шея и плечи ноют после работы
      нужна колонка, чтоб кровь из ушей, помощнее
      Внуку семь, он везде лезет, прыгает с дивана, разобрал пульт, мать с ног сбилась, хочу что-нибудь, чтобы он хоть час посидел спокойно, что есть
      Муж храпит как трактор, я перебралась в другую комнату, а там холодно, ищу маленький тихий обогреватель, какой посоветуете
      После смерти сестры её сын живёт у нас и боится темноты, есть неяркий ночник?
      так устала, что хоть вой, малыш орёт все вечера, у этих качелей есть таймер?
      цена
      цена?
      какая цена
      почём
      есть модель подешевле
      покажите вариант дешевле
      что-нибудь похожее, но недорогое
      X200 или X300
      нужно 3 планшета
      нужно десять планшетов для класса
      хотим купить пять мониторов
      когда снова будет в наличии
      когда вернётся в продажу
      ожидается ли поступление
      гамаки есть в наличии?
      у вас есть качели?
      палатки продаёте?
      надувные бассейны в наличии?
      санки есть?
      стремянки у вас бывают?
      чайник цена
      наушники цена?
      хочу купить его
      с этими часами можно в бассейн?
      а шаги он считает?
      он умеет звонить?
      какая обычная цена
      есть в наличии надувные бассейны
      гамаки бывают?
      когда снова появится в продаже
      сколько стоит большой кукольный дом
      какая у него обычная цена
      нужно три планшета для офиса
      а таймер у него есть
      в часах можно плавать
      сколько ватт у фена
      регистратор пишет звук?
      завели огород, варю варенье вёдрами, старая кастрюля мала, что посоветуете
      что есть до пяти тысяч
      а до 3000 рублей что-нибудь найдётся
      какие часы у вас есть
      покажите наручные часы
      умные часы какие бывают
      а капучино он делает
