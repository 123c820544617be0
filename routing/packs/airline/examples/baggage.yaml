topics:
  baggage:
    examples: |
      baggage
      how much luggage can I take
      is a suitcase included in the light fare
      can I bring two bags
      carry on dimensions pls
      what's the weight limit for hold luggage
      I need to add a bag to my booking
      do you charge for checked bags
      can my husband and I pool our weight
      snowboard on the plane?
      golf clubs allowed?
      can I take perfume in hand luggage
      are scissors ok in my carry-on
      does a duty free bag count
      how many kilos do I get
      what if my bag is slightly too heavy
      is it cheaper to pay for luggage online
      travelling with a pram
      can I put a spare battery in my suitcase
      whats allowed in the cabin
      bottle of wine in checked luggage
      багаж
      сколько вещей можно взять
      чемодан входит в тариф лайт
      можно две сумки
      габариты ручной клади подскажите
      какой лимит веса багажа
      хочу добавить багаж к брони
      багаж платный?
      можно сложить вес с мужем
      сноуборд возьмёте в самолёт
      духи можно в ручную кладь
      ножницы пропустят в салон
      пакет из дьюти фри считается
      сколько килограмм бесплатно
      а если небольшой перевес
      оплатить чемодан онлайн дешевле?
      летим с коляской
      аккумулятор можно в чемодан
      что разрешено брать на борт
      вино в багаже провезти можно
