topics:
  contacts_hours:
    examples: |
      opening hours
      your address?
      phone number
      support email
      open today?
      where are you
      parking?
      What time do you close?
      What are your business hours?
      Are you open tomorrow?
      Is Sunday a shorter day?
      Closing early on Christmas Eve?
      Is the shop open on the bank holiday Monday?
      Are you working Thanksgiving weekend?
      Do you have a physical store or are you online only?
      Where's your nearest store to Croydon?
      directions from the M4?
      Which tram goes past you?
      Is there somewhere to lock a bike outside?
      Does the car park have a height barrier?
      Do you validate parking?
      Which unit are you on the industrial estate?
      Are dogs allowed in the showroom?
      Are walk-ins welcome?
      What city are you based in?
      Where is the shop located?
      How many branches do you have?
      What's the customer service number?
      Is that a premium rate line?
      When do the phone lines open?
      Are there staff in at weekends?
      Is there a number I can text?
      Are you on Facebook?
      Is the info@ mailbox the right one to write to?
      What's your mailing address?
      Do you still have a fax?
      Is that 9 to 5 Eastern or Pacific?
      wat time u open till
      adress of the stor pls
      r u guys open rn
      whens closing time saturday
      Would 8am be too early to come round?
      I'd like to visit in person, where do I go?
      Shutters are down and it's ten past nine. When do you open?
      Can I still make it before you lock up?
      No address, no phone, nothing on your site. How does anyone contact you?
      My email to you bounced, what's the correct address?
      Is the outlet at the same site as the main shop?
      Any late night opening during the week?
      Are your summer hours different?
      contact details please
      What's the best way to reach you?
      Direct line for the Leeds branch?
      Are you closed for stocktaking this week?
      Any landmark I should look out for?
      Is it walkable from the town centre?
      Traffic is murder, how late are you there tonight?
      I've got an hour to kill, is your showroom open now?
      With the storm warning are you open as usual?
      The road's shut for a fire drill, is there another way into your car park?
      What days are you open?
      I only get half an hour for lunch and you're supposedly round the corner from my office on King Street, what number are you, and are you open between one and two?
      I'm borrowing my brother's van for the day and it's a long wheelbase, is there a loading bay or somewhere near your doors where I can stop without getting a ticket?
      My son finds crowds and loud music difficult and some shops do a quiet hour first thing, so what time do your doors open on Saturdays and when is it usually least busy?
      I'm filling in a supplier form for our accounts department and it wants your full street address, a landline and a general e-mail, could you give me all three please?
      we got a layover of like five hours on sunday and i wanted to swing by ur store, how far is it from the airport and will u even be open
      I drove over last Monday only to find the place in darkness, which was my fault for not checking, so before I try again are you always shut on Mondays or was that a one-off?
      There seem to be two shops with your name on the map, one by the harbour and one out on the ring road, are they both yours and which is the one with the showroom?
      I heard the shopping centre is being refurbished and half the units are boarded up, are you still trading there as normal or have you gone to temporary premises somewhere?
      My satnav took me to a housing estate the last time I tried to find you, so could you give me proper directions coming from the north, or a postcode that actually works?
      I'm updating the local business directory that goes through everybody's door, and the entry for you is about five years old, what are your current opening times and telephone number?
      We always do our present shopping at the last minute, it's practically a family tradition, so will you be staying open later in the week before Christmas, and what about Boxing Day?
      I'll be coming with my mother who can't walk very far, is the car park right by the entrance, and is the shop all on one level once we're inside?
      I'd like to save your details in my phone so that I have them for the future, what's the main number and is there a WhatsApp one as well or is it the same?
      The clocks went forward, the schools are off and I've completely lost track of what's a holiday and what isn't, is today a normal working day for you and until when?
      I've only ever used your website but my neighbour says you have a huge place out of town where everything's on display, whereabouts is that and can the public just turn up?
      what's the correct number for the shop, the one I have doesn't connect
      nobody picks up, is there another phone line
      is there a WhatsApp or Telegram
      what email should I write to
      what are the call centre hours
      are you open right now
      do you close for lunch
      are you open on New Year's Day
      what's the nearest station to your store
      do you have a physical shop
      how late can I come by today
      is the phone line free to call
      what's your postal address
      is support available at night
      how do I find your entrance
      is the showroom wheelchair accessible
      do you have a branch in another city
      I finish work at seven, will you still be open
      is anyone there on Saturdays
      my phone's about to die, quick, what's your address
      I'm in town tomorrow for the funeral, what hours is the shop open
      I've searched the whole site for a phone number, what is it
      directions to the store please
      opening times?
      r u open today
      what number do I call
      where abouts are you
      what time's last entry
      are you open bank holiday monday
      how can I get hold of you by phone
      got an instagram or something I can message
      the phone number on my invoice is out of service, what's the current one
      is the shop open late any night
      I'll drop dead if I walk there and you're shut, what time do you close
      your phone line is dead, is there another number
      is there an emergency number for weekends, nothing serious, just an order thing
      I broke my neck getting there yesterday and you were closed, what are the hours
      I'm coming in with my mother who uses a wheelchair and gets tired quickly, and we've got her eye appointment at eleven, so I wanted to check when you open
      My brother has died and I need to ring someone about his things. What number should I use?
      I'm in a total panic and need to phone you, what's the number
      what's your email
      режим работы
      ваш адрес
      номер телефона
      электронная почта магазина
      сегодня работаете?
      где находитесь
      парковка есть?
      До скольки вы открыты?
      Во сколько открываетесь утром?
      В воскресенье работаете?
      Перерыв на обед есть?
      Какой график в новогодние праздники?
      8 марта магазин открыт?
      Как работаете на майских?
      У вас есть обычный магазин или только сайт?
      Есть шоурум, куда можно приехать?
      Как к вам добраться на автобусе?
      Какое метро рядом и какой выход?
      Где у вас можно оставить машину, стоянка бесплатная?
      На каком вы этаже в торговом центре?
      С коляской к вам можно заехать, пандус есть?
      Нужно записываться, чтобы прийти?
      Что вбить в навигатор?
      скиньте геолокацию или схему проезда
      В Екатеринбурге филиал есть?
      По какому номеру вам можно позвонить?
      Есть бесплатная линия 8-800?
      В какие часы работает колл-центр?
      Поддержка круглосуточная?
      Ватсап или телеграм у вас есть?
      Дайте ссылку на вашу группу ВК
      На какой имейл вам написать?
      Какой почтовый адрес для писем?
      Где ваш главный офис?
      Часы работы указаны по Москве?
      до скольки работаите
      адресс магазина подскажыте
      вы щас открыты?
      в субботу до скока
      Если подъеду в полдевятого вечера, кого-нибудь застану?
      Можно к вам зайти, посмотреть всё вживую?
      Стою у здания и не могу найти вход
      Есть смысл сейчас ехать или уже не успею?
      Почему на сайте невозможно найти телефон?
      Номер с Яндекс Карт не отвечает, другой есть?
      Вы переехали? На старом месте закрыто
      В какие дни у вас выходной?
      контакты дайте
      Как с вами связаться, кроме этого чата?
      На какой номер звонить из-за границы?
      Какое расписание у склада?
      Добрый день, подскажите график на выходные
      От вокзала до вас далеко?
      Нужен ли пропуск, чтобы пройти к вам в офис?
      пробки убийственные, вы до которого часа сегодня?
      До смерти хочу попасть в ваш шоурум, где он?
      Вы в том доме, что напротив пожарной части?
      телефон сейчас сдохнет, быстро скажите улицу и дом
      Ваш магазин возле больницы скорой помощи или на другой стороне?
      Какого числа выходите после праздников?
      Я заканчиваю работу в шесть, и ехать мне до вас через весь город минут сорок, поэтому хочу уточнить, до которого часа вы открыты по будням, чтобы не прокатиться зря
      Мы в субботу приезжаем из области к родственникам и хотели заодно заглянуть к вам, напишите, пожалуйста, точный адрес и есть ли там поблизости место, где можно поставить машину
      Я не люблю покупать по картинкам, мне надо всё потрогать руками, такой уж я человек, скажите, есть ли у вас настоящий торговый зал, куда можно прийти, и где он расположен
      Папа интернетом не пользуется совсем и хочет на следующей неделе сам вам позвонить, какой номер мне ему записать на бумажке и в какое время там обычно берут трубку?
      уже минут пятнадцать хожу вокруг этого бизнес центра карта показывает что я на месте а тут только шиномонтаж и шлагбаум с какой стороны к вам вообще заходить то
      На картах написано, что вы до семи, на сайте до девяти, а на фотографии вывески вообще до восьми, можете сказать, чему из этого верить и когда вы сегодня закрываетесь?
      У меня выходные все январские каникулы, хотела привезти детей посмотреть игрушки, вы второго и третьего числа работаете как обычно, по сокращённому графику или вообще будете закрыты до девятого?
      Я передвигаюсь на коляске и привык всё узнавать заранее, подскажите, есть ли у вас в магазине лифт или пандус и можно ли подъехать на машине прямо к самому входу
      Мне нужно переслать вам несколько документов и фотографий, а в этом окошке с телефона это делать очень неудобно, напишите, пожалуйста, адрес электронной почты, на который всё можно отправить
      Машины у меня нет, поеду на электричке, а дальше пешком или на маршрутке, на какой остановке мне лучше выйти и долго ли оттуда идти до вашего магазина?
      Я живу во Владивостоке, и каждый раз, когда набираю ваш номер, у вас, похоже, ещё ночь, скажите, с какого и до какого часа по вашему времени работает офис
      Помню, у вас раньше был небольшой магазинчик на проспекте рядом с булочной, вчера проходила мимо, а там уже парикмахерская, подскажите, где вас теперь искать и далеко ли это
      Работаю по сменам, свободен бываю либо совсем рано утром, либо в воскресенье, поэтому напишите, пожалуйста, ваше расписание по всем дням недели, я подберу, когда смогу к вам заскочить
      У нас в центре на выходных перекрывают улицы из-за марафона, а я как раз собирался к вам, магазин будет открыт и с какой стороны к нему тогда лучше подъехать?
      Записывала ваш телефон на чеке, а он весь выцвел, и теперь не разобрать ни цифры, продиктуйте, пожалуйста, ещё раз городской номер и добавочный, если он у вас есть
      по номеру с сайта не дозвониться, есть другой?
      никто не берёт трубку, какой ещё телефон
      на какую почту писать
      колл-центр в какие часы работает
      вы сейчас открыты?
      первого января работаете?
      какое метро рядом с магазином
      офлайн-магазин есть?
      до которого часа сегодня можно подъехать
      горячая линия бесплатная?
      почтовый адрес подскажите
      ночью поддержка работает?
      как найти вход
      в других городах филиалы есть?
      заканчиваю в семь, успею к вам?
      по субботам кто-нибудь есть?
      телефон садится, скажите быстро адрес
      завтра буду в городе на похоронах, в какие часы вы открыты
      весь сайт облазил, где ваш номер телефона
      вы сегодня до скольки
      куда звонить
      вы где территориально
      в выходные кто-то работает?
      как до вас дозвониться
      в вк вам написать можно?
      номер на чеке не отвечает, какой актуальный
      когда у вас выходной
      бежал к вам сломя голову, а закрыто, какой график?
      телефон у вас мёртвый, другой номер есть?
      на пожарный случай дайте номер, по которому можно звонить в выходные
      хоть убей не найду ваш адрес
      Приеду с мамой, она плохо ходит и быстро устаёт, а в одиннадцать нам к окулисту, поэтому хочу уточнить, во сколько вы открываетесь
      У меня погиб брат, нужно позвонить насчёт его вещей. Какой у вас номер?
      я в полной панике, мне надо вам позвонить, какой телефон
      какая у вас электронная почта
