topics:
  service_booking:
    examples: |
      book a service
      I need an oil change next week
      can I bring the car in on Tuesday
      check engine light is on
      my car won't start
      there's a rattle from the suspension
      air con stopped working
      need my tyres changed
      make me a workshop appointment
      the battery is flat again
      I need a repair
      schedule my annual maintenance
      windscreen has a crack
      can you look at my gearbox
      book diagnostics
      the door lock is broken
      time for my 30000 km service
      any workshop slots tomorrow
      the screen in my car froze
      want to get a dent fixed
      запишите на ТО
      нужно поменять масло на следующей неделе
      можно пригнать машину во вторник
      горит чек
      машина не заводится
      стучит подвеска
      перестал работать кондиционер
      надо переобуться
      запись в сервис
      опять сел аккумулятор
      нужен ремонт
      хочу пройти плановое обслуживание
      трещина на лобовом
      посмотрите коробку передач
      запишите на диагностику
      сломался замок двери
      подошло ТО на 30000
      завтра в сервисе есть окно
      завис экран в машине
      хочу убрать вмятину
