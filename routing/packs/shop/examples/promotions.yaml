topics:
  promotions:
    examples: |
      any sales on?
      promo code invalid
      current offers
      Is there a rewards scheme?
      Where's the discount code box?
      Doing anything for Cyber Monday?
      Are there any voucher codes going at the moment?
      Do you take part in Blue Light or UNiDAYS?
      WELCOME15 says already used and I've never used it
      Which brands are excluded from the sale?
      My code took off 5 instead of 5 percent
      Is the offer online only or in store too?
      What's my points balance?
      How do I get to gold tier?
      Do I lose points if I don't shop for a year?
      coupon dosnt work
      any deals on tvs rn
      Does the sale end at midnight?
      Is Lego buy one get one half price this week?
      Your own emailed code is rejected by your own site. Why send it?
      Is there an app-only offer?
      My friend used my referral link and I got no reward
      Any bundle offers with the console?
      Is a free shipping promotion running?
      When's the next sale?
      any killer deals in the fire sale this weekend?
      Are smoke alarms included in the home safety promotion?
      My basket is 52 pounds and the voucher says it's for orders over 50, but it keeps telling me I haven't met the conditions, is that because one of the things is already reduced?
      Both my kids need laptops for September and I seem to remember you ran a back to school event last August, is that happening again this year and roughly when does it begin?
      I forgot to scan my loyalty card when I bought a vacuum in your shop at the weekend, I've still got the receipt, can the points be put on afterwards?
      spun that wheel thing that pops up on ur homepage and won 10% off but i closed it before copying the code, is it saved somewhere or can i get it again
      The poster in your window mentioned a trade-in promotion with money off a new phone when you hand in the old one, which models does that apply to and when does it finish?
      I want to get a mixer, and there's a seasonal sale on but I've also got a members' coupon, can the two be stacked or does the site just pick whichever is bigger?
      I had the blanket in my basket during the flash sale last night and this morning it's back to the normal price, do those daily deals come round again and how do I hear about them?
      What's on special offer this week?
      are there any discounts on at the moment
      do you have a student discount scheme
      is there a code for new customers
      anything on offer for Black Friday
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
      какие сейчас скидки действуют
      есть промокод на первый заказ
      в день рождения скидка бывает?
      распродажа скоро будет?
