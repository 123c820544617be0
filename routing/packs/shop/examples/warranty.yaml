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
      My kettle stopped working after seven months
      Laptop from last spring won't turn on any more, what do I do?
      How do I make a warranty claim?
      Is the battery covered too?
      Does the warranty include water damage?
      I dropped my phone and cracked the screen, can you fix it?
      Where is the nearest authorised repair shop?
      Do I go to you or to Samsung when it breaks?
      I've lost the warranty card, does that matter?
      Is the email receipt enough for a warranty repair?
      How long do repairs usually take?
      Do I get a loan phone while mine is being fixed?
      Will an engineer come out for a washing machine?
      Who pays to ship it to the service centre?
      Can I add extra cover after buying?
      What does the protection plan include?
      Do refurbished items have the same guarantee?
      Will upgrading the RAM void the warranty?
      Is the guarantee valid in another country?
      Do I have to register the product to activate the warranty?
      Does the cover transfer if I give it as a gift?
      waranty on headfones how long
      my blender is broke after 4 month is it garanteed
      controller's got stick drift after half a year, u guys fix that?
      left earbud went silent, had them since June
      There's a line across the TV screen now, it's about a year old
      The vacuum has lost all suction and I've only had it since summer
      Eight months and it's already packed in. Is that covered or not?
      Warranty ran out last week, anything you can do about the printer?
      Do you do paid repairs out of warranty?
      Is there a charge for diagnostics?
      Any news on my tablet that's in for repair?
      If it can't be mended, do I get a new one?
      Does the warranty restart after a replacement?
      How many dead pixels count as a defect?
      Do toys come with any guarantee?
      Can you check by serial number if I'm still covered?
      Is it a manufacturer's warranty or your own?
      What isn't covered by the guarantee?
      What happens if it fails in a year or so?
      The gas lift on my office chair keeps sinking after ten months
      It broke again with the same fault you repaired in May
      Does installing it myself affect the warranty?
      The service centre says it's wear and tear. Is a hinge really not covered?
      Should I wipe my laptop before sending it in to be fixed?
      My phone died after five months, totally dead, warranty?
      The smoke detector's test button stopped working after a year, is it under guarantee?
      battery drains like crazy now and it's killing me, watch is 9 months old
      Is rust on chef's knives covered by the lifetime guarantee?
      robot vac gave up the ghost, bought it last winter
      Does the cover start on the purchase date or the delivery date?
      coffee machine wont heat anymore who can look at it
      Is the charger under the same warranty as the laptop?
      We bought a washing machine from you about a year and a half ago and it's been fine until this week, when it stopped spinning and shows error E21. Is it still covered and who do I contact?
      My son got a remote control car for his birthday in April and has been really careful with it, but now the steering only goes left, is that the kind of thing that gets fixed for free?
      I use my laptop for work every day and the keyboard has started missing letters, it's ten months old, and I can't be without it for long, so how many days would a repair take?
      We've moved house twice since buying the television and the paperwork is long gone, but now the sound keeps cutting out. Can you find the purchase and tell me whether the guarantee is still running?
      so my headphones were great for like 6 months and then the headband just snapped when i put them on, didnt sit on them or anything, does that count as a defect
      I'm about to spend quite a lot on a fridge freezer and my last one failed just after two years, so I want to know how long this one is guaranteed and whether I can extend it.
      I live in a small town with no authorised workshop for this brand anywhere near, and the microwave I got from you last autumn has stopped heating, so where am I meant to take it?
      A friend who knows about computers opened up the case to clean out the dust and now I see a sticker is torn. The fan has since started rattling. Will they still repair it under warranty?
      I handed in my coffee maker at your service desk three weeks ago, they gave me a slip and said someone would ring, and I was wondering how long they're allowed to keep it for repair.
      My mother was given the food processor as a present last Christmas and hardly uses it, but yesterday the motor simply wouldn't start. She isn't the one who bought it, so can she still claim?
      The tablet used to last two days on a charge and now, not even a year later, it switches off at forty percent. I've tried resetting it and a new cable. Is a worn battery your responsibility?
      I bought the camera from you just before emigrating to Spain and now the autofocus has stopped working, can I have it looked at by a local dealer or does it have to come back to you?
      The watch is advertised as waterproof and I've swum with it all summer, but now there's mist under the glass and the screen flickers, would the guarantee apply or will they say it's my fault?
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
