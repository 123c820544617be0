# Requests about an order, and the details that follow them.
topics:
  order_status:
    examples: |
      you promised it by monday and it's thursday
      I was told two days, it's been a week
      the site said it would be here yesterday
      support said it would ship on friday, did it
      it was supposed to arrive on the 5th
      the text said out for delivery but nobody came
      I stayed home all day and no courier
      it's a present for my daughter and the party's tomorrow, where is it
      ordered for my mum's birthday, has it left yet
      my husband placed the order, can you check on it
      still nothing, what now
      so it's late. what happens next
      why the delay
      how much longer do I have to wait
      is it lost?
      will it make it by the weekend
      what day will it get here
      has it left the warehouse
      what's the tracking code
      can I track it somewhere
      tracking hasn't moved for days
      what does processing mean
      who's carrying it
      what's in that order again
      how much was the total on it
      did my order go through, I got no email
      is it at the pickup point yet
      says delivered but I have nothing
      why does it show cancelled
      I never cancelled it, what happened
      can you check my other order too
      and the second order?
      check 48213 please
      any update on 55120
      sorry wrong number, it's 48231
      try my other email
      I'm logged in, can you see my orders
      what's happening with my latest order
      where's my blender
      where has my lamp got to
      has the vacuum been dispatched
      is my shaver here yet
      any sign of my headphones
      the tablet I ordered, any news
      haven't heard a thing since I ordered
      my order's gone silent
      can you look up an order for me
      is anyone going to chase the courier
      so it's on time?
      is it ready for collection
      the kids keep asking where their toys are
      hi, wheres my parcel at
      where's the power bank I ordered
      my heater still hasn't shipped
      it's all gone very quiet on my order
      radio silence since I paid for the lamp
      the parcel seems stuck somewhere
      tracking looks dead
      so what do I do now
      what now
      where are the bear and the puzzle I paid for
      only one of three boxes has come, when's the rest
      it says awaiting packing, what does that mean
      my grandson placed an order for me and I'd like to know all is well with it
      I should like to enquire after my order
      where are the toys, have you all lost your minds
      обещали к понедельнику а уже четверг
      сказали два дня, прошла неделя
      на сайте было написано что вчера привезут
      в поддержке говорили отправят в пятницу, отправили?
      должен был прийти пятого
      мне обещали доставку вчера, и где
      пришла смс что курьер выехал и никого
      весь день дома просидела, курьера не было
      это подарок дочке, праздник завтра, где он
      маме на день рождения заказывала, уже отправили?
      муж заказывал, можете посмотреть
      так и нет ничего, что дальше
      то есть опаздывает. и как быть
      почему задержка
      сколько еще ждать
      он не потерялся?
      к выходным успеет?
      в какой день приедет
      со склада уехал?
      трек дайте
      где отследить
      трек который день не обновляется
      что значит в обработке
      какой службой отправили
      что там в заказе напомните
      на какую сумму он был
      заказ оформился? письма нет
      в пункт уже поступил?
      пишет доставлен а у меня ничего нет
      почему он отменен
      я ничего не отменяла, что случилось
      и второй заказ гляньте
      а по другому заказу что
      проверьте 48213
      что по 55120
      ой не тот номер, 48231
      попробуйте другую почту
      я авторизован, видите мои заказы?
      что с моим последним заказом
      где мой блендер
      куда делась моя лампа
      пылесос мой отправили?
      бритва моя пришла?
      что там с моими наушниками
      заказала и ни слуху ни духу
      заказ застрял где-то
      гляньте заказ
      кто-нибудь будет его искать?
      значит идет по графику?
      уже можно ехать получать?
      дети каждый день спрашивают где игрушки
      ку, че с посылкой
      все сроки вышли вообще-то
      заказ собран уже?
      где мой повербанк
      повербанк так и не приехал
      обогреватель до сих пор не отправили
      по заказу полная тишина
      трек замер и не шевелится
      курьер ко мне выехал?
      он уже едет или нет
      и что теперь делать
      что мне делать
      что делать
      где пазл и машинка которые я заказывала
      пришла только часть, остальное когда
      в кабинете статус собирается, это что значит
      где мои игрушки, вы издеваетесь?
      где медведь которого я заказала, сколько можно
      внук мне заказал у вас, хочу справиться когда будет
  cancel_order:
    examples: |
      please cancel, found it cheaper
      ordered twice by accident, cancel one
      my kid ordered it on my phone, can you stop it
      my wife already bought one so cancel mine
      can I still cancel if it's been sent
      is it too late to call it off
      don't need it any more, don't send it
      it's taking too long, just cancel the order
      cancel it and put the money back on my card
      yes, the entire order
      only cancel the lamp, keep the rest
      scrap that order
      I picked the wrong colour, cancel and I'll reorder
      I won't be collecting it, please cancel
      is it cancelled now?
      will I get a confirmation of the cancellation
      does cancelling cost anything
      we're going away so I'd like to withdraw the order
      can you take one item off my order
      stop the order before it ships please
      I have to call the order off, can't afford it now
      need to pull out of my order, bills came in
      отмените, нашла дешевле
      случайно два раза оформил, один уберите
      ребенок с моего телефона заказал, можно отменить
      жена уже купила, мой отменяйте
      если уже отправили, отменить можно?
      еще не поздно отказаться от заказа?
      уже не нужен, не отправляйте
      слишком долго, давайте отменим
      отмените и верните оплату на карту
      да, весь заказ
      только лампу отмените, остальное оставить
      аннулируйте заказ
      не тот цвет выбрала, отмените, перезакажу
      забирать не буду, снимите заказ
      так он отменен уже?
      подтверждение отмены придет?
      за отмену платить надо?
      уезжаем, хочу отказаться от заказа
      можно одну позицию из заказа убрать
      не актуально, отмена
      денег сейчас нет, придется отказаться от заказа
      повербанк отмените
  change_address:
    examples: |
      I've moved, can the parcel go to the new place
      send it to my office instead
      can it go to my mum's instead, I'll be staying with her
      wrong flat number on my order
      I typed house 15, it should be 51
      autofill put in my old address
      can I switch from courier to a pickup point
      change it to courier, I can't get to the pickup point
      I won't be home tomorrow, can you move the delivery
      can we make it saturday instead
      need a later slot for my order
      I'm off sick at home so bring it here rather than to work
      need to change the phone number for the courier
      put my brother down as the recipient
      add the door code to my order please
      it's 7 Park Lane, flat 3
      the right address is Kazan, Baumana 20, apt 14
      deliver to Lenina 5, entrance 2, floor 6
      can you redirect it if it's already shipped
      will changing the address delay it
      я переехала, можно на новый адрес
      привезите лучше в офис
      можно к маме доставить, я у нее буду
      в заказе не та квартира
      написал дом 15 а надо 51
      автоматом старый адрес подставился
      можно вместо курьера в пункт выдачи
      поменяйте на курьера, до пункта не дойду
      завтра меня не будет дома, перенесите доставку
      давайте лучше на субботу
      нужно время доставки сдвинуть попозже
      я на больничном, везите домой а не на работу
      телефон для курьера поменять надо
      получателем брата укажите
      допишите в заказ код домофона
      улица Парковая 7, квартира 3
      верный адрес Казань, Баумана 20, кв 14
      везите на Ленина 5, подъезд 2, этаж 6
      если уже отправлен, переадресовать можно?
      из-за смены адреса дольше будет?
  item_problem:
    examples: |
      opened the parcel and the lid is cracked
      just unpacked it and the glass is in pieces
      the screen was smashed when I took it out
      box was crushed and the thing inside is bent
      there's a deep scratch across the front, straight from the box
      the bear came with a torn ear
      the teddy's paw is ripped and stuffing is coming out of the parcel
      the car arrived with a wheel snapped off
      parcel was soaking wet and so is the puzzle
      the jug has a chip in it, nobody's hurt, just annoying
      it arrived with the head hanging off
      no charger in the box
      the remote is missing
      paid for two and got one
      half my order isn't here
      the cable wasn't included though the listing says it is
      some pieces are missing from the set, my son is gutted
      I ordered black and these are white
      got a blender instead of a kettle
      this is someone else's order
      that's not the model I paid for
      looks used, there are fingerprints and hair on it
      my order came but something's wrong with it
      here's the picture
      photo attached, see the corner
      I'll send a pic tonight
      no photo sorry, my camera is broken
      just send the missing part
      I'd like a new one sent
      send the correct one please
      do I have to send the broken one back
      what do I do with the wrong item
      who pays to ship the damaged one
      the power bank wasn't in the parcel
      only the lamp came, no charger
      please send on the power bank
      the battery pack is missing from the box
      распаковала, а крышка треснута
      достал из коробки, стекло вдребезги
      вскрыли посылку, экран разбит
      коробка всмятку и внутри все погнуто
      на корпусе глубокая царапина прямо из коробки
      мишка пришел с оторванным ухом
      у медведя лапа порвана, наполнитель лезет, только привезли
      машинка приехала с отломанным колесом
      посылка мокрая насквозь, пазл разбух
      на чаше скол, никто не порезался, но обидно
      пришло с трещиной на дужке
      в коробке нет зарядки
      пульта не положили
      оплатил два, пришел один
      половины заказа нет
      кабеля нет, хотя в описании указан
      деталей не хватает, сын расстроился
      заказывала черные, пришли белые
      вместо чайника блендер привезли
      это вообще чужой заказ
      не та модель приехала
      похоже бэушный, весь в отпечатках
      заказ получил, но с ним проблема
      вот фото
      прикладываю, смотрите угол
      фотку вечером скину
      сфоткать не могу, камера не работает
      дошлите недостающее
      пришлите новый целый
      привезите то что я заказывала
      разбитый обратно отправлять надо?
      а с чужим товаром что делать
      недовложение в заказе
      перепутали цвет
      повербанка в посылке не оказалось
      в коробке тока чайник, лампы нет
      пришла тока половина
      довезите повербанк
      дошлите зарядку и аккумулятор
  payment_failed:
    examples: |
      I got charged twice for one order
      two identical charges on my statement
      money's gone but the order says unpaid
      bank shows the payment, your site doesn't
      the page froze after I put in the sms code
      it was 4590, about an hour ago, visa
      paid by sbp at lunchtime, 2300 left my account
      should I try paying again?
      do I pay once more or wait
      I don't want to be charged double
      nothing was debited, it just throws an error
      tried three cards, none goes through
      there's enough money on the card
      the qr code won't scan
      pay button does nothing
      the instalment application crashed halfway
      will the duplicate charge come back by itself
      payment is stuck on pending
      it says transaction rejected
      I have a screenshot from the bank
      I enter the bank's code and it throws me back to the basket
      trying to pay by card and it keeps failing with a red message
      за один заказ списали дважды
      в выписке два одинаковых списания
      деньги ушли а заказ не оплачен
      в банке платеж прошел, у вас не видно
      ввела код из смс и страница зависла
      4590, час назад, виза
      платил по сбп в обед, списалось 2300
      еще раз оплачивать?
      повторно платить или подождать
      не хочу чтобы два раза сняли
      ничего не списалось, просто ошибка
      три карты пробовал, ни одна не проходит
      деньги на карте есть
      куар код не сканируется
      кнопка оплатить не нажимается
      заявка на рассрочку слетела на середине
      лишнее списание само вернется?
      платеж висит в ожидании
      пишет операция отклонена
      скрин из банка есть
      плачу картой а оплата обрывается
      ввожу карту, выскакивает ошибка
  refund_status:
    examples: |
      you approved my refund last week, where is it
      I was told the refund was on its way, nothing yet
      your colleague confirmed the refund on monday, has it been sent
      got an email saying I'd be refunded, when
      they promised the money in ten days, it's day twelve
      order was cancelled and the money isn't back yet
      I dropped the return off on the 2nd, no money so far
      returned the kettle, still waiting for the money
      has my refund been processed
      can you check on my refund
      how's my refund coming along
      the refund is less than I paid
      I've checked with the bank, nothing has come in
      did you receive the item I returned
      it's been two weeks since you accepted the return
      chasing a refund that was already agreed
      my mum returned her order and hasn't had the money
      refund shows as complete but my account is empty
      the refund was confirmed by email, what stage is it at
      you already agreed to refund me, any progress
      just following up on my approved refund
      refund was authorised on friday, status please
      I have your message saying the refund is approved, when does it arrive
      the order was cancelled and a refund arranged, where has it got to
      my cancelled order's refund, has it gone out
      на той неделе одобрили возврат, где деньги
      мне сказали что деньги отправлены, пока нет
      оператор в понедельник подтвердил возврат, перевели?
      пришло письмо что деньги вернут, а когда
      обещали вернуть за десять дней, идет двенадцатый
      заказ отменили а деньги еще не вернулись
      сдала товар второго числа, денег нет
      чайник вернул, жду деньги
      возврат уже провели?
      проверьте мой возврат
      что там с моим возвратом
      вернули меньше чем я платила
      в банке говорят поступлений не было
      вы получили товар который я отправил назад?
      две недели как приняли возврат
      возврат согласован, хочу узнать статус
      мама сдала заказ, деньги ей не пришли
      статус возвращено а на счете пусто
      возврат подтвердили письмом, на какой он стадии
      вы уже согласились вернуть деньги, есть новости?
      мне одобрили выплату, проверьте где она
      возврат утвердили в пятницу, статус подскажите
      бабки за возврат одобрили, когда упадут
      заказ отменен, возврат средств оформлен, когда поступят
      возврат средств уже оформили, хочу узнать как продвигается
      после отмены заказа мне оформили возврат денег, проверьте
  promotions:
    examples: |
      anything for new customers
      is there a code I can use
      what's the code
      where do I type the code in
      how much does the code save
      does the code work on laptops
      does it apply to everything
      is there a minimum spend for the code
      when does the offer end
      can I use it twice
      I've ordered before, does it still count
      does it stack with free delivery
      HELLO5 still valid?
      the code isn't being accepted
      any deals on headphones at the moment
      is the kettle on sale
      any other offers
      new year sale coming?
      do you have student offers
      never bought from you before, any welcome bonus
      any codes going
      got a voucher for newbies?
      is there a pensioner discount
      do you run a discount for large families
      a mate gave me a code, is it live
      новичкам что-нибудь есть
      какой-нибудь промокод действует?
      какой код
      куда его вводить
      сколько процентов он дает
      на ноутбук промокод сработает?
      он на все товары?
      от какой суммы действует код
      до какого числа акция
      второй раз применить можно?
      я уже заказывала, мне подойдет код?
      с бесплатной доставкой суммируется?
      HELLO5 еще работает?
      промокод не применяется
      на наушники сейчас акции есть?
      скидки сейчас какие-нибудь идут?
      а еще акции есть
      к новому году распродажа будет?
      первый раз у вас покупаю, бонус какой-нибудь положен?
      скидка на первую покупку есть?
      промик есть?
      есть что в поле промокод вбить
      для пенсионеров скидки предусмотрены?
      многодетным скидки бывают?
      подруга дала код, он рабочий?
  other:
    examples: |
      can you gift wrap it
      how much is wrapping
      can you put a card in with a note
      it's a gift, can the price be left off
      could it come in nice paper, it's for my sister
      how do I pair them with my phone
      my phone can't find the headphones
      how do I put them in pairing mode
      how do I get the scale out of my kettle
      can I descale with vinegar or citric acid
      white crust inside the kettle, how to clean it
      can I drop off my old laptop for recycling
      do you take dead batteries
      where do I get rid of a broken old kettle
      the reset email isn't in spam either
      how long is the reset link valid
      any jobs in the warehouse
      where do I send a cv
      I tried that and no email has come
      I'm elderly and can't work out how to link the headphones to my mobile
      bluetooth won't find them
      the kettle's furred up, how should I clean it
      what gets rid of limescale
      could you include a birthday card from us
      can a note go in saying who it's from
      will you recycle it if I bought it elsewhere
      do you take away old appliances
      followed the steps, still no reset email
      упакуете как подарок?
      сколько стоит упаковка
      открытку с подписью вложите?
      это подарок, можно без ценника
      можно красиво завернуть, это сестре
      как их к телефону подключить
      телефон не видит наушники
      как включить режим сопряжения
      как убрать накипь
      лимонной кислотой или уксусом чистить можно?
      в чайнике белый налет, чем отмыть
      старый ноутбук на переработку примете?
      использованные батарейки берете?
      куда деть старый сломанный чайник
      в спаме письма тоже нет
      сколько действует ссылка для сброса
      на склад люди нужны?
      резюме куда слать
      не пускает в лк
      пароль от лк не помню
      письмо так и не пришло
      а чем его от накипи чистить
      чужую технику на утилизацию берете?
