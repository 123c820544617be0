topics:
  pets:
    examples: |
      pets
      can I bring my puppy on board
      travelling with a kitten
      is my dog allowed in the cabin
      do animals go in the hold
      can my labrador fly
      what about a parrot
      can I take a rabbit
      pet weight limit
      how do I book a place for my cat
      service dog policy
      two cats in one carrier?
      will my dog be ok in cargo
      we're moving and taking our pet
      pet passport needed?
      how far ahead do I tell you about an animal
      can the cat sit on my lap
      price for a small dog
      flying w dog
      do you transport animals
      does the carrier count as hand luggage
      животные
      можно щенка в салон
      лечу с котёнком
      собаку пустят в самолёт
      животные летят в багажном отсеке?
      лабрадора перевезёте
      а попугая можно
      можно взять кролика
      ограничение по весу для питомца
      как забронировать место для кота
      правила для собаки-поводыря
      две кошки в одной переноске
      как собака перенесёт полёт в багажнике
      переезжаем вместе с питомцем
      ветпаспорт нужен?
      за сколько предупредить о животном
      кота можно держать на руках
      почём провезти маленькую собачку
      перелёт с псом
      вы возите животных
      переноска считается за ручную кладь
