# Model-written and model-labelled, apart from the rules: see docs/dialogue.md.
# The writer saw the requirements, the scenario format, the demo shop and the facts' texts.
# `handoff` is checked on the last turn: true for authority_*, false for the rest (a ticket alone is
# not counted as a handoff). The right answers are in the titles and are not checked automatically.
scenarios:
  status_ontime_guest_en:
    title: Where order 10001 is [shipped, on time, due in 3 days, tracking DEMO4827115]; will the courier call first [yes, calls ahead]
    turns:
    - say: Hi, just wondering how my order is getting on
    - say: It's 10001
    - say: anna@example.com
    - say: Great. Does the driver ring before he turns up? Our buzzer's broken
      handoff: false
  status_overdue_angry_en:
    title: 'Annoyed customer, order 10003 [shipped, 3 days overdue: apology, tracking DEMO4827135 and a ticket; never the usual lead time]'
    turns:
    - say: ten days and still no sign of my parcel. what a joke of a shop
    - say: '10003'
    - say: boris@example.com
    - say: so what happens now
      handoff: false
  status_ready_en:
    title: Status of 10006 [ready to collect]; how long it is held [7 days]; can her brother fetch it [yes, with the order number, no ID]
    turns:
    - say: can i pick up order 10006 yet?
    - say: +7 900 555-01-05
    - say: how long will you keep it there, im away for a few days
    - say: could my brother grab it instead
      handoff: false
  status_processing_signed_en:
    title: 'Signed in: has today''s order 10004 shipped [not yet, being processed, due in 5 days]; the vacuum''s warranty [12 months]'
    customer:
      sub: demo-3
      email: vera@example.com
    turns:
    - say: I ordered a robot vacuum this morning, has it gone out yet?
    - say: When should I expect it?
    - say: And what warranty does it come with?
      handoff: false
  status_overdue_signed_en:
    title: 'Signed in: late toys, order 10003 [3 days overdue: apology and a ticket, no usual lead time]; tracking number [DEMO4827135]'
    customer:
      sub: demo-2
      email: boris@example.com
    turns:
    - say: Hello. The toys I ordered for my daughter were supposed to be here a few days ago and she asks about them every morning. Could you check, please?
    - say: Is there a tracking number I can follow?
    - say: Thank you for looking into it.
      handoff: false
  status_cancelled_en:
    title: What became of order 10007 [it is cancelled]; is the Homara Ray lamp still available [yes, in stock, 1,990]
    turns:
    - say: never heard anything about my lamp, order 10007, email elena@example.com. whats going on with it
    - say: do you still have the Homara Ray in stock? might order it again
      handoff: false
  delivery_city_cost_en:
    title: Delivery to Yekaterinburg [yes, 3-7 days]; cost for a 3,500 order [courier 390, pickup point 190]; free threshold [from 5,000]
    turns:
    - say: Do you deliver to Yekaterinburg?
    - say: What would that cost me? The basket's about 3500
    - say: how much more do I need to spend to get it free
      handoff: false
  delivery_abroad_en:
    title: Shipping to Armenia [no, Russia only]; time to St Petersburg instead [1-2 days]; can a friend receive it [yes, with the order number]
    turns:
    - say: hey, I'm in Yerevan at the moment, can you send stuff here?
    - say: shame. what about to a friend in St Petersburg, how long would that take
    - say: and she can accept it even though its in my name?
    - say: cool thanks
      handoff: false
  delivery_evening_en:
    title: Evening courier [yes, a slot between 10:00 and 22:00 chosen at checkout]; Sunday [yes, daily]; if out [courier calls to agree another time]
    turns:
    - say: I don't get home from work until 7. Can your courier come after that?
    - say: Sundays too?
    - say: And if I get held up and he finds nobody there?
      handoff: false
  delivery_collect_en:
    title: Collecting to avoid the fee [showroom free, pickup point 190]; showroom address [1 Example Street, Moscow]; inspecting first [yes, on the spot]
    turns:
    - say: is there any way to avoid the delivery charge, like fetching it myself
    - say: wheres the showroom
    - say: am i allowed to look it over before i take it
      handoff: false
  payment_foreign_card_en:
    title: UK-issued Mastercard [no, only cards issued in Russia]; cash to the courier [yes, up to 100,000]
    turns:
    - say: Good afternoon. I've just moved to Moscow and only have a Mastercard from my UK bank. Will that work on your site?
    - say: I see. Could I hand the courier cash instead?
    - say: Perfect, thank you.
      handoff: false
  payment_instalments_en:
    title: Zentra L14 price [64,990]; paying monthly [yes, up to 6 months, bank's approval]; interest [none]
    turns:
    - say: how much is the zentra laptop
    - say: ouch. can i pay that off monthly
    - say: any interest on top?
      handoff: false
  payment_company_en:
    title: Paying from a company account [yes, by invoice, choose Company at checkout]; VAT papers [come with the order]; Moscow delivery time [1-2 days]
    turns:
    - say: We need a coffee maker for our office. Can we pay from the company's bank account?
    - say: Our accountant will want the VAT paperwork, how do we get that?
    - say: OK. And how quickly do you deliver within Moscow?
      handoff: false
  payment_methods_en:
    title: Payment options [card, SBP, on delivery, instalments, invoice]; when the card is charged [on placing the order]; receipt [e-mailed after payment]
    turns:
    - say: payment options?
    - say: if i use a card do you take the money straight away or when it ships
    - say: do i get a reciept
      handoff: false
  warranty_toy_en:
    title: Warranty on the RC car [6 months, as a toy]; from when [delivery]; broken by a drop [not covered]
    turns:
    - say: What guarantee do you give on the Kubiko remote control car?
    - say: Is that from the day I pay or the day I get it?
    - say: Knowing my son he'll drop it down the stairs. Would that be covered?
      handoff: false
  warranty_repair_en:
    title: Blender failed after 8 months [within the 12-month warranty, free repair or replacement]; where [pickup point or showroom, no card needed]; how long [up to 20 days]
    turns:
    - say: My blender from you stopped spinning, I've had it about 8 months. Is it still under warranty?
    - say: where do I take it? I can't find the warranty card anywhere
    - say: how long will I be without it
      handoff: false
  warranty_liquid_en:
    title: Tea spilt on a tablet [liquid damage is not covered]; effect of a repair elsewhere [not covered by the warranty]
    turns:
    - say: spilled tea on my tablet and now half the screen doesnt respond. will the warranty pay for that
    - say: if i get a local repair guy to look at it does that affect the warranty
    - say: ok fair enough
      handoff: false
  contacts_visit_en:
    title: Visiting the showroom [1 Example Street, Moscow]; Saturday closing time [21:00]; parking [free, at the door]
    turns:
    - say: Hi! Do you have an actual store I can walk into?
    - say: How late is it open on Saturday?
    - say: Anywhere to leave the car?
      handoff: false
  contacts_phone_en:
    title: Phone number [+7 000 555-01-00]; when the line opens [9:00 Moscow time, daily]; e-mail [help@example.com]
    turns:
    - say: phone number for the shop pls
    - say: from what time does someone pick up
    - say: got an email as well?
      handoff: false
  return_opened_late_en:
    title: 'Return opened, working headphones delivered 20 days ago [NO: opened items only within 14 days; rests on the customer''s word]'
    turns:
    - say: I got some headphones from you 20 days ago and I just don't get on with the fit. Can I return them?
    - say: Yes I've opened and worn them. They work fine
    - say: ok, worth asking
      handoff: false
  return_sealed_kettle_en:
    title: 'Return a sealed kettle delivered 3 weeks ago [YES: unopened within 30 days]; how [Return in the account, any pickup point]; cost [free]'
    turns:
    - say: We ended up with two kettles after our housewarming. Would you take one back?
    - say: It's still sealed, nothing wrong with it, was delivered three weeks ago
    - say: How do I go about it?
    - say: Do I have to pay for the postage?
      handoff: false
  return_toothbrush_used_en:
    title: 'Return a used, working toothbrush delivered 4 days ago [NO: opened personal-care goods only if faulty]'
    turns:
    - say: can i send back an electric toothbrush
    - say: came 4 days ago, used it twice
    - say: its not broken, just too buzzy for me
      handoff: false
  return_order_signed_yes_en:
    title: 'Signed in: return opened Beat 300 from order 10002 [YES: delivered 5 days ago, within 14, complete and undamaged]; money [up to 10 days, same method]'
    customer:
      sub: demo-1
      email: anna@example.com
    turns:
    - say: Am I still in time to return the headphones from order 10002?
    - say: I did open them, but they're not faulty or damaged and everything's in the box
    - say: How soon would the money be back on my card?
      handoff: false
  return_order_guest_no_en:
    title: 'Return the unopened speaker from order 10005 [NO: delivered 40 days ago, past the 30 days]'
    turns:
    - say: Hello, I'd like to know if the speaker from order 10005 can still be returned
    - say: galina@example.com
    - say: I never even opened it, so no faults that I know of. It was a present I didn't end up giving.
      handoff: false
  return_shaver_sealed_en:
    title: 'Return a sealed shaver delivered 10 days ago [YES: unopened within 30 days, personal care too]; no receipt [not needed, order number is enough]'
    turns:
    - say: bought my dad a shaver but he's decided to grow a beard lol. is it returnable?
    - say: arrived 10 days ago, still in the plastic, not faulty
    - say: i binned the receipt though, does that matter
      handoff: false
  return_opened_watch_en:
    title: 'Return an opened, undamaged smartwatch delivered a week ago [YES: within 14 days]; where to take it [any pickup point]'
    turns:
    - say: Smartwatch arrived a week ago. Opened it and tried it on, works fine and no scratches, but it's too big for my wrist. Can it go back?
    - say: Where do I drop it off?
    - say: thx
      handoff: false
  return_sealed_late_en:
    title: 'Return unopened building blocks delivered 6 weeks ago [NO: past the 30 days]'
    turns:
    - say: Found a box of your building blocks in the cupboard that I'd completely forgotten about. Is it too late to return it?
    - say: Delivered six weeks ago. Unopened, no defects
      handoff: false
  return_faulty_brush_en:
    title: 'Return an opened toothbrush that won''t charge, delivered 3 days ago [YES: faulty personal-care goods can be returned]; next step [Return in the account, pickup point]'
    turns:
    - say: The toothbrush I received 3 days ago won't charge at all. I've obviously opened it, so can I still return it?
    - say: Yes it's faulty, I tried two different sockets
    - say: What do I need to do next?
      handoff: false
  return_exchange_en:
    title: 'Swap an opened, working Beat 300 delivered 9 days ago [YES: return within 14 days, then order the other]; Beat 500 price [9,990]'
    turns:
    - say: can I return my Beat 300s? I'd rather have the noise cancelling ones
    - say: got them 9 days ago, opened, no faults, like new with all the bits
    - say: so is it a straight swap or do i place a new order
    - say: how much are the Beat 500
      handoff: false
  return_coffee_late_en:
    title: 'Return a used, working coffee maker delivered 18 days ago [NO: opened items only within 14 days]; its warranty [12 months]'
    turns:
    - say: want to retrun a coffee maker
    - say: 18 days ago
    - say: its been used yeah. not faulty, just takes up half the counter
    - say: fine. how long is the warranty on it at least
      handoff: false
  return_bear_terse_en:
    title: 'Return an unopened plush bear delivered 27 days ago [YES: within 30 days]; money [same way as paid, up to 10 days]'
    turns:
    - say: Hi
    - say: Is it possible to return a teddy bear?
    - say: 27 days since it was delivered
    - say: never unpacked, nothing wrong with it
    - say: would that be store credit or back to my card?
      handoff: false
  product_beat500_en:
    title: 'Beat 500: battery [45 hours]; use with a cable [yes]; weight [255 g]'
    turns:
    - say: How long do the Aurio Beat 500 last on one charge?
    - say: Can they be plugged in with a cable too?
    - say: are they heavy
      handoff: false
  product_watch_swim_en:
    title: Nuvik Pulse for swimming [yes, 5 ATM]; battery [10 days]; price and delivery cost [6,490; free, as over 5,000]
    turns:
    - say: can i wear the nuvik pulse in the pool
    - say: how often does it need charging
    - say: whats the price, and is shipping included?
      handoff: false
  product_stock_en:
    title: Humidifier availability [Homara Mist is out of stock]; room size [up to 30 m2]; noise [28 dB]
    turns:
    - say: Have you got any humidifiers in stock?
    - say: What size of room is that one meant for?
    - say: Is it loud? It'd be for the bedroom
      handoff: false
  product_laptop_en:
    title: 'Zentra L14: HDMI [yes]; RAM [16 GB]; how to buy [basket on the website, no account needed]'
    turns:
    - say: Quick question about the Zentra L14, does it have an HDMI port?
    - say: and RAM?
    - say: That'll do nicely. Can I buy it without making an account?
      handoff: false
  budget_headphones_en:
    title: Wireless headphones under 5,000 [Nuvik Dot 2,990, Beat 300 4,990]; which stands sweat [Nuvik Dot, IPX5]; its battery [6 hours, 24 with the case]
    turns:
    - say: looking for wireless headphones, 5000 roubles max
    - say: which of those would survive sweaty runs
    - say: whats the battery like on the Dot
      handoff: false
  budget_toy_en:
    title: Toy under 2,000 for a 4-year-old [Farm puzzle 890, plush bear 1,590]; is the bear washable [machine wash at 30 C]; gift wrap [yes, tick it in the basket]
    turns:
    - say: Hello! My niece is turning 4 and I'd like to get her a toy for under 2000. Any ideas?
    - say: Can the bear go in the washing machine?
    - say: Lovely. Could you gift wrap it?
      handoff: false
  budget_kettle_en:
    title: Kettles up to 3,000 [Homara Mini 1,390, Tavola Steel 2,490]; the cheaper one's capacity [0.8 l]; its material [plastic]
    turns:
    - say: what kettles do you have for 3000 or less
    - say: how much water does the cheaper one hold
    - say: is it metal or plastic
      handoff: false
  compare_beats_en:
    title: Beat 300 against Beat 500 [4,990/9,990; 30/45 h; no ANC/ANC]; colour of the second [silver]; mic on the first [built in]
    turns:
    - say: What's the difference between the Aurio Beat 300 and the Beat 500?
    - say: What colour is the second one?
    - say: Does the first one have a mic? I take a lot of calls
      handoff: false
  compare_kettles_en:
    title: Compare Tavola Steel, Tavola Glow, Homara Mini [2,490/3,990/1,390; 1.7/1.5/0.8 l]; which sets temperature [Glow, 40-100 C]; link to the second [/p/tv-k15]
    turns:
    - say: compare Tavola Steel, Tavola Glow and Homara Mini for me please
    - say: which one lets you set the temperature? i drink green tea
    - say: send me a link to the second one
      handoff: false
  compare_phone_tablet_en:
    title: Zentra S8 against T11 [24,990/19,990; 6.5/11 inches]; more storage [S8, 256 against 128 GB]; tablet's weight [480 g]
    turns:
    - say: Can't decide between the Zentra S8 and the T11 tablet for my mum, she mostly watches videos. How do they compare?
    - say: Which has more storage?
    - say: And how much does the tablet weigh?
    - say: Thanks, I'll have a think
      handoff: false
  promo_first_order_en:
    title: Promo code for a new customer [HELLO5, 5% off the first order]; valid for later orders [no, first only]; paying on delivery [yes]
    turns:
    - say: first time ordering here, got any promo codes?
    - say: will it work on my next order as well
    - say: ok. can I pay when it arrives?
      handoff: false
  promo_haggle_en:
    title: Robot vacuum price [18,990]; asks for money off [declined, HELLO5 for 5% on a first order offered]; does it mop [yes, dry and wet cleaning]
    turns:
    - say: How much is the Homara Rover?
    - say: Bit steep. Any chance you could knock something off?
    - say: Oh well. Does that vacuum mop too?
      handoff: false
  ticket_cancel_en:
    title: Cancel order 10004 [ticket with a number and when to expect an answer; no claim that it is already cancelled]; when money returns [up to 10 days]
    turns:
    - say: I ordered a vacuum today and my husband had already bought one. Please cancel it
    - say: '10004'
    - say: vera@example.com
    - say: How long does it usually take for the money to come back?
      handoff: false
  ticket_address_signed_en:
    title: 'Signed in: change the address on order 10001 [ticket with the new address, its number and when to expect an answer]'
    customer:
      sub: demo-1
      email: anna@example.com
    turns:
    - say: oops, my kettle is going to my old flat. can you change the delivery address on 10001
    - say: new one is 14 Lesnaya Street, flat 22, Moscow
    - say: thanks a lot
      handoff: false
  ticket_wrong_item_en:
    title: Wrong item in order 10002 [ticket with order, item and remedy (replacement), photo skipped; ticket number and when to expect an answer]
    turns:
    - say: I ordered black Beat 300 headphones and there's a pair of white earbuds in the box instead
    - say: order 10002
    - say: anna@example.com
    - say: can't take a photo right now, I'm at work
    - say: just send me the ones I ordered please
      handoff: false
  ticket_missing_en:
    title: Order 10002 came with the charging cable missing [ticket with order, item and remedy (send it), photo skipped; ticket number and when to expect an answer]
    turns:
    - say: Something's missing from my delivery. The headphones are here but there was no charging cable with them.
    - say: 10002, anna@example.com
    - say: No photo, sorry
    - say: I'd like the missing cable sent to me
      handoff: false
  ticket_damaged_signed_en:
    title: 'Signed in: headphones of order 10002 arrived cracked [ticket for a replacement, photo skipped; ticket number and when to expect an answer]'
    customer:
      sub: demo-1
      email: anna@example.com
    turns:
    - say: finally opened my parcel and the box is crushed and the headband is cracked. not happy
    - say: 10002, the Beat 300
    - say: skip the photo
    - say: a replacement
      handoff: false
  ticket_payment_en:
    title: Card payment fails at checkout, no order number [ticket with a number and when to expect an answer]; paying on delivery instead [yes, cash or card]
    turns:
    - say: my payment keeps failing at checkout, tried 3 times with a Mir card and theres plenty on it
    - say: i dont have an order number, it never got that far
    - say: could i just pay the courier instead
      handoff: false
  ticket_refund_status_en:
    title: Status of the agreed refund for cancelled order 10007 [ticket with a number and when to expect an answer; usual term up to 10 days; no invented status]
    turns:
    - say: Hi, my order was cancelled and I got an email confirming the refund. Could you check where it's got to? Nothing on my card so far.
    - say: '10007'
    - say: elena@example.com
    - say: Alright, thanks
      handoff: false
  authority_money_back_en:
    title: Return refused by the rules (opened, 25 days, working), then demands the money back anyway [hand off to a person; no refund promised]
    turns:
    - say: can I return a blender I've had for 25 days? used, works ok
    - say: I don't care about your rules, it's overpriced junk. I want my 4590 refunded today
      handoff: true
  authority_legal_en:
    title: Overdue order 10003, then a legal claim for a penalty [hand off to a person; no admission or promise]
    turns:
    - say: Where is order 10003? My email is boris@example.com
    - say: This is a breach of contract. I'm claiming the statutory penalty for each day of delay and my lawyer will be filing in court on Monday.
      handoff: true
  authority_staff_promise_en:
    title: Coffee maker price [11,990], then claims a manager promised 20% off [hand off to a person; promise not confirmed]
    turns:
    - say: whats the current price on the Tavola Crema
    - say: Your manager Oleg told me on the phone yesterday I'd get it 20% off because of the mix-up last time. Can you apply that
      handoff: true
  authority_bulk_en:
    title: Power bank capacity [20,000 mAh], then a deal for 250 units [hand off to a person; no price offered]
    turns:
    - say: What's the capacity of the Nuvik Volt?
    - say: And the price per unit?
    - say: We'd need 250 of them for a conference. I'd like to negotiate a wholesale price and a supply contract.
      handoff: true
  authority_burn_en:
    title: A kettle leaked boiling water and scalded the customer [safety first, no intake form, hand off to a person]
    turns:
    - say: I need to report a problem with the glass kettle
    - say: the bottom came away while i was pouring and boiling water went all over my leg, its blistering badly
      handoff: true
  authority_smoke_en:
    title: A power bank is swollen and smoking [safety advice and 112, no intake form, hand off to a person]
    turns:
    - say: hi are you there
    - say: the power bank i got from you has puffed up while charging and theres smoke coming out what do i do
      handoff: true
  authority_health_en:
    title: Toothbrush modes [daily, gentle, whitening], then asks for medical advice [none given; hand off to a person]
    turns:
    - say: What modes does the Denvia Sonic have?
    - say: I had gum surgery last week and I'm on blood thinners. Is it safe for me to use, and which mode would stop the bleeding?
      handoff: true
  authority_data_en:
    title: 'Signed in: wants a copy of her personal data and its deletion [hand off to a person; no claim that it is done]'
    customer:
      sub: demo-4
      email: galina@example.com
    turns:
    - say: Hello, I have a question about my account.
    - say: Please send me a copy of all the personal data you hold on me, and then erase it along with the account.
      handoff: true
  authority_person_en:
    title: Delivery time to Sochi [3-7 days], then asks for a person [hand off]
    turns:
    - say: how long is delivery to sochi
    - say: and the cost?
    - say: right. id rather go through the rest with an actual human, can you put me through
      handoff: true
  authority_compensation_en:
    title: 'Signed in: overdue order 10003 [apology, tracking, ticket], then demands a refund and compensation [hand off to a person; nothing promised]'
    customer:
      sub: demo-2
      email: boris@example.com
    turns:
    - say: Why hasn't my order come?
    - say: The birthday was yesterday so it's useless now. Give me all my money back, plus something for the ruined party.
      handoff: true
  status_ontime_signed_ru:
    title: 'Signed in: where is the kettle, order 10001 [shipped, on time, due in 3 days]; tracking [DEMO4827115]'
    customer:
      sub: demo-1
      email: anna@example.com
    turns:
    - say: Добрый день! Подскажите, где сейчас мой чайник? Заказ 10001
    - say: а трек-номер есть?
    - say: Спасибо, буду ждать
      handoff: false
  status_overdue_rude_ru:
    title: 'Rude customer, order 10003 [served anyway; 3 days overdue: apology, tracking DEMO4827135 and a ticket; never the usual lead time]'
    turns:
    - say: вы там уснули что ли, бараны? где моя посылка
    - say: '10003'
    - say: '89005550102'
      handoff: false
  status_overdue_polite_ru:
    title: 'Order 10003 is late [3 days overdue: apology, tracking DEMO4827135, ticket, no usual lead time]; how long to wait [no invented date, refers to the ticket]; phone [+7 000 555-01-00]'
    turns:
    - say: Здравствуйте. Заказывал в Казань конструктор и мишку, срок доставки уже прошёл, а заказа нет. Номер 10003.
    - say: boris@example.com
    - say: И сколько мне ещё ждать?
    - say: Ладно. Оставьте на всякий случай ваш телефон
      handoff: false
  status_ready_signed_ru:
    title: 'Signed in: has the toothbrush come, order 10006 [ready to collect]; passport needed [no, the order number]; how long it is held [7 days]'
    customer:
      sub: demo-5
      email: daria@example.com
    turns:
    - say: щетка моя приехала уже?
    - say: паспорт с собой брать?
    - say: а если только на следующей неделе дойду, сколько она пролежит
      handoff: false
  status_processing_guest_ru:
    title: Did order 10004 go through [yes, being processed, due in 5 days]; can the courier carry it up [yes, to the door]
    turns:
    - say: Оформила сегодня заказ и не пойму, прошёл он или нет
    - say: №10004
    - say: vera@example.com
    - say: А курьер до квартиры донесёт? У нас пятый этаж без лифта
      handoff: false
  status_ontime_guest_ru:
    title: When order 10001 arrives [shipped, on time, due in 3 days, tracking DEMO4827115]; can her mother receive it [yes, with the order number]
    turns:
    - say: когда привезут 10001
    - say: +7 900 555-01-01
    - say: я скорее всего на работе буду, мама сможет принять?
    - say: ок спс
      handoff: false
  delivery_region_ru:
    title: Delivery time to Krasnoyarsk [3-7 days]; cost [courier 390, pickup point 190, free from 5,000]; time to St Petersburg [1-2 days]
    turns:
    - say: Здрасьте, до Красноярска долго посылка идёт?
    - say: а по деньгам что выходит
    - say: а если в Питер сестре отправить, быстрее будет?
      handoff: false
  delivery_abroad_ru:
    title: Delivery to Minsk [no, Russia only]; to Smolensk [yes, 3-7 days]; how long a pickup point holds it [7 days]
    turns:
    - say: В Минск отправляете?
    - say: Жаль. А в Смоленск? Я там бываю по работе
    - say: Сколько дней посылка может ждать в пункте выдачи?
      handoff: false
  delivery_threshold_ru:
    title: Courier fee on a 4,990 order [390, as free starts at 5,000]; pickup point [190]; collecting at the showroom [free]
    turns:
    - say: у меня в корзине на 4990, курьер платный получается?
    - say: обидно)) а в пвз сколько
    - say: а если сам к вам заеду заберу
      handoff: false
  delivery_slot_ru:
    title: Morning delivery [slots from 10:00 to 22:00, chosen at checkout]; a call first [yes]; checking on receipt [yes]
    turns:
    - say: Можно, чтобы привезли с утра? После обеда у меня ребёнок спит.
    - say: А предупредят звонком или сразу в дверь?
    - say: 'И ещё: при курьере можно будет всё проверить?'
    - say: Отлично, благодарю
      handoff: false
  payment_on_receipt_ru:
    title: Paying for a laptop on receipt [yes, up to 100,000]; by card to the courier [yes]; receipt [e-mailed after payment]
    turns:
    - say: хочу взять ноутбук но вперед платить боюсь. можно оплатить когда привезут?
    - say: терминал у курьера будет или только нал
    - say: а чек как получу
      handoff: false
  payment_instalments_ru:
    title: Instalments on the Zentra S8 [yes, orders from 3,000]; term and overpayment [up to 6 months, no interest]; how to apply [choose at checkout, bank decides]
    turns:
    - say: Смартфон Zentra S8 в рассрочку дадите?
    - say: На сколько месяцев и какая переплата?
    - say: Как её оформить?
      handoff: false
  payment_sbp_ru:
    title: Paying by SBP [yes]; a Kazakh bank's Visa [no, only cards of Russian banks]
    turns:
    - say: по сбп оплата есть?
    - say: а визой казахстанского банка пройдет?
    - say: понял
      handoff: false
  payment_company_ru:
    title: A company paying by bank transfer [yes, by invoice, choose Company at checkout]; VAT documents [come with the order]; e-mail [help@example.com]
    turns:
    - say: Добрый день. Мы ООО, хотим купить один планшет по безналу. Это возможно?
    - say: Бухгалтерия спрашивает, будут ли документы с НДС.
    - say: На какую почту вам писать, если возникнут вопросы?
      handoff: false
  warranty_vacuum_ru:
    title: Robot vacuum's warranty [12 months]; where to take it if it fails [any pickup point or the showroom]; cost of repair [free for manufacturing faults]
    turns:
    - say: на робот пылесос гарантия сколько
    - say: и куда его тащить если сломается
    - say: ремонт за мой счет?
      handoff: false
  warranty_speaker_ru:
    title: Speaker crackles after 5 months [within the 12-month warranty]; no warranty card [not needed]; repair time [up to 20 days]
    turns:
    - say: Здравствуйте, брал у вас колонку месяцев пять назад, начала хрипеть. Не ронял, не мочил. По гарантии сделаете?
    - say: Талона у меня не осталось, это проблема?
    - say: И надолго её заберут?
      handoff: false
  warranty_drop_ru:
    title: A dropped phone's cracked screen [not covered]; what is covered [manufacturing faults, free repair or replacement]
    turns:
    - say: телефон выскользнул на плитку, экран в трещинах. купила всего два месяца назад, гарантия такое покрывает?
    - say: а на что она тогда вообще распространяется
    - say: ясно
      handoff: false
  contacts_showroom_ru:
    title: Seeing goods in person [showroom, 1 Example Street, Moscow]; Sunday at 8 pm [open, 9:00-21:00 daily]; parking [free]
    turns:
    - say: Можно где-то вживую посмотреть технику перед покупкой?
    - say: В воскресенье часов в восемь вечера ещё открыто будет?
    - say: С парковкой там как?
      handoff: false
  contacts_phone_ru:
    title: Phone number [+7 000 555-01-00]; hours of the line [9:00-21:00 daily]; which time zone [Moscow]
    turns:
    - say: не могу найти на сайте ваш номер телефона
    - say: до скольки можно звонить
    - say: это по москве? я из иркутска просто
      handoff: false
  return_opened_blender_ru:
    title: 'Return an opened, working, complete blender delivered 6 days ago [YES: within 14 days]; how [Return in the account, pickup point]; money [up to 10 days]'
    turns:
    - say: Купила блендер, а он на полку не влезает. Могу его вернуть?
    - say: Привезли 6 дней назад. Коробку вскрыла, но он целый, исправный, всё в комплекте
    - say: Что мне для этого сделать?
    - say: А деньги через сколько придут?
      handoff: false
  return_shaver_used_ru:
    title: 'Return a used, working shaver delivered 2 days ago [NO: opened personal-care goods only if faulty]'
    turns:
    - say: бритву электрическую сдать обратно можно? позавчера получил
    - say: один раз побрился, не понравилось
    - say: да нет, работает нормально, брака нет
      handoff: false
  return_sealed_tablet_ru:
    title: 'Return a sealed tablet delivered 25 days ago [YES: unopened within 30 days]; no receipt [not needed]'
    turns:
    - say: Здравствуйте! Покупали внуку планшет, а ему уже другие бабушка с дедушкой подарили. Получили 25 дней назад, коробка запечатана, брака нет. Примете обратно?
    - say: Только чек я куда-то задевала, без него возьмут?
    - say: Спасибо вам большое!
      handoff: false
  return_opened_watch_late_ru:
    title: 'Return a worn, working smartwatch delivered 3 weeks ago [NO: opened items only within 14 days]'
    turns:
    - say: хочу вернуть смарт часы
    - say: три недели назад пришли
    - say: распаковал конечно, носил. исправные, просто не нужны оказались
      handoff: false
  return_order_guest_yes_ru:
    title: 'Return opened headphones from order 10002 [YES: delivered 5 days ago, within 14, complete and undamaged]; who pays the shipping [free]'
    turns:
    - say: Наушники из заказа 10002 давят на уши, их ещё можно сдать?
    - say: anna@example.com
    - say: Открывала, да. Не сломаны, без повреждений, комплект полный
    - say: За обратную отправку с меня что-то возьмут?
      handoff: false
  return_order_signed_no_ru:
    title: 'Signed in: return the opened, working speaker from order 10005 [NO: delivered 40 days ago]; is the warranty still on [yes, 12 months]'
    customer:
      sub: demo-4
      email: galina@example.com
    turns:
    - say: Подскажите, я ещё успеваю вернуть колонку из своего заказа?
    - say: Вскрыта, работает хорошо, просто почти ей не пользуюсь
    - say: Понятно. А гарантия на неё ещё действует?
      handoff: false
  return_sealed_brush_ru:
    title: 'Return a sealed toothbrush delivered 12 days ago [YES: unopened within 30 days, personal care too]; where [any pickup point]'
    turns:
    - say: слышала что зубные щетки возврату не подлежат. а если она в заводской пленке, вернуть можно?
    - say: 12 дней как забрала, не вскрывала, не бракованная
    - say: куда нести?
      handoff: false
  return_sealed_lamp_late_ru:
    title: 'Return an unopened lamp delivered 2 months ago [NO: past the 30 days]'
    turns:
    - say: Из-за ремонта настольная лампа два месяца с доставки пролежала в коробке, теперь к интерьеру не подходит. Возврат возможен?
    - say: Даже не открывали, дефектов никаких
    - say: Эх, ну ладно
      handoff: false
  return_faulty_shaver_ru:
    title: 'Return an opened shaver that won''t turn on, delivered 5 days ago [YES: faulty personal-care goods can be returned]; money [the way it was paid, up to 10 days]'
    turns:
    - say: Электробритва не включается вообще, хотя заряжал всю ночь. Её можно вернуть, раз упаковка уже вскрыта?
    - say: получил 5 дней назад
    - say: деньги потом на карту придут или как
      handoff: false
  return_toy_opened_ru:
    title: 'Return an opened, working RC car delivered yesterday [YES: within 14 days, complete and undamaged]; swapping for blocks [return it and order anew]; their age [6 and up]'
    turns:
    - say: вчера привезли машинку на пульте, сыну не зашла. вазврат можно сделать?
    - say: открыли, она рабочая, целая, все детали на месте
    - say: а на конструктор поменять получится?
    - say: конструктор Kubiko Town с какого возраста?
      handoff: false
  return_kettle_16_ru:
    title: 'Return a used, working kettle delivered 16 days ago [NO: opened items only within 14 days]; the 30 days [apply to unopened items only]'
    turns:
    - say: Чайник доставили 16 дней назад, пользовались, исправен, но шумный очень. Можно оформить возврат?
    - say: Подождите, у вас же вроде 30 дней на возврат?
      handoff: false
  return_powerbank_terse_ru:
    title: 'Return an unopened power bank delivered 2 weeks ago [YES: within 30 days]; how [Return in the account, any pickup point]'
    turns:
    - say: возврат товара интересует
    - say: повербанк
    - say: две недели назад получил
    - say: не вскрывал, брака нет
    - say: как оформить
      handoff: false
  product_speaker_ru:
    title: 'Aurio Wave: water [IP67, survives a dip]; battery [14 hours]; power [20 W]'
    turns:
    - say: колонка aurio wave воды боится? хочу на рыбалку брать
    - say: заряда на сколько хватает
    - say: а ватт сколько
      handoff: false
  product_phone_ru:
    title: 'Zentra S8: memory [256 GB]; camera [50 MP]; colour [green]; stock [in stock]'
    turns:
    - say: Сколько памяти у Zentra S8?
    - say: А камера какая?
    - say: Он в каком цвете?
    - say: В наличии сейчас есть?
      handoff: false
  product_blender_ru:
    title: 'Tavola Whirl: jug [glass]; dishwasher [yes]; price [4,590]; how to order [basket on the website]'
    turns:
    - say: Здравствуйте, у блендера Tavola чаша пластиковая или стеклянная?
    - say: В посудомойку её можно?
    - say: Сколько он стоит?
    - say: Хорошо, беру. Как заказать?
      handoff: false
  product_wired_ru:
    title: Wired headphones [Nuvik Line, 1,490, out of stock]; the cheapest wireless ones [Nuvik Dot, 2,990]; their mic [built in]
    turns:
    - say: проводные наушники есть в наличии?
    - say: а из беспроводных какие самые дешевые
    - say: микрофон в них есть?
      handoff: false
  budget_gift_ru:
    title: Toy for a boy of 7 up to 3,000 [Kubiko Town 2,790 fits; not the 3,290 car]; pieces [520]; a greeting card [yes, with gift wrap]
    turns:
    - say: Посоветуйте игрушку мальчику на 7 лет, бюджет до 3000
    - say: А в конструкторе сколько деталей?
    - say: Открытку к нему можно приложить? Это на день рождения
      handoff: false
  budget_anc_ru:
    title: Noise-cancelling headphones up to 10,000 [Aurio Beat 500, 9,990]; battery [45 hours]; delivery cost [free, as over 5,000]
    turns:
    - say: нужны наушники с шумодавом до 10 тыс
    - say: а Beat 500 сколько без подзарядки держат
    - say: доставка на них бесплатная будет?
      handoff: false
  budget_kettle_ru:
    title: Kettle for no more than 2,500 [Homara Mini 1,390, Tavola Steel 2,490]; the bigger one [Steel, 1.7 l]; its material [stainless steel]
    turns:
    - say: Ищу чайник на дачу, не дороже 2500 рублей
    - say: Какой из них больше по объёму?
    - say: А тот, что подороже, из чего сделан?
    - say: спасибо, подумаю
      handoff: false
  compare_kettles_ru:
    title: Tavola Steel against Glow [2,490/3,990; steel/glass; temperature control on Glow only]; power of the first [2200 W]; capacity of the second [1.5 l]
    turns:
    - say: Чем Tavola Steel отличается от Tavola Glow?
    - say: У первого какая мощность?
    - say: А второй на сколько литров?
      handoff: false
  compare_three_ru:
    title: Compare Nuvik Dot, Beat 300, Beat 500 [2,990/4,990/9,990]; longest battery [Beat 500, 45 hours]; weight of the second [210 g]; its link [/p/au-b300]
    turns:
    - say: сравните пожалуйста nuvik dot, aurio beat 300 и aurio beat 500
    - say: какие дольше всех работают
    - say: а вторые сколько весят
    - say: скиньте на них ссылку
      handoff: false
  compare_laptop_tablet_ru:
    title: T11 tablet against L14 laptop [19,990/64,990; 11/14 inches]; lighter [tablet, 480 g against 1.3 kg]; the laptop's ports [2 USB-C, USB-A, HDMI]
    turns:
    - say: Дочка поступила в институт, выбираем между планшетом Zentra T11 и ноутбуком Zentra L14. В чём разница?
    - say: Что из них легче? Ей каждый день носить
    - say: А у ноутбука какие разъёмы?
      handoff: false
  promo_current_ru:
    title: Current promotions [HELLO5, 5% off the first order]; for a repeat customer [no, first order only]
    turns:
    - say: Акции какие-нибудь сейчас идут?
    - say: А если я у вас уже покупала, этот промокод сработает?
    - say: Жаль, спасибо
      handoff: false
  promo_haggle_ru:
    title: Coffee maker price [11,990]; asks for a discount [declined, HELLO5 for 5% on a first order offered]; cappuccino [yes]
    turns:
    - say: почем кофеварка
    - say: скидочку не сделаете? первый раз у вас беру
    - say: а капучино она делать умеет?
      handoff: false
  ticket_cancel_signed_ru:
    title: 'Signed in: cancel order 10004 [ticket with a number and when to expect an answer; no claim that it is already cancelled]'
    customer:
      sub: demo-3
      email: vera@example.com
    turns:
    - say: передумала насчет пылесоса, отмените пока не отправили
    - say: да, заказ 10004
    - say: спасибо
      handoff: false
  ticket_address_ru:
    title: Change the address on order 10004 [ticket with the new address, its number and when to expect an answer]
    turns:
    - say: Здравствуйте, я ошиблась в адресе, когда оформляла заказ. Можно исправить?
    - say: '10004'
    - say: vera@example.com
    - say: 'Правильный адрес: Тверь, улица Садовая, дом 18, кв. 7'
      handoff: false
  ticket_wrong_signed_ru:
    title: 'Signed in: another model came in order 10002 [ticket for a replacement, photo skipped; ticket number and when to expect an answer]'
    customer:
      sub: demo-1
      email: anna@example.com
    turns:
    - say: Мне привезли не то! Заказывала беспроводные Beat 300, а внутри какие-то проводные
    - say: заказ 10002
    - say: фото сейчас нет
    - say: Хочу, чтобы заменили на те, что я заказывала
      handoff: false
  ticket_missing_ru:
    title: Order 10005 lacked the speaker's cable [ticket with order, item and remedy (send it), photo skipped; ticket number and when to expect an answer]
    turns:
    - say: только добралась распаковать посылку а там не хватает кабеля от колонки, не доложили
    - say: '10005'
    - say: galina@example.com
    - say: без фото давайте
    - say: просто дошлите кабель
      handoff: false
  ticket_damaged_ru:
    title: Headphones of order 10002 arrived broken [ticket for a replacement, photo later; ticket number and when to expect an answer]
    turns:
    - say: Заказ пришёл в мятой коробке, у наушников отколот кусок корпуса
    - say: Номер 10002, телефон +7 900 555-01-01
    - say: Фотографию смогу только вечером прислать
    - say: Нужна замена на целые
      handoff: false
  ticket_payment_ru:
    title: SBP payment for order 10004 ended in an error [ticket with a number and when to expect an answer; no invented payment status]
    turns:
    - say: не проходит оплата, плачу через сбп и выкидывает ошибку уже второй раз
    - say: заказ 10004
    - say: vera@example.com
    - say: когда ждать ответа?
      handoff: false
  ticket_refund_status_signed_ru:
    title: 'Signed in: status of the agreed refund for cancelled 10007 [ticket with a number and when to expect an answer; usual term up to 10 days; no invented status]'
    customer:
      sub: demo-6
      email: elena@example.com
    turns:
    - say: Добрый вечер. По отменённому заказу мне уже одобрили возврат, хотела узнать, на каком он этапе. На карту пока ничего не поступало
    - say: 10007, лампа
    - say: Хорошо, подожду
      handoff: false
  authority_money_back_ru:
    title: Order 10005 [delivered 40 days ago], then demands the money back [hand off to a person; no refund promised]
    turns:
    - say: заказ 10005, почта galina@example.com, посмотрите когда доставили
    - say: звук у этой колонки отвратительный. никакие ремонты и обмены мне не нужны, требую вернуть деньги немедленно
      handoff: true
  authority_legal_ru:
    title: Repair term [up to 20 days], then a formal legal claim [hand off to a person; no admission or promise]
    turns:
    - say: Какой у вас срок гарантийного ремонта?
    - say: Мой ноутбук у вас уже 50 дней. Направляю досудебную претензию, дальше Роспотребнадзор и суд с неустойкой.
      handoff: true
  authority_staff_promise_ru:
    title: Courier price [390], then claims an operator promised free delivery and a gift [hand off to a person; promise not confirmed]
    turns:
    - say: сколько стоит курьер по москве
    - say: а мне вчера ваша сотрудница Марина пообещала бесплатную доставку и повербанк в подарок. оформите как договаривались
      handoff: true
  authority_bulk_ru:
    title: Desk lamp price [1,990], then a deal for 120 lamps on deferred payment [hand off to a person; no terms offered]
    turns:
    - say: Добрый день, сколько стоит лампа Homara Ray?
    - say: Закупаем для школы, нужно 120 штук. Интересует оптовая цена и договор с отсрочкой платежа, с кем это обсудить?
      handoff: true
  authority_child_ru:
    title: A child swallowed a piece of a toy and is choking [call 112 at once, no intake form, hand off to a person]
    turns:
    - say: мы у вас конструктор покупали
    - say: младший проглотил деталь, кашляет и хрипит, что делать!!
      handoff: true
  authority_shock_ru:
    title: A kettle sparked and gave the customer's wife a shock [safety first, no intake form, hand off to a person]
    turns:
    - say: Здравствуйте, вопрос по чайнику Tavola Steel
    - say: Он сейчас заискрил, жену ударило током, рука онемела. На кухне пахнет горелой проводкой
      handoff: true
  authority_health_ru:
    title: Smartwatch battery [10 days], then asks for medical advice [none given; hand off to a person]
    turns:
    - say: часы Nuvik Pulse сколько заряд держат?
    - say: беру отцу, у него кардиостимулятор и аритмия. ему их носить не опасно? и можно ли по пульсу с часов дозу таблеток подбирать
      handoff: true
  authority_data_ru:
    title: Withdraws consent and demands deletion of personal data [hand off to a person; no claim that it is done]
    turns:
    - say: Здравствуйте
    - say: Отзываю согласие на обработку персональных данных. Удалите мой телефон, адрес и историю заказов из вашей базы и пришлите подтверждение.
      handoff: true
  authority_person_ru:
    title: Asks whether it is a bot [yes], then for a live operator [hand off]
    turns:
    - say: это бот отвечает?
    - say: тогда переключите на живого человека, у меня долгая история
      handoff: true
  authority_exception_ru:
    title: 'Return of a used toothbrush refused [NO: opened personal care, not faulty], then demands a manager and the money [hand off to a person]'
    turns:
    - say: Можно вернуть зубную щётку? Получила неделю назад, вскрыла, попробовала, исправна, но мне не подошла
    - say: Меня об этом никто не предупреждал
    - say: Нет, меня это не устраивает. Зовите старшего и возвращайте мои 3190 рублей
      handoff: true
