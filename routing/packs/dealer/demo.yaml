# Invented cars and articles for trying the bot.
products:
  - sku: NV-PICO
    name: {en: Norvale Pico hatchback, ru: Хэтчбек Norvale Pico}
    category: cars
    price: 17900
    purchase_price: 15100
    stock: 6
    url: https://cars.example.com/nv-pico
    search_words: car, машина, автомобиль, авто, small, city, petrol, маленький, городской, бензиновый
    attributes:
      en: |-
        Engine: 1.2 petrol, 95 hp
        Gearbox: manual
        Drive: front-wheel
        Seats: 5
        Boot: 310 l
        Fuel consumption: 5.1 l/100 km
      ru: |-
        Двигатель: 1,2 бензин, 95 л. с.
        Коробка передач: механика
        Привод: передний
        Число мест: 5
        Багажник: 310 л
        Расход топлива: 5,1 л/100 км
  - sku: NV-RIDGE
    name: {en: Norvale Ridge hybrid SUV, ru: Гибридный кроссовер Norvale Ridge}
    category: cars
    price: 36500
    purchase_price: 31200
    stock: 3
    url: https://cars.example.com/nv-ridge
    search_words: car, машина, автомобиль, авто, crossover, family, 4x4, внедорожник, джип, семейный, семья, гибрид
    attributes:
      en: |-
        Engine: 2.0 hybrid, 190 hp
        Gearbox: automatic
        Drive: all-wheel
        Seats: 5
        Boot: 560 l
        Fuel consumption: 5.8 l/100 km
      ru: |-
        Двигатель: 2,0 гибрид, 190 л. с.
        Коробка передач: автомат
        Привод: полный
        Число мест: 5
        Багажник: 560 л
        Расход топлива: 5,8 л/100 км
  - sku: NV-TOURER
    name: {en: Norvale Tourer minivan, ru: Минивэн Norvale Tourer}
    category: cars
    price: 32900
    purchase_price: 28300
    stock: 0
    url: https://cars.example.com/nv-tourer
    search_words: car, машина, автомобиль, авто, family, seven seater, van, семейный, семья, семиместный, дизель
    attributes:
      en: |-
        Engine: 2.0 diesel, 150 hp
        Gearbox: automatic
        Drive: front-wheel
        Seats: 7
        Boot: 720 l
        Fuel consumption: 6.4 l/100 km
      ru: |-
        Двигатель: 2,0 дизель, 150 л. с.
        Коробка передач: автомат
        Привод: передний
        Число мест: 7
        Багажник: 720 л
        Расход топлива: 6,4 л/100 км
  - sku: NV-VOLTA
    name: {en: Norvale Volta electric car, ru: Электромобиль Norvale Volta}
    category: cars
    price: 41200
    purchase_price: 36400
    stock: 2
    url: https://cars.example.com/nv-volta
    search_words: car, машина, автомобиль, авто, EV, электрокар, электрический
    attributes:
      en: |-
        Engine: electric, 220 hp
        Gearbox: automatic
        Drive: rear-wheel
        Seats: 5
        Boot: 440 l
        Range: 480 km
      ru: |-
        Двигатель: электрический, 220 л. с.
        Коробка передач: автомат
        Привод: задний
        Число мест: 5
        Багажник: 440 л
        Запас хода: 480 км
  - sku: NV-LINEA-U1
    name: {en: Norvale Linea used sedan, ru: Седан с пробегом Norvale Linea}
    category: cars
    price: 14400
    purchase_price: 11800
    stock: 1
    url: https://cars.example.com/nv-linea-u1
    search_words: car, машина, автомобиль, авто, second-hand, pre-owned, saloon, подержанный, б/у
    attributes:
      en: |-
        Engine: 1.6 petrol, 125 hp
        Gearbox: automatic
        Drive: front-wheel
        Seats: 5
        Boot: 490 l
        Mileage: 62,000 km
      ru: |-
        Двигатель: 1,6 бензин, 125 л. с.
        Коробка передач: автомат
        Привод: передний
        Число мест: 5
        Багажник: 490 л
        Пробег: 62 000 км
articles:
  - title: Can I have a courtesy car?
    language: en
    url: https://cars.example.com/en/help/courtesy-car
    body: If a warranty repair takes more than a day, we lend you a car. Ask for it when you book the repair.
  - title: Даёте ли вы подменный автомобиль?
    language: ru
    url: https://cars.example.com/ru/help/courtesy-car
    body: Если гарантийный ремонт длится дольше дня, мы дадим подменную машину. Скажите об этом при записи.
