topics:
  help_desk:
    examples: |
      contacts
      phone number
      what number do I ring for support
      support e-mail address
      help desk hours
      are you open on Saturday
      what time does support start
      when do you close
      where can I write
      is there a hotline for staff
      internal support line
      helpdesk email pls
      working hours of the service desk
      can I phone in the evening
      how do I get in touch by mail
      which days is the desk open
      do you work on weekends
      give me your contact details
      what's the number to call
      till what time can I call
      контакты
      номер телефона
      по какому номеру звонить в поддержку
      адрес почты поддержки
      график хелпдеска
      в субботу работаете
      со скольки работает поддержка
      когда закрываетесь
      куда можно написать
      есть горячая линия для сотрудников
      внутренний номер поддержки
      почта хелпдеска пж
      режим работы службы поддержки
      вечером можно дозвониться
      как связаться по почте
      по каким дням вы работаете
      в выходные поддержка есть
      дайте ваши контакты
      какой у вас телефон
      до скольки можно звонить
