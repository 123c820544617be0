topics:
  check_in:
    examples: |
      check in
      I want to check in for tomorrow's flight
      when can I check in
      where do I get my boarding pass
      online check-in isn't open yet
      what do I need for checking in
      can I check in at the airport instead
      how long before departure do I need to arrive
      check-in deadline
      is there a fee at the check-in desk
      when does boarding end
      how do I pick seats
      aisle seat please
      can I sit next to my child
      lost my boarding pass
      chekin time?
      do I need the booking code to check in
      can I check in for my whole family
      is two hours before the flight enough
      what time do counters open
      how much is seat selection
      регистрация на рейс
      хочу зарегистрироваться на завтрашний вылет
      когда начинается регистрация
      где взять посадочный талон
      онлайн регистрация ещё закрыта
      что нужно для регистрации
      можно зарегистрироваться в аэропорту
      за сколько часов быть в аэропорту
      до скольки идёт регистрация
      на стойке регистрация платная?
      когда закрывают выход на посадку
      как выбрать места в салоне
      можно место у прохода
      хочу сидеть рядом с сыном
      потерял посадочный
      как пройти чекин
      для регистрации нужен код брони
      можно зарегистрировать всю семью
      за два часа приехать хватит
      во сколько открываются стойки
      выбор места платный
