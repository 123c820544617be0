signals:
  harmless:
    examples: |
      my father died and I need a flight to the funeral
      my suitcase was smashed
      can I pack a knife in checked luggage
      мама умерла, лечу на похороны
      чемодан разбили
      можно ли провезти нож в багаже
