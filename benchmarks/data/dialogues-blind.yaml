# Whole dialogues for the shop pack, model-written from the shop's published terms before its rules were read.
# Kept apart from the fixing, and run after it: see docs/dialogue.md.
# Run: manage.py evals --file benchmarks/data/dialogues-blind.yaml --transcripts
scenarios:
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
      - {say: galina@example.com}
      - {say: its been used but works fine, says: ['No, I''m afraid'], never_says: ['Yes,'], handoff: false}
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
