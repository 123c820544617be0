topics:
  smalltalk:
    examples: |
      hi
      hello there
      hey
      Good morning!
      good evening
      yo whats up
      helo
      hiya 👋
      thanks
      Thank you so much, that helped
      thx
      cheers mate
      much appreciated
      bye
      see you later
      have a nice day
      good night
      ok
      okay got it
      cool
      alright, makes sense
      👍
      lol
      hmm
      how are you?
      hows your day going
      are you a bot?
      Am I talking to a person or a machine?
      what's your name
      who are you
      what can you do
      What sort of things can you help me with?
      can you help me
      I have a question
      test
      are you still there
      one sec
      never mind
      that's all for now
      no more questions
      you're great
      nice to meet you
      sorry, wrong chat
      do you ever sleep
      just looking around
      happy new year to you all
      do you speak English?
      Hello, good afternoon, I hope you're having a lovely day, I've never used one of these chat windows before so bear with me while I work out what I wanted to ask
      Thanks ever so much, you've been really helpful and it was all a lot quicker than I expected, that's everything I needed today so enjoy the rest of your week
      just wanted to pop in and say everything was perfect and the whole family is delighted, no questions at all, keep doing what you do and thank everyone for me
      Before we start I'm just curious whether you are one of those AI assistants or somebody typing, I don't mind either way, I only like to know who I'm chatting to
      ok that all sounds fine to me, ill have a think about it over the weekend and come back if anything else comes to mind, bye for now and take care
      Oh hi, this little window popped up while I was browsing and I wondered what it's for, what kinds of things do people normally ask you about in here
      perfect, ta
      sorry for snapping earlier
      )))
      heya
      hiii
      hellooo
      yo
      morning!
      anybody around?
      how's it going, robot
      hey buddy, how's life
      you're a clever little bot
      nice chatting with you
      ta very much
      lol ok
      hope you're having a good day
      sorry to bother you
      quick question
      one more thing
      sorry for the long message
      thanks in advance
      I've been shopping with you for years
      we've just moved house and it's all a bit chaotic
      I'm not very good with computers
      my daughter usually helps me with these things
      it's been a long week
      we were away on holiday until yesterday
      my sister is coming to stay next month
      a friend recommended you
      anyway, long story short
      we're in the middle of redecorating
      I'm writing this on the bus
      my son has just started university
      it's my wife's birthday soon
      I know nothing about these things
      the weather has been awful here
      I was just wondering
      is anyone there
      you there?
      how are you doing, my metal friend
      good bot
      my e-mail is anna@example.com
      my phone number is 202-555-0142
      here is my email address: max@example.com
      you can reach me at sam@example.com
      the email on the order is kim@example.com
      my number is 202-555-0117
      моя почта anna@example.com
      почта для связи oleg@example.com
      мой имейл ira@example.com
      you're a lifesaver, thanks
      lol I'm dead, you're funny
      thanks, you've saved my skin
      that worked, thanks
      yes, completely
      just wanted to say you're great
      привет
      Здравствуйте
      добрый день
      Доброе утро!
      здрасте
      прив
      ку
      доброго времени суток
      спасибо
      Благодарю, очень выручили
      спс
      пасиб большое
      пока
      До свидания
      всего доброго
      хорошего вечера
      ок
      понятно
      ясно, принял
      ага
      ладно
      супер
      хорошо, договорились, до связи
      как дела
      как настроение?
      ты бот?
      Я с человеком говорю или с роботом?
      как тебя зовут
      ты кто
      что ты умеешь
      С чем вы можете помочь?
      помогите пожалуйста
      можно вопрос
      проверка связи
      ау ты тут
      секундочку
      уже не надо, разобралась
      это всё
      вопросов больше нет
      ты молодец
      приятно познакомиться
      ой, не туда написал
      не устаешь весь день отвечать?
      я просто смотрю
      С наступающим вас!
      по-русски понимаешь?
      извини, погорячился
      Здравствуйте, добрый вам день, я в таких чатах раньше никогда не писала, так что вы уж не торопите меня, сейчас соберусь с мыслями и сформулирую, что хотела
      Спасибо вам огромное, всё очень понятно объяснили, и получилось гораздо быстрее, чем я думал, на сегодня у меня всё, хорошей вам недели и побольше приятных клиентов
      зашла просто сказать что все прошло отлично и вся семья в восторге, вопросов никаких нет, вы большие умнички так держать и передайте всем от меня привет
      Прежде чем начнём, мне просто любопытно, вы нейросеть или там кто-то сидит и печатает, мне в принципе без разницы, просто хочется понимать, с кем я общаюсь
      ну хорошо меня все устраивает, я на выходных еще подумаю и если что то придет в голову то напишу вам снова, а пока до встречи и удачи
      О, привет, у меня тут окошко само выскочило, пока я листал сайт, и стало интересно, для чего ты вообще нужен и о чём тебя обычно спрашивают
      салют, как жизнь
      приветик
      здрасьте
      хай
      как жизнь, робот
      как настроение, дружище
      а ты молодец, бот
      приятно было поболтать
      пасиб
      ахах ну ок
      извините за беспокойство
      такой вопрос
      и вот ещё что
      простите, что так длинно
      заранее благодарю
      давно у вас покупаю
      мы только переехали, кругом коробки
      я с компьютером на вы
      обычно мне дочь с этим помогает
      неделя выдалась тяжёлая
      мы только вчера вернулись из отпуска
      в следующем месяце приезжает сестра
      мне вас подруга посоветовала
      в общем, ситуация такая
      у нас сейчас ремонт в квартире
      пишу из автобуса
      сын в этом году поступил в институт
      у жены скоро день рождения
      я в этом совсем не разбираюсь
      погода у нас ужасная
      вот сижу и думаю
      подскажите, пожалуйста
      есть тут кто?
      вы тут?
      как поживаешь, железка
      хороший бот
      мой телефон +7 900 555-01-42
      вот мой номер +7 900 555-01-17
      телефон в заказе +7 900 555-01-33
      спасибо, вы меня спасли
      ахах умираю со смеху
      ну ты жжёшь, бот
      сработало, спасибо
      хочу просто сказать, что вы молодцы
