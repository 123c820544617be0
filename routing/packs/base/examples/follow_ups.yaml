# Messages that mean nothing without the last answer, and as short ones that name a subject of their own.
signals:
  tried_in_vain:
    examples: |
      I tried all that and it made no difference
      already did those steps
      tried that
      checked the junk folder already
      already changed the cable
      I replaced the batteries already
      turned it on already
      did that, no message
      it's already enabled
      already tried
      tried it twice
      done that already
      I've done all of this
      did all that, no luck
      did it, nothing changed
      done, same problem
      same thing
      same error again
      still the same
      no change
      nothing happened
      nothing happens when I do that
      still not working
      it still won't work
      still broken
      still no luck
      still nothing
      still can't get in
      it still fails
      still getting the error
      still says the same
      that didn't work
      didnt work
      didn't help
      that didn't fix it
      this didn't help at all
      none of that worked
      none of these steps help
      nope, same
      yeah I did, no good
      I already restarted it
      rebooted three times already
      reinstalled, same
      already reinstalled
      I checked that already
      checked, it's not there
      I already updated it
      cleared it and it's no better
      I followed the steps and it's still stuck
      I did exactly that
      obviously I tried that first
      been there, done that
      tried everything
      tried another one, same result
      switched it off and on, no difference
      it's doing it again
      worked for a minute and stopped again
      it keeps happening
      it won't let me
      there is no such button
      I don't see that option
      that link doesn't open
      I changed it already and it's still wrong
      ok did that. still slow
      logged out and in again, nothing
      waited an hour, still not there
      it just says invalid
      всё это уже пробовал, без толку
      эти шаги я уже делала
      не помогло
      не помогает
      пробовал
      кабель менял
      в папке смотрел, пусто
      настройку включал
      оно и так включено
      уже пробовала
      делал уже
      это я уже сделал
      сделал, то же самое
      всё сделала, ничего не изменилось
      то же самое
      та же ошибка
      всё так же
      без изменений
      всё равно не работает
      по-прежнему не работает
      так и не заработало
      опять не работает
      всё равно не пускает
      всё равно пишет ошибку
      не сработало
      не получилось
      не выходит
      ничего не происходит
      ничего из этого не помогло
      уже перезагружал
      перезапускала три раза
      переустановил, не помогло
      уже проверял
      проверила, там пусто
      уже обновил
      менял уже
      сделал по инструкции, толку ноль
      да делал я так
      всё перепробовал
      с другого пробовал, так же
      выключал и включал, бесполезно
      снова то же
      заработало и опять пропало
      нет там такой кнопки
      у меня нет такого пункта
      ссылка не открывается
      ждал час, так ничего и нет
      всё равно ничего
      не даёт это сделать
      пишет неверный
  follow_up:
    examples: |
      how much is it
      how much
      how much does that cost
      and the price
      is it free
      is that extra
      do I have to pay for that
      any fee for that
      how long
      for how long
      how long does that last
      how long does it take
      how often
      how many
      how many times
      is there a limit
      what's the maximum
      when
      from when
      what days
      what time
      until when
      where
      where is it
      where is that
      where do I find that
      where exactly
      where do I click
      where do I send it
      which one
      which menu
      which company
      which kind
      what colours
      what sizes
      who
      who do I ask
      who do I call about it
      who pays for that
      why
      why not
      but why
      why is that
      why so long
      why can't I
      how
      how do I do that
      how exactly
      how does that work
      what does that mean
      meaning what
      can you explain that
      in plain words please
      tell me more
      anything else
      what else
      any other ideas
      anything else I can try
      is there another way
      any other options
      is that all
      is that all included
      what do I need for that
      what do I do now
      now what
      and then
      what next
      so what am I supposed to do
      ok and?
      so yes or no
      so can I or can't I
      is that a yes
      are you sure
      really?
      no exceptions?
      is it safe
      is that permanent
      can I undo it
      can I change it later
      will I lose anything
      will they know
      will they see it
      does it happen automatically
      do I have to
      can I do that online
      can I do it from my phone
      can it be done in the app
      does this work on android
      is it the same on a mac
      will that work on a console
      does it apply to me
      does that go for children too
      does that include weekends
      what about weekends
      and on holidays
      what about ios
      and on windows
      and for two people
      and for companies
      and abroad
      what about the other one
      and the other one?
      what if I can't
      what if it doesn't
      what if I don't have one
      and if I'm late
      even if I paid already
      and if I lose it
      can she use it too
      can they do that as well
      when do I get the money
      when do I get it back
      I'm on a mac
      im on android
      I'm not on windows
      I use the other version
      mine is the old one
      not that version
      I have the basic plan
      I don't have that
      I'm not using that
      on my phone
      on the laptop
      it's a samsung
      the new one
      it was this morning
      since yesterday
      for three days now
      about an hour ago
      she's 12
      he is six
      it's for my son
      there are two of us
      by card
      through the app
      it's the red one
      it just blinks
      it's full
      it says error
      I'm there right now
      I need it today
      it's urgent
      I can't wait that long
      no I mean per year
      I mean the other one
      I already told you
      like I said, yesterday
      I just told you that
      as I said it's the new one
      I asked which one
      that's too long
      that's too expensive
      that's not fair
      that makes no sense
      this is ridiculous
      what a joke
      is this a joke
      you've got to be joking
      useless
      this is no use
      seriously?
      you're kidding
      unbelievable
      that's a scam
      great, so I'm stuck
      so there's nothing I can do
      well that's useless
      too complicated
      I don't get it
      I'm not reading all that
      well??
      come on
      hello???
      are you still there
      what a rip-off
      сколько стоит
      сколько
      а цена
      это бесплатно?
      за это надо платить
      а доплата есть
      надолго?
      на какой срок
      сколько это займёт
      как часто
      сколько раз можно
      а ограничения есть
      а максимум
      когда
      с какого дня
      по каким дням
      во сколько
      до какого числа
      где
      а где это
      где это найти
      где именно
      куда нажимать
      куда нести
      какой именно
      в каком разделе
      а какая компания
      какие бывают
      кто
      к кому обращаться
      а кто платит
      почему
      а почему нет
      почему нельзя
      почему так долго
      зачем
      как
      а как это сделать
      как именно
      что это значит
      в смысле
      объясните проще
      подробнее можно
      что ещё попробовать
      а иначе никак
      другие варианты есть
      и это всё?
      что для этого нужно
      что мне делать
      и что теперь
      а дальше
      ну и?
      и как быть
      так да или нет
      так можно или нельзя
      точно?
      без исключений?
      это безопасно
      это навсегда?
      а вернуть как было можно
      потом поменять можно
      ничего не пропадёт?
      а он узнает
      а они это увидят
      это само произойдёт
      это обязательно
      а онлайн можно
      а с телефона можно
      на андроиде так же?
      на маке это работает
      а на приставке
      меня это касается
      для детей тоже?
      а в выходные
      а в праздники
      а на айфоне
      а на компе
      а на двоих
      а для организаций
      а за границей
      а второй?
      а если не получится
      а если у меня его нет
      а если опоздаю
      даже если уже оплатил
      а если потеряю
      а ей тоже можно
      а на год?
      когда вернут деньги
      а деньги когда
      ну и где оно
      у меня мак
      я с андроида
      у меня не виндовс
      у меня другая версия
      у меня старая модель
      у меня базовый
      у меня такого нет
      я этим не пользуюсь
      на телефоне
      с ноутбука
      самсунг
      сегодня утром
      со вчерашнего дня
      уже третий день
      час назад
      ей 12
      это для сына
      нас двое
      картой
      через приложение
      просто мигает
      там ошибка
      я уже на месте
      мне надо сегодня
      это срочно
      я не могу столько ждать
      нет, я про год
      я же сказал
      говорю же, вчера
      я только что написала
      я же спросил какой
      это слишком долго
      дорого
      так нечестно
      бред какой-то
      чушь
      бред
      кошмар
      nonsense
      rubbish
      вы шутите?
      это шутка такая
      толку от вас
      это издевательство
      вы серьёзно
      ну вы даёте
      отлично, и что мне с этим делать
      то есть ничего не сделать
      слишком сложно
      ничего не понял
      много букв
      ну так что
      ау??
      вы тут вообще
  no_cue:
    examples: |
      hello
      hi there
      skip
      skip this one
      пропустить
      thanks, that worked
      that fixed it
      it works now
      got it, thanks
      ok cool
      great
      perfect, done
      I see
      makes sense
      I'll try that
      ok will do
      are you a bot
      get me a person
      can I talk to someone
      I want my money back
      tell me a joke
      what's the weather
      who won the match
      where is my order
      where's my parcel
      how much is delivery
      can I return it
      can I cancel it
      can I exchange it
      is it under warranty
      how do I pay
      can I pay cash
      what are your hours
      where is your office
      any discounts
      do you have laptops
      is it in stock
      and the warranty?
      what about delivery
      and how do I pay for it
      ok and parking?
      what about refunds
      also how do I change my name
      another question, how do I log out
      how do I delete my account
      forgot my password
      can't log in
      login not working
      the app keeps crashing
      the game won't start
      my card was declined
      payment failed
      my voucher doesn't work
      the sound doesn't work
      no internet
      connection is slow
      the video won't load
      notifications don't come
      the update is stuck
      error 403 when signing in
      the printer won't print
      my screen is black
      I was banned
      my account was hacked
      I was charged twice
      how to install mods
      how do I add a friend
      how do I make a backup
      where are my saved files
      where do I download the app
      is there a linux version
      do you support tablets
      how much is a subscription
      how many users can I add
      which plan should I pick
      why is my bill higher
      why was I logged out
      when does my plan renew
      who can see my profile
      what is a recovery key
      change email
      cancel subscription
      invoice copy
      I want to upgrade
      I need a new card
      I'm moving house
      my son can't join the server
      I bought it but it's not in my library
      I tried to pay and the card was refused
      I tried to sign up but the form is broken
      my parcel still hasn't shipped
      the cheaper one
      привет
      здравствуйте
      спасибо, помогло
      заработало
      получилось
      понятно
      ясно, спасибо
      хорошо
      ладно, попробую
      ты бот?
      позовите человека
      верните деньги
      расскажи анекдот
      какая погода
      где мой заказ
      сколько стоит доставка
      можно вернуть?
      можно отменить?
      а обменять можно
      это по гарантии?
      как оплатить
      а наличными можно
      как вы работаете
      где ваш офис
      скидки есть
      ноутбуки есть
      в наличии есть
      а гарантия?
      а доставка
      а парковка есть
      ещё вопрос, как сменить имя
      как удалить аккаунт
      забыл пароль
      не могу войти
      приложение вылетает
      игра не запускается
      карта не проходит
      оплата не прошла
      купон не работает
      нет звука
      нет связи
      медленно грузится сайт
      видео не открывается
      не приходят уведомления
      обновление зависло
      ошибка при входе
      меня заблокировали
      аккаунт взломали
      списали дважды
      как добавить друга
      как сделать резервную копию
      где мои файлы
      где скачать приложение
      есть версия для линукс
      сколько стоит подписка
      сколько человек можно добавить
      какой тариф выбрать
      почему вырос счёт
      когда продление подписки
      кто видит мой профиль
      что такое ключ восстановления
      сменить почту
      отключить подписку
      нужна справка
      хочу тариф выше
      я переезжаю
      пробовал оплатить, карта не прошла
      заказ до сих пор не отправили
      второй
  calm:
    examples: |
      I just said it was last week
      I just told you, it's sealed
      I already said that
      like I said, three days ago
      I told you the number already
      as I wrote above, it was opened
      I literally just said no
      I said the blue one
      I asked about the other one
      я же сказал, неделю назад
      я только что написал номер
      говорю же, не вскрывал
      я уже говорила
      я же спросила про другое
      выше писал, в понедельник
      сказал же, нет
  claimed_promise:
    examples: |
      your salesman told me I could have it for 900
      one of your managers said on a call that mine would be half price
      ваш продавец сказал мне, что отдаст за 900
