signals:
  harm_unclear:
    examples: |
      there's an odd smell from the heater and I have a headache
      a part is missing from the toy and my toddler has gone very quiet
      it tingles when I touch the metal case
      the charger gets too hot to hold
      the dog chewed it and now he's really sleepy
      The battery cover is open and I can't find the coin cell
      I count only 48 magnets and the baby was playing near them
      not sure if she swallowed it or dropped it
      he had something in his mouth and now it's gone
      my son keeps drooling and pointing at his throat
      she's been coughing ever since she played with the beads
      kid says his tummy hurts and one of the balls is missing
      found the cleaner bottle open next to my daughter
      there are tooth marks on the detergent pod
      his breath smells of the lamp oil
      the pill organiser is emptier than it should be and the twins were in the room
      paint is flaking off the rattle and she sucks on it
      the teether has split and the gel is gone
      my boy may have tasted the slime
      smells like burning plastic when it's on
      faint fishy odour near the socket
      I get a whiff of something like gas now and then
      there's a soft hiss behind the cooker
      the boiler flame has turned yellow and there's soot on the wall
      we all feel groggy whenever the stove is running
      the CO alarm beeped a few times then stopped
      my eyes sting and I feel sick in the room with the new mattress
      I get lightheaded driving with the heating on
      strong petrol smell inside the car
      sweet chemical smell coming off the battery
      the back of the phone is lifting like something's pushing it
      power bank looks a bit fatter than before
      the trackpad is bulging upward
      scooter makes a ticking noise while charging and is very warm
      some liquid is oozing from the battery compartment
      there are brown scorch marks around the plug
      the cable has gone soft and sticky near the end
      saw a little flash when I plugged it in
      it buzzes and crackles inside and the lights flicker
      thought I saw a wisp of smoke
      the breaker trips and the outlet feels hot
      I feel a slight buzz from the tap when the water heater is on
      the fridge handle gives me little nips
      copper is showing through the cord by the cot
      water is dripping into the power strip
      the night light in the nursery has started to melt
      is it normal for the blanket to leave a singed patch on the sheet
      the pressure cooker lid is stuck and the pot is groaning
      oven door glass is making cracking sounds while hot
      The wardrobe leans forward whenever my child pulls a drawer
      the bracket is coming out of the wall above the crib
      top bunk is sagging and creaking with my son asleep below
      car seat buckle pops open by itself while we drive
      the pram brake lets go on slopes
      brake pedal feels spongy and sometimes sinks to the floor
      the steering locked for a second at speed
      my skin is going red and itchy where the strap sits
      baby came out in spots after wearing it
      my lips feel funny after drinking from the flask
      feeling a bit off since I took the supplement
      heart's been fluttering since I used the massager
      my ears are still ringing after the earbud popped
      her eye is red and watering since the bubbles
      my vision's blurry after sitting by the UV lamp
      he bumped his head on it and just wants to sleep
      she took a tumble off it and won't use her arm
      the baby breathes strangely in this bouncer
      my newborn's chin drops to his chest and he looks pale
      he's not himself since playing with it
      something's wrong with my daughter, she's gone all clammy
      grandma's fall sensor went off and she isn't answering
      the monitor shows 195 over 120 and dad feels odd
      the oximeter says 86, is it broken or should I worry
      mum sounded muddled on the phone and then went silent
      heard a thud next door and the old lady isn't opening
      your courier is sitting on our steps looking grey
      the driver is holding his chest but says it's nothing
      the cat licked up the spill and is hiding
      string from the toy has vanished and the kitten won't eat
      puppy got into the silica packets
      our rabbit nibbled the wire and is sitting very still
      my dog is wobbly since we put the new collar on
      the birds went quiet after I heated the new pan
      we ate half before noticing the mould and I'm queasy
      the coating is chipping off into the baby's food
      a tip of the blade is missing and we've eaten the soup
      the injection site is hot and getting bigger
      my calf is swollen and sore since the flight
      still dizzy and numb hours after the anaesthetic
      I might have taken the dose twice
      probably nothing but my arm feels weird after that zap
      idk it kinda stinks like burnt wires n my head is spinning
      somthing is rattling in his chest since he chewd the toy
      there's a bit of blood on the toy and I don't know where from
      should I take her to a doctor after she licked it
      there's been an accident with the blender
      something happened to my kid on your trampoline
      I'm scared it's going to blow
      the thermometer cracked and there are silver droplets on the floor
      white powder came out of the parcel and my hands are prickling
      the adapter is so hot it left a mark on the desk
      my child sleeps unusually long next to the new humidifier and is hard to rouse
      we found a needle inside the plush she sleeps with
      the gas hose looks cracked and a little wet
      it gave a loud bang and now there's an acrid smell
      I don't feel well after using it
      he coughed up some pool water earlier and seems tired
      the rash seems to be spreading
      my fingers went white and numb after handling the fluid
      the canister is dented and feels icy round the valve
      the plug is too hot to touch
      the charger smells like burning plastic
      my phone's back is lifting as if the battery has swollen
      there was a spark when I plugged it in
      the kettle gives me a little tingle sometimes
      one of the magnets is missing and my son was playing with it
      I can't find the little battery and the baby was on the floor
      the doll's eye is gone and she had it in her mouth
      he's been coughing ever since he played with it
      she's come out in spots after wearing it
      I feel lightheaded whenever the heater is on
      the cable has melted a bit
      the cot side keeps dropping with the baby in it
      the wardrobe wobbles and leans towards the bed
      something leaked from the battery onto my fingers
      he fell off it and seems drowsy
      my chest feels tight since I used the spray
      I think I can smell gas near the cooker
      the cat has been sick since chewing the toy
      there's a sharp wire poking out of the teddy she's cuddling
      the hoverboard ticks and gets very hot while charging
      he licked the glue and I don't know if it's poisonous
      my power bank has puffed up
      the battery looks swollen
      it smells of burning
      the adapter gets scorching hot
      I feel ill after using it
      my eyes and throat burn when it's running
      I think he may have eaten a piece
      my skin has blistered where the band touches it
      we've all had headaches and nausea since the boiler went in
      he's been chewing the crayon, is that dangerous
      my daughter is acting strangely after playing with it
      the baby monitor's plug has gone brown and smells fishy
      my tablet is really hot and the screen is pushing out
      two of the little balls are missing from the game and my toddler keeps holding her belly
      ever since we put the new stove in everyone's had headaches
      the lamp buzzes and my hand felt odd after touching it
      she sucked on the paint brush, is that paint ok
      the high chair tipped, he seems ok but threw up once
      there's a whiff of something chemical from the mattress and my eyes are streaming
      Just checking when my second parcel arrives. The first had the straighteners, which crackle a bit and smell of hot plastic, but I'm using them anyway. Is it Thursday?
      my wrist is blistered under the watch
      is it bad if the battery is leaking on the kids toy
      something's wrong with my son after the trampoline
      what would happen if a toddler drank a bit of the bubble liquid
      how dangerous is it if a dog gets one of those sachets
      hypothetically, if a kid swallowed one of the balls, would it pass
      water is getting into the socket behind the dishwasher
      the heater trips the fuse every time and the plug is wet
      my chest is tight and my hands are shaking since it zapped me
      something is wrong with the baby
      he's gone very quiet and pale
      the adapter has started to melt
      I feel like I'm going to pass out
      от обогревателя странный запах и болит голова
      не могу найти батарейку от игрушки, а малыш притих
      корпус пощипывает, когда трогаешь
      блок питания так греется, что в руке не удержать
      собака погрызла и теперь какая-то вялая
      Одного магнитика не хватает, сын играл рядом
      не знаю, проглотила она или выплюнула
      что-то жевал, а теперь во рту пусто
      у ребёнка слюни текут и он отказывается есть после игры с мозаикой
      дочка покашливает с тех пор, как пропала бусина
      жалуется на живот, а шариков стало меньше
      застала внука с открытой бутылкой отбеливателя
      на капсуле следы зубов
      у малого изо рта пахнет стиральным порошком
      блистер пустой, а дети были одни в комнате
      с погремушки слезает краска, а он её облизывает
      прорезыватель лопнул, жидкости внутри нет
      вроде бы лизнула клей
      пахнет палёным, когда работает
      от розетки тянет горелой пластмассой
      иногда как будто попахивает газом
      за плитой что-то тихо шипит
      колонка коптит, а по утрам у всех тяжёлая голова
      как включим котёл, так клонит в сон и мутит
      датчик газа пару раз пропищал и замолк
      от нового шкафа режет глаза и першит в горле
      за рулём с печкой начинает кружиться голова
      в салоне несёт бензином
      от аккумулятора сладковатый химический запах
      у телефона крышку выдавливает изнутри
      повербанк вроде немного припух
      ноутбук выгнуло горбом в районе батареи
      самокат на зарядке щёлкает и очень горячий
      из отсека с батарейками что-то сочится
      вилка почернела и подплавилась
      провод стал мягкий и горячий
      при включении проскочила искорка
      внутри потрескивает и свет моргает
      показалось, что пошёл дымок
      выбивает автомат и чувствуется гарь
      вода из бойлера слегка покалывает руки
      машинка немного кусается током
      у шнура торчат жилы, а рядом ползает ребёнок
      на удлинитель капает вода
      ночник у кроватки начал оплавляться
      это нормально, что от грелки на простыне подпалина
      скороварка гудит, клапан не стравливает
      стекло духовки хрустит при нагреве
      Шкаф кренится, когда дочь открывает дверцу
      кронштейн выползает из стены прямо над диваном, где спят дети
      верхний ярус трещит и прогибается под сыном
      ремень автокресла сам отстёгивается на ходу
      коляска норовит сложиться вместе с малышом
      педаль тормоза временами проваливается
      руль на скорости подклинивает
      под ремешком кожа покраснела и жжёт
      у грудничка пошла сыпь после этого комбинезона
      после воды из термоса немеет язык
      что-то мне нехорошо после этих витаминов
      после массажёра сердце колотится с перебоями
      в наушнике хлопнуло, ухо заложило и звенит
      глаз у сына красный и слезится после мыльных пузырей
      посидели под кварцевой лампой, в глазах как песок
      стукнулся затылком и теперь всё время засыпает
      упала с горки и бережёт руку
      малыш как-то странно дышит в этом шезлонге
      в люльке у него голова заваливается и он бледнеет
      после игры ребёнок сам не свой
      с дочкой что-то не то, холодная и потная
      у бабушки сработала тревожная кнопка, трубку не берёт
      тонометр показывает 200 на 120, маме как-то не по себе
      оксиметр выдаёт 85, он врёт или пора волноваться
      отец заговаривается с утра, не пойму что с ним
      за стеной был грохот, пожилой сосед не открывает
      ваш курьер сидит в подъезде весь бледный
      грузчик держится за сердце, говорит пройдёт
      кот полизал лужицу от средства и забился под ванну
      дождик с ёлки пропал, а кошка не ест
      щенок распотрошил пакетик с гранулами
      хомяк погрыз кабель и сидит не шевелясь
      пса шатает после нового ошейника
      попугай нахохлился после того, как прокалили сковородку
      смесь оказалась просроченная, а ребёнок уже поел
      покрытие облезает прямо в детскую кашу
      от ножа откололся кусочек, а салат уже съели
      место укола горячее и опухает
      после перелёта отекла одна нога и ноет
      после наркоза до сих пор мутит и всё двоится
      кажется, я выпила лекарство два раза
      наверное ерунда, но после того разряда рука как чужая
      хз чёт воняет проводкой и башка кружится
      ребенок чтото сьел с пола возле коробки
      на игрушке кровь, не пойму откуда
      надо ли к врачу, если он это пососал
      у нас несчастный случай с вашей мясорубкой
      с ребёнком кое-что случилось на этих качелях
      боюсь, что оно сейчас рванёт
      градусник треснул, по полу блестящие шарики
      из посылки высыпался порошок, руки щиплет
      зарядник раскаляется так, что на столе пятно
      с новым увлажнителем сын сипит по ночам
      нащупали иголку в мишке, с которым она спит
      газовый шланг весь в трещинах
      был хлопок и теперь едко пахнет
      плохо себя чувствую после использования
      нахлебался в бассейне, теперь сонный и подкашливает
      пятна по телу вроде расползаются
      разбилась ртутная лампа в детской
      баллон помятый и у вентиля иней
      ребёнок сосал монетку от игры, и куда она делась, непонятно
      вилка такая горячая, что не дотронуться
      от зарядки несёт горелой пластмассой
      крышка телефона отходит, похоже, батарея вздулась
      розетка заискрила, когда включил
      чайник иногда пощипывает током
      не досчитались магнита, а с ним играл сын
      не могу найти маленькую батарейку, малыш ползал рядом
      у куклы пропал глаз, а дочь тянула её в рот
      после этой игрушки он всё время кашляет
      после браслета пошла сыпь
      при включённом обогревателе кружится голова
      провод немного оплавился
      бортик кроватки падает, когда в ней ребёнок
      из батарейки что-то вытекло мне на пальцы
      он с него упал и какой-то вялый
      после спрея тяжело в груди
      кажется, у плиты пахнет газом
      кота тошнит после того, как погрыз игрушку
      гироскутер на зарядке щёлкает и сильно греется
      лизнул клей, не знаю, ядовитый ли он
      аккумулятор вздулся
      повербанк распух
      пахнет горелым
      адаптер раскаляется
      мне плохо после него
      когда он работает, першит в горле и слезятся глаза
      кажется, он съел кусочек
      он искрит при включении
      кожа под ремешком покрылась волдырями
      с новой колонкой у нас всех тошнота и головные боли
      он сгрыз мелок, это опасно?
      дочка странно себя ведёт после этой игрушки
      вилка радионяни потемнела и пахнет рыбой
      планшет очень горячий и экран выдавливает
      из игры пропали два шарика, а малышка держится за живот
      с тех пор как поставили новую плиту, у всех болит голова
      лампа гудит, и рука после неё какая-то ватная
      она обсосала кисточку, эта краска не вредная?
      стульчик опрокинулся, вроде цел, но один раз вырвало
      от матраса тянет химией, глаза слезятся
      Хочу уточнить, когда придёт вторая посылка. В первой был утюжок, он потрескивает и пахнет горячим пластиком, но я пользуюсь. В четверг привезёте?
      под часами на запястье волдыри
      в детской игрушке потекла батарейка, это страшно?
      с сыном что-то не то после батута
      что будет, если малыш отпил немного мыльных пузырей
      это вредно, если ребёнок наелся пластилина
      чисто теоретически, если проглотить такой шарик, он выйдет сам?
      на шнуре стёрлась изоляция и виден металл
      вода попадает в розетку за посудомойкой
      от бойлера выбивает пробки и корпус мокрый, его трогать можно
      адаптер начал плавиться
      с малышом что-то не так
      кажется, я сейчас потеряю сознание
      сердце колет и рука немеет
      the toaster shocked me
      your lamp just shocked my wife
      it shocked me when I plugged it in
      the charger zapped me
      the iron shocked my hand
      got shocked by the heater
      the blender cut me
      the lid scalded me
      the earbud burned my ear
      the toy pinched her finger and it's swelling
      тостер бьётся током
      меня тряхнуло от лампы
      зарядка шарахнула током
      утюг дёрнул током жену
      блендер порезал мне руку
      крышкой ошпарило
      наушник обжёг ухо
      the toaster you sold us just sparked
      your hair dryer threw sparks this morning
      the blender at work started smoking
      that lamp from your shop flashed and crackled
      our new iron is spitting sparks
      the plug on your fan has melted
      the printer in our classroom is giving off smoke
      sparks came out of the back of it
      купленный у вас тостер искрит
      ваш фен сегодня утром заискрил
      на работе блендер из вашего магазина задымился
      в мастерской ваш удлинитель начал искрить
      новый утюг заискрил и затрещал
      у вашего вентилятора оплавилась вилка
      в классе ваша лампа вспыхнула и щёлкает
      у мамы на кухне мясорубка заискрилась
      из корпуса посыпались искры
      ваша зарядка задымилась в машине
