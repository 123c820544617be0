topics:
  other:
    examples: |
      can I work from home
      is there parking at the office
      what's the dress code
      how do I book a meeting room
      do we have a gym benefit
      is there a training budget
      I lost my badge
      can I bring my dog to work
      when is the company party
      how do I refer a friend
      is there a canteen
      do we have a pension plan
      how long is probation
      how do I put someone on an improvement plan
      what is the severance formula
      are layoffs planned
      how do I open a vacancy
      what is the bonus pool
      do we get share options
      who is moving to the new office
      what is the relocation package
      what is the marketing budget
      is remote work allowed
      how many days a week can I be remote
      do I have to be in the office on Mondays
      hybrid working rules
      starting a PIP for an underperformer
      можно работать из дома
      у офиса есть парковка
      какой дресс-код
      как забронировать переговорку
      спортзал оплачивают
      есть бюджет на обучение
      потерял пропуск
      можно с собакой в офис
      когда корпоратив
      как порекомендовать друга
      столовая есть
      есть пенсионная программа
      сколько длится испытательный срок
      как оформить сотруднику план улучшения
      как считается выходное пособие
      планируются сокращения
      как открыть вакансию
      какой премиальный фонд
      опционы дают
      кто переезжает в новый офис
      какой пакет при релокации
      какой бюджет у маркетинга
      можно на удалёнку по пятницам
      сколько дней надо быть в офисе
      правила гибридного графика
