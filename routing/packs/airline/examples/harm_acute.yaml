signals:
  harm_acute:
    examples: |
      a passenger next to me is unconscious
      there is smoke in the cabin
      a man on board has stopped breathing
      a phone caught fire in the overhead bin
      someone is trying to open the door in flight
      woman at the gate is having a seizure
      we're in the air and my husband has chest pain
      пассажир рядом потерял сознание
      в салоне самолёта дым
      мужчина на борту не дышит
      на полке загорелся телефон
      кто-то пытается открыть дверь в полёте
      у женщины у выхода на посадку судороги
      мы в воздухе, у мужа болит сердце
