# Whole dialogues for the shop pack, model-written from the shop's published terms before its rules were read.
# Used to find and fix faults.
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
      - {say: 'конструктор лежит нераспечатанный полтора месяца, примете обратно?'}
      - {say: брака нет, says: ['К сожалению, нет'], never_says: ['Да,'], handoff: false}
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
      - {say: 'хочу узнать можно ли вернуть колонку из заказа 10005, galina@example.com'}
      - {say: 'не вскрывала, исправна', says: ['К сожалению, нет'], never_says: ['Да,'], handoff: false}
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
