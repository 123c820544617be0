topics:
  warranty:
    examples: |
      warranty length?
      is it covered
      need a repair
      service centre
      guarantee terms
      extended warranty cost
      How long is the guarantee on TVs?
      Does it come with a warranty?
      My toaster only browns one side now, bought 14 months ago
      The console I got last Christmas has stopped reading discs
      How do I make a warranty claim?
      Is it parts and labour or parts only?
      Is accidental damage included?
      Spilled tea on my MacBook, would the cover pay for that?
      Who does your repairs?
      Bosch told me to contact the retailer about the fault, so here I am
      What proof do I need for a claim under guarantee?
      Do I need the original box for a warranty repair?
      What's the turnaround on a screen repair?
      Can I book a technician for my tumble dryer?
      Do you use genuine parts for repairs?
      Is there a call-out fee while it's under warranty?
      Can I post it in for repair?
      Is the three-year care plan the same as AppleCare?
      Is there an excess on the protection plan?
      Is OLED burn-in covered?
      Does rooting the phone void the warranty?
      Is it an international warranty?
      Motor says ten years, what about the rest of the machine?
      I'm selling my camera, does the remaining warranty pass to the buyer?
      waranty on headfones how long
      my blender is broke after 4 month is it garanteed
      mouse started double clicking after like 5 months, can i RMA it
      Charging port's gone loose, had the phone since March
      The freezer isn't freezing any more. Two years old next month
      The non-stick is peeling after half a year of normal use
      Three hundred quid and it lasted nine months. Is it under guarantee or not?
      When does my warranty expire?
      How much to fix a hairdryer that's out of guarantee?
      What if the workshop finds no fault?
      Is repair job 5528 finished?
      Is it repair or replace under the warranty?
      Is the repair itself guaranteed?
      Mattress has sagged in the middle after a year, can I claim?
      Are sofas and furniture guaranteed too?
      Can you send me my warranty certificate?
      One year or two?
      Does using third-party ink cancel the guarantee?
      Who do I turn to if it goes wrong later on?
      The talking doll has gone mute after three months
      Router keeps rebooting lately, I've had it about a year
      Is commercial use excluded from the warranty?
      Does it have to be serviced yearly to keep the cover?
      Can I get my e-scooter fixed with you?
      SSD died on me after 11 months, am I covered
      Smoke alarm has a ten year guarantee and the hush button broke in year two
      I think the last firmware update killed my soundbar, is that a warranty job?
      Handle came loose on my bread knife after a year, guaranteed?
      my fitbit is toast, got it last fall
      Is the warranty on ex-display stock shorter?
      dishwasher won't drain after 18 months, who fixes it
      We had a power cut during the storm last week and the television hasn't come on since, it's only about eight months old, does the guarantee cover that or is it one for the home insurance?
      I put the lawn mower away in October working perfectly, got it out this weekend and the battery won't take a charge at all, I bought it last May so I assume it's still under warranty?
      The fault only happens now and then, the monitor goes black for a second maybe twice a day, and I'm worried the repair people won't see it, would a video be accepted for a claim?
      The company that made my smart speaker seems to have gone out of business, their website has vanished, and now the thing has stopped working at fourteen months, who honours the two-year guarantee?
      had this gaming laptop since like february and the hinge is slowly pulling away from the screen every time i open it, never dropped it, can u guys get it fixed
      I took out the five-year plan when I bought the cooker because the salesman talked me into it, and now one of the rings has finally failed, so how do I go about using it?
      Our trampoline has been outside for one winter and the frame has rusted through at two of the joints, the leaflet mentions three years on the frame, does weather count as an exclusion?
      I reported the flickering a few days before the twelve months were up but couldn't bring the tablet in until now, does the claim count from when I first told you?
      I run a little cafe and use one of your home blenders for smoothies, it has given up after six months, and I wondered whether the guarantee still stands if it's been used in a business.
      My printer has been eating paper for weeks, I've cleaned the rollers and followed every video I can find, and since it's under a year old I think it's time somebody qualified looked at it.
      I've got all my photographs on this phone and the speaker has stopped working after ten months, if I hand it in for a warranty repair will I get the same handset back or a refurbished one?
      The only reason I'd choose the dearer vacuum is that it claims a five-year warranty, so I'd like to know what the small print says, whether the battery's included and whether I must register.
      We inherited the fridge from the previous owners of the house along with your receipt from last year, and the ice maker has packed up, can we have it repaired under their guarantee?
      The plastic gear inside the ride-on car has stripped after one summer, my son's well under the weight limit, can the part be replaced under warranty or do I need to pay for a repair?
      My electric piano has two keys that have gone silent in its second year, it weighs a ton and I can't get it in the car, does the guarantee include someone coming to the house?
      is the charger covered as well as the phone
      does the guarantee include accessories
      are batteries covered by the warranty
      does the warranty pass to a new owner
      it was a present, can I still use the guarantee
      will upgrading the memory void the warranty
      does installing other firmware affect my cover
      can I buy an extended warranty
      do I have to register the product for the guarantee
      does the warranty start from purchase or delivery
      my kettle stopped working after eight months, will you fix it for free
      the washing machine won't spin any more, we bought it in March, are we still covered
      is wear and tear covered
      do I contact you or the manufacturer about a fault
      do I get a loan device during the repair
      is the guarantee valid abroad
      how many years of cover on TVs
      do toys have a guarantee
      do refurbished items have a warranty
      the wheel came off the toy truck after a month, is that a warranty matter
      my headphones died after six months, am I covered
      the motor burnt out, nothing dramatic, does the guarantee apply
      dead pixels appeared on the screen, is that a manufacturing defect you'd repair
      the robot's leg broke off, does the warranty cover it
      who pays postage for a warranty repair
      do I need the receipt for a repair
      it was my late mother's, is the guarantee still valid in my name
      do you repair or replace faulty goods
      the buttons have stopped responding a year in, what can be done
      can I get it repaired after the warranty ends
      does the warranty restart after a replacement
      why can nobody tell me how long the guarantee is
      the battery barely holds a charge now, is that claimable
      what exactly does the cover include
      how long am i covered for
      does changing the battery myself void it
      if I open the case do I lose my cover
      is the cover still valid if I bought it second hand
      stopped working after 5 months, what now
      is the remote included in the guarantee
      do you fix things that break in the first year
      is there a manufacturer's warranty or just yours
      it's 13 months old and broke, anything you can do under guarantee
      is rust covered
      can I extend the cover later
      We've had the coffee machine since just before Easter, use it every morning, my husband descales it religiously, and now it's dripping from underneath, would that be repaired free
      my blender gave up the ghost last night, is it under warranty
      the telly died a sudden death after ten months, am I covered
      the toy robot's head came clean off, warranty?
      phone took a swim and drowned, does the guarantee cover that
      the kettle's element has burnt out, no smoke or anything, just stopped, is it covered
      my drone nosedived and broke its arm, is that under warranty
      the battery drains in an hour, it's not hot or swollen, can I claim
      screen is bleeding light at the edges, does the warranty apply
      We got the mower two summers ago when Alan was still doing the garden himself, now our grandson does it for pocket money, and he says it cuts out after five minutes, would the guarantee still be running
      My daughter's had the keyboard since Christmas, she practises every day, drives the dog mad, and now two keys have gone silent, is that something you fix
      My late wife bought this mixer and it has stopped. I'd like to keep it going. Is it still under guarantee?
      I'm shaking, my work laptop won't start and I'll lose my job, is it covered, please
      where do I take it
      where should I bring it
      where do I bring it for repair
      I dropped it, does the warranty pay for that
      I cracked it myself, would the guarantee still apply
      какая гарантия
      гарантийный ремонт
      сервисный центр где
      это гарантийный случай?
      сломался через полгода
      срок гарантии
      Сколько лет гарантии на телевизоры?
      Чайник перестал включаться, брали семь месяцев назад
      Ноутбук с прошлой весны, не загружается, куда обращаться?
      Как сдать по гарантии?
      На аккумулятор гарантия распространяется?
      Утопил телефон, бесплатно починят?
      Уронила планшет, треснул экран, вы ремонтируете?
      Есть авторизованный сервис в Уфе?
      При поломке идти к вам или к производителю?
      Потерял гарантийный талон, что делать?
      Электронного чека хватит для сервиса?
      Сколько по времени длится ремонт?
      Подменный телефон на время ремонта даёте?
      Мастер по стиралке на дом приедет?
      Кто платит за пересылку в сервис?
      Можно докупить расширенную гарантию?
      Что входит в программу дополнительного обслуживания?
      На уценённые и восстановленные гарантия такая же?
      Если сам добавлю оперативку, гарантия слетит?
      В Беларуси ваша гарантия действует?
      Нужно регистрировать товар, чтобы гарантия работала?
      В талоне нет печати, он действителен?
      горантия на наушники скока
      блендер сламался через 4 месеца пачините?
      геймпад дрифтит, полгода ему, чините такое?
      левый наушник замолчал, пользуюсь с июня
      На экране телевизора появилась полоса, ему около года
      Пылесос совсем перестал тянуть, а куплен только летом
      Восемь месяцев, и уже накрылся. Чинить будете или как?
      Гарантия кончилась неделю назад, а принтер встал, что теперь?
      Платный ремонт после гарантии делаете?
      Диагностика бесплатная?
      Что с моим планшетом, который я сдал в ремонт?
      Если починить не смогут, заменят на новый?
      Срок гарантии продлевается на время ремонта?
      Сколько битых пикселей считается дефектом?
      На игрушки есть гарантия?
      Можно по серийнику проверить, на гарантии ли он ещё?
      Гарантия официальная или от магазина?
      Какие поломки не покрываются?
      А если он через год выйдет из строя?
      У кресла через десять месяцев стал опускаться газлифт
      Опять та же неисправность, которую чинили в мае
      Если сам подключу посудомойку, с гарантии не снимут?
      В сервисе говорят, что это износ. Петли правда не покрываются?
      Надо ли стирать данные перед сдачей в сервис?
      телефон умер через пять месяцев, вообще не реагирует
      Датчик дыма через год перестал видеть вайфай, по гарантии поменяют?
      батарея дохнет за два часа, часам девять месяцев
      На керамические ножи гарантия даётся?
      робот-пылесос приказал долго жить, брал зимой
      Гарантия идёт с даты покупки или получения?
      кофемашина перестала греть воду кто может посмотреть
      На зарядку тот же гарантийный срок, что и на ноутбук?
      Года полтора назад купили у вас стиральную машину, всё было хорошо, а на этой неделе она перестала отжимать и показывает ошибку, она ещё на гарантии и кому нам теперь звонить?
      Сыну в апреле подарили машинку на пульте, играл он аккуратно, только дома, а теперь она поворачивает только налево, такое чинят бесплатно или игрушки в ремонт вообще не берут?
      Я на этом ноутбуке каждый день работаю, ему десять месяцев, и у него начали отказывать клавиши, надолго остаться без него не могу, скажите, на сколько его заберут, если сдать?
      С тех пор как купили телевизор, мы два раза переезжали, все бумаги, конечно, потерялись, а сейчас у него стал пропадать звук, можно как-то узнать, не закончилась ли ещё гарантия?
      короче наушники полгода работали норм а вчера надеваю и дужка просто хрустнула я на них не садился не ронял это считается заводским дефектом или скажут что сам виноват
      Собираюсь брать дорогой холодильник, а прошлый у меня сломался ровно через два года и один месяц, поэтому хочу заранее узнать, какая на него гарантия и можно ли её продлить
      Живу в маленьком городе, мастерских этой марки у нас нет и близко, а микроволновка, которую я осенью у вас брала, крутит, но не греет, куда мне её теперь везти?
      Знакомый компьютерщик вскрывал корпус, чтобы почистить пыль, и повредил пломбу, а теперь начал трещать вентилятор, хотя системнику нет и года, возьмут ли его в таком виде в бесплатный ремонт?
      Три недели назад отнесла кофеварку к вам в сервис, мне выдали квитанцию и сказали ждать звонка, хочу уточнить, сколько вообще её могут там держать и как узнать, готова ли она
      Маме на прошлый Новый год подарили кухонный комбайн из вашего магазина, пользовалась она им раз пять, а вчера мотор просто не запустился, может ли она обратиться, если покупала не сама?
      Раньше планшет держал заряд два дня, а теперь, хотя ещё и года не прошло, выключается на сорока процентах, сброс делал, кабель менял, замена батареи будет за ваш счёт или за мой?
      Купил у вас фотоаппарат прямо перед переездом в Казахстан, и вот спустя несколько месяцев отказал автофокус, можно ли отдать его в местный сервис или обязательно пересылать обратно к вам?
      Часы заявлены как водонепроницаемые, я всё лето с ними плавал, а сейчас под стеклом появился конденсат и экран моргает, это попадает под гарантию или чинить придётся за свои деньги?
      Кондиционер покупали у вас прошлым летом, зиму он простоял выключенный, а сейчас дует, но совсем не холодит, установщики кивают на магазин, подскажите, как вызвать мастера по гарантии
      При покупке мультиварки мне оформили какой-то сертификат на три года дополнительного сервиса, и вот на втором году у неё перестали нажиматься кнопки, как мне теперь этим сертификатом воспользоваться?
      на зарядку гарантия тоже распространяется?
      на комплектующие гарантия есть?
      аккумулятор входит в гарантию?
      гарантия сохраняется при перепродаже?
      мне его подарили, гарантией можно воспользоваться?
      если сам добавлю память, гарантия слетит?
      перепрошивка снимает с гарантии?
      расширенную гарантию можно докупить
      товар надо регистрировать для гарантии?
      гарантия считается с покупки или с получения
      чайник перестал работать через восемь месяцев, почините бесплатно?
      стиралка не отжимает, брали в марте, нам ещё положено обслуживание?
      естественный износ покрывается?
      с поломкой к вам или к производителю
      на время ремонта подменный дают?
      на игрушки гарантия бывает?
      у машинки через месяц отвалилось колесо, это гарантийное?
      наушники сдохли через полгода, по гарантии поменяете?
      движок накрылся, это гарантийный случай?
      появились битые пиксели, отремонтируете?
      у робота отломилась нога, гарантия действует?
      для ремонта чек нужен?
      вещь покупала покойная мама, гарантия на меня действует?
      при браке чините или меняете
      через год отказали кнопки, куда обращаться
      после окончания гарантии ремонтируете?
      после замены гарантия начинается заново?
      никто не может ответить, какой срок гарантии
      батарея перестала держать, это по гарантии?
      пломбу сорвал, в сервис примут?
      ремонт за ваш счёт?
      гарантийка сколько
      на сколько гарантия
      если сам поменяю батарею, гарантия пропадёт?
      вскрою корпус, с гарантии снимут?
      через пять месяцев перестал работать, что теперь
      на пульт гарантия тоже идёт?
      если сломается в первый год, чините бесплатно?
      год и месяц прошёл, сломался, по гарантии уже никак?
      ржавчина это гарантийный случай?
      гарантию потом продлить можно
      по гарантии мастер на дом приезжает?
      Кофемашина у нас с весны, пользуемся каждое утро, муж её чистит регулярно, а теперь снизу подтекает, такое ремонтируют бесплатно?
      блендер вчера приказал долго жить, он на гарантии?
      телевизор скоропостижно скончался через десять месяцев, гарантия есть?
      у робота начисто оторвалась башка, это по гарантии?
      телефон утонул в ванной, гарантия покрывает?
      у чайника перегорел тэн, без дыма, просто не греет, почините?
      квадрокоптер рухнул и сломал лопасть, это гарантийный случай?
      батарея садится за час, не греется и не вздута, по гарантии можно?
      пылесос захлебнулся и заглох, гарантия действует?
      Косилку брали позапрошлым летом, тогда муж ещё сам косил, теперь внук за карманные деньги, и он говорит, что она глохнет через пять минут, гарантия ещё идёт?
      У дочки синтезатор с Нового года, занимается каждый день, собака уже воет, и вот две клавиши замолчали, вы такое чините?
      Этот миксер покупала покойная жена, он перестал работать. Он ещё на гарантии?
      меня трясёт, рабочий ноутбук не включается, меня уволят, он на гарантии?
      куда его нести
      если сам вскрою корпус, гарантия слетит?
      сам уронил, по гарантии сделают?
