topics:
  item_problem:
    examples: |
      arrived broken
      wrong item sent
      missing parts
      I ordered black and got white
      Just opened the box and the screen is cracked
      There's no charger in the box though the listing says it's included
      Only two of the three things I ordered were in the parcel
      The plates came smashed
      This is somebody else's order
      Brand new kettle won't switch on, straight out of the box
      The fridge delivered today has a big dent in the door
      recieved the wrong modle
      box was soaked and the board game inside is ruined
      bruh the package was empty
      Paid for 256GB and this one is 128
      The seal was broken and it's clearly been used
      No screws with the bookcase, can you send them?
      Lego set is short of bag number 4
      It looks nothing like the photo, different fabric and smaller
      Unpacked the lamp and something rattles inside, the shade is chipped
      Great, waited a week and you sent a toaster instead of a blender
      Where do I send photos of the damage to my delivery?
      You've put in an extra speaker I didn't order
      The blanket came with a tear and a stain
      Order 45926 came without the remote
      headphones are dead on arrival
      The smoke alarm arrived without its mounting plate
      One knife is missing from the set I got today
      The courier dropped off our television an hour ago and the box looked fine, so I signed, but when we took the foam off there's a crack right across the corner. What do I do now?
      I ordered the pink scooter for my daughter's birthday on Saturday and what's turned up is a green one for a much older child, can you get the right one to us in time?
      We spent the whole evening putting the wardrobe together and got to the last step only to find there are two left doors and no hinges in the pack, could you send the correct bits?
      so my parcel finally came today and the slip says mouse keyboard and mat but theres only the mat in there, i checked all the packing paper twice
      I bought a set of six glasses as a wedding present and they were rolling around in the box with no padding at all, two are in pieces, nobody's hurt but I can't give them like this.
      The phone I collected this morning was sold as new, but there are scratches on the back, the film has been peeled off and it's still signed in to somebody else's account.
      My son unwrapped the robot yesterday, we put fresh batteries in exactly as the leaflet says and it has never so much as blinked, I think we've been sent a faulty one.
      пришёл разбитый
      прислали не то
      некомплект
      Заказывал чёрный, привезли белый
      Только открыла коробку, а экран треснут
      В коробке нет зарядки, хотя в описании она есть
      Из трёх позиций в посылке только две
      Тарелки доехали осколками
      Мне выдали чужой заказ
      Новый чайник не включается прямо из коробки
      У холодильника, который сегодня привезли, вмятина на двери
      пришол нетот товар
      упаковка мокрая и мятая, настолка внутри вся раскисла
      ребят, коробка пустая вообще-то
      Платил за 256 гигов, а внутри на 128
      Пломбы сорваны, им явно уже пользовались
      К стеллажу не положили крепёж, дошлёте?
      В конструкторе не хватает пакета с деталями
      Получила совсем не то, что на фото, и ткань другая, и размер
      Распаковал лампу, на плафоне скол
      Отлично, неделю ждал блендер, а получил тостер
      Куда скинуть фото повреждений? Посылку забрал час назад
      Вы положили лишнюю колонку, я её не заказывал
      Плед пришёл с дыркой и пятном
      В заказе 37482 недовложение, нет пульта
      коробка убитая в хлам, корпус принтера треснул
      Датчик дыма приехал без крепления
      Получил набор, одного ножа нет, а второй с браком
      Час назад привезли телевизор, коробка была целая, я расписался и отпустил курьера, а когда сняли пенопласт, увидели трещину через весь угол, подскажите, что мне теперь с этим делать
      Я заказывала дочке на день рождения розовый самокат, праздник уже в субботу, а нам приехал зелёный и на подростка, успеете ли вы до выходных заменить его на правильный?
      Весь вечер собирали шкаф, дошли до последнего шага и обнаружили, что в упаковке две левые дверцы и совсем нет петель, пришлите, пожалуйста, нужные детали, а то так и стоит
      забрал сегодня посылку в накладной мышка клавиатура и коврик а внутри один коврик я всю бумагу два раза перетряхнул больше там ничего нет и куда остальное делось
      Брала набор бокалов в подарок на свадьбу, а они болтались в коробке вообще без плёнки, два разбились по дороге, никто не порезался, но дарить такое я, конечно, не могу
      Телефон, который я утром забрал из пункта выдачи, продавался как новый, а у него вся крышка в царапинах, плёнка снята и внутри до сих пор чей-то чужой аккаунт
      Вчера получили робота, сын так ждал, вставили новые батарейки, всё сделали по инструкции, а он ни разу даже не моргнул, похоже, нам с самого начала попался бракованный экземпляр
