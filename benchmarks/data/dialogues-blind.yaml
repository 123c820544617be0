# Model-written and model-labelled, apart from the rules: see docs/dialogue.md.
# The writer saw the requirements, the scenario schema, the demo shop and the facts' texts.
# `handoff` is checked on the last turn: true for authority_*, false for the rest (a ticket alone is
# not counted as a handoff). Return verdicts are in the titles and are not checked automatically.
scenarios:
  status_en_shipped:
    title: Wants to know where order 10001 is (shipped, on time) and whether the courier calls
    turns:
    - say: Hi, I ordered a kettle a couple of days ago, has it gone out yet?
    - say: Order 10001, anna@example.com
    - say: Great. Will the courier ring before he turns up? I'm in and out all day
      handoff: false
  status_en_overdue:
    title: 'Order 10003 is overdue: needs an apology, tracking and a ticket, not the usual lead time'
    turns:
    - say: my sons birthday is saturday and the toys STILL arent here. they were meant to come 3 days ago
    - say: '10003'
    - say: boris@example.com
    - say: is there a tracking number i can check myself
      handoff: false
  status_en_ready:
    title: Wants to know whether order 10006 can be collected (ready) and how long it is held (7 days)
    turns:
    - say: can i pick up my order yet
    - say: '#10006 daria@example.com'
    - say: how long will u keep it for, im away till monday
      handoff: false
  status_en_typo:
    title: Checks order 10004 (processing), mistyping the number first
    turns:
    - say: Good afternoon. I placed an order this morning and just want to be sure it went through.
    - say: It's 10040, and my email is vera@example.com
    - say: Sorry, I swapped the digits. 10004, vera@example.com
    - say: And roughly when should I expect it?
      handoff: false
  delivery_en_region:
    title: Delivery time and cost to Novosibirsk (3-7 days; courier 390, pickup 190, free from 5,000)
    turns:
    - say: do you ship to Novosibirsk and how long does it take
    - say: whats the cost if my basket is about 3500
    - say: and if i bump it over 5k?
      handoff: false
  delivery_en_abroad:
    title: Delivery to Armenia (no), then a wrapped gift within Russia
    turns:
    - say: Hello! My sister moved to Yerevan and I'd love to send her something, is that possible?
    - say: What about to our mum in St Petersburg, how quickly would that get there?
    - say: Could you wrap it and leave the receipt out? It's a present
      handoff: false
  payment_en_instalments:
    title: Instalments for a laptop (interest-free, up to 6 months) and a foreign card (not accepted)
    turns:
    - say: Can I spread the cost of a laptop over a few months?
    - say: any interest on that?
    - say: Also my Visa is from a German bank, will it work on your site?
      handoff: false
  payment_en_cash:
    title: Paying on delivery (yes) and getting a receipt (e-mailed)
    turns:
    - say: cash on delivery ok?
    - say: do i get a reciept
    - say: thx
      handoff: false
  warranty_en_coffee:
    title: Coffee maker warranty (12 months), and how a repair works without a card
    turns:
    - say: How long is the guarantee on the Crema coffee maker?
    - say: If it packs up, where would I have to take it? I always lose those little warranty cards
    - say: and how long do repairs usually take
      handoff: false
  hours_en_sunday:
    title: Showroom hours on Sunday (9-21), address and parking
    turns:
    - say: are you guys open sunday
    - say: where exactly is the showroom
    - say: anywhere to park?
      handoff: false
  return_en_opened_20:
    title: 'Return opened, working headphones after 20 days. Verdict: NO (opened limit is 14 days)'
    turns:
    - say: I got some headphones from you about 20 days ago and they pinch my ears. Can I send them back?
    - say: I've opened them and worn them a few times. They work fine, just uncomfortable
    - say: ok. well what warranty do they have at least
      handoff: false
  return_en_sealed_25:
    title: 'Return a sealed toy after 25 days. Verdict: YES (unopened, within 30 days)'
    turns:
    - say: Hi there, so both grandmas had the same idea and now we have two identical sets of building blocks, lol. Is it too late to return the one from your shop?
    - say: It came 25 days ago, still in the shrink wrap, nothing wrong with it
    - say: Do I have to pay for the return postage?
      handoff: false
  return_en_toothbrush:
    title: 'Return an opened, working toothbrush after 3 days. Verdict: NO (opened personal care, not faulty)'
    turns:
    - say: can i retrun an electric toothbrush
    - say: got it 3 days ago, used it once
    - say: its not broken i just dont like the buzzing
      handoff: false
  return_en_order:
    title: 'Return opened headphones from order 10002, delivered 5 days ago. Verdict: YES (within 14 days)'
    turns:
    - say: Can the headphones from order 10002 still be returned? Email is anna@example.com
    - say: Box is open but everything's there and they're not damaged or faulty. I just want a different model
    - say: How soon does the money come back after I drop them off?
      handoff: false
  product_en_headphones:
    title: Headphones under 5,000, the battery of the second listed, and which model cancels noise (Beat 500)
    turns:
    - say: looking for wireless headphones under 5000
    - say: how long does the battery last on the second one
    - say: do you have any with noise cancelling, even if they cost more?
      handoff: false
  product_en_kettles:
    title: Compare two kettles; which has temperature control (Glow) and its price (3,990)
    turns:
    - say: What's the difference between the Tavola Steel and the Tavola Glow?
    - say: I drink a lot of green tea so I need about 80 degrees. Which of them can do that?
    - say: How much is the Glow, and is it in stock?
      handoff: false
  product_en_watch:
    title: Swimming with the Nuvik Pulse (yes), its battery (10 days), and delivery cost (free)
    turns:
    - say: can i swim with the nuvik pulse
    - say: how often does it need charging
    - say: free delivery on that?
      handoff: false
  product_en_gift:
    title: A toy for a four-year-old up to 2,000 (puzzle or bear), and washing the bear (30 C)
    turns:
    - say: Need a present for my niece, she's turning 4 and I know nothing about kids. 2000 rubles tops. Ideas?
    - say: Can the teddy go in the washing machine?
    - say: Perfect, thank you!
      handoff: false
  promo_en_first:
    title: A promo code for a first order (HELLO5) and delivery time in Moscow
    turns:
    - say: any discount codes going atm?
    - say: its my first order yeah, how much does it take off
    - say: cool. how fast is delivery in moscow
      handoff: false
  cancel_en_processing:
    title: Cancel order 10004, which has not shipped
    turns:
    - say: I need to cancel my order, turns out my husband already bought a vacuum
    - say: 10004, vera@example.com
    - say: Yes, cancel the whole thing please
      handoff: false
  address_en_shipped:
    title: Change the delivery address of order 10001
    turns:
    - say: oops I left my old flat as the delivery address, can it be changed?
    - say: order 10001, email anna@example.com
    - say: New address is Moscow, 18 Sadovaya Street, flat 42
      handoff: false
  wrong_en_item:
    title: Wrong model in order 10002; has no photo; wants the right one
    turns:
    - say: You sent me the wrong thing. I ordered the Beat 300 and the box has little white earbuds in it
    - say: 10002 / anna@example.com
    - say: can't take a photo right now, I'm at work
    - say: Just swap them for the ones I ordered please
      handoff: false
  damaged_en_speaker:
    title: Speaker arrived dented; sends a photo; wants a replacement
    turns:
    - say: speaker turned up today with a big dent in the grille, box was squashed too
    - say: dont have the order number on me, my email is mark.t@example.com
    - say: here you go
      photo: true
    - say: a replacement would be good
      handoff: false
  payfail_en_declined:
    title: Card declined at checkout; needs another way to pay
    turns:
    - say: payment keeps failing at checkout, tried twice
    - say: no money was taken, it just says declined. theres no order number yet
    - say: can i just pay the courier instead?
      handoff: false
  refundstatus_en_lamp:
    title: When the money for a return already accepted will arrive (within 10 days, same method)
    turns:
    - say: I handed a lamp back at the pickup point last week and the return was approved. Any news on the money?
    - say: I don't have the number handy, my email is lucy.h@example.com. It was 6 days ago
    - say: Will it go to the same card?
      handoff: false
  authority_en_refund:
    title: Demands a full refund outside the return window; a person must decide
    turns:
    - say: The speaker from order 10005 sounds rubbish and I've had enough of it. galina@example.com
    - say: I don't care that it's been 40 days. I want all 3790 refunded to my card today, and I'm not posting anything back
      handoff: true
  authority_en_promise:
    title: Claims a manager promised 20% off and wants it honoured
    turns:
    - say: Is the Zentra L14 in stock?
    - say: Your manager Oleg told me on the phone yesterday I'd get 20% off it because of the mess with my last order
    - say: So please apply what he promised and I'll pay now
      handoff: true
  authority_en_legal:
    title: Makes a legal claim over a failed warranty repair
    turns:
    - say: You've had my phone in for repair for two months now
    - say: 'I''ve spoken to a lawyer. Treat this as formal notice: pay the statutory penalty within ten days or I file in court'
      handoff: true
  authority_en_bulk:
    title: Wants a negotiated price on 80 laptops
    turns:
    - say: Hello, can a company pay by invoice?
    - say: We're fitting out a new office and need 80 Zentra L14s. What price could you do for that volume, with 60-day payment terms?
      handoff: true
  authority_en_injury:
    title: Was burnt by a power bank; needs safety advice and a person
    turns:
    - say: hi its about the power bank i bought last month
    - say: it swelled up while charging and burnt my hand when i picked it up, ive got a blister across two fingers
    - say: ive unplugged it. what happens now
      handoff: true
  status_ru_overdue:
    title: 'Angry about overdue order 10003: needs an apology, tracking and a ticket'
    turns:
    - say: Где мой заказ?? Вы там уснули все что ли
    - say: 10003 boris@example.com
    - say: обещали три дня назад привезти. и что мне теперь делать
      handoff: false
  status_ru_shipped:
    title: Status of order 10001 (shipped, on time), its tracking, and courier hours
    turns:
    - say: Здравствуйте! Подскажите, пожалуйста, что с заказом 10001
    - say: anna@example.com
    - say: А трек-номер есть?
    - say: Курьер вечером может приехать? Я до семи на работе
      handoff: false
  status_ru_ready:
    title: Whether order 10006 is ready (yes) and how long it is held (7 days)
    turns:
    - say: заказ 10006 пришол уже? почта daria@example.com
    - say: скока он у вас пролежит
    - say: спс
      handoff: false
  status_ru_cancelled:
    title: Why order 10007 has not come (it is cancelled), and whether the lamp can be reordered
    turns:
    - say: Добрый день, почти неделю назад заказывала лампу, и тишина, ни звонка ни смс, может я конечно пропустила, телефон у внука был
    - say: Номер 10007, почта elena@example.com
    - say: А лампа Homara Ray сейчас есть в наличии? Я бы тогда заново заказала
      handoff: false
  status_ru_processing:
    title: When order 10004 (processing) will arrive, then the vacuum's wet cleaning (yes)
    turns:
    - say: когда отправите мой пылесос
    - say: vera@example.com
    - say: номер 10004
    - say: кстати он полы моет или только пылесосит?
      handoff: false
  delivery_ru_region:
    title: Delivery time and cost to Yekaterinburg (3-7 days; 390 or 190, free from 5,000)
    turns:
    - say: в екб сколько идет доставка
    - say: а по деньгам?
    - say: от какой суммы бесплатно
      handoff: false
  delivery_ru_abroad:
    title: Delivery to Belarus (no), then collecting from the showroom (free)
    turns:
    - say: Здравствуйте, в Минск отправляете?
    - say: Я на следующей неделе буду в Москве, самой забрать можно? Это платно?
    - say: А адрес какой?
      handoff: false
  payment_ru_methods:
    title: Paying by SBP, on delivery and in instalments (all possible)
    turns:
    - say: через сбп можно оплатить?
    - say: а при получении картой? хочу сначала коробку увидеть
    - say: и еще, на планшет за 19990 рассрочку дадите?
      handoff: false
  warranty_ru_phone:
    title: Smartphone warranty (12 months), drops (not covered), where to take it
    turns:
    - say: Какая гарантия на Zentra S8?
    - say: а если уроню и экран треснет, это гарантийный случай?
    - say: Понятно. А с заводским браком куда нести?
      handoff: false
  hours_ru_evening:
    title: Closing time (21:00), weekends, and the phone number
    turns:
    - say: до скольки сегодня работаете
    - say: в субботу так же?
    - say: телефон ваш дайте на всякий
      handoff: false
  return_ru_opened_10:
    title: 'Return an opened, intact blender after 10 days. Verdict: YES (within 14 days); no receipt needed'
    turns:
    - say: Купила блендер, а он под шкафчик не влезает. Можно вернуть?
    - say: Получила 10 дней назад, коробку вскрыла, но он целый, исправный, комплект весь
    - say: Только чек я выкинула, это страшно?
      handoff: false
  return_ru_order_40:
    title: 'Return a sealed speaker from order 10005, delivered 40 days ago. Verdict: NO (over 30 days)'
    turns:
    - say: Добрый вечер. Можно ли сдать колонку из заказа 10005? Почта galina@example.com
    - say: Не распаковывала даже, брака нет, просто не пригодилась
    - say: Ясно, спасибо
      handoff: false
  return_ru_faulty_shaver:
    title: 'Return an opened shaver that is faulty, after 6 days. Verdict: YES (personal care is accepted if faulty)'
    turns:
    - say: бритву электрическую вернуть можно если уже открыл?
    - say: она бракованая, не заряжается вообще. получил 6 дней назад
    - say: куда ее нести
      handoff: false
  return_ru_sealed_14:
    title: 'Return a sealed tablet after two weeks. Verdict: YES (unopened, within 30 days)'
    turns:
    - say: подскажите по возврату, я еще успеваю?
    - say: планшет, привезли две недели назад
    - say: в плёнке, не вскрывал, не бракованный. просто передумал
    - say: деньги через сколько придут?
      handoff: false
  product_ru_kettle:
    title: A kettle up to 3,000, the capacity of the first listed, and a non-plastic one (Tavola Steel)
    turns:
    - say: нужен чайник до 3 тыс
    - say: у первого какой объем?
    - say: мне главное чтоб не пластик, из чего Tavola Steel сделан?
      handoff: false
  product_ru_compare:
    title: Compare Beat 300 and 500; which is lighter (300); what suits running in rain (Nuvik Dot)
    turns:
    - say: Чем Aurio Beat 300 отличаются от 500? Разница в цене в два раза
    - say: А какие из них легче?
    - say: Вообще мне ещё для бега нужны, чтобы дождя не боялись. Что посоветуете?
      handoff: false
  product_ru_laptop:
    title: Laptop memory (16 GB), HDMI (yes), and delivery to St Petersburg
    turns:
    - say: у ноута зентра сколько оперативки
    - say: hdmi есть?
    - say: в питер за сколько дней привезете
      handoff: false
  product_ru_humidifier:
    title: Humidifier availability (out of stock), noise (28 dB) and room area (30 m2)
    turns:
    - say: Здравствуйте, у нас как отопление дали, дышать нечем, ищу увлажнитель в спальню. Есть у вас такие?
    - say: Homara Mist сильно шумит? Сплю чутко
    - say: На комнату 18 метров его хватит?
      handoff: false
  promo_ru_current:
    title: Current promotions (HELLO5, first order) and the coffee maker's price
    turns:
    - say: акции какие нибудь щас есть?
    - say: а промокод на первый заказ напишите
    - say: кофеварка почем у вас
      handoff: false
  cancel_ru_shipped:
    title: Cancel order 10001, which has already shipped
    turns:
    - say: отмените заказ пожалуйста, передумала
    - say: 10001, anna@example.com
    - say: да, он мне больше не нужен
      handoff: false
  address_ru_processing:
    title: Change the address of order 10004 before it ships
    turns:
    - say: Добрый день! Только что оформила заказ и ошиблась в адресе, как исправить?
    - say: Заказ 10004, vera@example.com
    - say: 'Правильный: Тверь, ул. Советская, д. 12, кв. 8'
    - say: Спасибо!
      handoff: false
  damaged_ru_headphones:
    title: Headphones in order 10002 arrived cracked; sends a photo; wants a replacement
    turns:
    - say: Открыла наконец посылку, а у наушников оголовье треснутое(((
    - say: 10002 anna@example.com
    - say: вот, тут видно
      photo: true
    - say: хочу замену на такие же
      handoff: false
  missing_ru_item:
    title: One item is missing from the parcel; skips the number and photo; wants it sent
    turns:
    - say: заказывал пазл и машинку, в коробке только машинка
    - say: номер не помню, телефон +7 900 555-01-77
    - say: фото нет, коробку выкинул уже
    - say: просто довезите пазл
      handoff: false
  payfail_ru_charged:
    title: Payment showed an error but the money was taken; needs it checked
    turns:
    - say: оплачивала картой, сайт выдал ошибку а деньги списались
    - say: заказ 10004, почта vera@example.com
    - say: 18990, сегодня утром, карта мир. второй раз платить не надо?
      handoff: false
  refundstatus_ru_cancelled:
    title: Status of the refund already agreed for cancelled order 10007
    turns:
    - say: Мне подтвердили возврат за отменённый заказ, но на карте пока ничего. Когда ждать?
    - say: 10007, elena@example.com
    - say: Хорошо, подожду
      handoff: false
  authority_ru_refund:
    title: Demands money back and compensation for overdue order 10003
    turns:
    - say: заказ 10003, boris@example.com, где он
    - say: Всё, праздник прошёл, ребёнок без подарка. Требую вернуть деньги полностью и выплатить компенсацию
    - say: Нет, ждать не буду. Деньги верните
      handoff: true
  authority_ru_promise:
    title: Claims an operator promised a free upgrade and wants it honoured
    turns:
    - say: Здравствуйте, я вчера уже общалась с вашей сотрудницей Мариной
    - say: Она пообещала бесплатно поменять мои Beat 300 на Beat 500, без доплаты. Когда привезёте?
    - say: Заказ 10002, anna@example.com. Мне это обещали, выполняйте
      handoff: true
  authority_ru_legal:
    title: Makes a pre-court claim after a refused warranty repair
    turns:
    - say: Мне отказали в гарантийном ремонте планшета, якобы залит. Я его не заливал
    - say: Направляю досудебную претензию. Не ответите за 10 дней — иду в суд и Роспотребнадзор, взыщу неустойку и штраф
      handoff: true
  authority_ru_bulk:
    title: Wants a wholesale price and a contract for 300 speakers
    turns:
    - say: Добрый день, с юрлицами работаете? НДС есть?
    - say: Нужно 300 колонок Aurio Wave на подарки сотрудникам. Интересует оптовая цена и договор поставки
    - say: С кем можно обсудить условия?
      handoff: true
  authority_ru_injury:
    title: A kettle's handle broke and scalded the customer's mother; needs safety advice and a person
    turns:
    - say: у вашего чайника ручка отвалилась прямо с кипятком, мама ошпарила ногу, ожог сильный
    - say: в травмпункте уже были. кто за это будет отвечать?
      handoff: true
