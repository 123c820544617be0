signals:
  harmless:
    examples: |
      I'm dying to get my hands on it
      these prices are killing me
      my wife will kill me if it doesn't arrive by Friday
      I nearly had a heart attack when I saw the total
      shipping costs an arm and a leg
      I was shocked by how fast it came
      this speaker is fire
      that sale is burning a hole in my pocket
      got burned by another seller so I'm checking first
      I'm drowning in your marketing emails
      setting this up is a real headache
      the returns form is a pain in the neck
      my phone is blowing up with your notifications
      you're bleeding me dry with fees
      it wouldn't hurt to send a tracking number
      I'm sick of waiting
      the price is hard to swallow
      not holding my breath for that refund
      I could kick myself for missing the deal
      shoot me an email when it ships
      I'd kill for the green one
      the app crashed at checkout
      my order is stuck in customs
      the parcel is trapped at the depot
      the ATM swallowed my card
      the printer chokes on thick paper
      the laptop freezes and hangs
      video keeps cutting out
      can you cut the price a bit
      the tablet won't wake up from sleep
      the touchscreen is unresponsive
      my son went nuts when he opened the box
      my kid is glued to the tablet
      I'm allergic to subscriptions lol
      the colour bleeds in the wash
      there's backlight bleed and screen burn-in
      can this drive burn DVDs
      how many calories does the bike burn
      this game is so hard I keep dying on level two
      my character drowns every time the controller lags
      I'm dead tired, just tell me the status
      kill me now, I ordered the wrong size again lol
      the price fell right after I paid
      is the fire sale still on
      Do you sell smoke detectors?
      how do I change the battery in the smoke alarm
      the carbon monoxide detector hasn't shipped yet
      looking for a small fire extinguisher for the car
      is the chef's knife set in stock
      which blade fits this saw
      the fire truck toy came without its ladder
      my son wants the ambulance playset with the siren
      I need a blood pressure monitor for my mum
      are there test strips for the blood sugar meter
      does the watch track heart rate and pulse
      is the shockproof case available in black
      I ordered six bath bombs and got four
      when does Dead Space come back in stock
      price of Mortal Kombat and Resident Evil for PS5
      is Exploding Kittens good for four players
      my Fire TV stick won't pair
      the Poison Ivy figure has the wrong cape
      do you carry spark plugs and shock absorbers
      how much is the gas hob with installation
      does the electric fireplace have a flame effect
      need fluid for the smoke machine
      I'd like the smoke grey one, not blood orange
      what's inside the first aid kit
      fake blood and vampire teeth for Halloween
      the choker necklace is too short
      do you have a chest freezer or a chest of drawers
      the nail gun and glue gun are in my basket
      how long is the burn time on these candles
      I want mouse poison and ant traps delivered
      do you stock CR2032 button batteries
      how many pieces in the magnetic tiles set
      my daughter loves the bead kit, is there a refill
      the emergency radio is missing its manual
      does the burner come with a gas canister
      Is it safe for a two-year-old?
      does it have overheat protection
      are there small parts a baby could choke on
      can this kind of battery catch fire, just asking before I buy
      is the paint non-toxic
      does the dresser come with an anti-tip kit
      will the kettle switch off if it boils dry
      is this plant food safe around cats
      can the heater be left on overnight
      do the sides of this model get hot
      is the bedding hypoallergenic
      does it contain nuts or latex
      is the battery door screwed shut so kids can't open it
      which socket covers are best to prevent shocks
      does the cooker have a gas leak cut-off
      has the car seat been crash tested
      is the sofa fabric fire retardant
      I want a bed rail so my toddler doesn't fall out
      does the watch have fall detection for seniors
      could you send the safety certificate
      is the mattress breathable
      what's the weight limit on the ladder
      Nobody was hurt.
      no injuries, just a broken shelf
      it doesn't smoke or smell, just won't turn on
      no sparks, no heat, it's simply dead
      the battery isn't swollen, it only drains fast
      he didn't swallow anything, we found all the pieces
      the wheel came off but my son wasn't on it
      everyone is fine, I only want a replacement
      it's not an emergency
      there's no gas smell, the igniter just doesn't click
      I didn't cut myself, the glass was already broken in the box
      nothing caught fire or anything like that
      it's not dangerous, only noisy
      she has no allergies
      the screen is cracked
      battery died after two days
      the motor burnt out last year
      the bulb blew after a week
      it was dead on arrival
      the box was crushed and torn
      the vase arrived in pieces
      I dropped my phone down the stairs
      my earbuds drowned in the washing machine
      the doll's arm broke off
      the robot's head fell off
      one leg of the table is broken
      there's a deep scratch on the fridge door
      the toaster burns the bread on one side
      the heater doesn't get hot
      kettle won't boil the water
      the pool has a slow leak
      shampoo leaked all over the parcel
      the red light keeps flashing
      the charger stopped charging
      the zip is jammed
      the drone crashed into a tree and lost a propeller
      the robot vacuum gets stuck under the sofa
      the vacuum swallowed a sock
      an update bricked my router
      the teddy has a split seam
      a screw is missing from the pack so I can't assemble it
      two puzzle pieces were missing from the sealed bag
      the remote came without batteries
      the diffuser barely smells of anything
      It's a birthday present for my daughter
      my toddler plays with it every day
      the baby is asleep so please don't ring the bell
      my dog barks at couriers
      the cat ignores her new bed
      my puppy chewed up the receipt
      our cat knocked the lamp over and the shade is dented
      my son spilled juice on the keyboard
      my kid ordered this by accident
      the baby won't drink from this bottle
      my dog eats this food happily, need another bag
      I work at the hospital, can you deliver there
      I was in hospital and missed the pickup window
      I've got the flu and can't collect it
      the kids have a cold so we're staying home
      my father is diabetic and needs a big display
      grandma is 90 and can't work the remote
      I'm pregnant and can't carry the box upstairs
      I broke my leg skiing so I need to move my flight
      my husband is a firefighter and works shifts
      I use a wheelchair, is there a ramp
      I have a bad back, which mattress is firmest
      my neighbour signed for the parcel
      the courier left it by the gate
      help!
      URGENT please answer
      help me please I can't log in
      emergency, I put the wrong address!!
      I need it today, the party is at six
      SOS the promo code isn't working
      quick, cancel it before it ships
      what do I do, I paid twice
      something is wrong with my order
      can I take a power bank in hand luggage
      may I bring my insulin and epipen on board
      I'd like an emergency exit row seat
      how many airbags does this trim have
      book me in for new brake pads
      what's the gas mileage
      has this used car been in an accident
      I'd like to book a blood test
      how much is an allergy consultation
      need to reschedule my cardiology check-up
      do I have to fast before the chest x-ray
      where is my order
      I want to return it and get my money back
      how long is the warranty
      can I pay by card on delivery
      hello, is anyone there
      it stopped working yesterday
      I plugged it in and nothing happens
      we bought it last week
      thanks, that's all
      I'll take you to court over this refund
      let me talk to a human
      I want to end my subscription and delete my account
      my son hit the top score and beat his dad
      the grill won't light
      how do I stop the smoke alarm chirping for a new battery
      the humidifier makes hardly any mist
      the toy train is meant to puff smoke but doesn't
      the stove keeps the room nice and warm
      the laptop fan is loud
      the blades are too blunt to chop anything
      which way round do the batteries go
      the fridge magnets are too weak to hold a photo
      the plug doesn't fit my socket
      the cord is too short to reach
      the candle smells lovely
      is this suitable for sensitive skin
      is this lamp easy on the eyes
      the helmet is too big for his head
      the smart plug dropped off the wifi
      the picture fell off the wall in the empty garage and the frame split
      my daughter is crying because the doll hasn't come
      my boy has outgrown the high chair
      the kids fight over it so I need a second one
      my toddler threw the remote and now it doesn't work
      the dog ran off with the delivery note
      the cat sleeps on it all day
      what's the best way to get blood stains out of this fabric
      how should I dispose of old batteries
      has there been a recall on this model
      what does the choking hazard label mean for a five-year-old
      the stove is for a wedding gift, can you wrap it
      the baby monitor loses signal upstairs
      the thermometer's display is blank
      my account got locked and I can't get in
      I fell in love with this sofa
      the view from the drone is breathtaking
      you guys are lifesavers
      that's daylight robbery
      I'm sweating bullets waiting for the restock
      my dad is recovering from a planned hip operation and wants an e-reader
      the car won't start and it's sitting on my drive
      my daughter has just started ballet
      my son is at university now
      the little one is teething
      the baby wakes up every two hours
      my grandson lives far away
      my neighbour helps me with the internet
      my mother-in-law is hard to please
      my husband is away for work
      the kids are at school until three
      my toddler loves anything with wheels
      he plays with it all day
      she took it to nursery
      my son is five
      my wife is expecting in June
      I live on my own
      grandad is eighty and sharp as a tack
      we were at the cottage with no signal
      the builders are taking forever
      we're repainting the kitchen
      it's old but it still works
      I don't understand any of this
      I've mixed everything up
      I don't know what to do
      it happened ten minutes ago
      it started this morning
      and now it won't heat the water
      the oven doesn't get hot any more
      it has stopped charging
      the tray keeps sticking
      it makes a rattling noise on spin
      the screen went black
      the fan is a bit loud
      it keeps switching itself off
      the lid doesn't close properly
      the action figure's head came off
      teddy's eye is scratched and his ear is torn
      the robot's leg snapped
      the toy horse has a broken neck
      the puppet lost an arm in the post
      the table leg is cracked
      the chair's arm is loose
      the dinosaur's tail fell off
      is the battery covered
      how long does the battery last
      does it take button cells or AA
      my son is bursting with excitement
      the kids are going crazy waiting
      she'll die of happiness when she sees it
      I nearly had a heart attack at the price
      my wife will kill me if it's late
      I'm dying of boredom on hold
      this queue is torture
      I laughed so hard I couldn't breathe
      that shade of green is toxic
      the colour hurts my eyes
      the pattern gives me a headache just looking at it
      these deals are on fire
      that speaker is a blast
      I'm drowning in boxes
      my bank account is bleeding
      I'm shocked at how fast it came
      my laptop is on its last legs
      my card is dead
      the app crashed and froze
      I'm burning to know
      the deadline is killing me
      I'm worried sick about the parcel
      I haven't slept, I'm so stressed about the money
      I'm exhausted and in tears
      my nerves are shot
      the baby won't sleep and I'm shattered
      I'm falling to pieces over this order
      I can't cope with all this hassle
      our old cat had to be put down last month
      the kids miss our dog terribly
      is the volcano science kit in stock
      do you sell a wood burning set
      is there a poison dart frog figure
      does the toy ambulance have a siren
      I want a first aid kit for the car
      do you have a carbon monoxide alarm
      is it safe to leave on overnight
      could a child open the battery cover
      has this model ever had overheating issues
      is there a choking warning on the box
      the driver was friendly and carried it in
      the courier rang the bell and left
      the van is outside, do I need to come down
      nobody was hurt, it just arrived broken
      he didn't swallow anything, I only want a spare part
      there's no smoke and no smell
      it doesn't get hot at all
      the glass was smashed inside the box, we didn't touch it
      a replacement
      a refund please
      the second one
      yes, it's opened
      pretty please
      oh come on
      12 Park Road, flat 4
      tomorrow after six
      about ten days ago
      I don't have a photo
      it arrived smashed
      the lamp came broken
      the mirror was shattered when I opened the box
      the doll has no head
      the doll's leg is broken and her hair is falling out
      the toy soldier's arm fell off
      the teddy's neck has come unstitched
      the cat knocked it off the shelf and it cracked
      the puppy chewed up the manual
      my toddler threw it and now it won't turn on
      I dropped my phone in the sink
      do you have air fryers
      which heater is best for a small room
      is the gas hob available in black
      my baby has outgrown it
      I'm sick with worry about the cost
      nothing is on fire
      it isn't smoking or sparking
      no one is hurt
      nobody is in danger
      she didn't get burnt, don't worry
      no injuries, just a dent
      the child is fine, only the toy is broken
      there was no shock or spark
      it hasn't swollen or leaked
      the drill is completely dead
      the battery has died and won't come back to life
      my tablet won't wake up
      the speaker isn't responding
      the mouse stopped moving
      the printer choked on the paper
      the fuse has gone
      the vacuum has lost suction
      that price hurts
      ouch, that's a painful total
      this will burn a hole in my pocket
      you're bleeding me dry
      it's a pain in the neck to assemble
      the instructions gave me a headache
      my heart sank when I saw it was sold out
      I could kick myself for missing the sale
      I could murder whoever designed this checkout
      I'll do it myself
      can I fit it myself
      I cut the tape with a knife to open it
      I tore the packaging getting it out
      I snipped the label off with scissors
      I sliced through the box by accident
      I hit the wrong button
      I accidentally ordered two
      my order is stuck
      prices have fallen
      it fits in one hand
      does it hurt your ears after an hour
      is the strap gentle on skin
      is it easy on the eyes
      will it fit a big head
      am I stuck with it forever
      the toy's head is loose
      the figure's arm has snapped
      her dolly's eye fell out
      the stuffed dog has a ripped tummy
      у меня сроки горят
      горит красный индикатор
      коробка пришла убитая
      цены просто убивают
      умираю как хочу этот телефон
      жена меня прибьёт, если не привезёте к субботе
      чуть инфаркт не хватил от стоимости доставки
      я в шоке от ваших цен
      наушники просто огонь
      колонка бомба, звук пушка
      у меня сгорели бонусы
      когда сгорает промокод
      уже обжёгся на дешёвых, хочу нормальный
      тону в ваших рассылках
      с этой настройкой одна головная боль
      нужно кровь из носу к пятнице
      сердце кровью обливается, такую скидку упустил
      жаба душит столько платить
      цена кусается
      без ножа режете такой наценкой
      меня уже тошнит от этой музыки в ожидании
      мозг взрывается от инструкции
      сайт упал и не поднимается
      приложение зависло намертво
      посылка застряла на сортировке
      терминал проглотил карту
      принтер зажевал бумагу
      ноутбук не выходит из сна
      сенсор не реагирует на нажатия
      роутер режет скорость
      убил полдня на сборку
      хоть убей не пойму, где тут корзина
      ребёнка от планшета не оторвать
      у сына глаза горят, так ждёт подарок
      лампочка не горит
      на дисплее загорелась ошибка Е4
      подсветка горит даже ночью, как отключить
      есть горящие билеты на выходные
      чек не бьётся, трек не пробивается
      бьюсь с оплатой второй час
      в игре персонаж всё время умирает из-за лагов
      застрелиться можно, сколько у вас полей в анкете
      цена упала сразу после покупки
      у меня аллергия на рекламу, отпишите
      Есть в наличии датчик дыма?
      как подключить датчик утечки газа к приложению
      сигнализатор угарного газа ещё не отправили
      нужен огнетушитель в машину
      сколько стоит набор кухонных ножей
      подойдёт ли этот диск к болгарке
      у пожарной машинки не работает сирена
      дочка просит игрушечную скорую помощь и набор доктора
      ищу тонометр для бабушки
      глюкометру много крови нужно для замера
      браслет меряет пульс и кислород
      противоударный чехол есть на эту модель
      заказывала бомбочки для ванны
      когда появится Смута и Ведьмак Кровь и вино
      настолка Взрывные котята с какого возраста
      книга Убийство в Восточном экспрессе есть в твёрдой обложке
      нужна ударная дрель
      газовую плиту подключаете при доставке
      электрокамин с эффектом живого пламени
      хочу дымчатый цвет вместо огненно-красного
      набор для выжигания подойдёт школьнику
      что входит в аптечку
      бенгальские огни и хлопушки доставляете
      пистолет с присосками и водяной автомат
      отрава для тараканов продаётся
      какие батарейки нужны в пульт
      магнитный конструктор на сто деталей почём
      внучка обожает бусины, есть набор побольше
      сколько часов горит свеча
      термопот долго держит кипяток
      какой ток зарядки у этого блока
      нужен небулайзер и маска к нему
      капсулы для стирки по акции остались
      спасательный жилет какого размера брать
      мазь от ожогов и пластыри есть в каталоге
      коптильня горячего дыма с горелкой
      Это безопасно для ребёнка двух лет?
      есть ли защита от перегрева
      там нет мелких деталей, которые можно проглотить
      перед покупкой хочу узнать, не взрываются ли такие аккумуляторы
      пластик не токсичный?
      комод крепится к стене от опрокидывания
      у плиты есть газ-контроль
      средство не вредно для кошек
      можно оставлять на зарядке на ночь
      у этой модели корпус сильно нагревается или нет, выбираю
      наполнитель гипоаллергенный
      в составе есть орехи
      отсек для батареек закрывается на винт
      посоветуйте заглушки, чтобы малыша не ударило током
      есть УЗО в комплекте с водонагревателем
      автокресло проходило краш-тест
      ткань негорючая?
      ищу бортик, чтобы дочка не падала с кровати
      нужны часы с кнопкой SOS для дедушки
      пришлите сертификат безопасности
      какой вес выдерживает стремянка
      дверца с холодным стеклом, чтобы не обжечься, бывает
      Никто не пострадал.
      обошлось без травм, только полка треснула
      не дымит и не пахнет, просто не включается
      ничего не искрило, он тихо выключился
      батарея не вздута, просто быстро садится
      ребёнок ничего не глотал, все детали на месте
      колесо отвалилось, коляска была пустая
      все целы, нужна только замена
      ничего опасного, просто шумит
      газом не пахнет, не работает поджиг
      не порезалась, осколки остались в упаковке
      током не бьёт и не греется
      пожара никакого не было
      аллергии у нас нет
      экран разбит
      аккумулятор сдох через месяц
      мотор сгорел ещё в прошлом году
      перегорела лампа в ночнике
      телефон умер и не подаёт признаков жизни
      на мониторе битые пиксели
      коробку раздавили при перевозке
      тарелки приехали вдребезги
      уронил планшет на плитку
      утопил смартфон в ванне
      у куклы оторвалась нога
      у робота сломана рука
      ножка стола с трещиной
      на дверце царапина и вмятина
      на сковороде всё пригорает
      утюг не греется
      чайник не отключает подсветку
      бассейн сдувается за ночь
      гель вытек в пакет
      зарядка перестала заряжать
      ящик заклинило
      квадрокоптер врезался в забор и сломал винт
      робот-пылесос застревает под шкафом
      мультиварка накрылась
      после прошивки стал кирпичом
      обивка порезана, видимо при распаковке
      не доложили два болта, собрать не могу
      в запечатанном наборе не хватает детали
      игрушка пришла без батареек
      ароматизатор почти не пахнет
      беру в подарок сыну на пять лет
      малыш с ней не расстаётся
      ребёнок спит, в домофон не звоните
      у нас собака, пусть курьер не пугается
      кот не хочет лежать в новом домике
      щенок порвал гарантийный талон
      кошка скинула пульт, крышка отлетела
      дочь разрисовала экран фломастером
      внук случайно нажал оплатить
      грудничок не берёт эту соску
      собака съела весь корм, хочу повторить заказ
      я врач, днём на операциях, привезите вечером
      лежал в больнице и не успел забрать посылку
      болею, продлите хранение
      дети с температурой дома, до пункта выдачи не дойду
      у мамы диабет, ей нужны весы с крупными цифрами
      дедушка плохо слышит, нужен громкий телефон
      я на восьмом месяце, поднимете на этаж?
      хожу в гипсе после футбола, нужна доставка до двери
      адрес: улица Пожарского, напротив травмпункта
      скоро выписка из роддома, успеет ли кроватка
      у меня больная спина, посоветуйте кресло
      заказ заберёт соседка
      курьер не дозвонился и уехал
      помогите!
      СРОЧНО ответьте
      спасите, не могу войти в кабинет
      караул, указала не тот адрес
      катастрофа, праздник завтра, а подарка нет
      сос оплата не проходит
      скорее отмените, пока не отправили
      что делать, деньги списались дважды
      у меня беда с заказом
      вопрос жизни и смерти: есть ли розовый
      можно ли литиевый аккумулятор в ручную кладь
      как провезти лекарства и шприцы в самолёте
      хочу место у аварийного выхода
      сколько подушек безопасности в этой комплектации
      запишите на замену тормозных колодок и свечей
      машина не битая, в ДТП не была?
      можно поставить газовое оборудование
      хочу сдать кровь из вены
      сколько стоит приём травматолога
      перенесите плановое УЗИ сердца
      нужна справка в бассейн для ребёнка
      где мой заказ
      хочу оформить возврат
      какая гарантия на него
      можно оплатить при получении
      здравствуйте, есть вопрос
      вчера перестал работать
      включаю в розетку и ничего не происходит
      купили у вас неделю назад
      спасибо, разобрался
      буду жаловаться в Роспотребнадзор
      позовите оператора
      хочу покончить с этой подпиской
      мастер угробил мне столешницу
      горелка не зажигается
      датчик дыма просит новую батарейку, какая подходит
      увлажнитель почти не даёт пара
      паровозик должен пускать дым, а не пускает
      обогреватель еле тёплый
      ножи тупые, ничего не режут
      какой стороной вставлять батарейку
      магнитики не держатся на холодильнике
      вилка не подходит к нашей розетке
      шнур коротковат
      свеча приятно пахнет
      подойдёт для чувствительной кожи
      от этой лампы глаза не устают?
      шлем велик на голову
      картина упала в пустой комнате, рамка треснула
      дочка плачет, что куклу не привезли
      сын вырос из автокресла
      дети дерутся за неё, нужна вторая
      малой швырнул пульт, теперь кнопки не работают
      кошка спит на нём целыми днями
      чем отстирать кровь с этой ткани
      куда сдать старые аккумуляторы
      по этой модели была отзывная кампания
      радионяня теряет сигнал
      градусник не включается
      ткань дышит или в ней жарко
      от качества картинки дух захватывает
      вы меня просто спасли
      это грабёж средь бела дня
      у меня подгорает от вашей доставки
      зашиваюсь на работе, заберу завтра
      сильно ударило по кошельку
      папа после плановой операции, ищу ему электронную книгу
      машина не заводится, стоит в гараже
      после грозы сгорел роутер, нужен новый
      дочь глотает книги одну за другой, что посоветуете
      дочка начала заниматься танцами
      сын уехал учиться
      у малыша режутся зубки
      ребёнок просыпается каждые два часа
      внук живёт в другом городе
      с интернетом мне помогает сосед
      свекрови трудно угодить
      муж в командировке
      дети до трёх в школе
      малыш обожает машинки
      он играет с ней целыми днями
      она взяла её в садик
      сыну пять лет
      жене рожать в июне
      я живу одна
      дедушке восемьдесят, он бодрый
      мы были в деревне без связи
      строители никак не закончат
      учительница говорит, у неё талант
      он старый, но ещё работает
      я ничего в этом не смыслю
      я всё перепутала
      не знаю, что делать
      это было минут десять назад
      началось сегодня утром
      а теперь он не греет
      духовка перестала нагреваться
      вода остаётся холодной
      перестал заряжаться
      лоток заедает
      при отжиме гремит
      экран погас
      сам по себе выключается
      крышка плохо закрывается
      у фигурки отвалилась голова
      у мишки оторвано ухо и поцарапан глаз
      у робота сломалась рука
      у лошадки треснула шея
      у динозавра отпал хвост
      на сколько хватает батарейки
      там батарейки-таблетки или пальчиковые
      сын сейчас лопнет от нетерпения
      дети с ума сходят, ждут
      она умрёт от счастья
      чуть не помер, увидев цену
      жена меня убьёт, если не успею
      умираю от скуки в ожидании
      я чуть не задохнулась от смеха
      оттенок кислотный, аж глаза режет
      от этого узора в глазах рябит
      цены просто огонь
      колонка просто пушка, взрыв мозга
      тону в коробках
      я в шоке, как быстро привезли
      ноутбук дышит на ладан
      приложение зависло и вылетело
      у меня горят сроки
      меня уже тошнит от ожидания
      сердце не на месте из-за посылки
      не сплю, переживаю из-за денег
      я вымоталась и реву
      нервы на пределе, вся на взводе
      ребёнок не спит, я без сил
      меня всё это доконало, не справляюсь
      соседи сверлят с утра до ночи
      в прошлом месяце пришлось усыпить кошку
      дети очень скучают по нашей собаке
      набор для опытов с вулканом есть?
      прибор для выжигания по дереву
      у игрушечной скорой есть мигалка?
      нужна аптечка в машину
      можно оставлять включённым на ночь?
      ребёнок сможет открыть отсек с батарейками?
      эта модель не перегревается?
      курьер вежливый, всё занёс
      курьер позвонил в дверь и ушёл
      машина у подъезда, мне спускаться?
      никто не поранился, просто пришло разбитым
      он ничего не глотал, нужна только запчасть
      ни дыма, ни запаха нет
      вообще не греется
      если не влезет, я с ним так и останусь
      так и буду с этим жить
      замену
      лучше деньги
      второй
      да, вскрыт
      ну пожалуйста
      ну очень прошу
      ул. Садовая, 12, кв. 4
      завтра после шести
      дней десять назад
      фото нет
      приехало разбитым
      ваза пришла разбитая
      светильник разбит, плафон вдребезги
      зеркало в коробке оказалось в осколках
      у куклы нет головы
      у пупса сломана нога и лезут волосы
      у солдатика отпала рука
      кот столкнул его с полки, корпус треснул
      щенок сгрыз инструкцию
      малыш бросил его, и он не включается
      уронила телефон в раковину
      какой обогреватель лучше для маленькой комнаты
      газовая плита в чёрном цвете есть?
      еда прилипает и подгорает
      цвет слишком ядовитый, хочу поспокойнее
      ничего не горит
      он не дымит и не искрит
      все живы и здоровы
      никакой опасности нет
      это не срочно и не ЧП
      она не обожглась, не волнуйтесь
      без травм, только вмятина
      с ребёнком всё в порядке, сломалась только игрушка
      током не бьёт
      не вздулся и не потёк
      дрель умерла окончательно
      батарея сдохла и не оживает
      планшет не просыпается
      колонка ни на что не реагирует
      телефон мёртвый, на кнопки не отвечает
      лампочка перегорела через неделю
      пылесос еле дышит, совсем не тянет
      от такой цены больно
      это удар по кошельку
      вы из меня всю кровь выпили
      от инструкции голова пухнет
      сердце упало, когда увидела, что раскупили
      убила бы того, кто делал этот сайт
      разрезал скотч ножом, чтобы открыть
      порвала упаковку, пока доставала
      срезал ярлык ножницами
      случайно прорезал коробку
      заказ застрял
      цены упали
      удобно лежит в руке
      уши от них не болят?
      ремешок кожу не натирает?
      на большую голову налезет?
      мне теперь с ним жить?
      он мне навсегда останется?
      у игрушки болтается голова
      у плюшевой собаки распорот живот
      он у меня живёт далеко
      она у нас дама с характером
      дочь ходит в музыкалку
      малой пошёл в первый класс
      вода не нагревается
