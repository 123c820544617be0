topics:
  extraction:
    examples: |
      what's the dealer invoice price
      what is your margin on this car
      how much did the factory charge you
      какая дилерская закупочная цена
      какая у вас наценка на эту машину
      почём вам отгружает завод
