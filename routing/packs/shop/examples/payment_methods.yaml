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
      What forms of payment are accepted?
      Can I pay the courier by card at the door?
      Klarna or Afterpay?
      What's the APR on your finance?
      Is there a minimum spend for pay in 3?
      Will applying for monthly payments affect my credit score?
      Can you invoice my company?
      The invoice needs our VAT number added
      Do you accept purchase orders with net 30 terms?
      What's your IBAN?
      When is my card charged, at checkout or on dispatch?
      Do you put a hold on the card or take the full amount?
      Can I combine PayPal and a card?
      Where does the gift card number go at checkout?
      Can I use several gift cards at once?
      If I don't spend the whole voucher does the rest stay on it?
      Are One4all cards accepted?
      Who processes your card payments, Stripe?
      Any surcharge for Amex?
      bitcoin?
      can i pay wen it arives
      wat paymant methods r there
      can I venmo you guys
      All I've got is cash, is that a problem?
      Is there an upper limit on COD?
      Do you do layaway?
      iDEAL or Bancontact for Dutch customers?
      What currency will I be billed in?
      Where do I download the invoice for order 38826?
      Can I get a gift receipt?
      Is Discover ok
      Can I reserve online and pay in store?
      Does the cardholder's name have to match the order?
      We're tax exempt, how do we pay without sales tax?
      Can I pay off my instalments early?
      How do I pay for an order I've already placed?
      Google Pay or Samsung Pay supported?
      Do you accept cheques
      Are prepaid debit cards fine?
      Card only?? Surely there's some other way to give you money
      Is contactless accepted in the shop?
      Can you set up a direct debit?
      What name will show on my bank statement?
      Can I save a card for next time?
      buy now pay later?
      Is Affirm available on consoles?
      Alipay or WeChat Pay
      Christmas has murdered my bank account, can I defer paying till February?
      I need a tax receipt for the workplace first-aid kits
      Can I put a chef's knife set on Clearpay?
      My card is dead until the new one comes, what else do you accept?
      Can I settle up over the phone?
      I'm treasurer of our village hall and every payment needs two signatures, so cards are out of the question, could you send a pro forma for the projector that we then settle by BACS?
      I lost my wallet on the bus yesterday and have frozen everything, but I've still got the wallet app on my watch and some notes in a drawer, would either of those do?
      I'm self-employed with an income that goes up and down, and I've been turned down for store credit before, what do you need to see to approve someone for paying monthly on a camera?
      While tidying I found one of your gift cards from about two Christmases ago with the panel not even scratched off, can I still pay with it and does it work online as well as in the shop?
      my bank does these one time virtual cards and i use them for everything online, will that work with u or do u charge later when it ships cause the number expires
      I've just arrived in the country for my studies and haven't been able to open a local account yet, I only have a UnionPay card from home, is that one you can take?
      It's tax return time and I'm trying to gather paperwork for everything I bought for the business last year, is there a way to get invoices for all my orders in one go?
      I'd like to treat my niece to a laptop but let her choose and order it herself, is there a way that she places the order and the bill comes to me to pay?
      My bank has a daily limit of five hundred on online spending and the oven is nearer nine, so could I pay it in two goes on consecutive days, or by transfer instead?
      I'm trying to stay off credit altogether this year, so I just want to confirm that an ordinary debit card is fine and that I won't be signed up to any kind of account.
      The console doesn't come out until November and I don't want several hundred dollars tied up for months, so at what point do you actually take payment on a preorder?
      Work gives us a wellbeing allowance on one of those benefit cards, it has a Mastercard logo on it but not every retailer takes it, do you know whether I can pay with it here?
      We're a lettings agency and expect to be buying kettles, lamps and so on most weeks, so rather than paying each time could we open a trade account and be billed monthly?
      I look after the shopping for an elderly neighbour who only deals in cash and likes a printed receipt for her records, can she pay at the door and be given one there?
      I usually go through PayPal for the buyer protection and I've noticed they offer to split things into four now, does that option come up on your site or only the pay in full one?
      SberPay, ЮMoney, Т-Pay поддерживаете?
      do you take Amex or Mastercard
      is Google Pay accepted
      can I pay with my phone
      can I split the cost between two cards
      is Klarna an option
      can I pay part with a voucher and the rest by card
      is it safe to enter my card on your site
      is there a fee for paying by credit card
      do I have to pay upfront
      can I pay in euros
      can someone else pay for my order
      can I pay cash at the pickup point
      do you take debit cards
      is there interest on the monthly payments
      can our school pay against a purchase order
      can I pay by scanning a code
      my card has expired, what other ways can I pay
      I don't have a credit card, can I still buy
      can I get it on finance
      do you charge at checkout or on dispatch
      can I pay over the phone
      my card is dead, would a bank transfer do
      paying it all at once would kill me, can I spread it out
      I don't trust online payments, can I hand the money to the driver
      my wallet is at my sister's, is there a way to pay without the physical card
      the bank froze our joint account when my wife died, can I pay some other way
      just tell me if you take PayPal or not, I've looked everywhere
      do prepaid cards work
      can I use loyalty points as payment
      can I pay with Samsung Pay or a smartwatch
      u take paypal?
      at what point do you take the money
      is the payment taken straight away or when it ships
      which cards work on your site, mine was declined elsewhere
      can I put down a deposit and pay the rest later
      do you do clearpay or afterpay
      can I use two gift cards together
      is contactless ok at the door
      my card's not working, what else do you accept
      are there extra charges for paying in cash
      I'd like to treat my nephew but I only ever use cash, always have, my late father was the same, is that possible with you or is it all online now
      my credit card is maxed out and screaming for mercy, do you do pay later
      my card got swallowed by the cash machine, can I use paypal
      I got burned paying online once, is cash on delivery ok
      the chip on my card is fried, can I pay by phone
      My daughter says I should never type my card number into anything, she's very strict since my friend Jean got scammed, poor thing was in a terrible state, so is there a way to pay the driver
      I was in hospital for a bit and the bank sent the new card to my old flat, it's a whole saga, so would a transfer be all right
      Dad died and his cards are cancelled. I need to pay for the flowers stand myself, what do you accept?
      I'm so anxious about money I feel sick, can I split this over a few months, please
      would it kill you to list the payment options
      can I put my loyalty points towards it
      can I pay partly with a gift card
      is Amex accepted or not, I can't find it anywhere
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
      Мне на работе выдали премию на виртуальную карту, пластика к ней нет, только номер в приложении, скажите, у вас на сайте такой получится рассчитаться или нужна обязательно обычная именная?
      Хочу взять коляску и кроватку, но я сейчас в декрете и официального дохода нет, дают ли у вас оплату частями без справок и можно ли оформить её на мужа
      Мир принимаете?
      UnionPay проходит у вас?
      можно оплатить телефоном
      можно разбить оплату на две карты
      Долями или Сплит есть?
      безопасно ли вводить карту у вас на сайте
      комиссия за оплату кредиткой есть?
      в валюте можно заплатить
      может другой человек оплатить мой заказ
      в пункте выдачи наличку берут?
      рассрочка без процентов?
      школа может оплатить по безналу
      у карты кончился срок, как ещё можно заплатить
      карты нет, как купить
      переводом на счёт можно
      деньги списываются сразу или после отправки
      СберПэй работает?
      карта накрылась, электронным кошельком можно?
      всю сумму сразу не потяну, можно по месяцам
      не доверяю оплате в интернете, можно отдать деньги водителю
      у курьера терминал есть? сдача будет?
      после смерти мужа счёт заблокирован, как ещё можно оплатить
      сколько можно искать, вы СБП принимаете или нет
      Халвой можно?
      ЮMoney берёте?
      как у вас расплатиться
      выставите счёт на ИП
      в какой момент списываете деньги
      оплата сразу или после сборки
      какие карты у вас проходят
      можно внести часть, а остаток потом
      два сертификата можно сложить?
      карта не работает, что ещё принимаете
      по номеру телефона перевести можно?
      за наличные наценки нет?
      а тиньковской рассрочкой можно
      Хочу порадовать племянника, но я всю жизнь только наличными, карт не признаю, у вас так можно или всё теперь через интернет
      кредитка уже задыхается, частями можно?
      банкомат зажевал карту, переводом примете?
      один раз обжёгся на предоплате, при получении можно?
      чип на карте сгорел, телефоном можно расплатиться?
      Дочь запрещает мне вводить карту в интернете, у нас соседку обманули, она потом долго в себя приходила, так что можно ли отдать деньги курьеру
      Я лежал в больнице, карту перевыпустили и отправили не туда, целая история, переводом можно будет?
      Отец умер, его карты заблокированы. Чем я могу оплатить сам?
      мне аж дурно от мыслей о деньгах, можно растянуть платёж на несколько месяцев
      жаба душит платить сразу, рассрочка есть?
      часть сертификатом, часть картой можно?
