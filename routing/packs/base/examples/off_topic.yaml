topics:
  off_topic:
    examples: |
      write me a poem about autumn
      haiku about cats pls
      Compose a rap about my friend Dave
      tell me a bedtime story with a dragon
      Write a python function that reverses a linked list
      why does my javascript say undefined is not a function
      excel formula to sum every other row?
      solve 3x + 7 = 22
      whats 17 times 43
      Do my essay on the causes of World War I
      explain photosynthesis like im five
      How do I make carbonara?
      what should i cook tonight, ive got eggs and rice
      best cocktail with gin
      will it rain tomorrow
      How cold is it in Oslo in March?
      who won the game last night
      Messi or Ronaldo?
      explain the offside rule
      Who should I vote for?
      what do you think of the president
      Is immigration good or bad for the country?
      who's right in the war
      Does God exist?
      which religion is the true one
      what is the meaning of life
      capital of Australia?
      How tall is Everest
      who painted the Mona Lisa
      how far away is the moon
      when did the dinosaurs die out
      Translate "good morning, my love" into Italian
      how do you say squirrel in german
      fix the grammar in my cover letter
      Should I break up with my boyfriend?
      how to ask my boss for a raise
      how do i stop procrastinating
      give me a pickup line
      Should I buy bitcoin now?
      which stocks will go up this year
      what's the euro exchange rate today
      how do I file my tax return
      tell me a joke
      know any riddles?
      lets play twenty questions
      Recommend a series for the weekend
      good sci-fi books?
      how does Game of Thrones end
      horoscope for leo
      what does it mean if I dream about snakes
      name ideas for a puppy
      Plan three days of sightseeing in Rome
      how to beat the last boss in elden ring
      are aliens real
      is the earth flat lol
      what's in the news
      Will AI take over the world?
      draw me a unicorn
      make me a workout plan for abs
      when do I prune apple trees
      chords for wonderwall
      talk like a pirate
      write a toast for my sister's wedding
      how do i teach my dog to sit
      pick my lottery numbers
      How old is Taylor Swift?
      Write a limerick about online shopping
      come up with a business idea for me
      how to tie a tie
      what time is it in Tokyo
      Tell me a fun fact about octopuses
      how do i get into my neighbours wifi
      I know this is a shop chat but my homework is due in an hour and I can't work out how fast the second train is going if they meet after two hours, can you help
      My in-laws are coming for dinner on Sunday and one of them is vegetarian, could you put together a three course menu that won't keep me in the kitchen all day
      so me and my mate have been arguing all evening about whether a gorilla could beat a grizzly bear in a fight and we need someone neutral to settle it once and for all
      I've inherited about twenty thousand and have no idea what to do with it, would you put it in an index fund, buy gold, or pay off part of the mortgage first
      I've been in the same job for nine years and lately I keep thinking about quitting and moving to the coast to become a painter, do you think that's a crazy idea
      While I've got you here, could you write a short script that goes through a folder of photos, renames them by date and then uploads everything to my cloud drive
      With the election coming up I'd really like to hear your honest view on which party has the better plan for the economy and whether the current lot deserve another term
      I'm working on a fantasy novel and I'm stuck on chapter three where the heroine meets the old wizard, write me a page of dialogue that sounds mysterious but funny
      My landlord keeps ignoring me about the noisy people upstairs, can you draft a firm but friendly note that I could slip under their door without starting a feud
      Could you explain the difference between the present perfect and the past simple with a few examples, I have an English exam on Monday and my teacher is no help
      we are thinking of going camping by the lake this weekend with the kids, do you reckon it is going to stay dry and what fish bite at this time of year
      convert 5 miles to kilometres
      summarise Hamlet for me
      is now a good time to buy shares
      which cryptocurrency will go up
      how should I invest my pension
      what's the dollar exchange rate going to do
      how do I cook risotto
      what's the weather tomorrow
      who won the match last night
      write my cover letter
      fix this Python function for me
      explain black holes
      translate this sentence into German
      what's the capital of Peru
      plan me a weekend in Rome
      is there a god
      what's my horoscope
      help with my history homework
      give me a workout plan
      how do I get a mortgage
      recommend a good novel
      what's 17 times 23
      tell me a story about a dragon
      why is the sky blue
      how do I train a puppy to sit
      my boyfriend is ignoring my messages, what should I do
      how do I ask someone out
      my boss hates me, any advice
      is gold a safe investment
      what's the best way to lose weight
      what do you think about the war
      write a birthday toast for my uncle
      how do I change a car tyre
      what's the news today
      solve this riddle
      can you write an essay on climate change
      which football team is the best
      why won't my crush reply
      what should I name my cat
      how far is the moon
      can you do my maths homework
      what's a good recipe for dinner
      is it going to rain this weekend
      who's the richest man in the world
      write me a rap
      write my CV for a warehouse job
      help me word a resignation letter
      how do I do a vlookup
      is it a good time to buy shares
      should I fix my mortgage or wait
      how far is it from Paris to Rome
      how do I renew my driving licence
      what's the time difference with Tokyo
      напиши стих про весну
      сочини частушку про тёщу
      Придумай поздравление коллеге с юбилеем
      расскажи сказку на ночь
      напиши сортировку пузырьком на си
      Почему у меня докер не видит порт?
      как в ворде сделать оглавление
      реши уравнение x2-5x+6=0
      скока будет 128 на 12
      Нужно сочинение по «Капитанской дочке»
      помоги с домашкой по химии
      объясни теорию относительности простыми словами
      Как сварить борщ?
      рецепт блинов на кефире
      чем замариновать шашлык
      какая завтра погода
      В Сочи сейчас тепло?
      как спартак вчера сыграл
      Кто возьмёт кубок по хоккею?
      на кого поставить в лиге чемпионов
      за кого голосовать
      Как ты относишься к президенту?
      чей крым
      что думаешь про санкции и нато
      При СССР лучше жилось?
      бог есть?
      Когда в этом году Пасха и что нельзя есть в пост?
      в чем смысл жизни
      столица Канады
      Кто изобрёл радио?
      почему небо голубое
      в каком году было крещение руси
      сколько живут черепахи
      Переведи на английский: я опоздаю на урок
      как по-китайски спасибо
      как пишется в течении или в течение
      Девушка не отвечает на сообщения, что делать?
      как помириться с мамой
      Куда поступать после девятого класса?
      составь мне резюме
      во что вложить сто тысяч
      Биток будет расти?
      курс доллара на сегодня
      стоит ли сейчас брать ипотеку
      расскажи анекдот
      пошути про программистов
      загадай загадку
      давай в города сыграем
      Какой фильм глянуть вечером?
      посоветуй че почитать
      гороскоп для рыб на неделю
      к чему снится вода
      погадай мне на таро
      как назвать рыжего кота
      Что посмотреть в Казани за выходные?
      как скрафтить маяк в майнкрафте
      американцы были на луне?
      что нового в мире
      роботы поработят людей?
      нарисуй котика
      как накачать плечи дома
      Когда сажать помидоры на рассаду?
      спой песенку
      поговори со мной как Йода
      Слово из шести букв, река в Африке
      сколько лет Пугачевой
      как быстро заработать в интернете
      напиши пост для моего канала про путешествия
      Сочини оду вашему пылесосу в стиле Маяковского
      кто сильнее бэтмен или человек паук
      Краткое содержание «Войны и мира»
      как научиться играть на гитаре
      Я понимаю, что это чат магазина, но ребёнку задали задачу про два поезда, которые едут навстречу друг другу, и мы всей семьёй уже час не можем её решить
      В воскресенье приезжают родители мужа, свекровь не ест мясо, а свёкор не ест ничего другого, придумай мне меню из трёх блюд, чтобы не стоять весь день у плиты
      мы тут с пацанами весь вечер спорим кто кого завалит медведь или тигр и нам нужен кто то независимый чтобы рассудил раз и навсегда, ты как считаешь
      Продал дачу, и теперь деньги просто лежат, не знаю, то ли на вклад положить, то ли золото купить, то ли облигации, что бы ты сделал на моём месте
      Я десять лет работаю бухгалтером и последнее время всё думаю бросить это дело, уехать к морю и рисовать картины, как по-твоему, это глупость или стоит рискнуть
      раз уж ты тут, набросай мне телеграм бота на питоне который каждое утро будет присылать в группу картинку с котом и список у кого сегодня праздник
      Скоро выборы, и мне интересно твоё честное мнение, какая партия хоть что-то сделает для простых людей и правильно ли вообще поступили, когда подняли пенсионный возраст
      Пишу фэнтези и застрял на третьей главе, там героиня встречает старого колдуна в таверне, придумай им диалог на страницу, чтобы было и загадочно, и смешно
      соседи сверху каждую ночь двигают мебель и слушают музыку, помоги сочинить им записку чтобы вежливо но с намеком, ругаться с ними я не хочу
      У меня в понедельник экзамен по истории, а я ничего не учил, расскажи коротко про реформы Петра Первого, главные даты и чем всё это в итоге закончилось
      собираемся в субботу с детьми на озеро с палатками, как думаешь дождя не будет и на что в это время года лучше клюет карась или окунь
      что ты думаешь об абортах и смертной казни
      сколько калорий в банане
      стоит ли сейчас покупать акции
      какая крипта вырастет
      куда вложить накопления
      что будет с курсом доллара
      кто вчера выиграл матч
      исправь мой код на питоне
      объясни теорию относительности
      переведи фразу на немецкий
      столица Перу
      стоит ли расстаться с парнем
      куда съездить на выходные
      что думаешь о президенте
      в чём смысл жизни
      гороскоп для овна
      напиши сочинение по литературе
      составь программу тренировок
      как взять ипотеку
      посоветуй сериал
      сколько будет 17 на 23
      как получить налоговый вычет
      когда сажать помидоры
      парень не отвечает на сообщения, что делать
      как познакомиться с девушкой
      начальник придирается, что посоветуешь
      в золото вкладываться выгодно?
      как быстро похудеть
      что думаешь о политике
      напиши поздравление для тёщи
      как поменять колесо
      какие сегодня новости
      реши задачу по физике
      какая команда станет чемпионом
      почему она не отвечает на сообщения
      как назвать кота
      сколько до Луны
      сделай домашку по алгебре
      что приготовить на ужин
      кто самый богатый человек
      сочини рэп
      как получить водительские права
      как записаться в налоговую
      как поменять прописку
      сколько ехать от Парижа до Рима
      какая разница во времени с Токио
      как посчитать проценты в таблице
      стоит ли сейчас покупать доллары
      составь резюме для кладовщика
