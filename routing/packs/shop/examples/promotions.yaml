topics:
  promotions:
    examples: |
      any sales on?
      promo code invalid
      current offers
      loyalty programme?
      Where do I enter a coupon?
      When does your Black Friday sale start?
      Is there a welcome offer for new customers?
      Do you run a student discount scheme?
      SPRING10 says expired but the email says it's valid until Sunday
      Can I use two codes on one order?
      Does the voucher code apply to clearance items?
      How do I earn reward points?
      My points from the last purchase haven't been added
      How do I spend my bonus points?
      coupon dosnt work
      any deals on tvs rn
      How long is the toy sale running?
      Is the three for two still on?
      Banner says 20% off but my basket shows full price. Why?
      Signed up for the newsletter and never got the welcome code
      Do you have a refer a friend scheme?
      Is there a birthday perk for club members?
      What are the terms of the free gift promotion?
      Where's your outlet or clearance section?
      Is there a minimum spend for the code?
      Do you have a cashback offer with any bank?
      any killer deals in the fire sale this weekend?
      Are smoke alarms included in the home safety promotion?
      I heard an advert on a podcast with a code for your shop, typed it in exactly as they spelled it, tried capitals and lower case, and it keeps saying not recognised, has it ended?
      I'm in no rush for a new television and I'd kick myself if it went on offer the week after I bought it, so do you have any seasonal sales planned in the next month or two?
      I've been shopping with you for years and only just noticed I have about two thousand points in my account, what are they worth, do they expire and what can I use them on?
      so the ad on insta said buy a phone get earbuds free but when i put the phone in my cart no earbuds show up, do i need to add them myself or what
      My sister says she has a membership card with you that gets her special prices and early access to the sales, and I'd like to know how to join and whether it costs anything.
      I've got three children to buy for this Christmas and I'm trying to be organised about it, so could you tell me what promotions are running on toys at the moment and until when?
      I placed my order about ten minutes ago and only afterwards remembered the promo code from your leaflet that came through the door, is it still valid and can it be applied after checkout?
      какие сейчас акции
      промокод не работает
      распродажа будет?
      бонусная программа есть?
      Куда вводить купон?
      Когда у вас начнётся чёрная пятница?
      Есть акция на первый заказ?
      Действуют ли у вас скидки для студентов или пенсионеров?
      Код VESNA10 пишет «истёк», а в рассылке срок до воскресенья
      Два промокода суммируются?
      Купон действует на уценённые товары?
      Как начисляются баллы?
      За прошлую покупку не пришли бонусы
      Как списать бонусы и какую часть ими можно покрыть?
      прамокод не пременяется
      чё по акциям на телеки
      До какого числа скидки на игрушки?
      Три по цене двух ещё действует?
      На баннере минус 20 %, а в корзине полная цена. Почему?
      Подписался на рассылку, а приветственный код не прислали
      Есть программа «приведи друга»?
      Ко дню рождения участникам клуба что-то полагается?
      Какие условия у акции с подарком за покупку?
      Где на сайте раздел с распродажей?
      От какой суммы срабатывает промокод?
      Кешбэк по карте лояльности какой?
      Когда сгорают мои баллы?
      горящие предложения на ножи и посуду есть?
      Услышала у блогера промокод на ваш магазин, ввожу точно так, как он говорил, и большими буквами, и маленькими, а сайт пишет, что такого не существует, он что, уже закончился?
      С телевизором я не тороплюсь, и будет обидно купить, а через неделю увидеть его на распродаже, поэтому скажите, не планируется ли у вас в ближайшие пару месяцев каких-нибудь больших акций
      Покупаю у вас уже несколько лет и только сейчас заметил, что в кабинете накопилось две тысячи баллов, чему они равны в рублях и на что их вообще можно потратить?
      в рекламе было что при покупке телефона наушники в подарок кладу телефон в корзину а никаких наушников там нет их самому надо добавлять или акция уже все
      Сестра говорит, что у неё есть ваша клубная карта, по которой особые цены и ранний доступ к распродажам, я тоже такую хочу, как её оформить и платная ли она?
      Мне к Новому году нужно купить подарки троим детям, пытаюсь всё спланировать заранее, расскажите, какие у вас сейчас идут спецпредложения на игрушки и до какого числа они продлятся
      Оформила заказ десять минут назад и только потом вспомнила про купон из вашей листовки, которую положили в прошлую посылку, он ещё действует и можно ли его применить после оформления?
