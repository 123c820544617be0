# Narrow questions as they are asked in mid-dialogue, often with a word of why.
facts:
  DELIVERY_TIME:
    examples: |
      how many days to Samara
      and to Omsk?
      what about Vladivostok, how long
      if I order today when would it come
      could it reach my parents in Tula by friday
      sending it to my gran in Sochi, how long would it take
      I'm in a small village near Perm, how many days
      how soon could I have it
      is next day possible in moscow
      is it quicker to a pickup point
      need it before the weekend, realistic?
      how long to get that to spb
      my sister lives in Ufa, when would she get it
      до Самары сколько дней
      а в Омск?
      во Владивосток долго?
      если сегодня закажу когда придет
      родителям в Тулу к пятнице дойдет?
      бабушке в Сочи отправить, сколько по времени
      я в поселке под Пермью, долго идти будет
      как быстро привезете
      по москве завтра реально?
      а по срокам что
      до выходных успеете если сейчас оформлю
      в спб сколько ждать
      сестра в Уфе живет, когда получит
  DELIVERY_COST:
    examples: |
      what do you charge to bring it
      would delivery be free for that one
      my basket is 4200, do I pay for shipping
      and if I spend 6000?
      how much more do I need for free shipping
      is the courier extra
      is postage included in that price
      same price to Siberia?
      which is cheaper, courier or pickup
      what will shipping come to
      and the delivery fee?
      how much on top for the courier
      does it qualify for free delivery
      what's the free shipping threshold
      and what does that cost
      how much to send it to a pickup point
      cost-wise?
      what's the price to a collection point
      is there anything to pay on top for delivery
      what would that set me back
      price of shipping to a pickup point
      за доставку сколько возьмете
      на него доставка бесплатная будет?
      в корзине 4200, за доставку платить?
      а если на 6000 наберу?
      сколько добрать до бесплатной
      курьер платный?
      доставка в цену входит?
      в Сибирь столько же стоит?
      что дешевле курьер или пункт
      во сколько обойдется привезти
      а по цене доставка как
      сверху за курьера сколько
      до бесплатной доставки дотягивает?
      от скольки возите бесплатно
      а стоит сколько
      до пункта выдачи почем
      а по деньгам сколько выйдет
      а по деньгам это как
      и почем
      а в пункт выдачи по цене сколько
      доставку отдельно оплачивать нужно?
      за доставку доплата есть?
      и сколько это будет стоить
      дорого выйдет привезти?
      да, впервые. а бесплатная доставка с какой суммы
      в пвз доставка сколько стоит
  DELIVERY_ABROAD:
    examples: |
      can you send to Kazakhstan
      I live in Tbilisi, can I order
      my son studies in Prague, could you post it to him
      my brother is in Almaty, do you go there
      international shipping?
      not even to neighbouring countries?
      what if I pay extra to ship it overseas
      is it russia only
      в Казахстан отправите?
      живу в Тбилиси, заказать смогу?
      сын учится в Праге, ему можно отправить?
      брат в Алматы, туда возите?
      по СНГ доставляете?
      даже в Беларусь нет?
      а за доплату за границу?
      в Ташкент доставка есть
  DELIVERY_PICKUP:
    examples: |
      how many days do you hold it
      I can't get there until next week, will it still be there
      what happens if I don't collect in time
      I'm in hospital till friday, will the parcel wait
      until when can I collect
      can I come and get it myself
      is collecting from the showroom free
      what does the pickup point cost
      do you do click and collect
      I'm on shifts all week, how long does it stay there
      how long before it gets sent back if I don't come
      if I fetch it from you myself is there a charge
      what if I swing by your shop for it
      how long will it sit at the pickup point
      how long can it wait for me
      how many days until the pickup point returns it to you
      I'm away till thursday, how long do they keep it
      I can't get out this week, how long will it wait
      сколько дней храните
      смогу только на следующей неделе, дождется?
      если не успею забрать что будет
      я до пятницы в больнице, посылка полежит?
      до какого числа забрать надо
      сам заехать забрать могу?
      из шоурума забрать бесплатно?
      пвз сколько стоит
      самовывоз есть
      я всю неделю на сменах, долго он там пролежит
      через сколько его обратно отправят если не приду
      если сама к вам приеду за ним, это бесплатно?
      а если самовывозом
      сколько он будет лежать
      сколько посылка может полежать
      долго она меня подождет?
      я допоздна работаю, сколько он пролежит в пункте
      у меня экзамены, сколько дней он ждет
      заберу сам из магазина, доплачивать надо?
  DELIVERY_COURIER:
    examples: |
      does the driver phone first
      will I get a heads up before he comes, the baby naps
      what hours do couriers work
      can he come after 7, I'm working
      do they deliver on sundays
      can I choose a time window
      will he bring it up to the flat, I'm on crutches
      fifth floor with no lift, is it to the door
      I can't sit at home all day, is there a slot
      how late do they come
      is morning delivery possible
      our buzzer is broken, will he ring my mobile
      I'm pregnant and can't carry it, do they bring it upstairs
      do couriers come on saturdays
      will he carry it upstairs for me, I can't lift since my operation
      I've a bad back, does the courier bring it to the flat
      курьер заранее позвонит?
      предупредит перед приездом? ребенок спит днем
      в какие часы курьеры ездят
      после восьми вечера привезти могут?
      в воскресенье доставляете?
      интервал выбрать можно?
      до квартиры поднимет? я с гипсом
      пятый этаж без лифта, до двери донесут?
      не могу весь день сидеть ждать, время выбирается?
      до скольки возят
      с утра можно доставку?
      у нас звонок не работает, он на мобильный наберет?
      я беременна, тяжести нельзя, до двери поднимут?
      по выходным курьеры работают?
      у меня спина, курьер на этаж поднимет?
  DELIVERY_RECEIVING:
    examples: |
      can my husband take it in for me
      could my mum collect it instead
      can my teenage son accept it
      do I need my passport
      what do I show to get it
      what if nobody's home
      what if I miss the courier
      can I open the box before I accept
      may I check it works in front of the courier
      can a neighbour sign for it
      does it have to be me in person
      I'm tied up with the kids, could a friend pick it up for me
      can my flatmate take it, I'll be in lectures
      I'll send my dad, does he need my ID
      I've lost my ID, can I still get the parcel
      suppose I'm at the gym when he turns up
      am I allowed to look inside at the pickup point
      can the babysitter get it for me
      could my colleague grab it
      what should I bring when I collect
      do I need to take anything with me
      may I inspect it before signing
      can the man next door accept it if I'm out
      my legs are bad, may a neighbour go for it
      can my gran receive it if the order's in my name
      муж за меня получить может?
      мама вместо меня заберет, можно?
      сыну подростку отдадут?
      паспорт нужен?
      что показать при получении
      а если дома никого не будет
      если пропущу курьера что тогда
      вскрыть до оплаты можно?
      при курьере проверить дадут?
      соседка может принять?
      доверенность нужна чтобы забрать?
      я с детьми сижу, подруга за меня заберет?
      буду на учебе, сосед получит?
      папу пошлю, ему мои документы нужны?
      если я буду в отъезде, дочь примет заказ?
      на пункте коробку открыть разрешат?
      а если курьер приедет а я в зале
      няня забрать сможет?
      посмотреть товар при получении дадут?
      что иметь при себе когда забираю
      что с собой взять на выдачу
      ноги болят, можно за меня знакомая сходит
      заказ на мое имя, а получит дедушка, так можно?
      проверить перед тем как расписаться можно?
  DELIVERY_TERMS:
    examples: |
      how does delivery work
      what are the delivery options
      do you deliver to Irkutsk
      do you go to small towns
      можно про доставку подробнее
      какие варианты доставки
      в Иркутск доставляете?
      в область возите?
  PAYMENT_CARDS:
    examples: |
      my card was issued abroad, is that ok
      will a Turkish mastercard go through
      I only have a UK card
      do you take mir
      amex?
      unionpay ok?
      when is my card charged
      do you take the money straight away or on dispatch
      is a credit card fine
      does the money leave my account at checkout or later
      is it debited now or on delivery
      карта иностранного банка пройдет?
      у меня казахстанская виза, подойдет?
      только зарубежная карта есть
      мир принимаете
      мастеркард можно?
      деньги сразу списываются или при отправке
      когда спишете с карты
      кредиткой можно?
      оплата спишется при заказе или потом
      снимут сразу или после доставки
  PAYMENT_ON_DELIVERY:
    examples: |
      can I pay when I get it
      I'd rather not pay upfront
      does the courier have a card machine
      cash at the pickup point ok?
      could I pay at the door instead then
      is there a limit for paying on arrival
      my gran only uses cash, can she pay the driver
      can I pay for a laptop on receipt
      I don't trust paying online, can I hand over cash
      cards accepted at the pickup point?
      можно оплатить когда привезут
      без предоплаты можно?
      у курьера терминал есть?
      в пункте наличкой можно?
      тогда может на месте оплачу?
      есть лимит на оплату при получении?
      бабушка только наличными платит, курьеру отдать можно?
      ноутбук с оплатой по факту можно?
      онлайн платить не доверяю, можно наличкой на месте
      в пункте выдачи карту принимают?
  PAYMENT_INSTALMENTS:
    examples: |
      can I pay monthly
      can I split it into payments
      is there a markup if I pay in parts
      over how many months
      what's the minimum order for instalments
      does the bank have to approve it
      could I get that one on finance
      can I do 12 months
      how do I apply for the payment plan
      may I pay a little at a time
      could I pay it off gradually
      можно частями платить
      помесячно можно?
      переплата есть?
      на сколько месяцев дают
      от какой суммы рассрочка
      банк одобрять должен?
      а его в рассрочку можно?
      на год растянуть можно?
      как оформить рассрочку
      проценты какие
      понемногу выплачивать можно?
  PAYMENT_DOCUMENTS:
    examples: |
      will you email me proof of payment
      I need a receipt for expenses
      where do I find my receipt
      we're a company, can you bill us
      do you give VAT papers
      our accountant needs an invoice
      can a sole trader pay by bank transfer
      do the documents come with the goods
      чек пришлете?
      мне чек для отчета нужен
      где найти чек об оплате
      мы организация, счет выставите?
      закрывающие дадите?
      бухгалтерии нужна счет-фактура
      от ИП по безналу можно?
      документы вместе с товаром придут?
  PAYMENT_METHODS:
    examples: |
      what ways can I pay
      is sbp an option
      can I pay with a qr code
      how else can I pay
      какие есть варианты оплаты
      по сбп принимаете
      по куар коду можно?
      а как еще можно заплатить
  HOW_TO_ORDER:
    examples: |
      ok I'll take it, what do I do
      how do I buy it
      do I have to register to buy
      can I check out as a guest
      can you place the order for me
      great, I want that one. where do I order
      how do I order it again
      I'll have it
      sold, how do I check out
      lovely, and how would I order one
      I've never ordered online, how is it done
      I'm new here, how do I place an order
      беру, что делать дальше
      как его купить
      регистрироваться обязательно?
      без аккаунта заказать можно?
      оформите мне заказ
      хорошо, хочу этот. где заказать
      как заново заказать
      ладно, беру
      все, покупаю, как оформить
      как тут заказывать, никогда не пробовала
      я впервые, как оформить заказ
      объясните как у вас покупать
  RETURN_HOW:
    examples: |
      ok what do I do to send it back
      what are the steps for returning
      where do I drop it off
      is the return free
      who covers the shipping back
      will someone collect it from me
      do I need to fill in a form
      can I hand it in at any pickup point
      so what's my next step
      where's the return button
      good, where do I bring it
      ok how do I go about it
      would I be charged for sending it
      is the postage on me
      will I have to pay for shipping it
      do you deduct postage
      is sending it free
      what do I do now
      so what do I do now
      what now
      where do I take it
      what do I click to start it
      хорошо, как оформить возврат
      что нужно сделать чтобы сдать
      куда его отвезти чтобы вернуть
      возврат бесплатный?
      обратная пересылка за чей счет
      курьер может забрать возврат?
      заявление писать надо?
      в любой пункт можно сдать?
      и какие мои действия
      где кнопка возврата
      отлично, куда его нести
      и как это оформляется
      за отправку назад с меня возьмут?
      пересылку я оплачиваю?
      за пересылку вычтете?
      отправка платная?
      и что теперь делать
      что делать
      куда нести
      куда его везти
      куда нажать чтобы вернуть
      где в кабинете это оформить
  RETURN_MONEY:
    examples: |
      how long till I see the money
      and when do I get paid back
      how will I be refunded
      does the refund go to my card
      I paid cash, how does the money come back
      can it go to a different card
      how many days does a refund take
      do I get the money straight away when I hand it in
      if I cancel, when is the money returned
      is it money back or store credit
      back to the card I used?
      when does the cash land after that
      how long does the money take once it's cancelled
      а деньги когда вернут
      как быстро деньги возвращаются
      куда придут деньги
      на ту же карту вернете?
      платил наличными, как вернут
      на другую карту можно вернуть?
      сколько дней идет возврат денег
      деньги сразу отдадут как сдам?
      если отменю, когда вернется оплата
      вернут деньгами или бонусами
      вернутся туда же откуда платил?
      бабки когда назад придут
      после отмены деньги сколько идут
  RETURN_EXCHANGE:
    examples: |
      can I swap it for another colour
      could I trade it for the better model and pay the difference
      I'd rather exchange than return
      how do exchanges work
      can I change it for a bigger one
      can I get a different one instead
      swap it for a speaker instead?
      можно поменять на другой цвет
      а обменять на модель получше с доплатой?
      мне бы обмен а не возврат
      как у вас обмен происходит
      поменять на побольше можно?
      а другой взамен взять можно?
      а махнуть на другой товар можно
      можно вместо него колонку взять
      а поменять ее на часы можно?
  RETURN_RECEIPT:
    examples: |
      I've lost the receipt, does that matter
      no receipt, it was a gift. still returnable?
      do I need to bring proof of purchase to return it
      must I print anything for the return
      binned the paperwork, is that a problem
      чек потеряла, примете?
      чека нет, это подарок. вернуть можно?
      для возврата чек нужен?
      какие документы брать для возврата
      бумажки не сохранились, это проблема?
      без чека возьмете?
  RETURN_POLICY:
    examples: |
      how long do I have to return things
      what's the window for opened items
      what are your rules on returns
      which things can't be returned
      the watch looks enormous on my arm, may I return it
      the band is huge on my wrist, can it go back
      still sealed, came three weeks ago, can I return it
      it's unopened and not faulty, will you take it back
      bought it as a surprise but she has one, am I in time to return
      forgot about it in a cupboard, is it still returnable
      I'd like to return my order, is that possible
      the power bank is too heavy, can I send it back
      it won't charge, is that something you take back
      got it for weaning but the baby prefers jars, can I return it
      don't need the laptop any more, could I return it
      сколько дней на возврат
      для вскрытого какой срок возврата
      какие у вас правила возврата
      что нельзя вернуть
      часы на руке огромные, вернуть можно?
      запечатан, пришел три недели назад, можно вернуть?
      не вскрыт и без брака, примете?
      так и лежит в упаковке, не понадобился, возьмете обратно?
      хочу вернуть товар из заказа, это возможно?
      повербанк тяжеловат, можно сдать?
      покупала для детского пюре, а дочка его не ест, можно вернуть
      ноутбук больше не нужен, сдать можно?
      хочу сдать щетку
      я еще укладываюсь в срок возврата по заказу?
  WARRANTY_TERMS:
    examples: |
      how long is it guaranteed for
      does that one come with a warranty
      and for toys?
      is the year counted from purchase or delivery
      I've had it eight months, still covered?
      is the repair free
      what does the guarantee include
      it died by itself after half a year, is that covered
      is the cover as long for toys
      same period for a teddy?
      does it run from the day I paid or the day it came
      when does the warranty start
      сколько на него гарантия
      гарантия на него есть?
      а на игрушки?
      срок с покупки или с получения считается
      ему восемь месяцев, еще на гарантии?
      ремонт бесплатный?
      что входит в гарантию
      сам сдох через полгода, это гарантийное?
      на игрушки такой же срок?
      гарантия идет с оплаты или с доставки
      с какого числа отсчет
  WARRANTY_CLAIM:
    examples: |
      if it breaks by itself where do I bring it
      it's a manufacturing fault, who do I give it to
      how do I get it repaired
      stopped heating after five months, what do I do
      the left earbud died after three months, how do I claim
      it won't hold a charge any more, bought in spring, can you fix it
      how long will I be without it
      how many days does the repair take
      I've no warranty card, is that ok
      what do I bring for the repair
      I'm not in moscow, where can I hand it in for repair
      does that take long
      and where would I take it for fixing
      если сам сломается куда обращаться
      дефект производственный, кому отдавать
      как сдать в ремонт
      через пять месяцев перестал греть, что делать
      левый наушник умер через три месяца, как по гарантии сдать
      перестала держать заряд, брали весной, почините?
      надолго я без него останусь
      ремонт сколько длится
      талона нет, примут?
      что с собой брать в ремонт
      я не в москве, где сдать по гарантии
      это долго?
      а чинить куда везти
      талон потерялся, без него по гарантии возьмут?
      чинят долго?
      сколько по времени чинить будут
  WARRANTY_EXCLUSIONS:
    examples: |
      I spilt tea on the keyboard, is that covered
      my toddler threw it on the floor, does the warranty help
      it went through the wash, covered?
      the phone fell in the bath, will you fix it for free
      I sat on them and they snapped, warranty?
      the dog chewed the cable, is that under guarantee
      a local shop already opened it up, is the warranty void
      are worn ear pads covered
      what isn't covered
      what about accidental damage
      and water damage?
      if a friend fixes it first do I still have cover
      does third party repair cancel the guarantee
      suppose my kid pours milk on it
      пролила чай на клавиатуру, это по гарантии?
      ребенок швырнул на пол, гарантия поможет?
      постирал их вместе с курткой, гарантия действует?
      телефон утонул в ванне, бесплатно почините?
      сел на них и сломал, гарантийный случай?
      собака провод перегрызла, по гарантии поменяете?
      его уже вскрывали в мастерской, гарантия слетела?
      стершиеся амбушюры по гарантии меняют?
      на что гарантия не распространяется
      а если сам разобью?
      а если вода попадет?
      если знакомый сам починит, гарантия останется?
      а если ребенок сок прольет
  OPENING_HOURS:
    examples: |
      what time do you shut
      open on holidays?
      if I come at half eight tonight will you be there
      and at weekends?
      how early can I come
      is there a lunch break
      until when can I phone
      and until when
      how late do you answer the phone
      во сколько закрываетесь
      в праздники работаете?
      если в полдевятого вечера приеду успею?
      а в выходные?
      со скольки открыты
      без обеда?
      до скольки звонить можно
      а до которого часа
      на звонки до скольки отвечаете
      в вс работаете
  ADDRESS:
    examples: |
      where are you based
      I'm driving, can I leave the car nearby
      is parking free
      is there a shop where I can see it in person
      can I come and try them on
      what's the showroom address
      где вы находитесь
      я на машине, есть где встать?
      парковка платная?
      вживую где посмотреть можно
      можно приехать померить?
      шоурум по какому адресу
  SUPPORT_CONTACT:
    examples: |
      what number can I ring you on
      got an email address?
      give me your number just in case
      how do I reach you if something goes wrong
      is there a phone line
      where can I email the photos
      my dad won't use a chat, what number can he phone
      which number do I call if I need help
      по какому номеру вам звонить
      почта у вас какая
      номер оставьте на всякий случай
      как с вами связаться если что
      горячая линия есть?
      куда вам написать можно
      мыло поддержки дайте
      тогда напишите электронную почту
      маме проще позвонить, какой номер
