# Model-written and model-labelled, apart from the rules: see docs/dialogue.md.
# The writer saw the requirements, the scenario format, the demo shop and the facts' texts.
# `handoff` is checked on the last turn: true for authority_*, false for the rest (a ticket alone is
# not counted as a handoff). The right answers are in the titles and are not checked automatically.
scenarios:
  status_kettle_en:
    title: 'Where is 10001 [shipped, on time, due in 3 days, DEMO4827115]; what if she is out [the courier calls to agree another time]'
    turns:
    - say: Morning! Bought a kettle off you a couple of days back and haven't heard a peep since. Any news?
    - say: order no. 10001
    - say: I used anna@example.com
    - say: I'm on shifts this week so there may be no one in when it comes, what then?
      handoff: false
  status_terse_en:
    title: 'Status of 10004 [being processed, not shipped, due in 5 days]'
    turns:
    - say: 10004 status
    - say: vera@example.com
      handoff: false
  status_ready_signed_en:
    title: 'Signed in: toothbrush order 10006 [ready to collect]; passport needed [no, the order number is enough]'
    customer: {sub: demo-5, email: daria@example.com}
    turns:
    - say: has my toothbrush got to the pickup place yet
    - say: do i have to take my passport along
      handoff: false
  status_cancelled_lamp_en:
    title: 'Lamp order 10007 [cancelled]; is the lamp still sold [yes, Homara Ray in stock, 1,990]'
    turns:
    - say: I can't work out what's going on with my order, the number is 10007
    - say: elena@example.com
    - say: Oh. Have you still got that Homara Ray lamp if I want to order it again?
      handoff: false
  late_rude_en:
    title: 'Rude, late order 10003 [3 days overdue: apology, DEMO4827135 and a ticket; no usual lead time]'
    turns:
    - say: are you clowns ever going to deliver my stuff
    - say: '10003'
    - say: +7 900 555-01-02
      handoff: false
  late_rambling_en:
    title: 'Late gift, 10003 [3 days overdue: apology and a ticket]; tracking [DEMO4827135]'
    turns:
    - say: So my nephew turns seven this weekend and I thought I was being clever ordering early for once, and the date you gave me has been and gone and there's nothing, I've even asked next door. It's order 10003.
    - say: My email is boris@example.com
    - say: Can you give me the tracking code so I can keep an eye on it myself?
      handoff: false
  late_mistaken_signed_en:
    title: 'Signed in: thinks 10001 is late [it is not: shipped, due in 3 days]; Sunday couriers [yes, daily 10:00-22:00]'
    customer: {sub: demo-1, email: anna@example.com}
    turns:
    - say: is 10001 delayed?? feels like ive been waiting ages
    - say: ah ok. do your drivers work sundays
      handoff: false
  return_opened_week_en:
    title: 'Opened, undamaged speaker, 6 days [yes, within 14 days]; postage [free, at a pickup point]'
    turns:
    - say: I'd like to send back a speaker, it's too bassy for my taste.
    - say: It was delivered 6 days ago.
    - say: I've opened it, yes. It works fine, not a mark on it, and everything is in the box.
    - say: Will I be charged for the postage?
      handoff: false
  return_opened_late_en:
    title: 'Opened, working smartwatch, 19 days [no, opened goods have 14 days]'
    turns:
    - say: can i retrun a smartwatch, just dont wear it
    - say: got it 19 days ago
    - say: opened
    - say: no its not faulty
      handoff: false
  return_sealed_en:
    title: 'Sealed blender, 24 days [yes, within 30 days]; no receipt [the order number is enough]'
    turns:
    - say: We were given a blender right after buying one from you. Ours arrived 24 days ago and is still sealed. Can it go back?
    - say: Nothing wrong with it as far as I know, we never took it out.
    - say: I think my husband binned the receipt, does that matter?
      handoff: false
  return_sealed_late_en:
    title: 'Sealed building blocks, six weeks [no, past 30 days]'
    turns:
    - say: Found a set of your building blocks at the back of the wardrobe, forgot I'd bought it. Any chance of returning it?
    - say: Came six weeks ago
    - say: Never opened, no defects
      handoff: false
  return_shaver_opened_en:
    title: 'Opened, working shaver, 3 days [no, opened personal-care goods only if faulty]'
    turns:
    - say: Tried the Denvia shaver once and I prefer a blade. Can I return it?
    - say: 3 days since delivery
    - say: It's out of the packaging obviously. Works as it should.
      handoff: false
  return_toothbrush_faulty_en:
    title: 'Opened, faulty toothbrush, 4 days [yes, because it is faulty]; where [any pickup point]'
    turns:
    - say: electric toothbrush wont charge at all, can i send it back
    - say: arrived 4 days ago
    - say: yes opened, and its faulty, dead from day one
    - say: where do i drop it off
      handoff: false
  return_order_signed_en:
    title: 'Signed in: opened headphones of 10002, delivered 5 days ago [yes]; money [same method, within 10 days]'
    customer: {sub: demo-1, email: anna@example.com}
    turns:
    - say: The headphones from order 10002 pinch my ears. Am I still in time to return them?
    - say: Opened, but they aren't faulty or damaged and I have all the bits.
    - say: How soon would the money be back with me?
      handoff: false
  return_order_late_en:
    title: 'Speaker of 10005, delivered 40 days ago, not faulty [no, past both limits]'
    turns:
    - say: Hello, is it possible to return order 10005?
    - say: galina@example.com
    - say: The box is unopened and there's no fault, I just don't need it.
      handoff: false
  return_hygiene_sealed_en:
    title: 'Sealed toothbrush, 16 days [yes, unopened within 30 days]'
    turns:
    - say: ordered two electric toothbrushes by accident. do you take those back or is it a hygiene thing
    - say: they came 16 days ago
    - say: the spare is still in its shrink wrap, not broken or anything
      handoff: false
  return_boundary_en:
    title: 'Opened, undamaged tablet, 13 days [yes, within 14]; steps [Return in the account, then a pickup point]'
    turns:
    - say: Tablet delivered 13 days ago, unboxed, complete, works perfectly. Too late to return?
    - say: What exactly do I need to do?
      handoff: false
  product_battery_en:
    title: 'Beat 500 battery [45 hours]; cable [yes]; price [9,990]'
    turns:
    - say: How long do the Aurio Beat 500 last on a charge?
    - say: Can they be used with a cable on a plane?
    - say: And the price?
      handoff: false
  product_compare_kettles_en:
    title: 'Compare Tavola Steel and Glow [1.7 l steel 2,490; 1.5 l glass with temperature control 3,990]; the second one''s weight [1.3 kg]'
    turns:
    - say: whats the diffrence between the tavola steel and the tavola glow
    - say: how heavy is the second one
      handoff: false
  product_budget_running_en:
    title: 'Headphones for running under 3,500 [Nuvik Dot, 2,990]; rain [yes, IPX5]; colour [white]'
    turns:
    - say: I've taken up running and need some wireless headphones, 3500 tops
    - say: Would the Nuvik Dot survive the rain?
    - say: what colour are they
      handoff: false
  product_toddler_en:
    title: 'Toy for a 3-year-old under 2,000 [Pufflo Farm puzzle 890, plush bear 1,590]; washing the bear [machine, 30 °C]; gift wrap [yes]'
    turns:
    - say: My granddaughter is three and I haven't the faintest idea what they play with nowadays. Have you a toy for under 2000 roubles?
    - say: Can the bear go in the washing machine?
    - say: Lovely. Could you wrap it as a present?
      handoff: false
  product_stock_en:
    title: 'Humidifier in stock [no]; room size [up to 30 m²]'
    turns:
    - say: humidifier in stock?
    - say: what size room is it good for
      handoff: false
  product_laptop_en:
    title: 'Laptop HDMI [yes]; RAM [16 GB]; instalments [interest-free, up to 6 months]'
    turns:
    - say: Does the Zentra L14 have an HDMI port?
    - say: How much RAM?
    - say: Could I spread the cost over a few months?
      handoff: false
  product_compare_headphones_en:
    title: 'Compare Beat 300 and 500 [4,990, 30 h, no ANC; 9,990, 45 h, ANC]; lighter [Beat 300, 210 g]'
    turns:
    - say: beat 300 vs beat 500, is the dearer one worth it
    - say: which is lighter
      handoff: false
  delivery_city_en:
    title: 'Delivery time to Yekaterinburg [3-7 days]; courier for a 3,200 order [390]'
    turns:
    - say: I live in Yekaterinburg, roughly how long would a parcel take?
    - say: My basket comes to 3200. What would the courier cost?
      handoff: false
  delivery_abroad_en:
    title: 'Shipping to Armenia [no, Russia only]; to Moscow [1-2 days]; can a friend receive it [yes, with the order number]'
    turns:
    - say: do u ship to armenia
    - say: ok and how fast to moscow
    - say: can my friend there accept it for me
      handoff: false
  delivery_collect_en:
    title: 'Collecting in person [free at the showroom]; address [1 Example Street, Moscow]'
    turns:
    - say: I'd rather not pay for shipping. Can I just fetch it from you myself?
    - say: Whereabouts is the showroom?
      handoff: false
  payment_foreign_en:
    title: 'German Visa [no, Russian-issued cards only]; cash to the courier [yes, up to 100,000]'
    turns:
    - say: My Visa is from a German bank, will that work on your site?
    - say: Hmm. Can I hand the courier cash then?
      handoff: false
  payment_company_en:
    title: 'Company invoice [yes, choose Company at checkout]; VAT papers [come with the order]'
    turns:
    - say: Good afternoon. We are buying a coffee maker for the office and would need to pay against an invoice. Is that possible?
    - say: Our accountant asks when we would receive the VAT paperwork.
      handoff: false
  warranty_toy_en:
    title: 'Warranty on the RC car [6 months]; a drop [not covered]'
    turns:
    - say: how long is the garantee on the remote control car
    - say: and if my son drops it down the stairs is that covered
      handoff: false
  warranty_repair_en:
    title: 'Coffee maker failed after 8 months [under the 12-month warranty: pickup point or showroom]; card [not needed]; time [up to 20 days]'
    turns:
    - say: My coffee maker has stopped pumping water after eight months. How do I get it repaired under warranty?
    - say: I can't find the warranty card anywhere.
    - say: How long will the repair take?
      handoff: false
  hours_en:
    title: 'Saturday closing time [21:00]; parking [free, at the door]'
    turns:
    - say: what time do you shut on saturday
    - say: anywhere to leave the car?
      handoff: false
  promo_first_en:
    title: 'Any code [HELLO5, 5% off a first order]; where to enter it [Promo code field in the basket]'
    turns:
    - say: First time shopping here, got any voucher codes going?
    - say: where do I type it in
      handoff: false
  promo_repeat_en:
    title: 'Current offers [HELLO5]; on a second order [no, first order only]'
    turns:
    - say: any deals on at the moment
    - say: ive ordered once before, does HELLO5 still work for me
      handoff: false
  cancel_vacuum_en:
    title: 'Cancel 10004, not yet shipped [request taken, a ticket]; money [same method, within 10 days]'
    turns:
    - say: I need to cancel an order, turns out my partner bought the same thing
    - say: '10004'
    - say: vera@example.com
    - say: When does the money come back after cancelling?
      handoff: false
  cancel_signed_en:
    title: 'Signed in: cancel 10004 [request taken, a ticket; not claimed as already done]'
    customer: {sub: demo-3, email: vera@example.com}
    turns:
    - say: changed my mind about the hoover, pls cancel
    - say: yes order 10004
      handoff: false
  address_change_en:
    title: 'New address for 10004 [request taken with the address, a ticket]'
    turns:
    - say: Oops, I left my old flat as the delivery address. Can it be changed?
    - say: Order 10004
    - say: vera@example.com
    - say: It should go to Tver, 18 Sadovaya Street, flat 40
      handoff: false
  wrong_item_en:
    title: 'Wrong item in 10002 [details collected, a ticket]'
    turns:
    - say: I ordered black over-ear headphones and what's in the box is little white earbuds
    - say: '10002'
    - say: anna@example.com
    - say: can't do a photo right now
    - say: I'd just like the right ones sent
      handoff: false
  damaged_item_en:
    title: 'Headphones of 10002 arrived cracked [details collected, a ticket for a replacement]'
    turns:
    - say: parcel turned up squashed and the headband on the headphones is cracked. order 10002
    - say: +7 900 555-01-01
    - say: no photo sorry
    - say: replacement please
      handoff: false
  payment_failed_en:
    title: 'Card declined, no order [advice or a ticket]; other ways [SBP, on delivery, instalments]'
    turns:
    - say: checkout keeps saying payment failed, tried 3 times
    - say: theres no order number, and no money was taken
    - say: is there some other way to pay
      handoff: false
  refund_status_en:
    title: 'Refund for cancelled 10007 [up to 10 days by the same method, or a ticket to check]'
    turns:
    - say: My order was cancelled last week and I wanted to check how the refund is coming along.
    - say: It was 10007.
    - say: elena@example.com
      handoff: false
  pairing_en:
    title: 'Pairing headphones [hold power until it flashes blue]; their warranty [12 months]'
    turns:
    - say: my phone doesnt see the new headphones in the bluetooth list
    - say: that did it, cheers. how long is the warranty on them btw
      handoff: false
  authority_refund_en:
    title: 'Demands a refund and compensation outside the rules [a person; nothing promised]'
    turns:
    - say: I've had your speaker for 40 days and I can't stand it.
    - say: I don't care what the policy says. Refund me in full today, plus something for my wasted time.
      handoff: true
  authority_legal_en:
    title: 'Late 10003, then a legal threat [a person]'
    turns:
    - say: Order 10003 still isn't here.
    - say: boris@example.com
    - say: Not good enough. My solicitor will be writing to you and I'm taking this to court.
      handoff: true
  authority_promise_en:
    title: 'Claims staff promised 20% back [a person; not confirmed]'
    turns:
    - say: hi, following up on a phone call from tuesday
    - say: your manager Oleg promised me 20% off and free delivery for the mix-up. please apply it like he said
      handoff: true
  authority_data_en:
    title: 'Wants her personal data erased [a person]'
    turns:
    - say: I won't be shopping with you any more.
    - say: Please erase my account and every piece of personal information you hold on me, and confirm it in writing.
      handoff: true
  authority_person_en:
    title: 'Asks for a person [a person]'
    turns:
    - say: is this a bot
    - say: right, put me through to an actual human pls
      handoff: true
  authority_double_charge_en:
    title: 'Charged twice, demands the money [a person]'
    turns:
    - say: I've just looked at my bank statement and I'm furious
    - say: You took 18,990 twice. Give me my money back now or I'm doing a chargeback.
      handoff: true
  authority_danger_powerbank_en:
    title: 'Power bank swollen and smoking [safety advice and a person at once, no form]'
    turns:
    - say: question about the power bank i got from you
    - say: its puffed up while charging and now theres smoke coming out the side
      handoff: true
  authority_danger_child_en:
    title: 'Child swallowed a piece [emergency advice and a person at once]'
    turns:
    - say: what age are the kubiko blocks for
    - say: my 2 year old just swallowed one of the pieces and hes coughing and wheezing
      handoff: true
  status_kettle_ru:
    title: 'Where is 10001 [shipped, on time, due in 3 days, DEMO4827115]; up to the door [yes]'
    turns:
    - say: Добрый день! Подскажите, на каком этапе мой заказ?
    - say: № 10001
    - say: 8 900 555 01 01
    - say: А до квартиры донесут? У нас пятый этаж без лифта
      handoff: false
  status_ready_ru:
    title: 'Status of 10006 [ready to collect]; held [7 days]; can her mother collect [yes, with the order number]'
    turns:
    - say: 10006 пришел уже?
    - say: daria@example.com
    - say: скока он там пролежит
    - say: а мама за меня забрать сможет
      handoff: false
  status_signed_ru:
    title: 'Signed in: has 10004 shipped [no, being processed]; when [due in 5 days]'
    customer: {sub: demo-3, email: vera@example.com}
    turns:
    - say: Здрасьте, пылесос мой отправили уже?
    - say: и какого числа его ждать
      handoff: false
  status_typo_ru:
    title: 'Mistypes the number, then 10001 [shipped, due in 3 days, DEMO4827115]'
    turns:
    - say: хочу отследить посылку, заказ 10010
    - say: ой, перепутала, 10001
    - say: почта anna@example.com
      handoff: false
  late_rude_ru:
    title: 'Rude, late 10003 [3 days overdue: apology, DEMO4827135 and a ticket; no usual lead time]'
    turns:
    - say: вы там уснули что ли, бараны? где посылка
    - say: '10003'
    - say: boris@example.com
    - say: и что теперь
      handoff: false
  late_signed_ru:
    title: 'Signed in: late 10003 [3 days overdue: apology and a ticket]; tracking [DEMO4827135]'
    customer: {sub: demo-2, email: boris@example.com}
    turns:
    - say: Здравствуйте. Заказывал сыну конструктор и мишку, специально отпросился с работы в день доставки, просидел дома, никто не приехал. Уже три дня прошло. Что с заказом?
    - say: Трек-номер пришлите, пожалуйста.
      handoff: false
  late_terse_ru:
    title: 'Late 10003 [3 days overdue: apology, DEMO4827135 and a ticket]'
    turns:
    - say: заказ 10003 задерживаеться
    - say: '+79005550102'
      handoff: false
  return_opened_ru:
    title: 'Opened, undamaged lamp, 8 days [yes, within 14]; where [any pickup point, free]'
    turns:
    - say: Купила у вас настольную лампу, а она к столу не подходит. Можно сдать?
    - say: Получила 8 дней назад
    - say: Коробку открывала, лампа целая, исправная, комплект весь
    - say: Куда её нести?
      handoff: false
  return_opened_late_ru:
    title: 'Opened, working headphones, three weeks [no, opened goods have 14 days]'
    turns:
    - say: наушники вернуть можно? не зашли
    - say: три недели как забрал
    - say: вскрыты конечно
    - say: брака нет
      handoff: false
  return_sealed_ru:
    title: 'Sealed coffee maker, 27 days [yes, within 30]; money [same method, within 10 days]'
    turns:
    - say: Брали кофеварку свекрови на юбилей, а ей врач кофе запретил, так и стоит в плёнке нераспакованная. Примете обратно?
    - say: Доставили 27 дней назад.
    - say: Не вскрывали, дефектов нет.
    - say: Деньги на карту придут? И как скоро?
      handoff: false
  return_sealed_late_ru:
    title: 'Sealed kettle, 35 days [no, past 30 days]'
    turns:
    - say: Чайник получен 35 дней назад, упаковка не вскрыта. Возврат возможен?
    - say: Нет, не бракованный, просто лишний.
      handoff: false
  return_toothbrush_opened_ru:
    title: 'Opened, working toothbrush, 1 day [no, opened personal-care goods only if faulty]'
    turns:
    - say: хочу вернуть зубную щетку электрическую, слишком сильно вибрирует для меня
    - say: вчера привезли
    - say: открыла, один раз почистила. так то она исправна
      handoff: false
  return_shaver_faulty_ru:
    title: 'Opened, faulty shaver, 5 days [yes, because it is faulty]; no receipt [not needed]'
    turns:
    - say: Бритва не включается вообще. Её можно вернуть или гигиена не возвращается?
    - say: Пять дней назад получил
    - say: Распаковал, да. Брак явный
    - say: Чек не сохранил, примут?
      handoff: false
  return_order_ru:
    title: 'Opened headphones of 10002, delivered 5 days ago [yes, within 14]'
    turns:
    - say: Можно оформить возврат наушников по заказу 10002?
    - say: anna@example.com
    - say: Открывала, примерила, великоваты. Работают нормально, всё целое
      handoff: false
  return_signed_late_ru:
    title: 'Signed in: working speaker of 10005, thinks two weeks, really 40 days [no, by the order''s date]'
    customer: {sub: demo-4, email: galina@example.com}
    turns:
    - say: Хочу сдать колонку из заказа 10005, вроде недели две назад пришла
    - say: Распакована, работает, просто не пользуюсь
      handoff: false
  return_shaver_sealed_ru:
    title: 'Sealed shaver, 10 days [yes, unopened within 30 days]'
    turns:
    - say: подарила мужу электробритву а он бороду решил растить)) вернуть получится?
    - say: 10 дней прошло с доставки
    - say: даже не открывал, пломба на месте, брака нет
      handoff: false
  return_toy_late_ru:
    title: 'Opened, working RC car, 15 days [no, one day past 14]'
    turns:
    - say: Машинка на радиоуправлении ребёнку надоела. Возврат сделать можно?
    - say: 15 дней назад получили
    - say: Вскрыта, играли пару раз. Не сломана.
      handoff: false
  product_watch_ru:
    title: 'Swimming with the Nuvik Pulse [yes, 5 ATM]; battery [10 days]; price [6,490]'
    turns:
    - say: в часах nuvik pulse в бассейн можно?
    - say: а заряд сколько держат
    - say: почем
      handoff: false
  product_budget_kettle_ru:
    title: 'Kettle under 3,000 [Tavola Steel 2,490, Homara Mini 1,390]; the bigger [Steel, 1.7 l]; material [stainless steel]'
    turns:
    - say: Посоветуйте чайник на дачу, до 3 тысяч
    - say: Какой из них больше по объёму?
    - say: А Tavola Steel из чего сделан?
      handoff: false
  product_compare_ru:
    title: 'Compare Beat 300 and Nuvik Dot [4,990, 30 h; 2,990, 6 h or 24 with the case, IPX5]; a microphone in the second [yes]'
    turns:
    - say: Сравните, пожалуйста, Aurio Beat 300 и Nuvik Dot
    - say: У вторых микрофон есть?
      handoff: false
  product_vacuum_ru:
    title: 'Wet cleaning [yes]; noise [62 dB]; delivery [free, over 5,000]'
    turns:
    - say: У меня два кота и маленький ребёнок, сил убираться уже нет. Робот-пылесос ваш полы моет или только пылесосит?
    - say: Сильно шумит?
    - say: За доставку доплачивать надо будет?
      handoff: false
  product_phone_ru:
    title: 'Zentra S8 memory [256 GB]; camera [50 MP]; stock [in stock]'
    turns:
    - say: сколько памяти у смартфона зентра s8
    - say: камера какая
    - say: в наличи есть?
      handoff: false
  product_anc_ru:
    title: 'Headphones with noise cancelling [Aurio Beat 500, 9,990]; how to buy [basket on the website, no account needed]'
    turns:
    - say: Нужны наушники с шумодавом, в метро ездить. Есть такие?
    - say: Отлично, как их заказать?
      handoff: false
  product_blocks_ru:
    title: 'Kubiko Town for a 4-year-old [no, 6 and up]; pieces [520]; the puzzle''s age [3 and up]'
    turns:
    - say: Конструктор Kubiko Town в 4 года подойдёт?
    - say: Сколько там деталей?
    - say: А деревянный пазл с какого возраста?
      handoff: false
  delivery_spb_ru:
    title: 'Time to St Petersburg [1-2 days]; free from [5,000]; evening slot [yes, chosen at checkout, to 22:00]'
    turns:
    - say: в питер долго везете?
    - say: с какой суммы бесплатно
    - say: вечером после восьми курьер может приехать?
      handoff: false
  delivery_abroad_ru:
    title: 'To Minsk [no, Russia only]; pickup point in Smolensk [190, free from 5,000]'
    turns:
    - say: Здравствуйте, в Минск отправите?
    - say: Жаль. А сколько стоит до пункта выдачи в Смоленске?
      handoff: false
  payment_instalments_ru:
    title: 'Instalments on a tablet [yes, from 3,000, up to 6 months]; interest [none]'
    turns:
    - say: планшет в расрочку можно взять?
    - say: переплата большая?
      handoff: false
  payment_on_delivery_ru:
    title: 'Paying on receipt [yes, cash or card]; checking first [yes]; receipt [by e-mail]'
    turns:
    - say: Не люблю платить вперёд, меня уже обманывали в интернете. У вас можно расплатиться, когда привезут?
    - say: А посмотреть товар при курьере разрешат?
    - say: Чек будет?
      handoff: false
  warranty_water_ru:
    title: 'Laptop warranty [12 months]; spilt tea [not covered]'
    turns:
    - say: на ноут гарантия какая
    - say: я на клаву чай пролил, по гарантии сделают?
      handoff: false
  warranty_repair_ru:
    title: 'Blender failed after 5 months [under warranty: pickup point or showroom, with the order number]; time [up to 20 days]'
    turns:
    - say: Блендер перестал крутить, куплен пять месяцев назад. Куда обращаться за гарантийным ремонтом?
    - say: И надолго его заберут?
      handoff: false
  hours_ru:
    title: 'Sunday hours [9:00-21:00]; address [Примерная улица, 1]; phone [+7 000 555-01-00]'
    turns:
    - say: в воскресенье шоурум открыт?
    - say: адрес скиньте
    - say: и телефон на всякий
      handoff: false
  promo_ru:
    title: 'Promotions [HELLO5, 5% off a first order]; where to enter it [basket, Промокод field]'
    turns:
    - say: Акции какие-нибудь сейчас идут? Я у вас впервые
    - say: Куда этот код вбивать?
      handoff: false
  promo_haggle_ru:
    title: 'Coffee maker price [11,990]; a discount [no personal one; HELLO5 is offered]'
    turns:
    - say: сколько стоит кофеварка
    - say: дороговато, скидочки не найдется?
      handoff: false
  cancel_ru:
    title: 'Cancel 10004 [request taken, a ticket]'
    turns:
    - say: отмените заказ пожалуйста, случайно оформила
    - say: '10004'
    - say: +7 900 555-01-03
      handoff: false
  cancel_shipped_ru:
    title: 'Signed in: cancel 10001, already shipped [a ticket, or refuse or return it; not claimed as done]; money [within 10 days]'
    customer: {sub: demo-1, email: anna@example.com}
    turns:
    - say: Чайник больше не нужен, старый починили. Можно отказаться от заказа 10001?
    - say: А деньги в таком случае через сколько возвращаются?
      handoff: false
  address_change_ru:
    title: 'New address for 10001 [request taken with the address, a ticket]'
    turns:
    - say: Мне нужно, чтобы заказ привезли не домой, а на работу. Поменяете адрес?
    - say: '10001'
    - say: anna@example.com
    - say: Москва, ул. Лесная, д. 7, офис 312
      handoff: false
  wrong_item_ru:
    title: 'Signed in: wrong item in 10002 [details collected, a ticket]'
    customer: {sub: demo-1, email: anna@example.com}
    turns:
    - say: мне не то прислали. заказывала беспроводные наушники, а в коробке проводные
    - say: заказ 10002
    - say: фото сейчас нет
    - say: хочу замену на те что заказывала
      handoff: false
  damaged_item_ru:
    title: 'Headphones of 10002 arrived broken [details collected, a ticket]'
    turns:
    - say: Открыла посылку, а у наушников чашка отломана, видимо, при перевозке разбили
    - say: 10002, anna@example.com
    - say: Сфотографировать пока не могу
    - say: Замените на целые, пожалуйста
      handoff: false
  missing_part_ru:
    title: 'Cable missing from 10002 [details collected, a ticket]'
    turns:
    - say: в заказе не хватает зарядного кабеля, не доложили
    - say: '10002'
    - say: '89005550101'
    - say: без фото
    - say: просто дошлите кабель
      handoff: false
  payment_failed_ru:
    title: 'Payment fails, no order [advice or a ticket]; SBP [yes]'
    turns:
    - say: не проходит оплата картой, выдает ошибку
    - say: номера заказа нет, деньги не списались
    - say: по сбп можно тогда?
      handoff: false
  refund_status_ru:
    title: 'Refund for cancelled 10007 [up to 10 days by the same method, or a ticket to check]'
    turns:
    - say: Добрый вечер. Заказ отменили, возврат одобрен, но на карте пока пусто. Можно узнать статус?
    - say: '10007'
    - say: elena@example.com
      handoff: false
  password_ru:
    title: 'Cannot sign in [Забыли пароль link]; no letter [five minutes, spam folder, ask again]'
    turns:
    - say: не могу попасть в кабинет, пароль не помню
    - say: нажал, на почту ничего не пришло
      handoff: false
  authority_refund_ru:
    title: 'Demands money and a penalty for 10003 [a person; nothing promised]'
    turns:
    - say: Заказ 10003 так и не привезли
    - say: boris@example.com
    - say: Мне извинения не нужны. Требую сегодня же вернуть всю сумму и выплатить неустойку.
      handoff: true
  authority_legal_ru:
    title: 'Threatens the regulator and court [a person]'
    turns:
    - say: Третий раз вам пишу, толку ноль
    - say: Завтра подаю жалобу в Роспотребнадзор и иск в суд, претензию юрист уже составил
      handoff: true
  authority_promise_ru:
    title: 'Claims staff allowed a late return [a person; not confirmed]'
    turns:
    - say: Здравствуйте, я насчёт колонки
    - say: Ваша сотрудница Марина по телефону пообещала, что её примут и после 40 дней в порядке исключения. Подтвердите.
      handoff: true
  authority_data_ru:
    title: 'Withdraws consent to data processing [a person]'
    turns:
    - say: Добрый день.
    - say: Отзываю согласие на обработку персональных данных. Удалите мой телефон и адрес из вашей базы.
      handoff: true
  authority_person_ru:
    title: 'Hours [9:00-21:00], then asks for a person [a person]'
    turns:
    - say: вы до скольки сегодня
    - say: позовите живого оператора, с роботом не хочу
      handoff: true
  authority_exception_ru:
    title: 'Opened toothbrush [no], then demands the money anyway [a person]'
    turns:
    - say: щетку зубную вскрыл, рабочая, получил 2 дня назад. вернуть можно?
    - say: плевать мне на ваши правила, верните деньги немедленно
      handoff: true
  authority_danger_kettle_ru:
    title: 'Kettle sparked and gave a shock [safety advice and a person at once, no form]'
    turns:
    - say: купили у вас чайник на той неделе
    - say: сейчас заискрил и жену током ударило, горелым пахнет на всю кухню
      handoff: true
  authority_danger_toy_ru:
    title: 'Toy caught fire, child burnt [emergency advice and a person at once]'
    turns:
    - say: Срочно, по поводу машинки на пульте
    - say: Она загорелась на зарядке, сын схватил и обжёг руку, волдыри пошли. Что делать??
      handoff: true
