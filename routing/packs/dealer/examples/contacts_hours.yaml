topics:
  contacts_hours:
    examples: |
      opening hours
      are you open today
      when does the showroom close
      can I come on Saturday
      where is the dealership
      directions please
      phone number for sales
      what time does the workshop open
      do you work weekends
      contact details
      is there parking for visitors
      how late can I drop by
      address?
      can I call you
      are you open in the evening
      email for enquiries
      where can I see the cars
      what days are you closed
      how do I find you
      number for the service desk
      часы работы
      сегодня открыты
      когда закрывается салон
      в субботу можно приехать
      где автосалон
      как добраться
      телефон отдела продаж
      во сколько открывается сервис
      по выходным работаете
      контакты
      парковка для гостей есть
      до какого часа можно заехать
      адрес?
      можно вам позвонить
      вечером работаете
      почта для вопросов
      где посмотреть машины
      когда у вас выходной
      как вас найти
      номер сервиса
