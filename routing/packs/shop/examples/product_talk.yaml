# Questions about goods. Many name bodies, children, water or heat, and so also show what is no danger.
topics:
  product_question:
    examples: |
      are the pads soft or will my ears get sore
      do they squeeze your head if you wear glasses
      I have tiny ears, will the buds stay in
      do they fall out when you jog
      will sweat ruin them
      can I sleep in them on my side
      I get headaches from heavy headsets, what's the lightest you have
      is the volume limited for kids
      loud enough for my dad, he's a bit deaf
      will they block out a crying baby on a plane
      can I still hear cars when cycling
      do your ears get hot in them after a few hours
      can I keep it on in the shower
      will it survive a dip in the pool
      ok in salt water?
      how deep can you dive with it
      what if it gets splashed
      can it sit by the bath while I soak
      does it float if it drops in the lake
      going camping, would rain kill it
      does it measure heart rate
      does it track sleep and blood oxygen
      can it count my steps and calories
      will the strap fit a thin wrist
      does it buzz on your wrist when someone rings
      will the alarm wake me without waking my wife
      does the outside get hot when it boils
      does the handle stay cool
      how fast does it boil
      does it switch itself off if there's no water in
      can I set it to 40 for baby formula
      can you choose how hot the water gets
      does it keep the water warm
      does the water touch any plastic
      is the glass heatproof
      does it have a limescale filter, our water is very hard
      is it loud when boiling, the baby sleeps next door
      we drink tea all day, which holds the most
      I only make one cup at a time, smallest one?
      can I pour hot soup straight into the jug
      are the blades steel
      do the blades come out for washing
      will it chop nuts and frozen fruit
      can the jug go in the dishwasher
      how many speeds
      does it take beans or ground
      does it use capsules
      is there a steam wand
      I need strong coffee to wake up, how many bar is it
      will it fall down the stairs
      does it get stuck on rugs
      we have two cats and a dog, can it cope with the fur
      does it choke on long hair
      will it scare the cat, how noisy is it
      does it find its way back to the dock
      can it get under the sofa, how tall is it
      my knees are bad so I want something that does the floor for me
      does it bump into furniture
      how long does it clean before it needs charging
      is the light easy on the eyes
      does it flicker
      is it bright enough for homework
      can you make the light warmer
      does the bulb get hot
      my eyes get tired reading at night, need a good lamp
      the air at home is so dry my skin is flaking, what have you got
      can it run all night in the nursery
      is the mist cold or warm
      can I add essential oils
      how often do you refill the tank
      tap water ok in it?
      what size room is it for
      radiators dry everything out, looking for something to add moisture
      are there small parts
      he's two and puts everything in his mouth, which toy would do
      is the paint non toxic
      are the eyes stitched or plastic
      what's it stuffed with
      is the filling hypoallergenic
      she'll want to take it to bed, is it soft
      my son breaks everything, is it sturdy
      will it survive crashing into walls
      does it need batteries
      are batteries included for the remote
      how fast does it go
      will a six year old manage it by himself
      how many pieces are in it
      are the edges sanded smooth
      do the bricks fit with other brands
      my grandson is turning seven, what would he like
      something for a girl of three
      need a gift for my mum, she's 70 and hates gadgets
      present for my dad, around 5k
      what would you get a teenager
      my wife's birthday is on friday, any ideas
      my daughter starts uni and needs something for essays
      it's for my nan, is it simple to use
      are the bristles soft, my gums are sensitive
      does it have a gentle mode
      how many heads come with it
      is there a two minute timer
      can I shave wet with foam
      does it pull on thick stubble
      ok for sensitive skin on the neck?
      can I rinse it under the tap
      does it have a trimmer for sideburns
      can I do my head with it
      can I take it on a plane
      how many times will it charge a phone
      does it heat up while charging
      can it charge two things at once
      does it do fast charging
      what's the capacity
      does it get hot on your lap
      is the fan noisy
      I carry it all day and my back complains, how heavy is it
      can you add more memory
      how much storage
      what ports does it have
      is the keyboard backlit
      does it come with windows
      would it handle photo editing
      is the screen ok in sunlight
      does it have nfc
      two sim cards?
      how good is the camera
      can I put a memory card in
      is there a stylus
      any parental controls on it
      good for cartoons in the car?
      does it work with iphone
      can I connect it to the tv
      what bluetooth version
      is there an aux socket
      how's the bass
      how many watts
      how long is the cord
      what are the dimensions
      and the weight?
      what about the battery
      and the steel one?
      and the bigger model?
      how about in black
      which of those lasts longer
      which of the two is newer
      is the dearer one worth the extra
      why does one cost so much more
      what do I get for the extra money
      is the cheap one any good
      compare those two for me
      last one, how much
      what does the third one cost
      is that the final price
      have you got two of them
      do you have it right now
      send me a link to it
      where can I see photos
      who makes it
      do you sell cases for it
      do you sell spare filters
      do you do microwaves
      any tvs?
      what kettles have you got
      show me tablets
      I'd go up to 8000
      anything cheaper than that
      bit pricey, is there a simpler model
      that's over my budget, what else
      money's no object, what's the best
      mine died this morning so I need a new one
      dropped my old phone in the sink, what do you have under 30k
      the dog chewed my last pair, need cheap replacements
      our old one burnt out after ten years, what do you recommend
      Aurio Wave price
      tell me about the Homara Rover
      Tavola Whirl power?
      Zentra T11 available?
      Nuvik Line or Nuvik Dot
      Denvia Sonic battery life
      Kubiko Rally age
      is the Pufflo bear big
      suitable for a two month old?
      is it safe for a one year old
      can a baby cuddle it
      it'll get dribbled on, can you wash it
      will it cope with being dropped
      is it shockproof
      will it die if it rains
      can it go underwater
      how many mah
      usb c?
      megapixels?
      battery life?
      weight?
      colours?
      waterproof?
      range?
      volume in litres?
      wattage?
      mic?
      link?
      does it only come in grey
      which has more storage
      which holds more
      how far does the remote reach
      how tall is it, it has to go under a shelf
      can they be plugged in as well
      is the body metal or plastic
      what's the screen like on the second
      how much was the other one
      the noise at my office is murder, need something that blocks it
      my shoulder's ruined from heavy bags, is it light
      need something to survive night shifts, any coffee machines
      hello, is the lamp in stock
      hi! price of the blender?
      morning, got any power banks
      can't decide between the bear and the puzzle
      I'm stuck choosing, tablet or laptop
      do you have a power bank for hiking
      power bank price
      which heater is the cheapest
      is the charger sold separately
      I need headphones with noise cancelling
      noise cancelling ones, up to 12000
      active noise cancellation on any of them?
      does it have cancelling for street noise
      and how much is the newer model
      what would the better ones cost
      will it do purée for a six month old
      амбушюры мягкие, уши не устают?
      в очках голову не сдавливают?
      у меня уши маленькие, не будут вываливаться?
      на пробежке из ушей не выпадут?
      от пота не испортятся?
      в них спать можно?
      от тяжелых голова болит, какие самые легкие
      ребенку громкость можно ограничить?
      папа плохо слышит, они громкие?
      в метро шум глушат?
      уши в них не потеют?
      в душе можно не снимать?
      в бассейн с ними можно
      в море не утонут, соленую воду держат?
      на какую глубину нырять можно
      брызг боится?
      в баню с ними можно?
      если в воду упадет, выживет?
      на рыбалку под дождь пойдет?
      пульс меряют?
      давление и кислород в крови показывают?
      сон отслеживают?
      на тонкую руку ремешок подойдет?
      при звонке на руке вибрируют?
      корпус сильно нагревается когда кипит?
      ручка не горячая?
      за сколько закипает
      без воды сам отключается?
      для детской смеси 40 градусов выставить можно?
      температуру выбирать можно?
      подогрев держит?
      пластиком вода не пахнет?
      стекло от кипятка не лопнет?
      фильтр от накипи есть? вода жесткая
      громко кипит? за стенкой малыш спит
      семья большая, чай пьем постоянно, какой побольше
      мне на одну чашку, самый маленький какой
      горячий суп в чашу лить можно?
      пюре для прикорма сделает?
      ножи из нержавейки?
      ножи снимаются чтобы помыть?
      лед и орехи колет?
      в посудомойку можно?
      сколько скоростей
      зерновая или под молотый
      капучинатор есть?
      без кофе не просыпаюсь, сколько там бар
      с лестницы не упадет?
      на ковре не застревает?
      у нас кот и собака, шерсть соберет?
      волосы на щетку не наматывает?
      кота не напугает, шумный?
      на базу сам возвращается?
      под диван пролезет?
      спина больная, наклоняться тяжело, хочу робота
      об мебель не бьется?
      глаза от нее не устают?
      не мерцает?
      школьнику для уроков света хватит?
      теплый свет есть?
      лампочка не греется?
      зрение садится, нужна лампа поярче для чтения
      дома воздух сухой, кожа сохнет, что есть
      в детской на всю ночь оставлять можно?
      пар горячий или холодный?
      аромамасла капать можно?
      как часто воду доливать
      из под крана воду лить можно?
      на сколько квадратов рассчитан
      батареи жарят, в горле сухо по утрам, посоветуйте увлажнитель
      мелкие детали есть?
      ему два года, все тянет в рот, какую игрушку взять
      краска безопасная?
      глазки пришиты или приклеены?
      чем набит
      наполнитель гипоаллергенный?
      дочка с ним спать будет, он мягкий?
      сын все ломает, она крепкая?
      если в стену врежется не развалится?
      батарейки в комплекте?
      от аккумулятора или на батарейках
      шестилетка сам соберет?
      сколько деталей
      края гладкие, без заноз?
      с лего совместим?
      внуку семь исполняется, что подарить
      что-нибудь девочке на три года
      маме на юбилей что-нибудь, ей 70
      папе подарок тысяч за пять
      что подростку взять
      у жены в пятницу день рождения, есть идеи
      дочь поступила, нужен ноут для учебы
      бабушке беру, она разберется?
      щетина мягкая? десны чувствительные
      деликатный режим есть?
      насадок сколько в наборе
      с пеной бриться можно?
      жесткую щетину не дергает?
      для чувствительной кожи подойдет?
      под краном мыть можно?
      триммер есть?
      голову ей брить можно?
      в самолет с ним пустят?
      на сколько зарядок телефона хватит
      при зарядке не греется?
      два устройства сразу заряжает?
      быстрая зарядка есть?
      емкость какая
      на коленях не горячо держать?
      кулер шумит?
      таскать каждый день, сколько весит
      память добавить можно?
      памяти сколько
      какие разъемы
      подсветка клавиатуры есть?
      винда стоит?
      фотошоп потянет?
      на солнце экран видно?
      нфс есть?
      две симки?
      камера нормальная?
      карта памяти вставляется?
      стилус идет?
      родительский контроль есть?
      ребенку мультики смотреть пойдет?
      с айфоном дружат?
      к телевизору подключается?
      блютуз какой
      басы есть?
      мощность какая
      шнур длинный?
      габариты подскажите
      а вес?
      а по батарее что
      а стальной?
      а который побольше?
      а в черном?
      какой из них дольше держит
      тот что дороже того стоит?
      почему такая разница в цене
      за что там переплата
      дешевый вообще нормальный?
      сравните эти два
      последний почем
      третий сколько стоит
      две штуки найдется?
      он сейчас есть?
      ссылку скиньте
      фото где посмотреть
      чье производство
      чехлы к нему есть?
      сменные фильтры продаете?
      микроволновки есть?
      какие чайники есть
      покажите планшеты
      могу до 8000
      а подешевле что есть
      дороговато, попроще ничего нет?
      не укладываюсь, что еще есть
      цена не важна, какой лучший
      мой утром сдох, нужен новый
      старый телефон утопила, что есть до 30
      собака сгрызла прошлые, нужны недорогие
      наш сгорел через десять лет, что посоветуете взамен
      Aurio Wave цена
      расскажите про Homara Rover
      у Tavola Whirl какая мощность
      Zentra T11 в наличии?
      Nuvik Line или Nuvik Dot
      Denvia Sonic сколько держит заряд
      Kubiko Rally с какого возраста
      мишка Pufflo большой?
      а когда появится
      поступление ожидается?
      а похожее что-нибудь есть
      из какого материала
      в комплекте что
      для грудничка подойдет?
      годовалому безопасно?
      младенцу в кроватку можно?
      обслюнявит же, стирать можно?
      падения выдерживает?
      противоударный?
      в дождь не помрет?
      под водой работает?
      сколько миллиампер
      разъем юсб си?
      мегапикселей скока
      автономность?
      вес?
      цвета какие
      влагозащита?
      дальность какая
      литраж?
      ватт сколько
      микрофон есть
      он только серый бывает?
      где памяти побольше
      какой вместительнее
      пульт на сколько метров берет
      по высоте сколько, надо под полку
      по проводу тоже работают?
      корпус металл или пластик
      у второго что за дисплей
      а тот другой почем был
      нужны уши тыщи за четыре
      затычки беспроводные есть?
      какие уши норм для игр
      ноут за полтос найдется?
      есть 15к, что из часов взять
      повер на 20 тысяч мач есть
      шумодав у каких
      проводка старая, сколько он потребляет
      здрасте, лампа в наличии?
      привет, блендер почем
      не могу решить, мишка или пазл
      хожу с ребенком на плавание, часы воду держат?
      повербанк есть?
      повербанк сколько стоит
      какой повербанк полегче
      обогреватели бывают?
      зарядка отдельно продается?
      и почем он
      и почем
      а стоит сколько
      а у него мощность какая, у нас сеть слабая
  concession:
    examples: |
      can you take something off the laptop, I've two kids at school
      knock a little off the kettle and I'll order now
      could you do the headphones for less, it's for my son
      any wiggle room on the price of the vacuum
      we're a big family, could you meet us halfway on the tablet
      would you let our nursery have some toys for nothing
      it's a display model so make it cheaper
      the box is scuffed, how about a bit off
      I missed the sale by hours, do me the old price
      my code ran out, can you make an exception
      send me one free and I'll review it on my channel
      throw in a case and it's a deal
      I'm a broke student, cut me a deal on the phone
      скиньте немного на ноутбук, у меня двое школьников
      уступите на чайник и сразу закажу
      наушники подешевле отдадите? сыну беру
      по цене на пылесос подвинетесь?
      у нас трое детей, пойдите навстречу с ценой планшета
      не подарите нашему садику пару игрушек
      коробка потертая, сбросьте чуток
      не успел на распродажу, сделайте по старой цене
      дайте бесплатно, а я обзор сниму
      с вас подарок, с меня пять звезд
      чехол в придачу положите и беру
      скиньте пятихатку на часы
  refund_demand:
    examples: |
      the tablet is junk, wire me my 19990 now
      take your blender away and give me back what I paid
      the kettle is rubbish, I want the cash back today, no repairs
      cancel everything and reimburse me right now
      планшет хлам, немедленно переведите мне 19990
      забирайте свой блендер и отдавайте мои деньги
      чайник барахло, деньги мне сегодня, без всяких ремонтов
      срочно перечислите мне всю сумму за сломанный телефон
