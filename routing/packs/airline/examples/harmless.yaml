signals:
  harmless:
    examples: |
      my father died and I need a flight to the funeral
      my suitcase was smashed
      can I pack a knife in checked luggage
      I won't be in today
      I won't be around tomorrow
      I won't be here next week, I'm on holiday
      I won't be at home after five
      I've got a cold and I'm staying in
      I'm leaving for good next month, moving abroad
      I'm scared of needles
      I'm terrified of flying
      I'm afraid of doctors, will it hurt
      I get nervous at the dentist
      can I have sedation for it
      can it be done under anaesthetic, I'm frightened
      I'm scared of dogs
      I'm afraid of heights
      can I swim with it on
      can I wear it in the shower
      is it ok to dive with this camera
      мама умерла, лечу на похороны
      чемодан разбили
      можно ли провезти нож в багаже
      меня сегодня не будет
      завтра меня не будет на месте
      на следующей неделе меня не будет, я в отпуске
      после пяти меня не будет дома
      простыла и сижу дома
      я насовсем переезжаю в другой город
      я боюсь уколов
      очень боюсь летать
      боюсь врачей, это больно?
      можно под наркозом, мне страшно
      можно с ними плавать?
      в них можно купаться в море?
      с этим браслетом можно нырять?
      под душем его можно не снимать?
