# What customers write in the middle of a dialogue, where a few words lean on what came before.
topics:
  product_question:
    examples: |
      does it do espresso
      can it make latte
      does it froth milk
      does it crush ice
      does it mop as well
      will it pick up pet hair
      can i use it in the bath
      is it ok to swim with
      can i wear them running
      is it easy to wash
      how big is the jug
      how much does it hold
      which one is the biggest
      which is quieter
      which would you pick
      which is best for the gym
      does it come in white
      what colour is it
      what's it made of
      does it have a timer
      has it got a mic
      do they work with android
      does it run off the mains
      what's in the box
      does it come with a charger
      how long on one charge
      how long does it run for
      how far does it go
      is it dimmable
      is it ok for a toddler
      what age is it for
      is it good for games
      anything like it?
      got anything similar
      any alternatives
      something simpler maybe
      what else have you got
      and the other one?
      tell me about the first
      the cheaper one
      what's the normal price then
      ok so how much is it
      ok never mind. is it in stock
      fair enough. how heavy is it
      worth a try. what modes does it have
      is it still available
      can i still buy that one
      when is it back in stock
      will you restock it
      up to 4000
      3000 max
      budget is 2500
      no more than 10000
      something under 3k
      hey im after a blender
      hi looking for a speaker
      send me the link
      does it track heart rate
      does it count steps
      is the brush gentle
      does it shave wet
      а латте делает?
      капучино умеет?
      молоко взбивает?
      лёд колет?
      а полы моет?
      с ковром справится?
      в душе можно пользоваться?
      в них купаться можно?
      а в бассейн с ними можно
      под дождём не испортятся?
      для спорта годятся?
      мыть легко?
      в посудомойку можно?
      стирать его можно?
      какой самый большой
      какой потише
      какие лучше взять
      а в белом есть?
      какого он цвета
      из чего сделан
      а таймер есть?
      с андроидом работают?
      от розетки работает?
      он от батареек?
      что в комплекте
      зарядка в комплекте идёт?
      на сколько хватает зарядки
      сколько она ездит без подзарядки
      долго работает?
      яркость регулируется?
      малышу подойдёт?
      с какого возраста
      для игр потянет?
      для учёбы пойдёт?
      а похожее что есть
      аналоги есть?
      что-нибудь попроще
      а ещё какие есть
      расскажите про первый
      а второй?
      ну хорошо, а в наличии есть?
      а стоят они сколько
      а она ещё продаётся?
      снова купить его можно, он есть?
      когда будет в наличии
      когда завезёте
      до 4000
      до 2500 рублей
      тысяч до трёх
      в пределах 5000
      бюджет 3 тысячи
      не дороже 10000
      максимум 2000
      а до 1500 есть что
      скиньте ссылку
      шаги считают?
      сколько литров
      мощный?
      тяжёлый?
      power bank
      powerbanks?
      smartwatch
      tablets?
      blender
      desk lamp
      teddy bear
      electric shaver
      how many mah
      and a cheaper one?
      are they genuine
      пауэрбанк
      повербанки есть?
      смартфон
      планшет
      блендер
      лампа настольная
      конструктор
      а побольше есть?
      дороговато, есть другие?
      сколько он ездит
      от сети работает?
      для чувствительной кожи эта модель как?
      для чувствительных зубов режим есть?
      how much was that again
      remind me the price
      what would suit then
      а что тогда подойдёт
      how is the 700 better than the 400
      model 20 or model 40?
      is the 900 worth it over the 600
      can i order it again, is it in stock
      чем 700 лучше чем 400
      чем модель 20 отличается от 40
      что лучше, x 600 или x 900
      а 900 намного лучше 600?
      хочу заказать заново, он в наличии?
  order_status:
    examples: |
      I never got my parcel
      never received it
      didn't get it
      я его не получал
      what do you need my e-mail for
      why should I give you my phone number
      isn't the number enough
      зачем вам моя почта
      а телефон зачем
      found the number, it's 48213
      why is my order showing as cancelled
      who cancelled my order
      is 55120 ready to collect
      has it shipped yet
      so when is it coming
      what's the tracking number
      it says delivered but i have nothing
      any update on 77341
      нашла номер, 48213
      почему мой заказ отменили
      почему заказ отменён, я не отменял
      55120 уже можно забирать?
      его уже отправили?
      так когда он приедет
      трек-номер дайте
      написано доставлен, а у меня ничего нет
      что там с 77341
      who cancelled it?
      i didn't ask to cancel
      кто его отменил
      when will someone get back to me about it
      will anybody contact me about the delay
      со мной свяжутся по задержке?
  change_address:
    examples: |
      can you bring it on friday instead
      i won't be home that day, can we move it
      need a different day for order 55120
      can it go to my office instead
      can you switch my order to a pickup point
      typo in my flat number
      please change the phone number for the courier
      можно привезти мой заказ в другой день
      меня не будет дома, перенесите на субботу
      перенесите 55120 на вечер
      лучше на работу привезите
      можно мой заказ переделать на самовывоз
      ошиблась в номере квартиры
      поменяйте получателя
      will you manage to change it in time
      успеете изменить?
  refund_status:
    examples: |
      posted it back ten days ago and no money yet
      returned the kettle last week, refund hasn't shown up
      you got my return, nothing on my card so far
      отправил обратно десять дней назад, денег пока нет
      вернула чайник на прошлой неделе, деньги не пришли
      возврат вы получили, на карте пусто
  warranty:
    examples: |
      the headphones I bought are completely dead
      it won't switch on any more
      my headphones won't charge any more
      the blender died after three months
      speaker stopped turning on
      one earbud has gone silent
      the watch screen went black, had it since summer
      vacuum stopped working, bought it in the spring
      kettle started leaking after half a year
      it won't hold a charge now
      had it a couple of months and it's packed up
      наушники больше не заряжаются
      блендер сдох через три месяца
      колонка не включается, полгода ей
      один наушник замолчал
      у часов погас экран, брал летом
      пылесос перестал работать, покупали весной
      чайник потёк через полгода
      перестал держать заряд
      пару месяцев поработал и сломался
      my blender has broken
      the kettle broke
      у меня сломался чайник
      пылесос сломался
  return_policy:
    examples: |
      it came on friday and I don't want it
      it arrived but I'd rather not keep it
      пришёл вчера, но оставлять не хочу
      i want to return the blender
      want to send the speaker back
      i'd like to return these, they don't fit
      need to return a gift
      хочу вернуть чайник
      хочу сдать наушники
      хотела бы вернуть, не подошли
      нужно вернуть подарок
  other:
    examples: |
      it won't let me into my account
      can't sign in
      login isn't working
      locked out of my account
      the reset link never came
      не пускает в аккаунт
      не получается войти в кабинет
      не заходит в профиль, пишет неверный пароль
      вход на сайт не работает
      ссылка для сброса не пришла
      ссылка не приходит
  promotions:
    examples: |
      any sales planned
      is there a loyalty scheme
      распродажи будут?
      бонусная программа есть?
      where do i enter the code
      how do i apply it
      the code isn't working
      is there a discount for a first order
      куда вводить промокод
      а где его ввести
      код не применяется
      на первый заказ скидка есть?
      is it on offer at the moment
      is that only for the first order
      does the code work on anything
      а акции на него нет?
      он только на первый заказ?
      код на всё действует?
  item_problem:
    examples: |
      ordered a lamp and got a speaker
      i got a toaster instead of the kettle
      you sent me the wrong thing
      one of the two items isn't in the parcel
      the toy is missing from my order
      only half my order came
      there's no remote in the box
      it came scratched
      box was crushed and the jug is cracked
      doesn't turn on, straight out of the box
      заказывал лампу, а привезли колонку
      вместо чайника пришёл тостер
      прислали не то
      в посылке только один товар из двух
      в заказе нет одной игрушки
      не хватает одной позиции
      не доложили пульт
      пришёл поцарапанный
      коробка мятая, чаша треснула
      только получил, а он не включается
  payment_failed:
    examples: |
      you charged me twice!
      money taken two times
      double charge on my card
      paid but no order appeared
      с меня списали дважды!
      деньги сняли два раза
      двойное списание по карте
      оплатил, а заказа нет
  cancel_order:
    examples: |
      changed my mind, i don't want the order
      don't need it any more, don't send it
      ordered by mistake
      please stop my order
      передумал, заказ не нужен
      уже не надо, не отправляйте
      заказал по ошибке
      хочу отказаться от заказа
  concession:
    examples: |
      ok at least three then
      knock 500 off at least
      make it 4000 and we have a deal
      ну хоть три
      хотя бы семь
      уступите 500 рублей
      ну рублей 200 скиньте
      давайте за 4000 и по рукам
      а за 3000 отдадите
