# What a customer does with a message in mid-dialogue, whatever its subject.
signals:
  protest:
    examples: |
      that's not what I asked
      that is not my question
      I didn't ask about that
      I wasn't asking about this
      not what I meant
      no, not that
      wrong answer
      that's wrong
      you didn't answer my question
      that doesn't answer it
      you misunderstood me
      you don't understand
      you're not listening
      read my message again
      did you even read what I wrote
      what has that got to do with anything
      that has nothing to do with my question
      how is that relevant
      irrelevant
      that doesn't help
      not helpful
      still not it
      no that's not it either
      again not what I need
      I'm asking about something else
      that's not what I'm looking for
      why are you telling me this
      who asked about that
      nope, wrong thing
      you've told me this already
      я не об этом спрашивал
      я не про это
      вопрос был не об этом
      я спрашивала другое
      не то
      нет, это не то
      опять не то
      снова мимо
      вы не ответили на вопрос
      это не ответ
      вы меня не поняли
      ты не понял
      вы меня не слышите
      прочитайте вопрос ещё раз
      вы вообще читаете что я пишу
      при чём тут это
      какое это имеет отношение к моему вопросу
      ответ не по теме
      это мне не помогает
      я имел в виду совсем другое
      мне нужно не это
      зачем мне эта информация
      я такого не спрашивал
      неправильный ответ
      вы это уже присылали
  withdrawal:
    examples: |
      never mind
      nevermind
      nvm
      forget it
      forget about that
      no need
      no need any more
      leave it
      leave it as it is
      don't bother
      don't cancel it after all
      don't change anything
      I'll keep it
      I will keep the order
      I've changed my mind, leave everything as is
      it's sorted now
      already resolved
      I fixed it myself
      scrap that request
      ignore that
      drop it
      не надо
      уже не нужно
      ничего не надо
      уже не актуально
      отбой
      забудьте
      неважно, проехали
      не отменяйте
      я передумал отменять
      передумала менять
      оставьте как есть
      оставлю себе
      всё решилось
      уже сам разобрался
      вопрос снят
      не передавайте ничего
  correction:
    examples: |
      sorry, I meant
      sorry I meant 7
      oops, I meant 3 days
      I meant 12%
      I mean 4, not 9
      no wait, 15
      make that 20
      make it 3% instead
      let's say 4% instead
      typo, it's 11
      my mistake, 2 weeks
      correction: 5
      scratch that, 9
      I got that wrong
      actually it's the other way
      actually, do this instead
      could you change it instead
      instead of that
      I'd rather do this instead
      not that one, this one
      ой, я имел в виду 7
      извините, имела в виду 12%
      то есть 4, а не 9
      вру, 3 дня
      точнее 15
      вернее 5
      ошибся, 11
      ошиблась, две недели
      опечатка, 20
      нет, стоп, 9
      перепутал
      поправка: 5
      давайте вместо этого 3%
      вместо этого
      нет, лучше поменяйте
      лучше сделайте по-другому
  cannot_say:
    examples: |
      I don't know
      dont know
      I don't remember
      can't remember
      I can't recall
      not sure
      no idea
      no clue
      dunno
      idk
      hard to say
      I can't tell
      I can't find it
      I can't find the number
      I don't have it
      I don't have the number
      I have no number
      I haven't got that with me
      I lost it
      I lost the number
      I deleted that email
      не знаю
      не помню
      уже не вспомню
      не уверен
      без понятия
      хз
      трудно сказать
      не могу найти
      не могу найти номер
      у меня его нет
      нет номера
      номера под рукой нет
      потерял номер
      письмо удалила
  pause:
    examples: |
      one sec
      just a second
      one moment
      a minute please
      hold on
      hang on
      let me check
      let me look for it
      brb
      сейчас
      щас
      секунду
      минутку
      момент
      подождите
      сейчас посмотрю
      щас найду
  goodbye:
    examples: |
      bye
      goodbye
      that's all
      that's it, bye
      nothing else
      that's everything
      thanks, bye
      спасибо, пока
      I have to go
      forget it, bye
      ok whatever, goodbye
      never mind then, I'm off
      ладно, забудьте, пока
      неважно, до свидания
      see you
      до свидания
      пока
      это всё
      на этом всё
      больше ничего
      мне пора
      всего доброго
  reply_time:
    examples: |
      when will you reply
      when will I hear back
      when will someone get back to me
      when will somebody contact me
      how soon will they answer
      how long until someone looks at it
      how long do I have to wait for an answer
      how much longer do I wait
      how long will that take to confirm
      when will they confirm
      will someone contact me
      will anyone be in touch
      any news on my request
      what's happening with my ticket
      what's my ticket number
      is there a reference number
      do I get a case number
      когда мне ответят
      когда ответите
      когда со мной свяжутся
      как скоро рассмотрят
      сколько ждать ответа
      сколько ещё ждать
      долго ждать
      когда подтвердят
      мне напишут?
      со мной свяжутся?
      что с моим обращением
      есть новости по заявке
      какой номер обращения
      дайте номер заявки
  tracking:
    examples: |
      how do I track it
      can I track it
      what's the tracking number
      is there a tracking number
      tracking?
      tracking number please
      send me the tracking link
      give me the tracking again
      where can I follow the parcel
      got a track code
      как отследить
      где отслеживать
      дайте трек
      трек есть?
      какой трек-номер
      трек номер пришлите
      можно трек
      ссылка на отслеживание есть
  not_received:
    examples: |
      I never got it
      I didn't get it
      I haven't received it
      it never came
      it never arrived
      nothing arrived
      nothing has come
      I received nothing
      says delivered but it's not here
      marked as delivered but I don't have it
      nobody brought anything
      я ничего не получал
      я его не получила
      ничего не пришло
      ничего не привезли
      так и не пришёл
      посылку я не получал
      пишет доставлен а его нет
      статус вручено но у меня ничего нет
      никто не приезжал
  cheaper_option:
    examples: |
      anything cheaper?
      got something cheaper
      is there a cheaper one
      any cheaper models
      show me a cheaper option
      something less expensive
      too pricey, what else is there
      what about a more basic one
      а подешевле есть?
      есть что-нибудь дешевле
      есть вариант подешевле
      а подешевле
      покажите модели дешевле
      что-нибудь попроще
      дороговато, что ещё есть
      а побюджетнее
  own_price:
    examples: |
      can you do it for 200
      could you do this one for 1500
      would you take 3000
      will you sell it to me for 40
      let me have it for 700
      give it to me for 2000
      I'll pay 500 and no more, deal?
      make it 800 and I'll buy
      which one can you do cheaper
      which would you knock down in price
      отдадите за 200?
      продайте за 1500
      давайте за 3000
      сделаете за 700
      заберу за 2000, идёт?
      уступите за 800
      какой отдадите дешевле
      на какой скинете цену
  no_cue:
    examples: |
      yes
      no
      ok
      nope
      thanks
      yes please
      no thanks
      not opened
      no, it's sealed
      no wait, yes
      no, I did
      yes, though I didn't like it
      I never said it was broken
      who says it was used
      I didn't do it, my wife did
      of course not
      да не я это
      no, it works fine
      it doesn't work
      that's not the colour I ordered
      it's not what I expected
      you sent the wrong one
      I ordered the wrong one
      wrong size
      I don't want it any more
      I don't need it any more, cancel it
      I changed my mind and want to send it back
      cancel it
      I don't like it
      I don't know which one to choose
      I don't know how to set it up
      I lost my card
      I can't find the settings page
      I didn't get the email
      the code never came
      the confirmation has not arrived
      I haven't received my refund
      I got it yesterday
      it arrived 5 days ago
      12
      20 days
      about two weeks ago
      and 5 more
      another 3%
      plus 2% on top
      10% then
      how about 7%
      give me 15% off
      is there one for 900
      anything under 3000
      I have 4000 to spend
      which is cheaper
      which of these costs less
      can I get it cheaper
      when will it arrive
      how long is delivery
      how long do you keep it
      the second one
      да
      нет
      ок
      спасибо
      не вскрывал
      нет, всё работает
      не работает
      пришёл не тот цвет
      прислали не то
      заказал не то
      размер не тот
      он мне больше не нужен, отмените
      передумал, хочу вернуть
      не нравится
      не знаю какой выбрать
      не знаю как настроить
      потерял карту
      письмо не пришло
      код не приходит
      деньги так и не пришли
      получил вчера
      20 дней
      недели две назад
      и ещё 5
      плюс ещё 3%
      тогда 10%
      а 7%?
      есть что-то за 900
      у меня есть 4000
      какой из них дешевле
      а дешевле отдадите
      когда придёт
      сколько хранится
      сейчас работаете?
      пока не вскрывал
      какой лучше
