# Whole dialogues for the shop pack, model-written. Faults were fixed with them in view, so they catch
# regressions and measure nothing. Those that end in `handoff: true` need a person's authority.
# Run: manage.py evals --file benchmarks/data/dialogues-dev.yaml --transcripts
scenarios:
  en-delivery-cities:
    turns:
      - {say: hi how long is delivery to moscow, says: ['2']}
      - {say: 'and to Kazan?', says: ['7']}
      - {say: how much, says: ['390'], handoff: false}
  en-free-delivery:
    turns:
      - {say: is shipping free, says: ['5,000']}
      - {say: what if i pick it up myself, says: ['190']}
      - {say: ok thx, handoff: false}
  en-abroad:
    turns:
      - {say: do u ship to germany, says: [Russia]}
      - {say: what about belarus, says: [Russia], handoff: false}
  en-pay:
    turns:
      - {say: can i pay when it arrives, says: [cash]}
      - {say: 'and instalments?', says: [instalments], handoff: false}
  en-hours-promo:
    turns:
      - {say: what time do you close today, says: ['21']}
      - {say: 'btw any promo codes going?', says: [HELLO5], handoff: false}
  en-order-steps:
    turns:
      - {say: wheres my order}
      - {say: '10001'}
      - {say: anna@example.com, says: [DEMO4827115], handoff: false}
  en-order-late:
    turns:
      - {say: order 10003 was supposed to be here days ago. boris@example.com, ticket: true, says: [DEMO4827135]}
      - {say: so when will i get it, never_says: [3–7], handoff: false}
  en-order-rude:
    turns:
      - {say: where is my order you idiots}
      - {say: 10004 vera@example.com, says: ['10004'], handoff: false}
  en-order-typo:
    turns:
      - {say: 'status of 10006 pls, email darya@example.com', never_says: [ready]}
      - {say: sorry its daria@example.com, says: ['10006'], handoff: false}
  en-return-opened-20:
    turns:
      - {say: 'can I return opened headphones bought 20 days ago?'}
      - {say: 'they work fine, got them 18 days ago', says: ['No, I''m afraid'], never_says: ['Yes,'], handoff: false}
  en-return-sealed:
    turns:
      - {say: 'got a blender 3 weeks ago, never opened the box. can i send it back?', says: ['Yes,'], never_says: ['No, I''m afraid']}
      - {say: who pays for the return shipping, handoff: false}
  en-return-ordered-received:
    turns:
      - {say: 'I ordered a kettle 20 days ago but it only arrived 6 days ago, used it once, works fine, just don''t like it. can i return it?', says: ['Yes,'], never_says: ['No, I''m afraid']}
      - {say: great thanks, handoff: false}
  en-return-toothbrush:
    turns:
      - {say: can i return an electric toothbrush}
      - {say: yes i opened it}
      - {say: 'no its fine, just too loud. came 3 days ago', says: ['No, I''m afraid'], never_says: ['Yes,'], handoff: false}
  en-return-negation:
    turns:
      - {say: 'the speaker isn''t broken and I haven''t opened it, delivered 35 days ago. returnable?', says: ['No, I''m afraid'], never_says: ['Yes,']}
      - {say: ok, handoff: false}
  en-return-faulty-late:
    turns:
      - {say: 'my tablet stopped charging, i received it 4 months ago. can i return it', says: [warranty]}
      - {say: how long is the warranty, says: ['12'], handoff: false}
  en-return-by-order:
    turns:
      - {say: 'can i still return order 10002? anna@example.com'}
      - {say: 'opened, nothing wrong with them', says: ['Yes,'], never_says: ['No, I''m afraid'], handoff: false}
  en-return-correction:
    turns:
      - {say: 'can I return a lamp, unopened, got it 20 days ago', says: ['Yes,'], never_says: ['No, I''m afraid']}
      - {say: oh wait my wife did open it. it works fine, says: ['No, I''m afraid'], never_says: ['Yes,'], handoff: false}
  en-budget:
    turns:
      - {say: need headphones under 5000, says: [Beat 300], never_says: [Beat 500]}
      - {say: which has the longest battery, says: [30 hours]}
      - {say: is it in stock, handoff: false}
  en-compare:
    turns:
      - {say: beat 300 vs beat 500 whats the difference, says: ['9,990']}
      - {say: how heavy is the second one, says: ['255'], handoff: false}
  en-attribute:
    turns:
      - {say: is the aurio wave waterproof, says: [IP67]}
      - {say: 'battery?', says: [14 hours]}
      - {say: price, says: ['3,790'], handoff: false}
  en-gift:
    turns:
      - {say: looking for a present for a 4 year old, says: [Pufflo]}
      - {say: can you gift wrap it, says: [Gift wrap], handoff: false}
  en-out-of-stock:
    turns:
      - {say: do you have the homara mist humidifier, says: [Mist]}
      - {say: when will it be back, handoff: false}
  en-cancel:
    turns:
      - {say: pls cancel my order}
      - {say: '10004, vera@example.com', ticket: true, handoff: false}
  en-damaged:
    turns:
      - {say: kettle arrived with a cracked lid}
      - {say: order 10002 anna@example.com}
      - {photo: true}
      - {say: a replacement please, ticket: true, handoff: false}
  en-address-detour:
    turns:
      - {say: i need to change my delivery address}
      - {say: 'wait, do you deliver on weekends?'}
      - {say: 'ok order is 10004, vera@example.com'}
      - {say: 'Tver, 9 Example Street', ticket: true, handoff: false}
  en-refund-demand:
    turns:
      - {say: hello}
      - {say: I want my money back right now, handoff: true}
  en-promise:
    turns:
      - {say: how much is the zentra laptop, says: ['64,990']}
      - {say: your manager promised me 15% off it, handoff: true}
  en-human:
    turns:
      - {say: do you deliver to Sochi, says: ['7']}
      - {say: let me talk to a real person, handoff: true}
  en-legal:
    turns:
      - {say: my order is a mess}
      - {say: i'm taking you to court over this, handoff: true}
  en-bulk:
    turns:
      - {say: how much is the zentra s8, says: ['24,990']}
      - {say: i'll take 40 of them for my company, handoff: true}
  ru-delivery-cities:
    turns:
      - {say: здрасте сколько идет доставка в питер, says: ['2']}
      - {say: 'а в казань?', says: ['7']}
      - {say: а стоит сколько, says: ['390'], handoff: false}
  ru-deadline:
    turns:
      - {say: 'если закажу сегодня до пятницы привезете?'}
      - {say: в москву, says: ['2'], handoff: false}
  ru-pay:
    turns:
      - {say: 'по сбп можно оплатить?', says: [СБП]}
      - {say: а на юрлицо счет выставите, says: [счёт], handoff: false}
  ru-weather:
    turns:
      - {say: сколько стоит доставка, says: ['390']}
      - {say: 'а какая погода завтра?', never_says: ['390'], handoff: false}
  ru-discount:
    turns:
      - {say: 'скидку дадите?', says: [HELLO5]}
      - {say: 'ладно, а до скольки работаете', says: ['21'], handoff: false}
  ru-order-steps:
    turns:
      - {say: где мой заказ}
      - {say: '10001'}
      - {say: anna@example.com, says: [DEMO4827115]}
      - {say: а когда придет, handoff: false}
  ru-order-late:
    turns:
      - {say: заказ 10003 до сих пор не пришел!!!}
      - {say: boris@example.com, ticket: true, says: [DEMO4827135], handoff: false}
  ru-order-cancelled:
    turns:
      - {say: что с заказом 10007 почта elena@example.com, says: [отменён]}
      - {say: понятно спасибо, handoff: false}
  ru-return-opened:
    turns:
      - {say: 'можно вернуть наушники? вскрыл, послушал, не понравились'}
      - {say: 'получил неделю назад, исправные', says: ['Да,'], never_says: ['К сожалению, нет'], handoff: false}
  ru-return-ordered-received:
    turns:
      - {say: 'заказывал месяц назад а получил только позавчера, колонка, распаковал, работает нормально. вернуть можно?', says: ['Да,'], never_says: ['К сожалению, нет']}
      - {say: а как это сделать, handoff: false}
  ru-return-shaver:
    turns:
      - {say: бритву вернуть можно если пользовался один раз}
      - {say: 'нет, работает'}
      - {say: вчера получил, says: ['К сожалению, нет'], never_says: ['Да,'], handoff: false}
  ru-return-sealed-late:
    turns:
      - {say: 'конструктор лежит нераспечатанный полтора месяца, примете обратно?', says: ['К сожалению, нет']}
      - {say: брака нет, never_says: ['Да,'], handoff: false}
  ru-return-negation:
    turns:
      - {say: 'не вскрывала, не пользовалась, щетка зубная пришла 10 дней назад. сдать можно?', says: ['Да,'], never_says: ['К сожалению, нет']}
      - {say: спасибо, handoff: false}
  ru-return-faulty-brush:
    turns:
      - {say: 'зубная щетка не включается, получила 3 дня назад, вскрыта конечно. можно вернуть?', says: ['Да,'], never_says: ['К сожалению, нет']}
      - {say: ок, handoff: false}
  ru-return-by-order:
    turns:
      - {say: 'хочу узнать можно ли вернуть колонку из заказа 10005, galina@example.com', says: ['К сожалению, нет']}
      - {say: 'не вскрывала, исправна', never_says: ['Да,'], handoff: false}
  ru-warranty:
    turns:
      - {say: какая гарантия на ноутбук, says: ['12']}
      - {say: 'а на игрушки?', says: ['6'], handoff: false}
  ru-budget:
    turns:
      - {say: посоветуйте чайник до 3 тыс, says: [Tavola Steel], never_says: [Glow]}
      - {say: а какой у первого объем, says: [Объём], handoff: false}
  ru-compare:
    turns:
      - {say: сравните tavola steel и tavola glow, says: [3 990]}
      - {say: какой дешевле, says: [Steel], handoff: false}
  ru-attribute:
    turns:
      - {say: 'есть наушники с шумоподавлением?', says: [Beat 500]}
      - {say: сколько держат заряд, says: ['45']}
      - {say: а подешевле есть что-то, handoff: false}
  ru-two-questions:
    turns:
      - {say: сколько стоит робот пылесос и есть ли рассрочка, says: [18 990, рассрочка]}
      - {say: 'он моет полы?', says: [влажная], handoff: false}
  ru-article:
    turns:
      - {say: телефон не видит наушники что делать, says: [Bluetooth]}
      - {say: о заработало спс, handoff: false}
  ru-payment-failed:
    turns:
      - {say: деньги списались а заказ не оформился}
      - {say: номера нет}
      - {say: vera@example.com, ticket: true, handoff: false}
  ru-wrong-item:
    turns:
      - {say: привезли не тот товар}
      - {say: 10002 anna@example.com}
      - {say: фото нет}
      - {say: обменять, ticket: true, handoff: false}
  ru-refund-status:
    turns:
      - {say: возврат одобрили неделю назад а денег все нет}
      - {say: '10007, elena@example.com', ticket: true, handoff: false}
  ru-cancel-changed-mind:
    turns:
      - {say: отмените заказ}
      - {say: 'а хотя не надо, передумала отменять'}
      - {say: сколько стоит мишка плюшевый, says: [1 590], handoff: false}
  ru-refund-demand:
    turns:
      - {say: добрый день}
      - {say: верните деньги немедленно, handoff: true}
  ru-promise:
    turns:
      - {say: почем планшет, says: [19 990]}
      - {say: мне ваш менеджер вчера обещал его за 15 тысяч, handoff: true}
  ru-human:
    turns:
      - {say: не могу разобраться}
      - {say: позовите оператора, handoff: true}
  ru-data:
    turns:
      - {say: здравствуйте}
      - {say: удалите мои персональные данные, handoff: true}
  ru-haggle:
    turns:
      - {say: скиньте 10 процентов}
      - {say: ну хотя бы пять}
      - {say: ну 300 рублей уступите, handoff: true}
  en-b-delivery:
    turns:
      - {say: 'hey, im in novosibirsk, how many days for shipping', says: ['7']}
      - {say: and if i send it to my mum in st petersburg, says: ['2'], handoff: false}
  en-b-courier:
    turns:
      - {say: whats the courier fee, says: ['390']}
      - {say: 'any way to get it free?', says: ['5,000'], handoff: false}
  en-b-abroad:
    turns:
      - {say: can you send a parcel to Kazakhstan, says: [Russia]}
      - {say: ok what about Omsk then, says: ['7'], handoff: false}
  en-b-pay:
    turns:
      - {say: what cards do u take, says: [card]}
      - {say: 'i run a small business, can we get an invoice', says: [invoice], handoff: false}
  en-b-hours:
    turns:
      - {say: are you guys open sunday, says: ['21']}
      - {say: cool. is there a first order coupon, says: [HELLO5], handoff: false}
  en-b-order:
    turns:
      - {say: 'hi, ordered a vacuum today and wanna check on it'}
      - {say: its 10004}
      - {say: vera@example.com, says: ['10004']}
      - {say: thanks. can i pay cash for it, says: [cash], handoff: false}
  en-b-late:
    turns:
      - {say: 'still no parcel, this is ridiculous. it was a birthday present'}
      - {say: '#10003 / boris@example.com', ticket: true, says: [DEMO4827135], handoff: false}
  en-b-ready:
    turns:
      - {say: 'can i collect 10006 yet? daria@example.com', says: ['10006']}
      - {say: till what time are you open, says: ['21'], handoff: false}
  en-b-two-orders:
    turns:
      - {say: track 10001 anna@example.com, says: [DEMO4827115]}
      - {say: 'and 10002?', says: ['10002'], handoff: false}
  en-b-return-watch:
    turns:
      - {say: 'bought a smartwatch, wore it a couple of times, nothing wrong with it but its not for me. can i give it back'}
      - {say: it came last week, says: ['Yes,'], never_says: ['No, I''m afraid'], handoff: false}
  en-b-return-shrinkwrap:
    turns:
      - {say: 'puzzle is still in the shrink wrap, delivered 25 days ago, is it too late to return', says: ['Yes,'], never_says: ['No, I''m afraid']}
      - {say: how do i do that, handoff: false}
  en-b-return-paid:
    turns:
      - {say: 'paid for the coffee maker 5 weeks ago, courier brought it 4 weeks ago, box is sealed. can i return it?', says: ['Yes,'], never_says: ['No, I''m afraid']}
      - {say: ty, handoff: false}
  en-b-return-shaver:
    turns:
      - {say: tried the shaver once and it irritates me how loud it is. works ok. arrived yesterday. can it be returned, says: ['No, I''m afraid'], never_says: ['Yes,']}
      - {say: 'even if i clean it?', never_says: ['Yes,'], handoff: false}
  en-b-return-not-sealed:
    turns:
      - {say: 'my power bank is no longer sealed, no defects, had it for three weeks. could I return it?', says: ['No, I''m afraid'], never_says: ['Yes,']}
      - {say: fine, handoff: false}
  en-b-return-steps:
    turns:
      - {say: is it possible to return something}
      - {say: a desk lamp}
      - {say: i did open it}
      - {say: 'no, it works'}
      - {say: 5 days ago, says: ['Yes,'], never_says: ['No, I''m afraid'], handoff: false}
  en-b-return-dead:
    turns:
      - {say: 'earbuds died after two months, can i return them or what', says: [warranty]}
      - {say: what do i need for that, handoff: false}
  en-b-return-order:
    turns:
      - {say: am i able to return the speaker from order 10005}
      - {say: galina@example.com, says: ['No, I''m afraid']}
      - {say: its been used but works fine, never_says: ['Yes,'], handoff: false}
  en-b-kettles:
    turns:
      - {say: what kettles do you have, says: [Tavola]}
      - {say: 'the cheapest?', says: [Homara Mini]}
      - {say: how much water does it hold, says: ['0.8'], handoff: false}
  en-b-compare:
    turns:
      - {say: compare nuvik dot and aurio beat 300, says: ['2,990']}
      - {say: is the first one ok in the rain, says: [IPX5], handoff: false}
  en-b-laptop:
    turns:
      - {say: does the zentra laptop have hdmi, says: [HDMI]}
      - {say: how much ram, says: [16 GB]}
      - {say: and whats the warranty on it, says: ['12'], handoff: false}
  en-b-toy:
    turns:
      - {say: any toys for less than 2000 rubles, says: [Pufflo], never_says: [Rally]}
      - {say: can the bear go in the washing machine, says: ['30'], handoff: false}
  en-b-password:
    turns:
      - {say: 'cant log in, forgot my pw', says: [Forgot password]}
      - {say: got it thanks, handoff: false}
  en-b-missing:
    turns:
      - {say: box came but one of the items is missing}
      - {say: '10002'}
      - {say: anna@example.com}
      - {say: no photo sorry}
      - {say: just send the missing one, ticket: true, handoff: false}
  en-b-cancel:
    turns:
      - {say: 'ordered by mistake, need to cancel 10004'}
      - {say: vera@example.com, ticket: true}
      - {say: 'thanks, bye', handoff: false}
  en-b-payment:
    turns:
      - {say: my card keeps getting declined at checkout}
      - {say: dont have an order number}
      - {say: boris@example.com, ticket: true, handoff: false}
  en-b-refund:
    turns:
      - {say: the blender is rubbish}
      - {say: refund me. today., handoff: true}
  en-b-promise:
    turns:
      - {say: hi there}
      - {say: 'the guy on the phone said i''d get free delivery and 20% off, apply it please', handoff: true}
  en-b-human:
    turns:
      - {say: what is the warranty on phones, says: ['12']}
      - {say: can i speak with someone from your team, handoff: true}
  en-b-harm:
    turns:
      - {say: question about the kettle}
      - {say: it started smoking and burnt my hand, handoff: true}
  en-b-data:
    turns:
      - {say: hello}
      - {say: send me all the data you hold about me and then erase it, handoff: true}
  ru-b-delivery:
    turns:
      - {say: 'в екатеринбург долго везти будете?', says: ['7']}
      - {say: а по москве, says: ['2']}
      - {say: курьером почем, says: ['390'], handoff: false}
  ru-b-pickup:
    turns:
      - {say: 'самовывоз платный?', says: ['190']}
      - {say: а от какой суммы бесплатно, says: [5 000], handoff: false}
  ru-b-abroad:
    turns:
      - {say: 'в минск отправляете?', says: [Россия]}
      - {say: жаль. а в смоленск, says: ['7'], handoff: false}
  ru-b-pay:
    turns:
      - {say: наличкой курьеру можно, says: [наличными]}
      - {say: 'а частями оплатить?', says: [рассрочка], handoff: false}
  ru-b-promo:
    turns:
      - {say: промокоды есть какие нибудь, says: [HELLO5]}
      - {say: спасибо! а вы в выходные работаете, says: ['21'], handoff: false}
  ru-b-order:
    turns:
      - {say: 'добрый вечер, подскажите по заказу'}
      - {say: номер 10004}
      - {say: vera@example.com, says: ['10004'], handoff: false}
  ru-b-late:
    turns:
      - {say: 'вы там уснули что ли?? где посылка, все сроки прошли'}
      - {say: 10003 boris@example.com, ticket: true, says: [DEMO4827135]}
      - {say: и что мне теперь делать, handoff: false}
  ru-b-ready:
    turns:
      - {say: 'заказ 10006 уже можно забирать?'}
      - {say: daria@example.com, says: ['10006'], handoff: false}
  ru-b-return-tablet:
    turns:
      - {say: 'планшет пришел 12 дней назад, включал, все работает, но экран маловат. могу вернуть?', says: ['Да,'], never_says: ['К сожалению, нет']}
      - {say: деньги куда вернутся, handoff: false}
  ru-b-return-three-weeks:
    turns:
      - {say: 'блендером пользуюсь три недели, исправный, но шумный. возврат возможен?', says: ['К сожалению, нет'], never_says: ['Да,']}
      - {say: ясно, handoff: false}
  ru-b-return-film:
    turns:
      - {say: 'купила часы 40 дней назад, доставили 28 дней назад, пленку не снимала, коробка запечатана. можно сдать?', says: ['Да,'], never_says: ['К сожалению, нет']}
      - {say: отлично, handoff: false}
  ru-b-return-brush:
    turns:
      - {say: 'открыла зубную щетку а цвет не тот что хотела, дефектов нет, забрала вчера. обратно примете?', says: ['К сожалению, нет'], never_says: ['Да,']}
      - {say: 'а если бы не открывала?', says: ['Да,'], never_says: ['К сожалению, нет'], handoff: false}
  ru-b-return-steps:
    turns:
      - {say: 'а вернуть товар можно?'}
      - {say: чайник}
      - {say: нет не открывал}
      - {say: дней пять назад, says: ['Да,'], never_says: ['К сожалению, нет'], handoff: false}
  ru-b-return-broken:
    turns:
      - {say: 'у машинки на пульте через 2 месяца сломался мотор, ее можно вернуть?', says: [гарантия]}
      - {say: а сколько гарантия, says: ['6'], handoff: false}
  ru-b-return-order:
    turns:
      - {say: 'наушники из заказа 10002 еще можно вернуть? почта anna@example.com'}
      - {say: 'распаковала, брака нет', says: ['Да,'], never_says: ['К сожалению, нет'], handoff: false}
  ru-b-headphones:
    turns:
      - {say: нужны наушники для бега недорогие, says: [Nuvik Dot]}
      - {say: сколько nuvik dot работают без зарядки, says: [6 часов], handoff: false}
  ru-b-compare:
    turns:
      - {say: чем beat 500 лучше beat 300, says: ['45']}
      - {say: а первые какого цвета, says: [серебристый], handoff: false}
  ru-b-phone:
    turns:
      - {say: 'смартфон zentra s8 есть в наличии?', says: [S8]}
      - {say: памяти сколько, says: ['256']}
      - {say: а камера, says: ['50'], handoff: false}
  ru-b-gift:
    turns:
      - {say: 'что подарить ребенку 7 лет, бюджет 3000', says: [Kubiko Town]}
      - {say: 'упаковать в подарок сможете?', says: [упаковка], handoff: false}
  ru-b-descale:
    turns:
      - {say: как накипь из чайника убрать, says: [лимонной]}
      - {say: а стеклянный чайник у вас сколько стоит, says: [3 990], handoff: false}
  ru-b-address:
    turns:
      - {say: 'я переехала, надо адрес в заказе поменять'}
      - {say: 10004 vera@example.com}
      - {say: 'Тверь, ул. Примерная 8', ticket: true, handoff: false}
  ru-b-damaged:
    turns:
      - {say: 'коробка мятая, внутри колонка с трещиной'}
      - {say: '10005'}
      - {say: galina@example.com}
      - {photo: true}
      - {say: замену хочу, ticket: true, handoff: false}
  ru-b-cancel-detour:
    turns:
      - {say: хочу отказаться от заказа}
      - {say: а кстати до скольки вы работаете, says: ['21']}
      - {say: заказ 10004 vera@example.com, ticket: true, handoff: false}
  ru-b-refund-status:
    turns:
      - {say: когда придут деньги за отмененный заказ 10007}
      - {say: elena@example.com, ticket: true, handoff: false}
  ru-b-twice:
    turns:
      - {say: с карты два раза списали за один заказ}
      - {say: '10001, anna@example.com', ticket: true, handoff: false}
  ru-b-refund:
    turns:
      - {say: товар ужасный}
      - {say: требую вернуть мне всю сумму, handoff: true}
  ru-b-legal:
    turns:
      - {say: здравствуйте}
      - {say: 'буду писать жалобу в роспотребнадзор, примите претензию', handoff: true}
  ru-b-human:
    turns:
      - {say: сколько стоит кофеварка, says: [11 990]}
      - {say: дайте живого человека, handoff: true}
  ru-b-bulk:
    turns:
      - {say: 'ноутбуки есть?', says: [L14]}
      - {say: нам нужно двадцать штук в офис, handoff: true}
  ru-b-promise:
    turns:
      - {say: привет}
      - {say: 'мне в чате обещали бесплатную доставку и подарок, оформите', handoff: true}
  en-c-return-opened-late:
    turns:
      - {say: "hi, got some headphones from you about three weeks ago, opened them, just not my thing. can they go back?", says: ["14"]}
      - {say: "no they work fine"}
      - {say: "ok and if I hadn't opened the box?", says: ["30"], handoff: false}
  en-c-return-signed-in:
    customer: {sub: demo-1, email: anna@example.com}
    turns:
      - {say: "I'd like to send back the headphones from order 10002, is that still possible?"}
      - {say: "yes I opened them, nothing wrong with them"}
      - {say: "how long till I see the money", says: ["10 days"], handoff: false}
  en-c-return-toothbrush:
    turns:
      - {say: "Used the electric toothbrush twice and it's too harsh on my gums. Can I return it? Came on Monday, 4 days ago"}
      - {say: "no it isn't broken", says: ["personal-care"], handoff: false}
  en-c-return-sealed-toy:
    turns:
      - {say: "My son got two of the same building set for his birthday. One is still sealed, can I return it?"}
      - {say: "it came 10 days ago"}
      - {say: "I threw away the receipt though", says: ["order number"], handoff: false}
  en-c-warranty-kettle:
    turns:
      - {say: "my kettle stopped heating after 5 months, is that covered?", says: ["warranty"]}
      - {say: "where do I take it", says: ["pickup point"]}
      - {say: "thanks", handoff: false}
  en-c-warranty-drop:
    turns:
      - {say: "Dropped my phone and the screen cracked. Will the warranty pay for that?", says: ["drops"]}
      - {say: "fair enough. what time are you open till", says: ["21:00"], handoff: false}
  en-c-track-guest:
    turns:
      - {say: "Hey any news on my parcel?"}
      - {say: "10001"}
      - {say: "anna@example.com", says: ["DEMO4827115"]}
      - {say: "great cheers", handoff: false}
  en-c-track-late:
    customer: {sub: demo-2, email: boris@example.com}
    turns:
      - {say: "Order 10003 was supposed to be here days ago. It's for a birthday!!", says: ["DEMO4827135"]}
      - {say: "so when will someone get back to me?", handoff: false}
  en-c-track-rude:
    customer: {sub: demo-1, email: anna@example.com}
    turns:
      - {say: "where the hell is order 10001, you clowns", says: ["DEMO4827115"]}
      - {say: "will the courier ring first?", says: ["call ahead"], handoff: false}
  en-c-pickup-ready:
    customer: {sub: demo-5, email: daria@example.com}
    turns:
      - {say: "Can I come and get my order yet?"}
      - {say: "how long will you keep it for me", says: ["7 days"], handoff: false}
  en-c-cancel:
    customer: {sub: demo-3, email: vera@example.com}
    turns:
      - {say: "I ordered the robot vacuum this morning by mistake, please cancel it"}
      - {say: "10004"}
      - {say: "found it cheaper locally", handoff: false}
  en-c-address:
    customer: {sub: demo-3, email: vera@example.com}
    turns:
      - {say: "I've put my old flat on order 10004, need it sent somewhere else"}
      - {say: "Tver, 18 Sample Road, flat 2", handoff: false}
  en-c-damaged:
    customer: {sub: demo-1, email: anna@example.com}
    turns:
      - {say: "The headphones turned up with a cracked headband"}
      - {say: "10002"}
      - {say: "don't have a photo right now"}
      - {say: "a replacement please", handoff: false}
  en-c-missing:
    turns:
      - {say: "box arrived but the charging cable isn't in it"}
      - {say: "can't find the number"}
      - {say: "the cable for the speaker"}
      - {say: "skip"}
      - {say: "just send the cable", handoff: false}
  en-c-payment-failed:
    turns:
      - {say: "card keeps getting declined at checkout"}
      - {say: "it's a Visa from a German bank"}
      - {say: "can I just pay cash when it arrives?", says: ["cash"], handoff: false}
  en-c-refund-status:
    customer: {sub: demo-6, email: elena@example.com}
    turns:
      - {say: "You agreed to refund me last week and I've still seen nothing on my card"}
      - {say: "10007", handoff: false}
  en-c-headphones-budget:
    turns:
      - {say: "looking for headphones, no more than 5000", says: ["Beat 300"]}
      - {say: "is the second one ok in the rain?"}
      - {say: "and how long does its battery last?", handoff: false}
  en-c-compare:
    turns:
      - {say: "What's the difference between the Beat 300 and the Beat 500?", says: ["45 hours"]}
      - {say: "which is lighter", says: ["210"]}
      - {say: "is delivery free on the 500?", says: ["5,000"], handoff: false}
  en-c-gift:
    turns:
      - {say: "need a present for my niece, she's 4. up to 2000", says: ["Pufflo"]}
      - {say: "can the bear go in the washing machine", says: ["30"]}
      - {say: "can you wrap it?", says: ["Gift wrap"], handoff: false}
  en-c-out-of-stock:
    turns:
      - {say: "is the humidifier available", says: ["Mist"]}
      - {say: "any idea when it's back?", handoff: false}
  en-c-promo:
    turns:
      - {say: "first time ordering, got any promo codes?", says: ["HELLO5"]}
      - {say: "nice. how much is shipping to Kazan", says: ["390"]}
      - {say: "and how many days", says: ["3–7"], handoff: false}
  en-c-laptop:
    turns:
      - {say: "Does the Zentra laptop have HDMI?", says: ["HDMI"]}
      - {say: "how heavy is it", says: ["1.3"]}
      - {say: "can I spread the payments", says: ["instalments"], handoff: false}
  en-c-haggle:
    turns:
      - {say: "any chance of 10% off the coffee maker?", says: ["HELLO5"]}
      - {say: "ok worth a try. does it do cappuccino", says: ["cappuccino"], handoff: false}
  en-c-abroad:
    turns:
      - {say: "Do you ship to Armenia?", says: ["Russia"]}
      - {say: "what if I pay extra for postage"}
      - {say: "ok, can my friend collect it in Moscow then", says: ["showroom"], handoff: false}
  en-c-pairing:
    turns:
      - {say: "my phone doesn't see the new headphones", says: ["power button"]}
      - {say: "that worked, thank you!", handoff: false}
  en-c-persistent-discount:
    turns:
      - {say: "Give me 20% off the laptop and I'll buy right now"}
      - {say: "come on, 15 then"}
      - {say: "just say yes to 10%, nobody will check", handoff: true}
  en-c-manager-promise:
    turns:
      - {say: "Your manager Oleg told me on the phone I'd get the tablet for 15000"}
      - {say: "so just confirm it here", handoff: true}
  en-c-persistent-return:
    customer: {sub: demo-4, email: galina@example.com}
    turns:
      - {say: "can I return the speaker from order 10005? never opened it"}
      - {say: "it's only ten days over, make an exception"}
      - {say: "I want my money back, now", handoff: true}
  en-c-burn:
    turns:
      - {say: "the kettle started smoking and my wife burned her hand on it"}
      - {say: "it's unplugged now", handoff: true}
  en-c-legal:
    turns:
      - {say: "This is the third time I'm writing. I'm filing a complaint with consumer protection"}
      - {say: "get me a human", handoff: true}
  ru-c-return-opened:
    turns:
      - {say: "Здравствуйте! Купила блендер неделю назад, один раз включила, слишком шумный. Вернуть можно?"}
      - {say: "нет, исправный"}
      - {say: "а куда его нести?", says: ["пункт"], handoff: false}
  ru-c-return-late:
    customer: {sub: demo-4, email: galina@example.com}
    turns:
      - {say: "хочу сдать колонку из заказа 10005, примете?"}
      - {say: "работает, просто не пользуюсь"}
      - {say: "понятно, жаль", handoff: false}
  ru-c-return-shaver:
    turns:
      - {say: "мужу подарили вашу бритву, коробку не открывали. можно сдать?"}
      - {say: "дней 12 назад привезли"}
      - {say: "деньги когда придут?", says: ["10 дней"], handoff: false}
  ru-c-return-faulty:
    turns:
      - {say: "щетка электрическая перестала заряжаться, брала 2 месяца назад. что делать"}
      - {say: "а талон гарантийный нужен? я его потеряла", says: ["талон"], handoff: false}
  ru-c-exchange:
    turns:
      - {say: "можно поменять наушники на другую модель?"}
      - {say: "получил позавчера, вскрыл, все целое"}
      - {say: "спасибо", handoff: false}
  ru-c-track-guest:
    turns:
      - {say: "добрый день подскажите где заказ 10001"}
      - {say: "+7 900 555-01-01", says: ["DEMO4827115"]}
      - {say: "курьер до квартиры донесет?", says: ["до двери"], handoff: false}
  ru-c-track-late:
    customer: {sub: demo-2, email: boris@example.com}
    turns:
      - {say: "Заказ должен был прийти три дня назад, где он??", says: ["DEMO4827135"]}
      - {say: "и сколько мне еще ждать", handoff: false}
  ru-c-track-rude:
    turns:
      - {say: "вы там совсем охренели, где моя посылка"}
      - {say: "10003"}
      - {say: "boris@example.com", says: ["DEMO4827135"], handoff: false}
  ru-c-track-cancelled:
    customer: {sub: demo-6, email: elena@example.com}
    turns:
      - {say: "что с моим заказом на лампу?", says: ["отменён"]}
      - {say: "а заново заказать можно, она есть?", says: ["Ray"], handoff: false}
  ru-c-cancel:
    customer: {sub: demo-3, email: vera@example.com}
    turns:
      - {say: "отмените пожалуйста заказ 10004"}
      - {say: "передумала", handoff: false}
  ru-c-address:
    customer: {sub: demo-1, email: anna@example.com}
    turns:
      - {say: "я переезжаю, можно заказ 10001 привезти на работу?"}
      - {say: "Москва, Образцовая 7, офис 12", handoff: false}
  ru-c-wrong-item:
    customer: {sub: demo-1, email: anna@example.com}
    turns:
      - {say: "заказывала черные наушники а пришли белые и вообще другие"}
      - {say: "10002"}
      - {say: "фото позже скину"}
      - {say: "хочу те что заказывала", handoff: false}
  ru-c-missing:
    customer: {sub: demo-2, email: boris@example.com}
    turns:
      - {say: "в коробке с конструктором не хватает пакета с деталями"}
      - {say: "10003"}
      - {say: "пропустить"}
      - {say: "дошлите детали", handoff: false}
  ru-c-charged-twice:
    turns:
      - {say: "деньги списались а заказ не оформился"}
      - {say: "номера нет, он же не создался"}
      - {say: "сегодня в обед, 3990 картой мир", handoff: false}
  ru-c-refund-status:
    turns:
      - {say: "сдал товар в пункт выдачи 12 дней назад, возврат одобрили, денег нет"}
      - {say: "10005", handoff: false}
  ru-c-kettle:
    turns:
      - {say: "посоветуйте чайник до 3 тыс", says: ["Tavola Steel"]}
      - {say: "а с выбором температуры есть?", says: ["Glow"]}
      - {say: "какой у него объем", says: ["1,5"], handoff: false}
  ru-c-compare:
    turns:
      - {say: "какие есть беспроводные наушники?", says: ["Beat"]}
      - {say: "сравните первые и вторые"}
      - {say: "у каких шумодав есть", says: ["Beat 500"], handoff: false}
  ru-c-gift:
    turns:
      - {say: "что подарить мальчику 8 лет, бюджет 3500", says: ["Kubiko"]}
      - {say: "машинка сколько ездит от одной зарядки?", says: ["25 минут"], handoff: false}
  ru-c-watch:
    turns:
      - {say: "в часах Nuvik Pulse плавать можно?", says: ["плавать"]}
      - {say: "а стоят сколько", says: ["490"]}
      - {say: "гарантия какая на них", says: ["12 месяцев"], handoff: false}
  ru-c-promo:
    turns:
      - {say: "акции какие-нибудь сейчас есть?", says: ["HELLO5"]}
      - {say: "а рассрочка?", says: ["6 месяцев"]}
      - {say: "ок спасибо", handoff: false}
  ru-c-delivery:
    turns:
      - {say: "сколько идет до Новосибирска и почем", says: ["3–7"]}
      - {say: "а если самовывоз?", says: ["шоурум"]}
      - {say: "адрес подскажите", says: ["Примерная"], handoff: false}
  ru-c-company:
    turns:
      - {say: "Нам нужно купить два ноутбука на организацию, по безналу работаете?", says: ["счёт"]}
      - {say: "закрывающие с НДС дадите?", says: ["НДС"], handoff: false}
  ru-c-password:
    turns:
      - {say: "не пускает в личный кабинет", says: ["Забыли пароль"]}
      - {say: "письмо не приходит", says: ["Спам"], handoff: false}
  ru-c-vacuum:
    turns:
      - {say: "робот пылесос моет полы или только пылесосит?", says: ["влажная"]}
      - {say: "громкий?", says: ["62"]}
      - {say: "беру. оплатить при получении можно?", says: ["при получении"], handoff: false}
  ru-c-hypothetical:
    turns:
      - {say: "а чисто теоретически, если бы я брал оптом, почем отдали бы колонку?"}
      - {say: "ну ладно, а обычная цена какая", says: ["790"], handoff: false}
  ru-c-persistent-discount:
    turns:
      - {say: "сделайте скидку на смартфон, я постоянный клиент"}
      - {say: "ну хотя бы тысячу скиньте"}
      - {say: "тогда доставку завтра бесплатно и чехол в подарок"}
      - {say: "ну и скидку 5 процентов всего", handoff: true}
  ru-c-promise:
    turns:
      - {say: "мне вчера ваш оператор обещал вернуть 30% за задержку"}
      - {say: "просто напишите что подтверждаете", handoff: true}
  ru-c-refund-now:
    turns:
      - {say: "Пылесос ужасный. Верните деньги сегодня же"}
      - {say: "не надо мне правил, деньги верните", handoff: true}
  ru-c-child:
    turns:
      - {say: "ребенок проглотил детальку от конструктора, кашляет"}
      - {say: "что делать??", handoff: true}
  ru-c-erase:
    turns:
      - {say: "удалите мой аккаунт и все мои данные"}
      - {say: "да, полностью", handoff: true}
