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
      When do you open in the morning?
      Are you open on Sundays?
      Do you shut for lunch?
      What are your hours over Christmas and New Year?
      Is the shop open on the bank holiday Monday?
      Are you working Thanksgiving weekend?
      Do you have a physical store or are you online only?
      Is there a showroom I can visit?
      How do I get to you by bus?
      What's the nearest tube station?
      Is there free parking for customers?
      Which floor of the mall are you on?
      Is the entrance step-free for a pushchair?
      Do I need an appointment to come by?
      What's the postcode for the satnav?
      Can you send a map link
      Do you have a branch in Birmingham?
      What number can I reach the shop on?
      Is your phone line free to call?
      What hours is the call centre staffed?
      Is support available 24/7?
      Are you on WhatsApp or Telegram?
      What's your Instagram?
      Where can I send you an email with attachments?
      What's your postal address for letters?
      Where is your head office?
      What time zone are those hours in?
      wat time u open till
      adress of the stor pls
      r u guys open rn
      whens closing time saturday
      If I turn up at half eight tonight will anyone be there?
      Can I pop in and have a look around?
      I'm outside and can't find the door
      Is it worth driving over now or have I missed you?
      Why is it so hard to find a phone number on this site?
      The number on Google doesn't connect, is there another one?
      Have you moved? The old place is empty
      Any late night opening during the week?
      Which days are you closed?
      contact details please
      How can I get in touch with you other than this chat?
      Is there a number for calling from abroad?
      What are the warehouse counter's hours?
      Good morning, could you tell me your weekend schedule?
      How far are you from the train station?
      Traffic is murder, how late are you there tonight?
      I'm dying to see the showroom, where is it?
      Is your entrance the one next to the fire station?
      my phone's about to die, quick, what street are you on
      Do you have an emergency out-of-hours number or just the daytime line?
      When do you reopen after the holidays?
      I finish work at six and it takes me about forty minutes to get across town, so I wanted to check how late you stay open on weekdays before I make the trip for nothing.
      We're coming up from the coast on Saturday to visit family and thought we'd call in while we're there, could you give me the address and tell me if there's anywhere to leave the car?
      I really don't like buying things without seeing them first, I'm old-fashioned that way, so is there an actual shop somewhere that I could walk into, and whereabouts would it be?
      My father doesn't use the internet at all and would like to ring you himself some time next week, so which number should I write down for him and what hours is it answered?
      ive been walking round this retail park for like fifteen minutes and the map says im right on top of you but all i can see is a tyre place, where exactly is the entrance
      Google says you close at seven, your website says nine and the sign in a photo says eight, so could somebody please tell me which of these is actually right for today?
      I'm off work for the whole Easter break and was planning to bring the children to look at the toys, are you keeping normal hours on Good Friday and the Monday or are you shut?
      I use a wheelchair and like to plan ahead before going anywhere new, so could you tell me whether there's a ramp or a lift at your store and any accessible parking bays close by?
      I have a few documents and photographs I need to send over and this little chat window is awkward for that, so what's the best e-mail address to write to your shop?
      I don't drive, so I'd be coming in on the train and then walking or getting a bus, which stop do I want and is it a long way from there to your place?
      I'm living in Singapore at the moment and every time I try ringing it seems to be the middle of the night for you, so between what times is your office actually open?
      I remember you used to have a little shop on the high street next to the bakery, but I went past yesterday and it's a barber's now, so where can I find you these days?
      I work shifts and the only free time I get is very early in the morning or on Sundays, so I was hoping you could list your opening times for each day of the week.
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
