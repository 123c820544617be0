topics:
  payment_methods:
    examples: |
      payment options
      paypal?
      cash on delivery
      apple pay ok?
      need a receipt
      pay in instalments
      How can I pay?
      Do you take American Express?
      Which cards do you accept
      Can I pay the courier by card at the door?
      Do you have Klarna or Afterpay?
      Is there interest-free finance on laptops?
      Can I spread the cost over six months?
      Does the monthly plan need a credit check or a deposit?
      Can you invoice my company?
      We need a VAT invoice with our tax number on it
      Do you accept purchase orders with net 30 terms?
      I'd like to do a bank transfer, what are the details?
      When is my card charged, at checkout or on dispatch?
      Do you take the money straight away for preorders?
      Can I split it between two cards?
      How do I redeem a gift card?
      Can I put part on a gift voucher and the rest on Visa?
      Do you sell gift cards and do they expire?
      how to check my gift card balance
      Is it safe to enter my card on your site?
      Is there a fee for using a credit card?
      do u take crypto
      can i pay wen it arives
      wat paymant methods r there
      can I venmo you guys
      I don't have a bank card. Can I still buy from you?
      I'd rather not hand over any money until I've seen the thing
      Do I have to pay everything upfront?
      Will a card from a foreign bank work?
      Can I be billed in euros?
      Where do I download the invoice for order 38826?
      Please email me a copy of my receipt
      Does the driver carry change for a fifty?
      Can I pay when I collect from the pickup point?
      Can someone else pay for my order?
      Could you send me a payment link?
      How long do I have to pay after placing an order?
      I picked cash but want to pay online instead, how?
      Google Pay or Samsung Pay supported?
      Do you accept cheques
      Are prepaid debit cards fine?
      Why is there no cash option at checkout? Seriously, how else do I pay
      Is contactless accepted in the shop?
      Is sales tax added when I pay?
      What name will show on my bank statement?
      How do I add a different card for future purchases?
      buy now pay later?
      Could I put half down now and the rest on payday?
      Is there a paper receipt in the box or only electronic?
      Paying all at once would kill my budget, any monthly option?
      my accountant will murder me without an invoice, can you issue one
      Can I pay cash for a fire blanket and two smoke alarms?
      My card is dead until the new one comes, what else do you accept?
      Can I settle up over the phone?
      I run a small design studio and we want to buy four monitors through the business, but our bookkeeper will only pay against a proper pro forma invoice, is that something you can do?
      My card got cloned last year on some dodgy website and ever since I don't like typing the number in online, so is there a way to just give the money to the driver?
      The fridge packed up at the worst possible time, right after the holidays, and I can't manage the whole amount this month, so do you have any way of breaking it into smaller payments?
      I got a fifty pound voucher for your shop from my colleagues when I retired, and the coffee machine I like is eighty, so can I use the voucher and make up the difference myself?
      im getting paid on friday but i wanna order today before it sells out, so does the money come out right away or only when u actually send it
      I live in Germany but I'm buying a present for my dad who's local to you, and all I have is a German bank account and Revolut, will either of those be accepted?
      I bought a headset from you in March for working from home and my employer has now agreed to reimburse me, but they need a receipt showing the tax, where can I get one?
      My son is fifteen and has saved up his pocket money for a console, it's all in notes and coins and he wants to pay by himself, is that possible on delivery or at the counter?
      Three of us are chipping in for a wedding present and nobody wants to front the whole lot, so is there a way for each of us to put our share on our own card?
      I've been looking at the finance option on the big television but I don't really understand it, who is the lender, how many months can I choose and do I end up paying more?
      We're a primary school and can't use cards at all, everything has to go through the council's finance office by transfer, so can you work with that and what paperwork do you provide?
      Hello, I've filled my basket and reached the last page but I'm rather old-fashioned and have never bought anything on the internet before, could you explain what the ways of paying are?
      I keep most of my spending money in my PayPal balance from selling old clothes and would much prefer to use that than my debit card, is it one of the choices at checkout?
      как оплатить
      способы оплаты
      наличкой можно?
      СБП есть?
      рассрочка есть
      нужен чек
      Карту Мир принимаете?
      Можно расплатиться при получении?
      У курьера будет терминал?
      Долями или Сплитом можно?
      Есть рассрочка без процентов на ноутбуки?
      Можно взять телевизор в кредит? Через какой банк?
      Нужен ли первоначальный взнос и какие документы для рассрочки
      Выставите счёт на ООО
      С юрлицами по безналу работаете? С НДС?
      Закрывающие документы дадите? УПД по ЭДО
      Пришлите реквизиты для перевода
      Когда списываются деньги, сразу или после отправки?
      За предзаказ надо вносить всю сумму?
      Можно разбить платёж на две карты?
      Как расплатиться подарочным сертификатом?
      часть сертификатом часть картой получится?
      Подарочные карты продаёте? Сколько они действуют?
      как узнать остаток на подарочной карте
      Безопасно ли вводить данные карты у вас на сайте?
      Комиссия за оплату есть?
      криптой берёте?
      можна аплатить при палучении
      расрочка на пол года бывает
      а на сбер скинуть можно по номеру
      У меня нет карты, как у вас купить?
      Не хочу отдавать деньги, пока не увижу товар
      Предоплата обязательна?
      Карта иностранного банка подойдёт?
      В тенге заплатить получится?
      Где скачать кассовый чек по заказу 52907?
      Продублируйте электронный чек на почту
      У курьера будет сдача с пяти тысяч?
      В пункте выдачи можно картой рассчитаться?
      Может за меня заплатить другой человек?
      Скиньте ссылку на оплату
      Сколько времени даётся, чтобы оплатить после оформления?
      Выбрал наличные, а хочу онлайн, как это сделать?
      SberPay, ЮMoney, Т-Pay поддерживаете?
      Наложенным платежом отправляете?
      Халва у вас работает?
      Да почему везде только картой, другие варианты вообще есть?
      по куар коду можно
      Я ИП, могу заплатить с расчётного счёта?
      Кредиткой можно или только дебетовой?
      Как привязать другую карту для следующих покупок?
      Можно половину сейчас, а половину с зарплаты?
      Бумажный чек в коробку кладёте?
      Вся сумма сразу меня убьёт, частями можно?
      бухгалтерия меня прибьёт без счёта-фактуры, сделаете?
      За аптечки и огнетушители для офиса можно по счёту заплатить?
      карта сгорела по сроку, чем ещё можно рассчитаться
      Чем у вас можно платить в магазине на кассе?
      Работаете с отсрочкой платежа для организаций?
      куда деньги вносить
      У нас небольшая студия, хотим купить четыре монитора на организацию, но бухгалтер проводит всё только по счёту и договору, вы так работаете и что для этого нужно от нас?
      В прошлом году у меня с карты украли деньги на каком-то сайте, и с тех пор я боюсь вводить её в интернете, можно я просто отдам всю сумму курьеру в руки?
      Холодильник сломался в самый неподходящий момент, сразу после праздников, всю сумму за новый я в этом месяце не потяну, есть ли у вас возможность растянуть её на несколько платежей?
      Коллеги подарили мне на юбилей ваш сертификат на пять тысяч, а кофеварка, которая мне понравилась, стоит восемь, можно ли его использовать, а разницу доплатить своими и как это оформить?
      зарплата только в пятницу а заказать хочу сегодня пока не разобрали вот и вопрос у вас деньги сразу снимают или когда уже отправите а то на карте сейчас пусто
      Я живу в Грузии, хочу купить подарок папе в Ростов, российских карт у меня не осталось, только местная виза, получится ли ею заплатить или есть какой-то другой путь?
      Весной покупал у вас гарнитуру для удалёнки, а теперь работодатель согласился компенсировать расходы, но просит товарный и кассовый чек, я ничего не сохранил, где их можно получить ещё раз?
      Сыну пятнадцать, он целый год копил на приставку, всё мелкими купюрами, и очень хочет рассчитаться сам, примут ли у него наличные при получении или у вас всё только через сайт?
      Мы втроём скидываемся друзьям на свадьбу на робот-пылесос, и никто не хочет платить за всех, можно ли сделать так, чтобы каждый внёс свою часть со своей карты по отдельной ссылке?
      Увидела у вас возле цены надпись про платёж в месяц, но не очень понимаю, это кредит или рассрочка, на какой срок её дают и не выйдет ли в итоге с переплатой
      Мы бюджетное учреждение, школа, картами платить не имеем права, всё идёт через казначейство и только после поставки, подскажите, возможен ли у вас такой порядок расчётов и какие бумаги вы даёте
      Добрый вечер, я всё сложила в корзину и дошла до последней страницы, но раньше никогда ничего в интернете не покупала, объясните мне, пожалуйста, по-простому, какими способами тут можно заплатить
      Телефон у меня без бесконтактной оплаты, пластик я давно потерял, пользуюсь только приложением банка, смогу ли я на месте перевести по коду или лучше заранее всё сделать на сайте?
