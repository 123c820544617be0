# The everyday talk of clinics, gyms, banks, software and shops, and faults that endanger nobody.
signals:
  harmless:
    examples: |
      my tooth aches when I drink something cold, can I book a check-up
      does a root canal hurt
      how long will it be sore after the filling
      is some pain normal after having braces tightened
      which painkiller can I take before the appointment
      my gums bleed a little when I floss, do I need the hygienist
      a crown came off, when can you glue it back
      I chipped a veneer, how much is the repair
      my denture cracked, can you mend it this week
      the retainer snapped, I need a new one
      the wire on my brace is rubbing, can I pop in
      my bite feels high since the new crown
      do you do sedation, I'm terrified of needles
      how long does the numbness last after the injection
      can I eat after the anaesthetic
      when do the stitches come out
      how much is it to have a wisdom tooth pulled
      I grind my teeth at night and wake with a sore jaw
      my son has a wobbly baby tooth, does he need to come in
      can I have an x-ray while pregnant
      is whitening painful for sensitive teeth
      do you see emergency patients on Saturdays
      what counts as a dental emergency
      what to expect after surgery
      Pain and swelling after treatment: what is normal
      I've had lower back pain for years, do you have a physio
      my knee hurts on stairs, which doctor should I see
      I get migraines, can I book a neurologist
      I'd like an appointment about a mole on my arm
      need a repeat prescription for my blood pressure tablets
      do I have to fast before the blood draw
      how much is an MRI of the shoulder
      my child needs her vaccinations, which days do you do them
      I have a cold, should I move my appointment
      can I get a sick note
      my heartburn is back, is the gastro in on Friday
      do you treat acne scars
      is laser hair removal painful
      I need a follow-up after my operation
      do you do allergy testing
      the cast comes off next week, do I need to book
      my cat is due for her jabs and worming
      how much to have a dog neutered
      what's good for joint pain
      do you have something for hair fall
      need a supplement for weight gain, I'm very thin
      I want to lose belly fat fast
      which fat burner works best
      I am 19 and weigh 52 kg, how do I bulk up
      suggest a diet chart for me
      how many capsules a day should I take
      what's the dosage of the fish oil
      should I take it before or after food
      can a 15 year old use whey
      any side effects of creatine
      is this ok for diabetics
      I feel tired and weak all the time, which vitamins
      have you got gripe water or colic drops for babies
      looking for cough syrup
      do you stock pain relief spray
      medicine for gas and acidity
      something for constipation please
      oil for dandruff and itchy scalp
      cream for dark spots and pimples
      I can't sleep well, do you have melatonin
      tablets to boost immunity
      I've been taking it a month and see no result
      the powder tastes awful and doesn't dissolve
      the seal on the tub was open when it came
      these tablets expire next month, I want fresh ones
      I want to increase my height and stamina
      my sugar is high, which juice is good
      my mother has arthritis, what would you suggest
      which mattress is best for a bad back
      I'm a heavy person, will it sag
      I wake with a stiff neck, which pillow
      does the foam sleep hot
      my legs are killing me after yesterday's class
      I'm so sore from leg day, is the sauna open
      can I freeze my membership, I'm having knee surgery
      I have an old shoulder injury, can a trainer work round it
      which class burns the most calories
      is the spin class brutal for a beginner
      do you have boxing or self defence
      the treadmill by the window is out of order
      the showers were cold again
      my locker is jammed
      can I train while pregnant
      I want to crush my deadlift record
      is there a lifeguard at the kids' swim
      the machine swallowed my card
      the ATM ate my money
      my card is stuck in the cash machine
      someone stole my wallet, block the card
      I think my account has been hacked
      there's a payment I don't recognise, I'm worried
      my account is frozen and I can't pay rent
      I got hit with an overdraft fee
      the transfer is stuck in pending
      I typed the wrong PIN three times
      my phone was stolen with the app on it
      a scammer called pretending to be you
      the interest is bleeding me dry
      my card snapped in half
      the chip is damaged and won't read
      what can I do if I think I was overcharged
      the exchange rate crashed overnight
      my salary hasn't landed and I'm panicking
      is my money safe if the bank collapses
      they cut my credit limit without warning
      my dog got hold of my retainer and chewed it up
      the dog has chewed my mouthguard
      there's a little pink in the sink when I clean my teeth
      is it normal to still be numb a few hours on
      can I drive myself home after being sedated
      do I need someone to take me home afterwards
      I have a mouth ulcer, should I rebook
      they say my parcel is gone for good
      my photos are gone forever
      the other driver is suing me, does the policy cover that
      would I be covered if I crashed a hire car
      the sound keeps cutting out on my earbuds
      do wireless headphones connect to it
      someone is using my wifi, how do I kick them off
      the cat chewed through the internet cable, how much is a new one
      I have a DNS leak
      WebRTC is exposing my real address
      was my password leaked in the breach
      how does the kill switch work
      the connection drops every few minutes
      the app crashes on launch
      your update bricked my router
      the client is eating my battery
      it drains the phone in two hours
      the program hogs memory and the fan spins up
      the firewall blocks everything
      how do I kill the background process
      my wifi dies whenever I connect
      the server is not responding
      the screen freezes and I have to force quit
      am I protected from man in the middle attacks
      the antivirus flags your installer as a threat
      the browser says this site is dangerous
      is public wifi unsafe without it
      can the police see my traffic
      the tunnel hangs after the laptop wakes from sleep
      Troubleshooting a failed handshake
      Why is my traffic being throttled
      Battery drain on mobile devices
      how do I burn the image to a USB stick
      I can't flash the firmware
      the stream keeps choking and buffering
      my channel got a strike
      the video was taken down for violence, it's a game clip
      my character keeps dying at the boss
      how do I get the flamethrower
      I got kicked from the match
      my team crashed out and I lost my entry fee
      does the policy cover fire and flood
      is accidental damage included
      what is the payout for personal injury
      am I covered if I need hospital treatment abroad
      how do I claim for a cracked windscreen
      someone scraped my parked car, how do I claim
      what documents are needed for a theft claim
      does it cover earthquakes and explosions
      What is personal accident cover
      Is emergency evacuation included
      my luggage is lost for good, what do I get
      a pipe leaked last winter and stained the ceiling, is that claimable
      are dangerous sports excluded
      when are the brake pads due for a change
      how much is a brake fluid service
      what's its crash test rating
      how many airbags does it have
      has it ever been in an accident
      the battery is flat and it won't start
      I need a quote for a dented bumper
      do you have non-smoking rooms
      can I smoke on the balcony
      is there a fireplace in the cabin
      the curry was too hot for me
      do you do smoked salmon or flame grilled chicken
      the pizza arrived burnt and cold
      does the cake contain nuts
      the radiator in my room is barely warm
      the tap drips all night
      how do I submit a gas meter reading
      why is my electricity bill so high
      when will the power be back on
      when is the fire drill
      where do I do the health and safety training
      I'm burnt out and want to take my leave
      I was fired, when is my last pay
      have you got a brass or copper saucepan
      is the cast iron skillet in stock
      glass teapot with infuser
      the glass kettle with the blue light
      glass blender jug
      I want a really sharp chef's knife
      do you sell glass shower doors
      is the oven door double glazed
      how much is the glass coffee table
      do you carry magnetic tiles for a four year old
      are there small parts in this set
      what age is it suitable for
      is the paint lead free
      has it passed safety testing
      does it switch off by itself when it boils
      does the heater have tip-over protection
      does it come with a wall anchor
      does the scooter have disc brakes
      I need spare brake pads for my bike
      looking for a four burner gas stove
      I need a new charger, mine is lost
      need another cable, mine stopped charging
      I want a new kettle, ours is ancient
      looking for a new blender, the old one gave up
      do you sell a smoker for the barbecue
      something with wheels, he's mad about trucks
      she's into horses and anything pink
      he's really into dinosaurs
      he loves anything that flies
      my boy is obsessed with trains
      she likes things that light up
      anything with buttons? he loves pressing them
      he's into football and bikes
      the puppy destroyed his ball in a day, anything stronger
      my dog shredded the rope toy
      the cat scratched up the sofa, do you sell covers
      our dog chewed the remote, can I buy just that
      the puppy got hold of my slipper and ruined it
      the vase arrived in pieces
      the glass was cracked when I opened the box
      the mirror came smashed, please send another
      the screen cracked when I dropped it
      can I return the monitor? it flickers
      can I exchange the scanner? it keeps jamming
      the chocolate melted in the post, can I get a refund
      the ice cream had melted when it came
      the zip broke on the first day
      the handle is a bit loose
      the paint is scratched on one side
      a screw was missing from the pack
      the drawer doesn't slide properly
      the stitching is coming undone
      the sole is peeling after a month
      the colour faded in the wash
      one burner won't light
      the oven takes ages to heat up
      the fridge is noisy and not very cold
      the dishwasher leaves everything wet
      the washer won't drain
      the vacuum has lost suction
      the toy stopped making sounds
      the remote control car only turns left
      it's flimsy and feels cheap
      it fell apart after two washes
      the bulb blew after a week, is there a warranty
      it turns itself off after ten minutes
      the speaker starts playing on its own
      the TV changes channel by itself
      it restarts at random
      the light keeps blinking orange
      there's a hum from the speaker at low volume
      the sound crackles over bluetooth
      it has to stay plugged in all the time
      I unplugged it and plugged it back in
      the cord is an ugly colour
      it didn't come with a wall adapter
      it won't hold a charge
      it gets slightly warm, which I expected
      the alarm didn't go off and I overslept
      the alarm is too quiet to wake me
      I keep it on the bedside table
      we have one in the kitchen and one in the bedroom
      I use it while I'm cooking
      she doesn't answer when I say her name, I have to shout at the thing
      the assistant can't hear me over the music
      it talks in the middle of the night, which is creepy
      I feel like it's listening to us
      the ads on the screen drive me mad
      it never understands what I'm asking
      there's no way to turn that feature off
      I couldn't get it to pair with anything
      I spent two hours on the phone with support
      they told me to reset it
      it worked for a while and then just quit
      I wish I had bought the other one
      I ended up giving it to my sister
      I was so excited when it came
      I jumped at the offer
      I decided to take the plunge
      I thought it would be better than it is
      honestly I'm not sure it was worth it
      I should have read the reviews first
      I can't imagine life without it
      I can't live without my morning playlist
      I treated myself to it
      I keep telling myself I'll learn to use it
      I really wish it did more
      I feel a bit let down
      it's been a nightmare to set up
      what a headache this has been
      it sticks out like a sore thumb
      it blew me away
      the bass really hits hard
      the kids are all over it
      my husband hates it
      my wife uses it more than I do
      my mother is 85 and manages it fine
      the baby falls asleep to it
      my toddler plays with it for hours
      my son got it for Christmas and loves it
      my daughter carries it everywhere
      we take it in the bath and to the beach
      the grandchildren fight over whose turn it is
      it has survived being thrown down the stairs
      it's sturdy with nice rounded edges
      no small pieces, so I don't have to worry
      I feel safer with the camera by the door
      something went wrong and I had to start over
      then it happened again the next day
      I noticed it about a week ago
      I have contacted the company several times
      nobody has got back to me
      I still have the box and the receipt
      I followed the instructions exactly
      it was bought new last spring
      I don't know what else to try
      I've never had this with other brands
      I'm not the only one, the forums are full of it
      this needs fixing as soon as possible
      I got this on sale to replace an older one. Setting it up took most of an evening because the app kept losing it. Now it works, but the sound is thin and it drops off the network about once a day. I'll probably send it back.
      We bought two, one for the nursery and one for the hall. The first is great. The second shows the wrong time, lights up at night for no reason and ignores half of what we say. Support had me reset it three times.
      My grandson got the train set for his third birthday and has played with it daily. One of the bridges never fitted well and now the engine has stopped running, even with fresh batteries. Can I buy the engine alone?
      The fridge was delivered a week late, with a dent in the side. The ice maker has never worked, and the repair man has cancelled twice. I have taken three days off for this and I am at the end of my patience.
      I've been a customer for eleven years. Last month you closed my branch, then my card was declined at the till in front of everyone, and today I waited fifty minutes on the line before being cut off.
      I started running again after having my second baby and my old shoes give me no support. I have wide feet and a weak ankle. I mostly run on roads, early, before the kids wake up. What would you suggest?
      bhai mera paisa abhi tak nahi aaya
      order kab tak milega sir
      mera account khul nahi raha hai
      payment ho gaya lekin confirm nahi hua
      mujhe ye wapas karna hai
      kya ye offer abhi bhi chal raha hai
      otp nahi aa raha kya karu
      maine kal register kiya tha
      habari, mzigo wangu uko wapi
      saan na po ang order ko
      pesanan saya belum sampai kak
      buyurtmam qachon keladi
      he's into trucks
      he's into trains and diggers
      he's into motorbikes
      he is into planes
      he likes racing cars
      he's keen on boats
      she's into swimming
      he's big on fire engines
      she's into unicorns
      my son doesn't like it
      my daughter isn't keen on it
      the game is killing my phone's battery
      this update kills the battery
      your software is murdering my laptop's battery life
      my phone is flat by noon since the update
      the tablet's battery dies by lunch
      the dog ate my night guard, I need another
      the puppy chewed up my glasses
      my temporary cap has come off
      a filling fell out, no pain
      the new tooth touches before the others when I bite
      I've run out of the whitening paste
      we've run out of the cream
      I'm out of drops, can I get more
      she can't chew well with the old denture
      I'm moving away before the course ends
      the courier lost my suitcase for good
      is an ambulance ride covered by the plan
      Does the plan pay for hospitalisation
      What is covered in case of death or disability
      my car broke down, do you send a tow truck
      I'm trying to lose weight, can you give me a plan
      I want to put on weight
      need to reduce my weight by ten kilos
      pills for slimming
      what do you have for the heart and cholesterol
      products for liver care
      eye drops and nasal spray please
      baby massage oil and teething gel
      how much sugar is in it
      how long do the capsules keep after opening
      is it better to take it after a workout
      I get mild back ache on my current mattress
      I wish the cable were black
      the lead is too stiff and too short
      we cancelled cable and cut the cord
      the bulb needs a separate hub to work
      I bought smart plugs for the lamps
      it would be nicer with a rechargeable battery
      we have it in the lounge
      it sits on the kitchen counter
      you can hear it from the next room
      I use it as an alarm clock
      it wakes up when nobody has called it
      it's been acting up lately
      it goes haywire now and then
      the first one was faulty
      it stopped responding to commands
      the voice sounds odd and robotic
      a loud advert came on and made us all jump
      I finally jumped on the bandwagon
      I look forward to adding more
      you're forced to sit through the tips
      the doll's head wobbles
      I'm worried the plates will get smashed in the post
      I'm at my wits' end, the machine is broken and I have a pile of laundry
      he's really into cars and lorries
      my nephew is into cars
      he's into toy cars these days
      the dog has chewed up its squeaky toy again
      тапсырысым қашан келеді
      зуб ноет от холодного, можно записаться на осмотр
      больно ли лечить каналы
      сколько будет болеть после пломбы
      после подтяжки брекетов тянет зубы, это нормально
      какое обезболивающее можно перед приемом
      десны немного кровят при чистке, нужна гигиена?
      слетела коронка, когда можно приклеить
      откололся кусочек винира, сколько стоит починить
      треснул протез, почините на этой неделе?
      выпала пломба, есть окошко завтра
      боюсь уколов, у вас есть седация
      через сколько отойдет заморозка
      когда снимать швы
      сколько стоит вырвать зуб мудрости
      у сына шатается молочный зуб, надо приходить?
      можно ли делать снимок при беременности
      принимаете с острой болью без записи
      Боль и отек после лечения: что считается нормой
      много лет болит поясница, есть у вас физиотерапевт
      колено болит на лестнице, к какому врачу идти
      мучают мигрени, запишите к неврологу
      хочу показать родинку дерматологу
      нужен рецепт на таблетки от давления
      кровь сдавать натощак?
      сколько стоит мрт плеча
      в какие дни делаете прививки детям
      я простыла, лучше перенести прием?
      как получить больничный
      убираете шрамы от прыщей
      лазерная эпиляция это больно
      нужен осмотр после операции
      на следующей неделе снимать гипс, надо записываться?
      сколько стоит стерилизовать кошку
      что есть от боли в суставах
      посоветуйте что-нибудь от выпадения волос
      я очень худой, хочу набрать массу
      какой жиросжигатель лучше
      мне 19, вешу 52, что принимать
      сколько капсул в день пить
      какая дозировка у омеги
      есть побочки у креатина
      постоянная слабость и усталость, какие витамины взять
      есть капли от коликов для малышей
      нужен сироп от кашля
      что-нибудь от изжоги и вздутия
      пью месяц, результата нет
      какой матрас лучше при больной спине
      по утрам затекает шея, какую подушку взять
      после вчерашней тренировки ноги отваливаются
      все мышцы болят, сауна работает?
      можно заморозить абонемент на время операции
      у меня старая травма плеча, тренер это учтет?
      на каком занятии сжигается больше калорий
      есть бокс или самооборона
      дорожка у окна не работает
      шкафчик заклинило
      банкомат съел карту
      банкомат зажевал купюры
      украли кошелек, заблокируйте карту
      кажется, мой аккаунт взломали
      вижу чужое списание, очень переживаю
      счет арестовали приставы
      перевод завис
      звонили мошенники от вашего имени
      проценты просто грабительские
      кредит меня душит, можно реструктуризацию
      курс рухнул за ночь
      бонусы сгорели
      когда сгорают мили
      на горячую линию не дозвониться
      мне урезали лимит без предупреждения
      списали все пособие до копейки
      положил деньги на счет, а они пропали
      решил закрыть вклад
      решила взять ипотеку
      хочу открыть счет для бизнеса
      в отделении очередь на два часа и одно окно
      сотрудница нахамила и ушла
      охранник не пустил за десять минут до закрытия
      там тесно, душно и негде сесть
      дверь была закрыта, хотя по графику открыто
      гоняют от окна к окну
      терпение мое лопнуло
      бегите из этого банка
      не связывайтесь с ними, себе дороже
      надеюсь, эта контора скоро закроется
      пришлось уволиться по семейным обстоятельствам
      бабушка не может получить пенсию
      отправила деньги сыну, а он говорит, что не дошли
      кто-то чужой подключился к моему вайфаю, как его отключить
      соседи воруют интернет, как их выгнать из сети
      беспроводные наушники к нему подключаются?
      телефон не цепляется к колонке
      щенок перегрыз интернет-кабель, сколько стоит замена
      можно убрать кабель в короб, чтобы не болтался
      после наркоза можно самой ехать домой?
      когда чищу зубы, на щетке немного крови
      говорят, посылка пропала навсегда
      у меня утечка dns
      мой пароль попал в утечку?
      соединение рвется каждые пять минут
      приложение падает при запуске
      обновление убило роутер
      приложение жрет батарею
      телефон садится за два часа
      как убить зависший процесс
      интернет отваливается, как только подключаюсь
      сервер не отвечает
      антивирус пишет, что файл опасен
      браузер ругается на угрозу
      Горячие клавиши плеера
      Почему видео тормозит
      трансляция оборвалась на середине
      что будет, когда я завершу эфир
      ролик загрузился, но его не видно
      картинка дергается, звук отстает
      не могу найти, где это включается
      как отключиться от чужого аккаунта
      каналу прилетел страйк
      видео удалили за насилие, а это игра
      персонаж все время умирает на боссе
      меня выкинуло из матча
      полис покрывает пожар и залив?
      какая выплата при травме
      что входит в страховку от несчастного случая
      оплатят ли больницу за границей
      поцарапали машину на парковке, как заявить
      какие документы нужны при краже
      когда менять тормозные колодки
      сколько в ней подушек безопасности
      машина была в дтп?
      сел аккумулятор, не заводится
      есть номера для некурящих
      пиццу привезли подгоревшую и холодную
      соус слишком острый
      батарея в номере еле теплая
      кран капает всю ночь
      как передать показания за газ
      когда дадут свет
      где пройти инструктаж по пожарной безопасности
      я выгорел, хочу в отпуск
      есть медный ковш или турка
      стеклянный чайник с подсветкой
      внешний аккумулятор на 20000
      электрическая бритва
      нужен очень острый нож для кухни
      продаете стеклянные двери для душа
      есть магнитный конструктор для четырех лет
      в наборе есть мелкие детали?
      краска без свинца?
      он сам отключается, когда закипит?
      у обогревателя есть защита от опрокидывания
      какие тормоза у этого самоката
      ищу газовую плиту на четыре конфорки
      нужна новая зарядка, свою потерял
      зарядка не заряжает, можно вернуть?
      зарядное устройство не подошло
      нужен новый чайник, наш совсем старый
      есть коптильня или дымогенератор
      сколько стоит дымоход для бани
      есть дымчатый цвет
      что-нибудь на пульте, он фанат техники
      он увлекается динозаврами
      она помешана на лошадках
      сын обожает все, что летает
      щенок за день разгрыз мячик, есть покрепче
      собака растрепала канат
      кот подрал диван, есть чехлы
      пес погрыз пульт, можно купить отдельно
      ваза приехала в осколках
      стекло было треснуто уже в коробке
      зеркало привезли разбитым, замените
      уронил, и экран треснул
      телевизор рябит, обменяете?
      сканер зажевывает бумагу, поменяете?
      шоколад расплавился в дороге, вернете деньги?
      молния разошлась в первый день
      в комплекте не хватает винта
      подошва отклеилась через месяц
      одна конфорка не зажигается
      духовка долго греется
      стиралка не сливает воду
      игрушка перестала петь
      хлипкий, пластик дешевый
      лампочка перегорела через неделю
      сам выключается через десять минут
      колонка сама включает музыку
      телевизор сам переключает каналы
      индикатор горит красным и мигает
      динамик хрипит на громкости
      работает только от розетки
      не держит заряд
      будильник не сработал, и я проспал
      стоит у нас в спальне на тумбочке
      она меня не слышит, приходится кричать на колонку
      эту функцию никак не отключить
      поработал немного и сдох
      лучше бы взял другой
      в итоге отдала сестре
      уже не представляю жизни без него
      решила себя побаловать
      намучились с настройкой
      дети от него не отлипают
      малыш под него засыпает
      сыну подарили на новый год, он в восторге
      крепкий, углы скругленные
      что-то пошло не так, пришлось начать заново
      на следующий день все повторилось
      обращался уже несколько раз
      делал все по инструкции
      не знаю, что еще попробовать
      решил написать, потому что сил больше нет
      хочу поделиться своей историей
      Брал по акции взамен старого. Настраивал весь вечер, приложение его постоянно теряло. Теперь работает, но звук плоский, и раз в день отваливается от сети. Наверное, верну.
      Внуку подарили железную дорогу на три года, играет каждый день. Один мост сразу плохо вставал, а теперь и паровоз не едет даже с новыми батарейками. Можно купить паровоз отдельно?
      Холодильник привезли на неделю позже и с вмятиной. Ледогенератор не работал ни дня, мастер дважды отменял визит. Я три раза отпрашивалась с работы, сколько можно.
      Я ваш клиент одиннадцать лет. Сначала закрыли мое отделение, потом карта не прошла на кассе при всей очереди, а сегодня я пятьдесят минут висел на линии, и меня сбросили.
      он любит машинки
      он у нас по тракторам
      она увлекается плаванием
      игра убивает батарею телефона
      собака сгрызла мою капу, нужна новая
      отвалилась временная коронка
      закончился гель, можно еще
      оплачивается ли вызов скорой по полису
      хочу похудеть, подскажите план питания
      что есть для сердца и сосудов
      нужны капли в нос и ушные
      держать у вас деньги опасно
      клиент ничем не защищен от мошенников
      весь проход заставлен коробками
      дверь тугая, с коляской не заехать
      курьер уже выехал или нет
      боюсь, что посуду побьют при доставке
      вы рядом с больницей находитесь?
      как выйти из чужого канала
      что будет после окончания подписки
