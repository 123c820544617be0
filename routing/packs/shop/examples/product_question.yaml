topics:
  product_question:
    examples: |
      in stock?
      how much is it
      the second one
      any other colours
      something cheaper?
      laptop under 600
      gift for a 5 year old
      Do you sell robot vacuums?
      Is the PS5 available right now?
      When will the white air fryer be back in stock?
      What's the price of the 55 inch LG?
      Will this charger work with an iPhone 15?
      Does the monitor have HDMI 2.1?
      What's the difference between the Pro and the standard model?
      Which is better for pet hair, Dyson or Shark?
      Can you recommend quiet headphones for an open office?
      How long does the battery last on that speaker?
      What are the dimensions of the bookcase?
      Is this puzzle suitable for a three-year-old?
      Are batteries included?
      What comes in the box with the camera?
      Is the pan ok for induction and the dishwasher?
      What material is the duvet filled with?
      Tell me more about the first one
      and the black one, how heavy is it?
      I'll go for the last one you showed, does it come in 256GB?
      do u hav wireles mouses
      wich tablet is best for drawing
      need a beefy rig for gaming, whatcha got
      My flat is freezing and the air is so dry, what would help?
      The wifi doesn't reach the bedroom, what should I get?
      No idea what to buy my dad, he likes cooking
      My budget is about 150, needs a good camera
      Is it genuine Apple or a copy? New or refurbished?
      Is the phone unlocked and dual SIM?
      Do you carry replacement filters for this purifier?
      which ink fits a Canon MG3650
      Does it come with a UK plug?
      How do I pair these earbuds with my TV?
      The listing tells me nothing. Is it waterproof or not?
      What's your most popular board game?
      Anything similar from another brand?
      Can I preorder the new Switch?
      How loud is that washing machine on spin?
      Does the desk come assembled?
      Do the smart bulbs work with Alexa?
      Have you got ten of these mugs available?
      looking for a kettle
      show me your e-readers
      What's the maximum rider weight on the scooter?
      Which smoke detector is best for a kitchen?
      Do you have a carbon monoxide alarm with a display?
      I need a really sharp chef's knife, which would you pick?
      what's in the car first-aid kit
      Want a speaker with killer bass, under 100
      Does the heater switch itself off if it tips over?
      Do you stock Nerf guns and spare darts?
      Is the Samsung A55 on the shelf at your store today?
      Is 8GB enough for schoolwork?
      Where is this blender made and how many watts?
      My granddaughter is turning eight and is mad about space and dinosaurs, I haven't a clue what children play with these days and I'd like to spend about forty pounds, what would you suggest?
      I'm starting an architecture course in September and need a laptop that can handle 3D modelling but is light enough to carry all day, ideally under a thousand, which ones should I look at?
      We have two dogs, a toddler and mostly carpet, and I'm sick of hoovering twice a day, so would one of those robot things actually cope or should I get a cordless stick?
      I've got an older Sony telly, about 2014 I think, with only an optical socket free at the back, and I want to be sure the soundbar will connect to it before I buy.
      ok so ive been going back and forth between these two phones for a week, one has the better camera and the other has the bigger battery, which would u honestly pick
      Our kitchen is tiny and the only gap is 45 centimetres wide, between the sink and the wall, so do you have any dishwasher that would go in there and still take dinner plates?
      My mum is eighty-two and finds touchscreens impossible, she just wants to ring us and see who's calling, is there a simple phone with big buttons and a loud ringer in your range?
      I saw a green table lamp with a brass base on your site a couple of weeks ago and stupidly didn't buy it, now I can't find it, are you getting any more in?
      We're going camping for ten days with no electricity and need to keep two phones and a torch going, how big a power bank would that take and what do they cost?
      My partner and I drink about six coffees a day between us, she likes cappuccino and I like it black, and neither of us wants to clean anything complicated, which machine would suit us?
      The landlord says we have to fit fire alarms on every floor and keep an extinguisher in the kitchen, it's a three-storey house, so which models do you have that link to each other?
      My boy already has loads of Duplo from his cousins and I was wondering if the cheaper bricks you sell fit together with those, or whether I'd be better off sticking to the same brand.
      I've been invited to a housewarming on Saturday by a couple I barely know, they seem to have everything already, and I need something nice for the home that isn't too pricey, any ideas?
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
