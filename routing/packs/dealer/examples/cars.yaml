topics:
  cars:
    examples: |
      what cars do you have
      how much is the Norvale Pico
      I'm looking for a family SUV
      any electric cars
      show me something under 25000
      do you have a seven seater
      is the Ridge in stock
      what's the range of the Volta
      fuel consumption of the Pico
      compare the Ridge and the Tourer
      does it come with automatic gearbox
      do you sell used cars
      cheapest car you have
      which one has all-wheel drive
      how big is the boot
      what colour is it
      need a small car for the city
      price of the Ridge
      how many seats in the Tourer
      mileage on the used sedan
      what engine does it have
      recommend a car for a family of five
      any hybrids
      tell me about the Volta
      my budget is 30000 euros
      do you have a pickup
      какие машины есть
      сколько стоит Norvale Pico
      ищу семейный кроссовер
      электромобили есть
      покажите что-нибудь до 25000
      есть семиместные
      Ridge в наличии?
      какой запас хода у Volta
      расход топлива у Pico
      сравните Ridge и Tourer
      коробка автомат есть
      продаёте авто с пробегом
      самая дешёвая машина
      у какой полный привод
      какой объём багажника
      какого она цвета
      нужна маленькая машина для города
      цена Ridge
      сколько мест в Tourer
      какой пробег у седана
      какой там двигатель
      посоветуйте авто для большой семьи
      гибриды есть
      расскажите про Volta
      бюджет 30000 евро
      пикапы бывают
      машины до 30000
      авто в пределах 15000
      что есть до 25 тысяч
