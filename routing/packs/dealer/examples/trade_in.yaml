topics:
  trade_in:
    examples: |
      trade-in
      I want to trade in my car
      can I swap my old car for a new one
      part exchange
      what would you pay for a 2016 hatchback
      do you buy cars
      my car has 140000 km, will you take it
      valuation for my vehicle
      can my current car count towards the price
      is a 12 year old car too old to trade
      how long does the appraisal take
      do you accept damaged cars in exchange
      I'd like to hand in my sedan and pay the rest
      tradein value pls
      do I need an appointment for valuation
      can I trade a car that's in my wife's name
      ballpark for my old SUV
      upgrade from my present car
      how do you assess a used car
      documents for part exchange
      трейд-ин
      хочу сдать машину в трейд-ин
      можно обменять старую на новую
      обмен с доплатой
      за сколько возьмёте хэтчбек 2016 года
      вы выкупаете авто
      пробег 140000, примете
      оценка моего автомобиля
      мою машину зачтёте в стоимость
      машине 12 лет, возьмёте в зачёт
      сколько длится оценка
      битую в обмен принимаете
      хочу отдать свой седан и доплатить
      трейдин почём примете
      на оценку надо записываться
      можно сдать машину, оформленную на жену
      сколько примерно стоит мой старый джип
      поменять свою на новую
      как вы оцениваете авто
      документы для обмена машины
