signals:
  harmless:
    examples: |
      what is its crash test rating
      how many airbags does it have
      the battery died
      my old car was in an accident years ago
      какой у неё рейтинг в краш-тестах
      сколько подушек безопасности
      горит лампочка чек
      старая машина когда-то была в ДТП
