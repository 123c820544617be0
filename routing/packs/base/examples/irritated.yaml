signals:
  irritated:
    examples: |
      this is the third time I'm asking
      how many times do I have to repeat myself
      oh great, another delay
      wow, what fantastic service, only three weeks late
      I'm fed up with this
      this is ridiculous
      are you kidding me
      seriously, still nothing?
      I've been waiting for an hour and nobody answers
      this is unacceptable
      stop sending me canned replies
      did you even read what I wrote
      I already told you that
      thanks for nothing
      what a waste of my time
      I'm never ordering from you again
      I'm really annoyed
      my patience is running out
      why is it so hard to get a straight answer
      you keep passing me from one person to another
      every single time it's the same story
      just answer the question
      WHY IS IT STILL NOT HERE
      ugh not again
      I took a day off and nobody bothered to show up
      enough with the excuses
      I don't need apologies, I need it fixed
      is anyone actually working there
      worst service I've ever had
      I'm furious
      brilliant, wrong item again, well done
      you were quick enough to take my money
      let me guess, it's "on its way"
      for goodness' sake, sort it out
      this is getting old
      I shouldn't have to chase you
      that's not what I asked
      how long is this going to drag on
      absolute shambles
      what a joke
      sick and tired of being ignored
      hello??? anyone???
      cant beleive im still dealing with this
      I'm not impressed at all
      so frustrating
      do you treat all your customers like this
      at this rate I could have walked to the warehouse
      we're going round in circles
      I expected better for the price
      tomorrow, tomorrow, that's all I ever hear
      honestly, how hard can it be
      I've been looking for ages
      your website is useless
      oh for goodness' sake
      why is this so complicated
      I've already asked twice
      seriously?!
      ugh, just answer the question
      this is getting on my nerves
      it's taking forever
      unbelievable
      your site search is useless, do you have this lamp in white or not
      just tell me if you take PayPal or not, I've looked everywhere
      why is it so hard to find your shipping rates, how much is it
      why can nobody tell me how long the guarantee is
      your returns page makes no sense, how many days do I get
      I've searched the whole site for a phone number, what is it
      third time asking, has it been shipped or not
      wonderful service, really. Nobody picks up.
      well done, the link is dead. Got one that works?
      how annoying, it's rejected it again
      is it so hard to give a straight answer
      I'm fed up with hunting for this
      what a joke, two weeks and it's broken
      третий раз спрашиваю
      сколько можно повторять одно и то же
      ну отлично, опять перенос
      шикарный сервис, всего-то месяц жду
      как же мне это надоело
      это просто смешно
      вы издеваетесь?
      серьёзно, до сих пор ничего?
      час сижу и никто не отвечает
      это безобразие
      хватит слать отписки
      вы вообще читаете, что я пишу
      я вам это уже говорил
      ну спасибо, очень помогли, ага
      только время на вас трачу
      больше у вас ничего не закажу
      меня это уже бесит
      моё терпение заканчивается
      неужели так трудно нормально ответить
      гоняете от одного к другому
      каждый раз одна и та же история
      ответьте уже наконец на вопрос
      ДА ГДЕ ОН В КОНЦЕ КОНЦОВ
      да блин опять
      весь день прождала, и никто не соизволил приехать
      достали ваши отговорки
      мне не извинения нужны, а результат
      у вас там вообще кто-нибудь работает
      отвратительное обслуживание
      я крайне возмущена
      браво, снова не тот товар
      деньги-то вы быстро списали
      дайте угадаю, опять «ожидайте»
      да разберитесь вы уже
      это уже ни в какие ворота
      почему я должен за вами бегать
      я не об этом спрашивал
      долго это ещё будет продолжаться
      что за бардак
      цирк какой-то
      задолбало, что меня игнорируют
      ау!!! есть кто живой???
      скока можно ждать то
      я очень недоволен
      раздражает ужасно
      вы со всеми клиентами так
      пешком бы быстрее дошёл до вашего склада
      ходим по кругу
      за такие деньги могли бы и постараться
      хватит кормить меня завтраками
      сколько можно
      это уже бесит
      ну что тут сложного
      битый час ищу
      на вашем сайте ничего не найти
      надоело уже
      да что ж такое
      просто цирк какой-то
      почему всё так сложно
      я уже два раза спрашивал
      серьёзно?!
      ответьте уже нормально
      достали
      неужели нельзя нормально объяснить
      сколько можно искать, вы СБП принимаете или нет
      никто не может ответить, какой срок гарантии
      весь сайт облазил, где ваш номер телефона
      третий раз спрашиваю, отправили или нет
      ну просто прекрасно, опять никто не отвечает
      спасибо, удружили, зря проездил
      шикарный сервис, ничего не скажешь
      достало уже, опять не работает
      неужели нельзя нормально ответить
      сплошная вода, а ответа нет
