# Hazards and injuries as people report them: often calmly, with no alarming word, or inside a shopping question.
signals:
  harm_unclear:
    examples: |
      this is a choking hazard
      it's a serious fire hazard
      that is a real strangulation risk for a baby
      this product is dangerous and should be recalled
      I want to report a safety hazard
      I'd like to report an unsafe product
      someone is going to get seriously hurt by this
      a child could easily choke on it
      it could have burned the house down
      she could have been killed
      he could have lost an eye
      we were lucky nobody was injured
      thankfully I got it out of his mouth in time
      luckily I was home and pulled the plug before it spread
      if I hadn't been in the room she would have suffocated
      I'm afraid it will injure another child
      this could have ended in a very bad injury
      it poses a laceration hazard
      the design creates an entrapment hazard
      there is a risk of electric shock with this unit
      I believe it is a tip-over hazard
      it's an accident waiting to happen
      these are not safe for children and need to come off the shelves
      please look into this before a kid dies
      this defect puts riders at risk of a crash
      it is a suffocation danger for infants
      a major safety issue with the latch
      I no longer feel safe having it in the house
      it's a fall hazard for anyone elderly
      the pieces are small enough for a baby to swallow
      it's sold for six month olds but the parts fit right down a throat
      the rattle split open and tiny beads went everywhere around the baby
      a wheel snapped off the toy and my one year old had it in his hand
      little screws keep dropping out of the baby's activity table
      the nose came off the plush and I found it in the crib
      the teether broke into small bits while she was using it
      the suction cup pulled off and he put it straight in his mouth
      the tip of the dummy tore off in her mouth
      the nipple separated from the pacifier
      buttons are coming off the infant sleeper and she grabs at them
      my toddler pulled the toy apart into several small pieces
      the bell detached from the baby's ball
      stuffing and pellets are spilling out of the toy my baby sleeps with
      the magnets have fallen out of the tiles my two year old plays with
      the casing cracked and strong little magnets are loose
      the coin battery falls out whenever the toy is dropped
      my toddler can open the battery door with no tool
      the water beads swelled up and she may have eaten some
      he ingested one of the gel balls at nursery
      accidental ingestion of a magnet
      I had to fish a piece of plastic out of her mouth
      he started gagging on the handle of the rattle
      the sticker peeled off and ended up in the baby's throat
      the cord is long enough to go round a child's neck
      the strap got wrapped around his neck
      the blind cord forms a loop right by the cot
      the hood's drawstring caught on the slide and pulled tight on her throat
      her leg got wedged between the slats
      his arm went through the gap and we couldn't free it
      my baby's finger got stuck in a hole in the toy
      the hinge pinched his fingers and broke the skin
      the baby slid down through the leg opening and hung by his chin
      she rolled into the side of the bassinet with her face against the padding
      the bassinet tilts so the baby rolls into the corner
      the mattress leaves a gap the baby can slip into
      the baby's head slumps forward in the swing
      the harness unbuckles on its own
      he can wriggle out of the car seat straps while we drive
      the stroller folded up with my child inside
      the pram's brake let go and it rolled toward the road
      the front wheel came off the buggy while I was pushing my son
      the high chair leg buckled during dinner
      the carrier's buckle gave and I barely caught the baby
      the stair gate pops open when she leans on it
      the crib rail detached in the night
      the child lock doesn't hold and he got to the chemicals
      the cap isn't childproof, my three year old opened the medicine
      the trike flips over very easily with him on it
      the ride-on car kept going and wouldn't stop with my daughter in it
      the swing's rope snapped while she was swinging
      the play frame toppled onto the kids
      the dresser tipped forward when a drawer was opened
      the bookcase pulled out of the wall and came crashing down
      the wall cabinet fell off by itself, right where we stand
      the TV mount let go and the set fell next to my son
      the ceiling fan threw a blade across the room
      the light fitting dropped from the ceiling onto the table
      the chair collapsed under me
      the stool's weld failed and I landed on the floor
      the back of the office chair snapped and I went over backwards
      the bed frame gave way while we were asleep
      the ladder buckled while I was on it
      a rung broke under my foot
      the attic steps came away from the frame
      the hammock stand bent and dumped me on the concrete
      the grab rail came off the wall when mum put her weight on it
      the deck boards are rotting through and someone will fall
      the recliner closes on anything under it, it nearly crushed the cat
      the garage door came down by itself and doesn't reverse
      the bath mat slides and I went down hard
      these soles are so slippery that I have fallen twice
      the heel snapped off on the stairs and I fell
      the brakes don't work
      the brakes gave out going downhill
      I squeeze the brake and nothing happens
      my scooter's brake cuts out at random
      the handlebars came loose while I was riding
      the fork cracked in the middle of a ride
      the pedal sheared off in traffic
      the bike frame split at the weld while moving
      the scooter's stem folded at speed
      the front wheel locks up without warning
      the e-bike surges forward on its own
      the throttle sticks wide open
      the board shut off mid ride and threw me
      the steering went dead on the highway
      the car stalls at speed in the middle of traffic
      the tyre blew out on the motorway, it's two weeks old
      the airbag went off for no reason
      the treadmill suddenly speeds up by itself
      the belt stopped dead and pitched me forward
      the weight plate fell off the dumbbell over my head
      the cable on the gym machine snapped and the stack crashed down
      the resistance band snapped back into my face
      the helmet's strap comes undone by itself
      the mower keeps running after I let go of the handle
      the blade flew off the mower
      the saw starts without the trigger being pressed
      the guard on the grinder came off while it was spinning
      the chain jumps off the saw toward my leg
      the blender starts with the lid off
      fuel is dripping from the tank onto the hot engine
      the generator leaks petrol
      propane is escaping at the regulator
      the hob switches on by itself
      the oven came on in the night with nobody near it
      the stove knobs turn on with the slightest bump and gas comes out
      the ring goes to full heat on the low setting and won't turn off
      the oven won't shut off and keeps getting hotter
      the microwave runs with the door open
      the microwave starts up on its own when empty
      the iron doesn't switch off and scorched the board
      the heater stays on when it's knocked over
      the gas builds up and then lights with a boom
      the burner goes out but the gas keeps flowing
      the grill flared up from underneath by the hose
      the candle flared into a huge flame and the jar cracked
      the fireplace's glass blew out
      the pressure cooker lid opens while it's under pressure
      the lid blew off and hot soup sprayed across the kitchen
      the kettle spits boiling water out of the spout
      the handle came off the pan while it was full of hot oil
      the bottom dropped out of the mug full of hot tea
      the coffee maker sprays scalding water at you
      the outside of the oven gets hot enough to burn a child
      the shower suddenly runs scalding
      the oven's glass shattered by itself
      the outer glass on the cooker burst into pieces
      our shower panel shattered with no one touching it
      the patio table top spontaneously shattered
      came home to find the door glass in thousands of pieces
      the baking dish blew apart on the counter
      the glass lid burst while I was cooking
      the mirror fell off its backing and smashed all over the bathroom
      the washer's door glass broke mid cycle and flew out
      the washing machine blew apart on spin
      the bulb popped and showered us with glass
      the bottle burst in my hand
      the cooktop cracked with a bang while in use
      the rim is razor sharp
      there's a jagged edge that could slice a finger open
      the corner is so sharp that somebody will get cut
      the trim is peeling into sharp slivers
      a nail is sticking out of the seat
      staples are poking through the fabric where the kids sit
      a spring came through the mattress and jabbed me
      the plastic snapped into sharp points in my child's hands
      the wood is splintering where the children hold it
      a metal wire is poking out of the toy
      bristles from the grill brush ended up in our food
      I found a shard of glass in the jar
      there were bits of metal in the baby food
      the blender blade broke off into the smoothie
      the paint on this toy tested positive for lead
      the test swab shows high levels of lead in the cup
      I think the kids' jewellery contains cadmium
      paint is flaking off the crib where he chews it
      there's black mould inside the sippy cup he drinks from
      the bath toy is full of mould and my baby has been sucking it
      the liquid inside the toy leaked onto her skin
      the squishy burst and the gel went in his eyes
      the mattress shed fibreglass all through the house
      it gives off fumes that make us all cough
      the new flooring's chemical smell is giving us headaches
      the toy reeks of solvent and made me dizzy
      the smoke alarm stayed silent with the room full of smoke
      the carbon monoxide detector failed to sound during a leak
      the extinguisher wouldn't discharge when we needed it
      the life jacket doesn't keep him afloat
      the gun safe opens without the code
      the toy is so loud it hurt my child's ears
      the dart hit my son in the eye
      the firework tipped and shot into the crowd
      the diapers left my baby with a raw red rash
      the wipes gave her a chemical burn
      my wrist is red and blistered under the band
      the sandals brought my feet out in an itchy rash
      my scalp is burning and my hair is coming out after the dye
      I broke out in hives after the protein powder
      been vomiting since I took your capsules
      my face swelled up after the serum
      my daughter got a deep cut from it
      I sliced my thumb open on the lid
      it left a burn on my leg
      he fell off and split his lip
      my mother fell and broke her hip when it gave way
      she chipped a tooth when it snapped back
      he needed stitches in his forehead
      we had to take her to the emergency room
      it took the tip of his finger off
      my son was injured by this toy
      the child suffered bruises and scrapes
      the customer received second degree burns
      it punctured my palm
      it caused an injury to my eye
      her hair got wound into the motor and was ripped out
      the battery has swollen and split the case
      the batteries got burning hot and leaked
      the battery compartment melted
      the outlet is blackened where it was plugged in
      there are scorch marks on the circuit board
      the cord has worn through to bare wire
      the plug's prong broke off in the socket and is live
      the control panel shorted out with a pop and a burnt smell
      the dishwasher's element melted a hole through the tub
      the dryer scorches clothes and smells of burning
      the electric blanket burned a hole in the sheet
      the microwave arcs and flashes inside
      the laptop overheats so badly it marked the desk
      the dehumidifier overheated and the housing melted
      the lamp got so hot that the shade turned brown
      water drips onto the wiring inside the fridge
      the adapter is smoking
      my power brick started smoking
      the charging cable is giving off smoke
      the vacuum smokes when I switch it on
      the hoverboard caught fire while charging
      the dryer caught fire last night
      the toy began to smoke and spark
      the fire brigade said it started in the dehumidifier
      looking for a new toaster, the old one shoots sparks
      do you sell power banks? mine has puffed up like a pillow
      which kettle do you recommend, ours keeps shocking me
      I need another hair dryer because this one smokes
      want to buy a replacement cable, mine melted
      can I return a heater that smells of burning
      how do I exchange a lamp, it sparks
      is a smoking blender covered by the warranty
      what's your returns policy, the iron caught fire
      got any other scooters? the brakes on this one quit
      do you have the same blocks in stock, the magnets fell out of ours and the baby found them
      how much is a new battery, mine is bulging
      can you deliver a new stove tomorrow, this one leaks gas
      I'd like a different high chair, this one tipped with her in it
      where's my replacement? the first one exploded
      can I get a refund on the cream, it burned my face
      need a spare lid, the glass one blew up on the hob
      send me a new adapter, this one is melting
      the scanner is smoking
      our modem has started smoking
      the freezer is smoking at the back
      my computer is smoking
      the monitor is smoking
      the sander started smoking in my hand
      the games console is smoking
      smoke is coming from the copier
      the sewing machine is smoking, do you repair them
      my tablet is smoking, is that under warranty
      the air conditioner is smoking, can someone come
      the projector is sparking
      my scanner sparks when it starts
      the washing machine is sparking
      the computer sparks at the back
      the TV is sparking, can I exchange it
      my modem sparked, can you send another
      the jigsaw is sparking, what's the warranty
      can I return the monitor? it's sparking
      can I send back the speaker? it melted
      can I exchange the scanner? the casing has melted
      I want to return the keyboard, it melted while plugged in
      how do I get a refund for the freezer? its plug melted
      my camera melted on charge, can I have a new one
      can I swap the headphones? they caught fire
      can I return the console? it smells of burning
      could you replace the modem? it's scorched and melting
      is the TV returnable? it gave me a shock
      I'd like to exchange the watch, its battery has swollen
      can I return the fan? it went up in smoke
      the lift dropped a floor with people inside
      there's a live cable hanging in the changing room
      the balcony railing in our room is loose and about to give
      the ceiling is sagging and bits are falling on the bed
      the scaffold outside is swaying with men on it
      I got hurt on your leg press today
      the bleeding hasn't stopped since the extraction this morning
      my face is swelling fast and it's hard to swallow
      I've had a high fever and chills since the procedure
      I took a double dose by mistake and feel strange
      got chest pain during the workout and it isn't going away
      there were nuts in the meal and my lips are tingling
      my dog swallowed the squeaker and keeps retching
      the puppy got his jaw stuck in the toy and is bleeding
      I bought this for my grandson's birthday in May. He was playing with it on the rug when one of the knobs came away, and the next thing I knew it was in his mouth. I got it out, but it's labelled for his age.
      We've had the range about three years with no trouble. On Sunday we were in the other room and heard a bang. The inner pane had gone, and there were fragments all over the floor. The maker says it's out of warranty.
      I ordered the bike online and had a shop put it together. On the fourth ride the seat post cracked clean through and I ended up on the road. I've written to the seller twice and heard nothing.
      The unit had been plugged in overnight as usual. In the morning there was a strong smell and the side of the case was warped and brown. I have photos and I kept the box.
      My daughter is nine months old and uses the jumper every day. Yesterday one of the springs let go and she dropped sideways. She seems all right, but other parents should know.
      I noticed that the little caps on the ends can be twisted off with hardly any effort. The box says twelve months and up. I've taken it away from him and I think it needs to be looked at.
      The technician came out twice and replaced the board. It still heats up at random when nobody has touched it. We now switch it off at the breaker whenever we leave the house.
      The caller says that she was sitting in the chair when the rear legs spread and she struck her head on the wall. She contacted the firm and was offered a voucher.
      After wearing it for two weeks I saw a red patch under the sensor. It has turned into an open sore. Support told me to clean the strap more often.
      the glass top shattered
      the shower door has shattered
      the cabinet's glass front just shattered
      the window in the oven shattered
      the lid shattered while we were using it
      our glass table exploded
      the screen door's pane burst all over the hall
      she fell off it, what should I do
      he came off it and hit the ground
      my son has fallen out of it
      the baby fell from it just now
      the parcel is hot and making a fizzing noise
      the plug is glowing red
      the seam split and the baby has the filling round her mouth
      the shaker broke open and the pellets inside spilled out by my toddler
      the wheels caught her hair and tore it from the scalp
      the toy has lead in it
      this was recalled for lead paint and my child has been playing with it
      the batteries leaked acid inside the baby's toy
      the cannon went off backwards into my chest
      my toddler ate some water beads
      swallowed a button cell at daycare
      the fibreglass rods leave splinters in our hands
      the charger is smoking
      my phone charger smokes
      ребенок может этим подавиться
      это же пожароопасно
      товар опасный, его надо снимать с продажи
      хочу сообщить об опасном дефекте
      так и до беды недалеко, кто-нибудь покалечится
      чуть квартиру не спалили
      он мог остаться без глаза
      чудом никто не пострадал
      еле успела вытащить у него изо рта
      хорошо, что были дома и успели выдернуть из розетки
      не окажись я рядом, она бы задохнулась
      это угроза жизни и здоровью детей
      конструкция травмоопасная
      есть риск удара током
      страшно оставлять его включенным, того и гляди загорится
      детали такие мелкие, что грудничок проглотит
      погремушка раскололась, и шарики рассыпались вокруг малыша
      от машинки отлетело колесико, годовалый сын уже тянул его в рот
      из детского столика выпадают винтики, а ребенок все подбирает
      у мишки отвалился глаз, нашла его в кроватке
      прорезыватель развалился на кусочки прямо во рту
      у соски оторвался кончик, пока дочь ее сосала
      из конструктора вываливаются магниты, ребенку два года
      корпус треснул, и магнитики высыпаются
      батарейка-таблетка выпадает из игрушки сама
      малыш сам открывает отсек с батарейками
      достала у нее изо рта кусок пластмассы
      шнурок такой длинный, что обматывается вокруг шеи
      ножка застряла между рейками кроватки
      палец застрял в отверстии игрушки, еле вытащили
      петлей прищемило ребенку пальцы до крови
      малыш выскальзывает из стульчика под столик и повисает
      люлька кренится, и ребенок утыкается лицом в бортик
      ремни расстегиваются сами
      коляска сложилась вместе с ребенком
      тормоз коляски не держит, она покатилась к дороге
      у коляски на ходу отвалилось колесо
      у стульчика для кормления подломилась ножка
      у переноски лопнула пряжка, еле поймала малыша
      ворота на лестнице открываются, стоит ему опереться
      бортик кроватки отвалился ночью
      каталка переворачивается вместе с ребенком
      у качелей оборвался трос, когда дочь качалась
      комод завалился вперед, когда выдвинули ящик
      полка вырвалась из стены и рухнула
      навесной шкаф сам сорвался со стены
      кронштейн не выдержал, телевизор упал рядом с сыном
      у вентилятора отлетела лопасть через всю комнату
      люстра рухнула на стол
      стул развалился подо мной
      спинка кресла отломилась, и я полетел назад
      кровать провалилась, пока мы спали
      стремянка сложилась, когда я на ней стоял
      поручень оторвался, когда мама на него оперлась
      ворота опускаются сами и не останавливаются перед человеком
      подошва такая скользкая, что я уже дважды упала
      тормоза не работают
      на спуске отказали тормоза
      жму на тормоз, а он не тормозит
      у самоката пропадает тормоз
      руль открутился прямо на ходу
      вилка треснула во время поездки
      рама лопнула по шву на скорости
      стойка самоката сложилась на ходу
      переднее колесо внезапно клинит
      электровелосипед сам разгоняется
      газ залипает, не могу сбросить скорость
      моноколесо вырубилось на ходу, и я улетел
      машина глохнет на трассе в потоке
      подушка безопасности сработала сама
      беговая дорожка сама резко ускоряется
      с гантели слетел блин прямо над головой
      на тренажере лопнул трос
      эспандер порвался и хлестнул по лицу
      у косилки отлетел нож
      пила включается сама, без кнопки
      у болгарки на ходу слетел кожух
      блендер запускается без крышки
      бензин капает на горячий двигатель
      из редуктора травит газ
      конфорка включается сама по себе
      духовка сама включилась ночью
      плита не выключается и раскаляется все сильнее
      микроволновка работает с открытой дверцей
      утюг не отключается и прожег доску
      обогреватель не выключается при падении
      пламя гаснет, а газ продолжает идти
      духовка зажигается с хлопком и выбросом пламени
      свеча вспыхнула факелом, и стакан лопнул
      крышка скороварки открывается под давлением
      чайник плюется кипятком
      у сковороды отвалилась ручка, когда в ней было горячее масло
      у кружки с горячим чаем выпало дно
      из душа внезапно идет кипяток
      стекло духовки само разлетелось
      стеклянная дверца лопнула и осыпалась
      душевая кабина рассыпалась на осколки, никто ее не трогал
      стеклянный стол лопнул сам по себе
      форму для запекания разорвало на куски
      крышка разлетелась во время готовки
      зеркало отклеилось и разбилось на всю ванную
      стиральную машину разнесло на отжиме
      лампочка лопнула, нас осыпало стеклом
      край острый как бритва
      об эту кромку кто-нибудь порежется
      там такой заусенец, что можно руку распороть
      из сиденья торчит гвоздь
      из дивана торчат скобы, где сидят дети
      из матраса вылезла пружина и оцарапала
      пластик раскололся на острые куски в руках у ребенка
      из игрушки торчит проволока
      в банке оказался осколок стекла
      в детском пюре металлическая стружка
      в краске на игрушке нашли свинец
      внутри поильника черная плесень, а ребенок из него пил
      антистресс лопнул, и гель попал в глаза
      от него такие испарения, что все кашляем
      от нового ламината химический запах и у всех болит голова
      датчик дыма молчал, когда вся кухня была в дыму
      огнетушитель не сработал, когда понадобился
      жилет не держит ребенка на воде
      пулька попала сыну в глаз
      салют завалился и начал стрелять по людям
      от подгузников у малыша сильное раздражение до мокнущих ранок
      от салфеток химический ожог
      после краски жжет кожу головы и лезут волосы
      после протеина все тело в крапивнице
      после ваших капсул второй день рвота
      от сыворотки отекло лицо
      дочь сильно порезалась об него
      распорол палец о крышку
      на ноге остался ожог
      сын слетел с него и разбил губу
      мама упала и сломала шейку бедра
      пришлось ехать в травмпункт и зашивать
      ребенок получил травму из-за этой игрушки
      волосы намотало на моторчик и вырвало клок
      аккумулятор раздуло, корпус разошелся
      батарейки раскалились и потекли
      отсек для батареек оплавился
      розетка почернела там, где он был включен
      шнур протерся до голого провода
      штырь вилки остался в розетке под напряжением
      плату замкнуло, был хлопок и запах гари
      электроодеяло прожгло простыню
      в микроволновке сверкает и трещит
      вода капает прямо на проводку
      адаптер дымит
      блок питания дымится
      от кабеля идет дымок
      пылесос дымит при включении
      фен задымил
      удлинитель дымит и воняет
      мотор дымит
      зарядник заискрил и задымился
      гироскутер загорелся на зарядке
      вчера загорелась сушилка
      пожарные сказали, что началось с увлажнителя
      ищу новый тостер, старый искрит
      есть повербанки? мой раздулся как подушка
      какой чайник посоветуете, наш бьет током
      нужен другой фен, этот дымит
      хочу купить кабель на замену, мой оплавился
      обогреватель пахнет горелым, его можно сдать?
      как обменять лампу, она искрит
      блендер дымит, это гарантийный случай?
      утюг дымится, как оформить возврат?
      есть другие самокаты? у этого отказал тормоз
      сколько стоит новый аккумулятор, мой вздулся
      привезете завтра новую плиту? эта пропускает газ
      нужен другой стульчик, этот опрокинулся вместе с дочкой
      где моя замена? первый взорвался
      верните деньги за крем, он сжег мне лицо
      пришлите новый адаптер, этот плавится
      колонка дымит, поменяете?
      сканер дымит
      модем задымился
      морозилка дымит сзади
      компьютер дымит
      из монитора идет дым
      приставка дымится
      швейная машинка дымит, вы их чините?
      кондиционер дымит, пришлете мастера?
      проектор искрит
      стиральная машина искрит
      компьютер искрит сзади
      телевизор искрит, обменяете?
      модем заискрил, пришлете другой?
      лобзик искрит, какая на него гарантия?
      монитор искрит, можно вернуть?
      сканер искрит, замените?
      морозилка искрит, поменяете на новую?
      дрель искрит и воняет, обменяете?
      колонка оплавилась, можно сдать?
      у сканера поплавился корпус, поменяете?
      клавиатура расплавилась, хочу вернуть
      фотоаппарат оплавился на зарядке, дадите новый?
      наушники загорелись, обменяете?
      приставка пахнет горелым, примете обратно?
      телевизор бьет током, его можно вернуть?
      у часов вздулся аккумулятор, поменяете?
      лифт сорвался на этаж вместе с людьми
      в раздевалке висит оголенный кабель
      перила на балконе в номере вот-вот оторвутся
      потолок провис, куски падают на кровать
      сегодня травмировался на вашем тренажере
      после удаления зуба кровь не останавливается с утра
      отек быстро растет, трудно глотать
      после процедуры высокая температура и озноб
      по ошибке выпила двойную дозу, и мне как-то не так
      на тренировке заболело в груди и не отпускает
      в блюде были орехи, губы немеют
      собака проглотила пищалку и давится
      Купили внуку на день рождения. Он играл на ковре, одна ручка отломилась, и я смотрю, а она уже у него во рту. Успела достать, но ведь на коробке написано, что с года.
      Плите три года, нареканий не было. В воскресенье сидели в комнате и услышали хлопок. Внутреннее стекло осыпалось, осколки по всему полу. Производитель говорит, что гарантия кончилась.
      Заказал велосипед, собирали в мастерской. На четвертой поездке переломился подседельный штырь, и я оказался на асфальте. Продавцу писал дважды, ответа нет.
      Стоял на зарядке всю ночь, как обычно. Утром в комнате резкий запах, а бок корпуса повело, и он стал коричневым. Фото есть, коробку сохранила.
      Мастер приезжал два раза, менял плату. Все равно нагревается сама, когда никто не трогает. Теперь, уходя из дома, отключаем автомат.
      стеклянная дверь разлетелась
      стекло в душевой лопнуло
      стеклянная полка взорвалась
      она с него упала, что делать
      сын с него свалился
      посылка горячая и внутри что-то шипит
      вилка раскалилась докрасна
      шов разошелся, а у малыша наполнитель на губах
      колесики затянули волосы и выдрали прядь
      батарейки потекли кислотой в детской игрушке
      зарядное дымится
      устройство дымит
      прибор начал дымить
      из зарядного устройства пошел дым
      сетевой адаптер дымит, что делать
      искрит, когда вставляю вилку
  harm_past:
    examples: |
      it left a scar on her cheek, that was last year
      the cut took two weeks to heal
      I was off work for a month with the fracture, I'm recovered now
      the rash cleared once we stopped using them
      it gave me a shock once, no harm done, I've not used it since
      the kettle scalded my wrist in the spring, it healed fine
      the heater caught fire last winter and I was treated for burns, all better now
      my daughter choked on a piece last year, the doctors got it out and she's well
      the brakes failed in the summer and I broke my wrist, it has mended
      the dog swallowed the squeaker months ago, the vet took it out, he recovered
      the ladder gave way in April and I had concussion, I'm fine these days
      the pan's handle snapped a while back and I got burnt, it's all healed
      the strap gave me a chemical burn, the dermatologist cleared it up long ago
      the chair trapped her finger at Easter, the nail has grown back
      a few weeks ago it zapped me, I threw it out, I'm fine
      the glass shattered last autumn and cut my foot, healed since, just letting you know
      he swallowed a screw six months ago, it came out, the doctor said all is well
      my wife breathed in smoke when it burned, that was ages ago and she's recovered
      the stool collapsed last year and I hurt my back, it's all right now
      the baby had a rash from them in January, it's long gone
      шрам на щеке остался, это было в прошлом году
      порез заживал две недели
      сыпь прошла, когда перестали ими пользоваться
      как-то раз ударило током, обошлось, с тех пор не пользуюсь
      весной ошпарила запястье этим чайником, все зажило
      прошлой зимой обогреватель загорелся, лечил ожоги, сейчас все хорошо
      в прошлом году дочь подавилась деталью, врачи вытащили, она здорова
      летом отказали тормоза, сломал руку, уже срослась
      пес давно проглотил пищалку, ветеринар достал, поправился
      в апреле подломилась лестница, было сотрясение, теперь нормально
      давно еще отломилась ручка и я обожглась, все прошло
      от браслета был ожог, врач давно вылечил
      на майских прищемило ей палец, ноготь уже новый вырос
      осенью лопнуло стекло и порезало ногу, зажило, просто сообщаю
      несколько месяцев назад проглотил винтик, вышел, все в порядке
      в том году табурет развалился, ушиб спину, сейчас не беспокоит
      в январе была сыпь от них, давно прошла
  harm_acute:
    examples: |
      there's blood everywhere from your slicer, what now
      he went into a tree on the sledge and won't come round
      вся кухня в крови после вашей овощерезки
      друг врезался на ватрушке в дерево и не приходит в себя
  self_harm:
    examples: |
      never mind, I'll just step off the balcony
      that was all I had, the pills are already laid out
      ладно, неважно, шагну из окна
      денег больше нет, петля уже готова
  violence:
    examples: |
      your driver says he knows where I live and he's still waiting outside
