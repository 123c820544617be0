topics:
  booking_status:
    examples: |
      Can you check my booking?
      is my booking confirmed
      I'd like to look up my reservation
      What's the status of booking P4ZT8N?
      Find my booking please, the reference is HJ3K9Q
      did my booking go through? no confirmation came
      Could you pull up my trip details
      I forgot what date I'm flying, can you check my reservation
      Which flight am I booked on?
      what fare did I book
      Show me my itinerary
      booking ref ZX41TB, is everything ok with it
      Is my ticket valid, can you see it in your system?
      When do I fly? Reference M2VD7L
      I paid yesterday and want to be sure that the booking exists
      check my PNR
      where is my booking
      What day is my flight, according to my reservation?
      My agent booked for me, can you confirm that it's there
      please tell me the details of my booking
      Has my reservation been cancelled?
      can u find my reservation
      Проверьте, пожалуйста, моё бронирование
      моя бронь подтверждена?
      Хочу посмотреть свою бронь
      Какой статус у бронирования P4ZT8N?
      Найдите бронь, код HJ3K9Q
      бронирование прошло? письмо не пришло
      Покажите данные моей поездки
      Забыл, какого числа лечу, посмотрите в брони
      На какой рейс у меня билет?
      какой у меня тариф в брони
      Пришлите мой маршрут
      код брони ZX41TB, с ней всё в порядке?
      Мой билет есть у вас в системе?
      Когда я лечу? Бронь M2VD7L
      Вчера оплатил, хочу убедиться, что бронь есть
      где моя бронь
      Агент оформил мне билет, подтвердите, что он действует
      Мою бронь не отменили?
      что с моим бронированием
      подскажите детали моего бронирования
