topics:
  contacts:
    examples: |
      phone number
      how do I call you
      what's your email
      contact details
      is there a hotline
      when is the call centre open
      do you answer at night
      how can I reach the airline
      number for reservations
      are you open on weekends
      where can I write to you
      customer service number pls
      can I ring someone on Sunday
      support hours
      how to get in touch
      do you have a helpline
      give me your contacts
      what number do I dial from abroad
      is the phone line 24/7
      email address for questions
      номер телефона
      как вам позвонить
      какая у вас почта
      контакты
      есть горячая линия
      когда работает колл-центр
      ночью отвечаете
      как связаться с авиакомпанией
      телефон отдела бронирования
      в выходные работаете
      куда вам написать
      номер поддержки пж
      в воскресенье можно дозвониться
      часы работы поддержки
      как выйти на связь
      есть справочная
      дайте ваши контакты
      куда звонить из-за границы
      линия круглосуточная?
      адрес электронной почты для вопросов