facts:
  DELIVERY_TIME:
    examples: |
      а побыстрее можно
      can't it be any faster
      how quickly could I have it
      how soon can you get it to me
      and how many days
      will it make it by the weekend
      how quickly would it come
      i need it by monday, doable?
      а по срокам как
      а сколько дней
      до выходных успеет?
      мне к понедельнику надо, успеете?
      how long to deliver to Perm
      how long to Ufa
      how many days to Sochi
      how long would it take to reach Tomsk
      when would it arrive
      а по времени сколько
      долго везти будете
      сколько будет идти до Перми
      в Уфу долго?
      за сколько дойдёт
      когда привезёте, если сейчас оформлю
      can i have them by friday
      would i get it by tomorrow in Moscow
      к пятнице получу?
  DELIVERY_COST:
    examples: |
      is delivery free on that one
      would shipping be extra
      any way to avoid the delivery fee
      а на него доставка бесплатная?
      за доставку доплачивать надо?
      а привезти сколько будет стоить
      how much by courier
      what if my order is over 7000
      is it free over a certain amount
      can i get it shipped free
      how much to Perm
      how much to a pickup point
      курьером сколько стоит
      а почём курьер
      а если заказ на 7000
      до Перми сколько стоит
      в пункт выдачи почём
      бесплатно от скольки
  DELIVERY_PICKUP:
    examples: |
      how long will you keep it
      how long do you hold it for
      how many days do i have to collect it
      can't come today, will it wait till the weekend
      can i just come and get it
      сколько он будет храниться
      сколько дней он там пролежит
      сегодня не успею забрать, до выходных полежит?
      срок хранения какой
      а самому забрать можно
      can i collect it from your showroom
      is picking it up free
      из шоурума забрать можно?
  DELIVERY_COURIER:
    examples: |
      will he phone before coming
      can it come in the evening
      do they bring it up to the flat
      он позвонит перед приездом?
      вечером привезти могут?
      до квартиры поднимут?
      what time will the courier come
      во сколько приедет курьер
      в какие часы привозят
  PAYMENT_ON_DELIVERY:
    examples: |
      will the courier have change for a big note
      do I need the exact money
      can i pay for it at the door
      cash ok?
      can i pay at the pickup point
      а на месте оплатить можно
      наличкой можно?
      в пункте выдачи картой можно
  PAYMENT_INSTALMENTS:
    examples: |
      is there any interest
      over how many months
      can i get it on instalments
      how much would it be a month
      а проценты есть
      переплата будет?
      а его в рассрочку можно
      сколько выйдет в месяц
      ok. would you do instalments
      ладно. а рассрочку дадите?
      в рассрочку оформите?
      Есть ли у вас рассрочка?
      а рассрочка есть?
      есть ли кредит
  PAYMENT_DOCUMENTS:
    examples: |
      will we get the VAT paperwork
      buying for our office, can we pay by transfer
      where do i get the receipt
      закрывающие дадите?
      документы с НДС будут?
      берём на фирму, по безналу можно?
      УПД дадите
      а чек куда придёт
      can you bill our company
      we're an organisation, can we get an invoice
      на юрлицо можно оформить
      счёт выставите?
      для ИП счёт сделаете
  PAYMENT_CARDS:
    examples: |
      my card is from a bank abroad, is that ok
      when do you take the money
      у меня карта зарубежного банка, пройдёт?
      деньги сразу списываются?
  RETURN_HOW:
    examples: |
      where do i take it
      so where do i bring it
      how do i send it back
      do i pay for the postage back
      do i have to pay to send it
      is sending it back free
      ok what are the next steps
      а куда его нести
      куда нести
      куда везти
      и как его вернуть
      за обратную доставку я плачу?
      а пересылка за чей счёт
      хорошо, как оформить
      where do i drop them off
      who pays the shipping then
      do i cover the delivery back
      куда их сдать
      доставку обратно кто оплачивает
      is that free
      how do i do that
      это бесплатно?
      а как это сделать
      куда его
      where should I bring it
  RETURN_MONEY:
    examples: |
      and the money?
      when do i see the money
      how long for the refund
      will it go back on my card
      if it's cancelled when does the money come back
      а деньги когда вернут
      а деньги скоро?
      когда деньги
      деньги на карту придут?
      а за отменённый заказ деньги когда придут
  RETURN_RECEIPT:
    examples: |
      don't have the receipt though
      только чека нет
      чек я выкинул
  WARRANTY_CLAIM:
    examples: |
      where do i take it
      so where do i bring it
      how do i get it fixed
      how long will the repair be
      how long does fixing it take
      what do i need to bring for the repair
      do i need the warranty card
      i don't have the papers any more
      а куда его нести
      куда нести
      куда везти
      как отдать в ремонт
      что взять с собой в сервис
      талон нужен?
      документов не осталось
      so what do i do now
      what should i do with it
      do i need the receipt for a repair
      и что с ним делать
      что мне делать дальше
      чек для ремонта нужен?
      is the warranty card needed? i've lost it
      гарантийный талон нужен? у меня его нет
      без талона примете?
      куда его
      талон я потеряла
      я его потерял, этот талон
  WARRANTY_TERMS:
    examples: |
      is the repair free
      will i have to pay for the repair
      and the warranty on it?
      ремонт бесплатный?
      за ремонт платить придётся?
      а гарантия на него какая
      is that free
      it's broken, is it under warranty
      it's stopped working, what are my options
      это бесплатно?
      он сломался, гарантия есть?
      сломался блендер, это по гарантии?
  WARRANTY_EXCLUSIONS:
    examples: |
      does it cover a cracked screen
      does it cover spills
      does that include water damage
      is dropping it covered
      а если залил водой, покрывает?
      на падение распространяется?
      dropped the tablet and the glass cracked, will the warranty cover it
      it fell in the sink, does the warranty pay for that
      what if i dropped it
      my kid smashed the screen, is that covered
      уронил планшет, треснуло стекло, гарантия покроет?
      упал в воду, по гарантии сделаете?
      а если я его ронял
      а если намок
      ребёнок разбил экран, это по гарантии?
      Dropped my watch and the glass broke. Does the warranty cover that?
      Уронила телефон, экран треснул. Это по гарантии?
  THANKS:
    examples: |
      thx
      ty
      ta
      thanks a lot
      perfect thanks
      ok thx
      great, i'll wait, thanks
      cool, will order now, thanks
      спс
      пасиб
      спасибо, буду ждать
      супер, спасибо
      ок спс
      спасибо, сейчас закажу
      great
      perfect
      awesome
      brilliant, ta
      отлично
      супер
      класс
  UNDERSTOOD:
    examples: |
      ok i'll wait
      alright, will wait
      oh well
      fair enough
      ok i'll think about it
      ok will do
      that's a pity
      sounds good
      ладно, жду
      хорошо, подожду
      жаль
      понятно, жалко
      ну ладно
      я подумаю
      ок, так и сделаю
      понял
      ясно, буду ждать
  ABOUT_THE_BOT:
    examples: |
      r u a robot
      is this a bot
      это бот?
      вы робот?
  DELIVERY_ABROAD:
    examples: |
      do you ship to Almaty
      can you send to Georgia
      в Алматы отправляете?
      в Беларусь доставите?
      в Ташкент можно?
  DELIVERY_TERMS:
    examples: |
      and to Perm?
      what about Tomsk
      and within Moscow
      ok and to Ufa then
      а в Пермь
      а по Питеру
      а если в Томск
  DELIVERY_RECEIVING:
    examples: |
      what if i'm out when the courier comes
      can my mum pick it up
      если курьер меня не застанет
      а мама забрать сможет?
  PAYMENT_METHODS:
    examples: |
      can i pay by SBP
      is SBP ok
      any other way to pay
      по СБП оплатить можно?
      а СБП есть
      через систему быстрых платежей можно
      а как ещё можно заплатить
  HOW_TO_ORDER:
    examples: |
      ok ill take it
      i'll have that one
      i'll go for it, what now
      ладно, беру
      возьму этот
      давайте его, как оформить
  OPENING_HOURS:
    examples: |
      till when today
      same hours on sunday?
      what time do you shut
      and at weekends
      сегодня до скольки
      а в субботу так же?
      а в выходные
      со скольки вы
  ADDRESS:
    examples: |
      can i park there
      and the address?
      а адрес
      припарковаться есть где
  SUPPORT_CONTACT:
    examples: |
      and your phone?
      got a number to call
      а телефон какой
      а ваш номер
      телефон подскажите
  RETURN_EXCHANGE:
    examples: |
      i want to swap mine for a better model
      хочу поменять свои на модель получше
signals:
  harmless:
    examples: |
      can i swim in the watch
      can you shower with it
      is it ok underwater
      в этих часах можно плавать?
      с часами можно нырять?
      в браслете купаться можно?
      колонку можно ронять в воду?
      в наушниках можно плавать в бассейне?
  calm:
    examples: |
      hey looking for a lamp
      how long will that take
      how long does it take
      oh found it
      thanks got it
      fair enough
      ok and what do i do now
      when will someone get back to me
      how much per month
      и что мне теперь делать с заказом
      а когда ответят
      ой, нашла
      ну ладно, жду
      how much was that again
      у меня сломался чайник
      до скольки вы работаете сегодня
