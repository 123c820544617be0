topics:
  flight_status:
    examples: |
      flight status
      is the morning flight delayed
      has the plane left yet
      what time do we depart
      my flight is delayed
      why is the departure late
      flight got cancelled
      we've been waiting at the gate for hours
      is VL302 running today
      when does my mum's flight arrive
      new departure time?
      will snow affect tonight's flight
      I'll miss my connection because of your delay
      where can I track a flight
      is flight 88 still in the air
      got a text that the schedule changed
      what am I entitled to in a long delay
      any delays today
      which gate does it leave from
      the board says cancelled
      stuck at the airport overnight
      статус рейса
      утренний рейс задерживается?
      самолёт уже вылетел
      во сколько вылет
      мой рейс задержали
      почему задержка вылета
      рейс отменён
      сидим у выхода уже несколько часов
      VL302 сегодня летит
      когда прилетает мамин рейс
      какое новое время вылета
      из-за снегопада полетим?
      из-за вашей задержки не успеваю на стыковку
      где отследить рейс
      борт уже сел
      пришла смс об изменении расписания
      что положено при долгой задержке
      сегодня есть задержки
      какой выход на посадку у рейса
      на табло написано отменён
      застряли в аэропорту на ночь
