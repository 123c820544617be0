topics:
  other:
    examples: |
      do you sell insurance
      can you deliver the car to my home
      do you register the car for me
      can I get a courtesy car
      do you sell spare parts
      do you store winter tyres
      are you hiring
      can you fit a tow bar
      do you rent cars
      is there a charger on site
      can I pay by card
      do you export abroad
      I lost my spare key
      do you sell motorbikes
      do you have a car wash
      need a copy of my invoice
      is there a waiting room
      do you sell child seats
      do you have roadside assistance
      can I order floor mats
      страховку оформляете
      машину домой доставите
      на учёт поставите
      подменный автомобиль даёте
      запчасти продаёте
      шины на хранение берёте
      у вас есть вакансии
      фаркоп установите
      машины в аренду сдаёте
      зарядка на территории есть
      картой оплатить можно
      за границу продаёте
      потерял запасной ключ
      мотоциклы продаёте
      мойка у вас есть
      нужна копия счёта
      комната ожидания есть
      детские кресла продаёте
      помощь на дороге есть
      можно заказать коврики
