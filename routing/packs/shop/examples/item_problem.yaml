topics:
  item_problem:
    examples: |
      arrived broken
      wrong item sent
      missing parts
      This isn't what I ordered
      My order came damaged
      Mirror was shattered when I opened it
      An item is missing from my delivery
      Ordered four chairs, got three
      Label on the box says king but the sheets inside are single
      New monitor has a dead stripe from the first switch-on
      The table top's gouged, looks like a forklift got it
      recieved the wrong modle
      The diffuser refill leaked over everything else in the parcel
      box looks like someone played football with it, toy is squashed
      Keyboard has a French layout, I chose UK
      There's crumbs in this supposedly new toaster
      No power lead in with the console
      The jigsaw we opened today is missing pieces
      You sent the Xbox version and I bought PS5
      Wrong colour. Again. How hard is it to send a red one?
      Parcel was taped back up and the watch isn't inside
      Holes on the flat-pack don't line up, panel is drilled wrong
      headphones are dead on arrival
      The first-aid kit came with half the contents missing
      The cot was supposed to come in two cartons and the driver only had one, he said it was marked as complete, so we have the sides but no base, how do we get the rest?
      The doll I ordered has brown hair in the listing and on my confirmation, and the one I've just unwrapped is a completely different character, and my niece is very particular, can you put it right?
      I've just hung the curtains that came this morning and one is a good ten centimetres shorter than the other, although both packets give the same length, so something's gone wrong at the factory.
      unboxed my new controller like 5 mins ago and the right trigger is just stuck down, doesnt click or anything, literally havent even used it yet
      The outer carton was perfect so I don't blame the courier, but the glass turntable inside the microwave was in three pieces, could you send out another one without me returning the whole thing?
      The package has my name on the outside, but inside there's a packing slip for a gentleman in Swindon and a set of hair clippers, and no sign of my baking tins.
      I chose the bundle specifically because it came with two batteries and a carry case, and what arrived yesterday is only the bare drone, can you check what should have been in there?
      Got my parcel but the vase is in bits
      The speaker I received today crackles, seems defective
      Delivery was one box short of the packing list
      The water filters that just came are past their expiry date
      the lamp came broken
      the vase arrived in pieces
      the screen was cracked out of the box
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
      ваза пришла разбитая
      привезли треснувший светильник
      пришёл сломанный, прямо из коробки
