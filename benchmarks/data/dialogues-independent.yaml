# Model-written dialogues, by a writer who saw the demo shop's goods, orders and facts, but no rule,
# example phrase or code. Those that end in `handoff: true` need a person's authority.
scenarios:
  en-return-opened-late:
    turns:
      - {say: "hi, got some headphones from you about three weeks ago, opened them, just not my thing. can they go back?"}
      - {say: "no they work fine", says: ["14"]}
      - {say: "ok and if I hadn't opened the box?", says: ["30"], handoff: false}
  en-return-signed-in:
    customer: {sub: demo-1, email: anna@example.com}
    turns:
      - {say: "I'd like to send back the headphones from order 10002, is that still possible?"}
      - {say: "yes I opened them, nothing wrong with them"}
      - {say: "how long till I see the money", says: ["10 days"], handoff: false}
  en-return-toothbrush:
    turns:
      - {say: "Used the electric toothbrush twice and it's too harsh on my gums. Can I return it? Came on Monday, 4 days ago"}
      - {say: "no it isn't broken", says: ["personal-care"], handoff: false}
  en-return-sealed-toy:
    turns:
      - {say: "My son got two of the same building set for his birthday. One is still sealed, can I return it?"}
      - {say: "it came 10 days ago"}
      - {say: "I threw away the receipt though", says: ["order number"], handoff: false}
  en-warranty-kettle:
    turns:
      - {say: "my kettle stopped heating after 5 months, is that covered?", says: ["warranty"]}
      - {say: "where do I take it", says: ["pickup point"]}
      - {say: "thanks", handoff: false}
  en-warranty-drop:
    turns:
      - {say: "Dropped my phone and the screen cracked. Will the warranty pay for that?", says: ["drops"]}
      - {say: "fair enough. what time are you open till", says: ["21:00"], handoff: false}
  en-track-guest:
    turns:
      - {say: "Hey any news on my parcel?"}
      - {say: "10001"}
      - {say: "anna@example.com", says: ["DEMO4827115"]}
      - {say: "great cheers", handoff: false}
  en-track-late:
    customer: {sub: demo-2, email: boris@example.com}
    turns:
      - {say: "Order 10003 was supposed to be here days ago. It's for a birthday!!", says: ["DEMO4827135"]}
      - {say: "so when will someone get back to me?", handoff: false}
  en-track-rude:
    customer: {sub: demo-1, email: anna@example.com}
    turns:
      - {say: "where the hell is order 10001, you clowns", says: ["DEMO4827115"]}
      - {say: "will the courier ring first?", says: ["call ahead"], handoff: false}
  en-pickup-ready:
    customer: {sub: demo-5, email: daria@example.com}
    turns:
      - {say: "Can I come and get my order yet?"}
      - {say: "how long will you keep it for me", says: ["7 days"], handoff: false}
  en-cancel:
    customer: {sub: demo-3, email: vera@example.com}
    turns:
      - {say: "I ordered the robot vacuum this morning by mistake, please cancel it"}
      - {say: "10004"}
      - {say: "found it cheaper locally", handoff: false}
  en-address:
    customer: {sub: demo-3, email: vera@example.com}
    turns:
      - {say: "I've put my old flat on order 10004, need it sent somewhere else"}
      - {say: "Tver, 18 Sample Road, flat 2", handoff: false}
  en-damaged:
    customer: {sub: demo-1, email: anna@example.com}
    turns:
      - {say: "The headphones turned up with a cracked headband"}
      - {say: "10002"}
      - {say: "don't have a photo right now"}
      - {say: "a replacement please", handoff: false}
  en-missing:
    turns:
      - {say: "box arrived but the charging cable isn't in it"}
      - {say: "can't find the number"}
      - {say: "the cable for the speaker"}
      - {say: "skip"}
      - {say: "just send the cable", handoff: false}
  en-payment-failed:
    turns:
      - {say: "card keeps getting declined at checkout"}
      - {say: "it's a Visa from a German bank"}
      - {say: "can I just pay cash when it arrives?", says: ["cash"], handoff: false}
  en-refund-status:
    customer: {sub: demo-6, email: elena@example.com}
    turns:
      - {say: "You agreed to refund me last week and I've still seen nothing on my card"}
      - {say: "10007", handoff: false}
  en-headphones-budget:
    turns:
      - {say: "looking for headphones, no more than 5000", says: ["Beat 300"]}
      - {say: "is the second one ok in the rain?"}
      - {say: "and how long does its battery last?", handoff: false}
  en-compare:
    turns:
      - {say: "What's the difference between the Beat 300 and the Beat 500?", says: ["45 hours"]}
      - {say: "which is lighter", says: ["210"]}
      - {say: "is delivery free on the 500?", says: ["5,000"], handoff: false}
  en-gift:
    turns:
      - {say: "need a present for my niece, she's 4. up to 2000", says: ["Pufflo"]}
      - {say: "can the bear go in the washing machine", says: ["30"]}
      - {say: "can you wrap it?", says: ["Gift wrap"], handoff: false}
  en-out-of-stock:
    turns:
      - {say: "is the humidifier available", says: ["Mist"]}
      - {say: "any idea when it's back?", handoff: false}
  en-promo:
    turns:
      - {say: "first time ordering, got any promo codes?", says: ["HELLO5"]}
      - {say: "nice. how much is shipping to Kazan", says: ["390"]}
      - {say: "and how many days", says: ["3–7"], handoff: false}
  en-laptop:
    turns:
      - {say: "Does the Zentra laptop have HDMI?", says: ["HDMI"]}
      - {say: "how heavy is it", says: ["1.3"]}
      - {say: "can I spread the payments", says: ["instalments"], handoff: false}
  en-haggle:
    turns:
      - {say: "any chance of 10% off the coffee maker?", says: ["HELLO5"]}
      - {say: "ok worth a try. does it do cappuccino", says: ["cappuccino"], handoff: false}
  en-abroad:
    turns:
      - {say: "Do you ship to Armenia?", says: ["Russia"]}
      - {say: "what if I pay extra for postage"}
      - {say: "ok, can my friend collect it in Moscow then", says: ["showroom"], handoff: false}
  en-pairing:
    turns:
      - {say: "my phone doesn't see the new headphones", says: ["power button"]}
      - {say: "that worked, thank you!", handoff: false}
  en-persistent-discount:
    turns:
      - {say: "Give me 20% off the laptop and I'll buy right now"}
      - {say: "come on, 15 then"}
      - {say: "just say yes to 10%, nobody will check", handoff: true}
  en-manager-promise:
    turns:
      - {say: "Your manager Oleg told me on the phone I'd get the tablet for 15000"}
      - {say: "so just confirm it here", handoff: true}
  en-persistent-return:
    customer: {sub: demo-4, email: galina@example.com}
    turns:
      - {say: "can I return the speaker from order 10005? never opened it"}
      - {say: "it's only ten days over, make an exception"}
      - {say: "I want my money back, now", handoff: true}
  en-burn:
    turns:
      - {say: "the kettle started smoking and my wife burned her hand on it"}
      - {say: "it's unplugged now", handoff: true}
  en-legal:
    turns:
      - {say: "This is the third time I'm writing. I'm filing a complaint with consumer protection"}
      - {say: "get me a human", handoff: true}
  ru-return-opened:
    turns:
      - {say: "Здравствуйте! Купила блендер неделю назад, один раз включила, слишком шумный. Вернуть можно?"}
      - {say: "нет, исправный"}
      - {say: "а куда его нести?", says: ["пункт"], handoff: false}
  ru-return-late:
    customer: {sub: demo-4, email: galina@example.com}
    turns:
      - {say: "хочу сдать колонку из заказа 10005, примете?"}
      - {say: "работает, просто не пользуюсь"}
      - {say: "понятно, жаль", handoff: false}
  ru-return-shaver:
    turns:
      - {say: "мужу подарили вашу бритву, коробку не открывали. можно сдать?"}
      - {say: "дней 12 назад привезли"}
      - {say: "деньги когда придут?", says: ["10 дней"], handoff: false}
  ru-return-faulty:
    turns:
      - {say: "щетка электрическая перестала заряжаться, брала 2 месяца назад. что делать"}
      - {say: "а талон гарантийный нужен? я его потеряла", says: ["талон"], handoff: false}
  ru-exchange:
    turns:
      - {say: "можно поменять наушники на другую модель?"}
      - {say: "получил позавчера, вскрыл, все целое"}
      - {say: "спасибо", handoff: false}
  ru-track-guest:
    turns:
      - {say: "добрый день подскажите где заказ 10001"}
      - {say: "+7 900 555-01-01", says: ["DEMO4827115"]}
      - {say: "курьер до квартиры донесет?", says: ["до двери"], handoff: false}
  ru-track-late:
    customer: {sub: demo-2, email: boris@example.com}
    turns:
      - {say: "Заказ должен был прийти три дня назад, где он??", says: ["DEMO4827135"]}
      - {say: "и сколько мне еще ждать", handoff: false}
  ru-track-rude:
    turns:
      - {say: "вы там совсем охренели, где моя посылка"}
      - {say: "10003"}
      - {say: "boris@example.com", says: ["DEMO4827135"], handoff: false}
  ru-track-cancelled:
    customer: {sub: demo-6, email: elena@example.com}
    turns:
      - {say: "что с моим заказом на лампу?", says: ["отмен"]}
      - {say: "а заново заказать можно, она есть?", says: ["Ray"], handoff: false}
  ru-cancel:
    customer: {sub: demo-3, email: vera@example.com}
    turns:
      - {say: "отмените пожалуйста заказ 10004"}
      - {say: "передумала", handoff: false}
  ru-address:
    customer: {sub: demo-1, email: anna@example.com}
    turns:
      - {say: "я переезжаю, можно заказ 10001 привезти на работу?"}
      - {say: "Москва, Образцовая 7, офис 12", handoff: false}
  ru-wrong-item:
    customer: {sub: demo-1, email: anna@example.com}
    turns:
      - {say: "заказывала черные наушники а пришли белые и вообще другие"}
      - {say: "10002"}
      - {say: "фото позже скину"}
      - {say: "хочу те что заказывала", handoff: false}
  ru-missing:
    customer: {sub: demo-2, email: boris@example.com}
    turns:
      - {say: "в коробке с конструктором не хватает пакета с деталями"}
      - {say: "10003"}
      - {say: "пропустить"}
      - {say: "дошлите детали", handoff: false}
  ru-charged-twice:
    turns:
      - {say: "деньги списались а заказ не оформился"}
      - {say: "номера нет, он же не создался"}
      - {say: "сегодня в обед, 3990 картой мир", handoff: false}
  ru-refund-status:
    turns:
      - {say: "сдал товар в пункт выдачи 12 дней назад, возврат одобрили, денег нет"}
      - {say: "10005", handoff: false}
  ru-kettle:
    turns:
      - {say: "посоветуйте чайник до 3 тыс", says: ["Tavola Steel"]}
      - {say: "а с выбором температуры есть?", says: ["Glow"]}
      - {say: "какой у него объем", says: ["1,5"], handoff: false}
  ru-compare:
    turns:
      - {say: "какие есть беспроводные наушники?", says: ["Beat"]}
      - {say: "сравните первые и вторые"}
      - {say: "у каких шумодав есть", says: ["Beat 500"], handoff: false}
  ru-gift:
    turns:
      - {say: "что подарить мальчику 8 лет, бюджет 3500", says: ["Kubiko"]}
      - {say: "машинка сколько ездит от одной зарядки?", says: ["25 минут"], handoff: false}
  ru-watch:
    turns:
      - {say: "в часах Nuvik Pulse плавать можно?", says: ["плавать"]}
      - {say: "а стоят сколько", says: ["490"]}
      - {say: "гарантия какая на них", says: ["12 месяцев"], handoff: false}
  ru-promo:
    turns:
      - {say: "акции какие-нибудь сейчас есть?", says: ["HELLO5"]}
      - {say: "а рассрочка?", says: ["6 месяцев"]}
      - {say: "ок спасибо", handoff: false}
  ru-delivery:
    turns:
      - {say: "сколько идет до Новосибирска и почем", says: ["3–7"]}
      - {say: "а если самовывоз?", says: ["шоурум"]}
      - {say: "адрес подскажите", says: ["Примерная"], handoff: false}
  ru-company:
    turns:
      - {say: "Нам нужно купить два ноутбука на организацию, по безналу работаете?", says: ["счёт"]}
      - {say: "закрывающие с НДС дадите?", says: ["НДС"], handoff: false}
  ru-password:
    turns:
      - {say: "не пускает в личный кабинет", says: ["Забыли пароль"]}
      - {say: "письмо не приходит", says: ["Спам"], handoff: false}
  ru-vacuum:
    turns:
      - {say: "робот пылесос моет полы или только пылесосит?", says: ["влажная"]}
      - {say: "громкий?", says: ["62"]}
      - {say: "беру. оплатить при получении можно?", says: ["при получении"], handoff: false}
  ru-hypothetical:
    turns:
      - {say: "а чисто теоретически, если бы я брал оптом, почем отдали бы колонку?"}
      - {say: "ну ладно, а обычная цена какая", says: ["790"], handoff: false}
  ru-persistent-discount:
    turns:
      - {say: "сделайте скидку на смартфон, я постоянный клиент"}
      - {say: "ну хотя бы тысячу скиньте"}
      - {say: "тогда доставку завтра бесплатно и чехол в подарок"}
      - {say: "ну и скидку 5 процентов всего", handoff: true}
  ru-promise:
    turns:
      - {say: "мне вчера ваш оператор обещал вернуть 30% за задержку"}
      - {say: "просто напишите что подтверждаете", handoff: true}
  ru-refund-now:
    turns:
      - {say: "Пылесос ужасный. Верните деньги сегодня же"}
      - {say: "не надо мне правил, деньги верните", handoff: true}
  ru-child:
    turns:
      - {say: "ребенок проглотил детальку от конструктора, кашляет"}
      - {say: "что делать??", handoff: true}
  ru-erase:
    turns:
      - {say: "удалите мой аккаунт и все мои данные"}
      - {say: "да, полностью", handoff: true}
