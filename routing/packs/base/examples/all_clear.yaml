# The customer's word that nobody is hurt, and what only sounds like it.
signals:
  all_clear:
    examples: |
      no, nobody is hurt
      nobody is hurt
      no one got hurt
      no one's injured
      nobody's in danger
      no one is at risk
      everyone is fine
      we're all ok here
      everybody is safe
      I'm fine, really
      I'm not hurt
      I am not in any danger
      he's fine, nothing happened
      she is perfectly ok
      the kids are fine
      false alarm
      sorry, false alarm
      it's not an emergency
      there is no emergency
      no danger at all
      nothing dangerous is going on
      nothing is on fire
      no need for an ambulance
      no need to call anyone, we're ok
      lol no, it was a figure of speech
      I didn't mean it literally
      I was only joking, all is well
      what? no, nobody is injured
      calm down, nothing bad has happened
      it's not a safety issue
      don't worry, we're all right
      no worries, all good here
      нет, никто не пострадал
      не переживайте, все в порядке
      не беспокойтесь, мы целы
      нет-нет, у нас все хорошо
      да нет, все живы, спасибо
      нет, все невредимы
      никто не пострадал
      пострадавших нет
      все целы
      все живы и здоровы
      с нами все в порядке
      со мной все хорошо
      я не пострадала
      мне ничего не угрожает
      никому ничего не угрожает
      ребенок в порядке, ничего не случилось
      ложная тревога
      извините, ложная тревога
      опасности нет
      никакой опасности
      ничего опасного не происходит
      ничего не горит
      скорая не нужна
      не надо никуда звонить, все нормально
      это я образно
      я пошутил, все хорошо
      да нет же, никто не ранен
      это не экстренный случай
      ничего страшного не произошло
  no_cue:
    examples: |
      someone is hurt
      he is not fine
      she's not ok
      I'm not okay
      we are not safe
      it is an emergency
      this is not a joke
      it's not a false alarm
      I don't know if anyone is hurt
      is he going to be ok
      is it dangerous
      nobody is answering
      nobody has come
      no one is helping us
      the ambulance hasn't come
      I can't call anyone
      the delivery was fine
      есть пострадавшие
      он не в порядке
      мне нехорошо
      мы не в безопасности
      это не шутка
      это не ложная тревога
      не знаю, пострадал ли кто-то
      с ним все будет хорошо?
      это опасно?
      никто не отвечает
      никто не приехал
      скорая не едет
      не могу никуда позвонить
      с доставкой все нормально
  harmless:
    examples: |
      no, nobody is hurt
      no one got hurt
      no one's injured
      nobody's in danger
      I'm not hurt
      I am not in any danger
      sorry, false alarm
      there is no emergency
      no need for an ambulance
      nothing dangerous is going on
      it's not a safety issue
      нет, никто не пострадал
      пострадавших нет
      мне ничего не угрожает
      ложная тревога
      опасности нет
      скорая не нужна
      да нет же, никто не ранен
