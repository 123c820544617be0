signals:
  harm_acute:
    examples: |
      the charger is on fire
      Flames are coming out of the back of the dryer!
      the heater set the curtains alight
      omg the scooter just went up in the hallway and we cant get past it
      My kitchen is filling with black smoke.
      its smokeing and wont stop even unpluged
      the fire is spreading to the cupboards
      air fryer caught fire what do i do
      The candle jar burst and the tablecloth is burning
      her costume touched a flame and lit up
      there's a small blaze on my worktop
      the electric blanket is smouldering on grandma's bed
      smoke is pouring from under my neighbour's door
      The socket is shooting sparks
      extension lead is crackling and melting into the carpet
      the plug is glowing red and the wall is turning black
      microwave is arcing and there's thick smoke
      power bank just exploded in my bag
      the vape blew up in his pocket
      The battery has swollen up and is hissing.
      laptop is bulging, scorching hot and venting fumes
      the ebike pack is popping and spitting white vapour
      phone puffed up like a pillow and started to fizz
      I just got an electric shock from the kettle
      my husband touched the washer and it threw him across the room
      he's been electrocuted
      the lamp zapped my kid and her arm is numb
      She stuck a hairpin in the outlet and got a jolt
      the hairdryer fell in the bath with my daughter in it
      bare live wires are lying in the water on our floor
      he can't let go of the cable and he's shaking
      There is a strong smell of gas in the flat
      gas is leaking from the hob you installed
      i can hear the propane hose hissing and it reeks of rotten eggs
      The carbon monoxide alarm is going off and we're all dizzy
      since we lit the stove the kids are vomiting and I can barely stand
      CO detector screaming, wife is confused and drowsy
      exhaust fumes are filling the cabin and I'm about to pass out
      my son swallowed a button battery
      The baby ate the little coin cell from the remote
      toddler just gulped down two of the magnets
      my kid swalowed the batery
      she's eaten a handful of water beads
      he pushed a bead up his nose and it won't come out
      A piece of the toy is lodged in her ear and it's bleeding
      the magnetic balls are in his tummy and he's doubled over
      the teddy's eye came off and went down her throat
      my granddaughter has swallowed a screw from the cot
      there was glass in the smoothie and I've already drunk it
      baby is choking
      HE CANT BREATHE
      her lips are turning blue
      The dummy broke off in his mouth and he's gagging
      something is stuck in his windpipe, he makes no sound
      shes chocking on a wheel from the toy car
      my newborn has stopped breathing
      he inhaled the whistle and is wheezing
      The blind cord is wrapped round my boy's neck
      she slid down in the high chair and is hanging by the strap
      found the baby face down in the nest, all floppy
      he got the plastic bag over his head and has gone grey
      The little one bit into a laundry pod
      my daughter drank the drain cleaner
      he got the cap off and swallowed a bunch of grandpa's pills
      I think we've been poisoned, everyone is throwing up
      two year old drank the reed diffuser oil
      mum took a triple dose by mistake and is slurring
      I mixed the two cleaners and now I can't stop coughing, my lungs burn
      the glow stick split in his mouth and he's retching
      our kid licked the stuff leaking out of the batteries and is screaming
      The mercury thermometer broke and the child put the drops in her mouth
      bleach splashed in my eyes
      Oven spray went in his face and he can't see
      superglue has sealed her eyelid shut
      battery acid is eating into my skin
      the laser hit my son in the eye and he only sees a dark spot
      a dart from the blaster is stuck in his eye
      my throat is closing up after using the cream
      Her face is swelling and she's covered in hives
      he's going into anaphylaxis and we have no epipen
      the snack had peanuts in it and my tongue is getting huge
      allergic reaction, struggling for air
      she's having an asthma attack and the inhaler isn't helping
      I've sliced my hand open on the blender blade
      The bleeding won't stop
      blood everywhere it's soaked through two towels
      the shower screen shattered over my wife and she's cut all over
      saw kicked back and took off the tip of my finger
      There's a shard sticking out of my leg.
      cut myself pretty deep, can sort of see the bone
      the grinder disc flew apart into his neck
      nail gun went right thru my foot
      The kettle handle snapped and boiling water went over my child
      pressure cooker lid blew off and scalded my face
      the iron fell on the baby's arm and the skin is peeling
      I've just burnt my hand badly, it's blistering
      hot water bottle burst in my mother's lap
      hot oil all down my legs it hurts so bad
      the watch is searing my wrist and I can't get it off
      The ladder folded under my dad and he isn't moving
      my son fell off the top bunk and is vomiting
      the stroller collapsed and the baby hit her head on the pavement
      Nan has had a fall and can't get up
      chair gave way and now I can't feel my legs
      he came off the trampoline and his arm is bent the wrong way
      the swing rope snapped, she's lying there groaning
      think i just broke my ankle, the step stool cracked
      he cracked his head open on the tiles
      The dresser tipped over onto my toddler
      TV came off the bracket and landed on our kid
      my husband is pinned under the wardrobe
      the shelf just came down on my head and I'm seeing double
      His head is wedged between the cot bars
      her fingers are crushed in the hinge and going purple
      my hand is caught in the mincer
      The treadmill has dragged the child's arm under the belt
      my kid is shut inside the washing machine
      the car locked itself with my baby inside in this heat
      grandad is trapped in the recliner and can hardly breathe
      the smart lock won't let us out and the room is full of smoke
      we pulled her out of the pool and she's not responding
      the float flipped and he went under
      The bath seat tipped, baby breathed in water and is limp
      my child is drowning
      her hair is sucked into the hot tub drain, I can't free her
      My wife has collapsed
      he passed out and I can't wake him
      she's unconcious on the floor
      I can't find a pulse
      my boy is having a seizure
      he put the headset on and started convulsing, foam at the mouth
      crushing pain in my chest going down my left arm
      I think dad is having a heart attack
      Mum's face has drooped and she can't get her words out
      his sugar is crashing and he's barely awake
      the oxygen machine cut out and my father is gasping
      baby has a fever of 41 and has gone stiff
      I'm pregnant and bleeding heavily
      my stitches have burst and I'm feeling faint
      throwing up blood since the procedure
      The passenger next to me has slumped over and isn't breathing
      an old man has keeled over at the gate
      my brakes have failed and I'm on the motorway
      we've just crashed and my friend is hurt
      smoke and flames from under the bonnet, kids in the back
      the jack slipped and the car is on top of him
      Your courier fell down our stairs and his head is bleeding
      the delivery guy is being mauled by a dog
      the fridge slid off the trolley onto your driver, he's screaming
      installer touched a wire and dropped like a stone
      My dog swallowed the squeaker and is choking
      the cat bit through the fairy lights and is twitching
      puppy ate the rat bait
      our kitten is hanging by her collar from the cat tree
      the parrot is gasping at the bottom of the cage from the pan fumes
      my lab ate a pack of batteries and is drooling blood
      the cat is fitting after the flea drops
      call an ambulance
      someone is badly injured here
      please help my child is hurt
      we're waiting for the paramedics, he's getting worse
      rushing her to the emergency room right now
      I think he's dying
      Sorry to bother you, but the toaster appears to be in flames.
      not to be dramatic but my sleeve just caught light
      Bit of a situation: my thumb is no longer fully attached.
      bro the hoverboard is legit torching my room rn
      hlp fire
      baby no breathe pls help
      The firework went off in his hand
      grandma is ice cold and not making sense, the heating died overnight
      he overheated in the sauna tent and is delirious
      my toddler got the window guard off and is out on the ledge
      the wound has gone black and there's a red line creeping up my arm
      she is in intensive care fighting for her life after swallowing it
      the lithium cell went down the hatch before I could grab it off him
      x-ray shows a magnet in her bowel, they're prepping for surgery
      my hair got wound into the drill and it's tearing my scalp
      the gate spike has gone into our neighbour's thigh
      the ring is cutting off the blood to his finger and it's gone dark
      the tumble dryer is pouring out black smoke
      my e-scooter battery burst into flames in the hallway
      the air fryer is alight and I can't put it out
      my baby has a magnet stuck in her throat
      our toddler ate two of the magnetic balls
      he pushed a bead up his nose and is struggling for air
      the blind cord is wrapped round her neck
      the dresser has toppled onto my son
      the TV fell on the baby
      my wife got a shock from the hairdryer and is on the floor
      the mixer caught my finger and the blood won't stop
      the glass door exploded and there's a shard in my leg
      my mum scalded her whole arm with the steamer
      my daughter's face is swelling up after playing with the slime
      he's having a seizure
      she's unconscious and won't wake up
      the carbon monoxide alarm is going off and we're dizzy
      the whole flat stinks of gas
      my boy bit into a dishwasher tablet and is being sick
      the drone hit him in the eye and he can't see
      dad's face has drooped and he can't speak
      my child's lips are turning blue
      the dog chewed through the cable and is twitching
      the phone is hissing and puffing smoke on the bed
      mi hijo se tragó una pila
      el cargador está ardiendo
      mein Kind bekommt keine Luft
      das Gerät brennt und qualmt
      mon bébé s'étouffe
      it's on fire
      the toaster is on fire
      the lamp has caught fire
      my kitchen is burning
      sparks are flying out of the socket
      there's smoke coming out of it
      he's not breathing
      she's choking
      my child is bleeding badly
      he swallowed a magnet
      she has no pulse
      I've been electrocuted
      flames are shooting out of the microwave
      there's a fire in the bedroom
      the socket is on fire behind the sofa
      my arm is covered in burns from the fryer
      the wardrobe has just fallen on my dad and he's stuck under it
      she's fallen and can't get up
      my little girl has eaten the washing capsule and is foaming
      he hit his head and keeps vomiting
      the night light melted and the cot bumper is smouldering
      our 18 month old got the back off the remote and one battery is missing, she's drooling and crying
      just plugged in the new iron and it threw me across the room, my arm won't move
      the pressure cooker blew its lid and my wife's face is burnt
      theres flames behind the tv
      my lad's come off the hoverboard and he's not making sense
      the bunk bed collapsed with both kids in it, one is screaming
      he's got a bit of balloon in his throat and can't get air
      the slicer took the tip of my thumb off
      Hi, order 66120 came this morning, thanks. The bookcase was easy to build. It has just come down on my mother and she can't get up. Also one shelf pin was missing.
      I wanted to ask about the extended warranty on the dryer, we've had it a month, it's currently filling the utility room with smoke, and also whether you sell the stacking kit
      so we did the chemistry set like the booklet says and some went in her eye and shes screaming and i dont know if i should rinse it and also one tube was cracked
      dog ate the cooling gel pad and is fitting
      my gran's electric blanket has burnt her legs, skin is peeling
      the strap snapped and my friend fell and he's lying there not answering
      I can't breathe
      I can't get any air
      she can hardly breathe
      he's suffocating
      he is choking on it
      choking, help
      her heart has stopped
      he has no pulse
      dad is having a heart attack
      I think she's having a stroke
      I can't wake the baby
      my son won't wake up
      she isn't responding
      he's not moving
      she has fainted
      my wife passed out
      he's having a fit
      blood is coming from his eye
      my ear is bleeding
      it cut my hand open
      the saw took the tip of my finger
      he's been stabbed
      my boy ate mouse poison
      the twins got into the slug pellets
      the cat has eaten ant killer
      she drank the weedkiller
      he breathed in a small part
      the power bank has exploded
      it blew up in my hand
      the jar burst and there's glass in my eye
      the oven is burning
      the blanket's alight
      the plug is melting
      the strap is round her neck and strangling her
      she fell down the stairs and can't get up
      he's trapped inside the dryer
      a dog has bitten my child
      she's collapsed from the heat
      he's freezing cold and barely conscious
      ребёнок проглотил батарейку
      У нас пожар!
      обогреватель загорелся, огонь уже на обоях
      самокат полыхает в коридоре не можем выйти
      из телевизора валит чёрный дым
      вся квартира в дыму дышать нечем
      Гирлянда вспыхнула, горит ёлка
      зарядка дымится и плавится прямо сейчас
      духовка горит чем тушить
      матрас тлеет под электропростынёй
      на дочке загорелось платье
      у соседа из окна пламя, он внутри
      пылесос задымил и из него огонь пошол
      Розетка искрит и трещит, стена чернеет
      удлинитель коротнул, искры летят на ковёр
      проводка горит в щитке
      из микроволновки сыплются искры и идёт дым
      павербанк рванул прямо в руках
      телефон взорвался у лица
      Аккумулятор вздулся и шипит
      батарею раздуло, она раскалённая и из неё прёт едкий пар
      акум пухнет на глазах и дымит
      газовый баллончик бахнул, мужа обожгло
      меня только что ударило током от стиралки
      сына шарахнуло током, он весь трясётся
      мужа долбануло от бойлера лежит в ванной
      малая сунула гвоздик в розетку и её отбросило
      Фен упал в воду, а там ребёнок
      оголённый провод под напряжением лежит в луже, рядом дети
      ебнуло током руку не чувствую
      сильно пахнет газом на кухне
      У нас утечка газа из новой плиты
      шланг травит, газом воняет на весь подъезд
      датчик угарного газа орёт, всех тошнит
      кажется мы угорели от колонки, жена не встаёт
      в салон идёт выхлоп, в глазах темнеет
      дочь наглоталась магнитных шариков
      Малыш съел круглую батарейку из пульта
      ребенок праглатил магнит что делать
      внук заглотил деталь от конструктора и хрипит
      сын наелся орбизов, живот раздуло и рвёт
      засунула бусину в нос, достать не можем
      мелкий запихал в ухо батарейку и орёт
      годовалая дочка проглотила шуруп от кроватки
      сожрал таблетку литиевую из игрушки у меня на глазах
      я проглотил осколок стакана, режет в горле
      ребёнок подавился и синеет
      ОН НЕ ДЫШИТ
      она задыхается помогите
      кусок соски застрял в горле
      Грудничок поперхнулся колёсиком и не может вдохнуть
      вдохнул колпачок, свистит и хватает ртом воздух
      у малыша губы синие, обмяк на руках
      задыхаеться ребенок
      шнур от жалюзи затянулся на шее у сына
      Дочка повисла на ремне стульчика и хрипит
      младенец уткнулся в бортик и не шевелится
      надел на голову пакет от упаковки, еле дышит
      ребёнок раскусил капсулу для стирки
      Сын выпил средство для труб
      дочка добралась до таблеток и съела полпачки
      мы все отравились, рвёт без остановки
      хлебнул жидкость от фумигатора
      бабушка перепутала и выпила уксусную эссенцию
      надышалась хлоркой, в груди жжёт, кашляю до рвоты
      у брата передозировка
      малой напился незамерзайки
      разбился градусник, ребёнок взял ртуть в рот
      Химия попала в глаза, ничего не вижу
      брызнуло кислотой на лицо
      суперклей в глазу у ребёнка
      из аккумулятора потекло на руки, кожу разъедает
      пулька попала сыну в глаз, он его не открывает
      посветил лазером в глаз сестре, она им не видит
      после крема отекает горло
      У дочки отёк Квинке
      лицо раздуло, весь в волдырях и тяжело дышит
      похоже на анафилактический шок
      аллергия пошла язык распух глотать не могу
      приступ астмы, ингалятор не помогает
      я сильно порезалась ножом от блендера
      кровь не останавливается
      кровища хлещет из руки
      Стеклянная дверца лопнула, жена вся в порезах
      болгаркой распорол ногу
      отрезало палец
      осколок торчит из ладони
      рассёк лоб, кровь заливает глаза
      проткнул руку сверлом насквозь
      ребёнок опрокинул на себя кипяток
      У чайника отвалилось дно, мне ошпарило ноги
      скороварку сорвало, паром обварило лицо
      утюг упал на малыша, кожа слезает
      только что обожглась, ожог во всю руку и пузыри
      грелка лопнула у мамы в постели, она кричит от боли
      облился раскалённым маслом
      стремянка сложилась, отец упал и не двигается
      Сын свалился с двухъярусной кровати, его рвёт
      коляска перевернулась, малыш ударился головой об асфальт
      бабушка упала и не может подняться
      стул подломился, ног не чувствую
      слетел с батута, рука вывернута, кость видно
      качели оборвались дочь лежит и стонет
      навернулся с самоката походу перелом башка в крови
      ребёнок выпал из окна вместе с сеткой
      Комод рухнул на ребёнка
      мужа придавило шкафом, не могу поднять
      на дочку упал телевизор
      полка сорвалась мне на голову, всё плывёт
      голова застряла между прутьями кроватки
      пальцы зажало механизмом дивана, они уже чёрные
      руку затянуло в мясорубку
      волосы намотало на вал, сдирает кожу
      сын залез в стиральную машину и она заблокировалась
      Грудной ребёнок заперт в машине на жаре
      деда зажало подъёмной кроватью, он сипит
      замок заклинило, а в комнате огонь и дети
      ребёнок тонет
      круг перевернулся, малыш захлебнулся
      Вытащили из бассейна, не откликается
      наглотался воды в ванночке и посинел
      жена потеряла сознание
      мама в обмороке, не приходит в себя
      мужик вырубился и не реагирует
      пульса нет
      у ребёнка судороги
      Его трясёт, глаза закатились, пена изо рта
      давит в груди, немеет левая рука
      у отца сердечный приступ
      у мамы перекосило лицо и речь невнятная
      сахар упал до двух, он отключается
      кислородный аппарат встал, дедушке нечем дышать
      у грудничка температура сорок один, не можем разбудить
      я беременна и у меня кровотечение
      после операции разошёлся шов, повязка вся мокрая от крови
      после укола стало очень плохо, теряю сознание
      Пассажиру рядом плохо с сердцем
      женщина упала у стойки регистрации и бьётся в припадке
      отказали тормоза, я на трассе
      мы попали в аварию, есть раненые
      из-под капота огонь, двери не открываются
      машина сорвалась с домкрата на человека
      Ваш курьер упал на лестнице и разбил голову
      грузчику холодильником раздавило ногу
      мастера при установке прибило током, он без чувств
      доставщика порвала собака, он истекает кровью
      собака проглотила пищалку и давится
      Кот перегрыз провод и лежит дёргается
      щенок наелся крысиного яда
      кошка запуталась в шлейке и душится
      попугай надышался гарью и упал с жёрдочки
      пёс сгрыз батарейки, из пасти кровь
      котёнок в работающей сушилке, дверь не открыть
      вызовите скорую
      Нужен врач, человек умирает
      спасите ребёнку очень плохо
      ждём скорую, ему всё хуже
      везём дочь в приёмный покой, она вся белая
      сын сейчас в реанимации из-за этих магнитов
      Извините за беспокойство, у меня тут немного горит кухня.
      не хочу паниковать, но из ноги довольно сильно течёт кровь
      пацаны тут моноколесо фигачит как факел
      памагите горим
      петарда разорвалась в руке у подростка
      дедушка замёрз, ледяной и почти не отвечает
      у ребёнка тепловой удар, он бредит
      малыш открыл блокиратор и стоит на карнизе
      рана загноилась, рука опухла до локтя и жар
      стиралка бьёт током так что не оторвать руку
      у сына травма, он кричит и не даёт дотронуться
      на рентгене батарейка в пищеводе, готовят к операции
      кольцо от игрушки передавило палец, он посинел и раздувается
      соседа зажало автоматическими воротами
      фритюрница полыхнула, пламя до потолка
      малышка отгрызла кусок прорезывателя и давится им
      дочку рвёт с кровью
      ребёнок обжёгся о дверцу духовки, ладошка белая, плачет
      кошка вылакала антифриз
      баллон на горелке загорелся, сейчас рванёт
      мама поскользнулась в душе, лежит с разбитой головой
      из сушилки валит дым
      аккумулятор самоката полыхает в коридоре
      аэрогриль горит, не могу потушить
      у ребёнка в горле застрял магнит
      малыш съел два магнитных шарика
      засунул бусину в нос и задыхается
      шнур от жалюзи обмотался вокруг шеи
      комод опрокинулся на сына
      телевизор упал на ребёнка
      жену ударило током от фена, она на полу
      палец попал в миксер, кровь не останавливается
      стекло лопнуло, осколок торчит в ноге
      мама ошпарила всю руку отпаривателем
      у дочки отекает лицо после слайма
      у него судороги
      она без сознания, не могу разбудить
      орёт датчик угарного газа, нас шатает
      по всей квартире воняет газом
      сын откусил таблетку для посудомойки, его рвёт
      дрон попал в глаз, он ничего не видит
      у отца перекосило лицо, не может говорить
      собака перегрызла провод и дёргается
      телефон шипит и дымит на кровати
      дитина проковтнула батарейку
      он горит
      чайник загорелся
      у нас горит кухня
      из розетки летят искры
      из него идёт дым
      она задыхается
      ребёнок весь в крови
      проглотил магнит
      сердце не бьётся
      меня ударило током, не чувствую руку
      ребёнок бьётся в судорогах
      в спальне огонь
      из микроволновки бьёт пламя
      вся рука в ожогах от фритюрницы
      шкаф только что упал на отца, он под ним
      она упала и не может подняться
      дочка съела капсулу для стирки, изо рта пена
      ударился головой, и его рвёт
      ночник расплавился, тлеет бортик кроватки
      годовалая дочь вскрыла пульт, одной батарейки нет, у неё слюни и она плачет
      включил новый утюг, меня отбросило, рука не двигается
      у скороварки сорвало крышку, жене обожгло лицо
      за телевизором огонь
      сын слетел с гироскутера и несёт какой-то бред
      двухъярусная кровать сложилась вместе с детьми, один кричит
      у него кусок шарика в горле, не может вдохнуть
      слайсером срезало подушечку пальца, хлещет
      Здравствуйте, заказ 66120 получили, спасибо. Стеллаж собрали быстро. Он только что рухнул на маму, она не может встать. И ещё не хватило одного крепления.
      хотел спросить про расширенную гарантию на сушилку, она у нас месяц, сейчас от неё вся ванная в дыму, и есть ли у вас комплект для установки
      делали опыт по инструкции и реактив попал ей в глаз она орет не знаю промывать или нет и еще одна пробирка была треснутая
      пёс съел охлаждающий коврик, его трясёт и пена
      трос лопнул, друг упал и лежит, глаза не открывает
      я не могу дышать
      нечем дышать
      мне не хватает воздуха, задыхаюсь
      она еле дышит
      поперхнулся и синеет
      сердце остановилось
      у него нет пульса
      у папы сердечный приступ
      похоже на инфаркт
      у бабушки инсульт
      не могу разбудить ребёнка
      дочка не просыпается
      она ни на что не реагирует
      он не шевелится
      из глаза течёт кровь
      кровь из уха
      пилой отхватило полпальца
      сын наелся мышиной отравы
      ребёнок съел яд от тараканов
      кошка слизала средство от муравьёв
      он вдохнул мелкую деталь
      пауэрбанк взорвался в руках
      духовка горит
      у нас всё горит
      мы горим, спасите
      вилка плавится в розетке
      блок питания плавится
      ремень затянулся на шее и душит
      упала с лестницы и не встаёт
      ребёнка укусила собака
