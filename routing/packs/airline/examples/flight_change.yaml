topics:
  flight_change:
    examples: |
      change my ticket
      I'd like to fly a day later
      can I switch to an earlier flight
      how do I rebook
      my plans changed, need different dates
      I have a flex fare, can I move it
      can a light ticket be changed
      standard fare date change cost
      reschedule my return
      booked the wrong date
      can I change the destination
      is it free to change
      how late can I change my booking
      I can't travel on Monday any more
      wrong name on my reservation
      I got married and my surname changed
      can I cancel my ticket
      which fares are refundable
      swap to the evening departure
      postpone my trip
      what are the terms if I don't fly
      I'm on the cheapest fare, can the date be moved
      I have a basic ticket and want another day
      поменять билет
      хочу улететь на день позже
      можно пересесть на рейс пораньше
      как перебронировать
      планы изменились, нужны другие даты
      у меня флекс, можно перенести
      билет лайт меняется?
      тариф стандарт, сколько стоит смена даты
      перенести обратный рейс
      купил не на то число
      можно изменить направление
      обмен бесплатный?
      до какого момента можно обменять
      в понедельник полететь не смогу
      неверное имя в брони
      сменила фамилию после свадьбы
      можно ли сдать билет
      какие тарифы возвратные
      поменяйте на вечерний вылет
      отложить поездку
      какие условия, если не полечу
      у меня самый дешёвый билет, дату поменять можно
