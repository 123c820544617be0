topics:
  lost_baggage:
    examples: |
      my bag didn't arrive
      you lost my luggage
      suitcase never came out on the belt
      where is my baggage
      I landed but my case didn't
      missing bag
      still no luggage after three days
      my suitcase came out broken
      the wheel was torn off my case
      I want to report lost baggage
      bag went to another city
      someone took my suitcase by mistake
      only one of our two bags turned up
      any news on my delayed bag
      things are missing from my luggage
      my stroller wasn't delivered after the flight
      lugage lost help
      I waited at the carousel and nothing
      my bag didn't make the connection
      how do I trace my suitcase
      my backpack was ripped in the hold
      just got off the plane and my bag isn't here
      our flight arrived but the luggage didn't
      не прилетел багаж
      вы потеряли мой чемодан
      чемодан не выехал на ленту
      где мой багаж
      я долетел, а сумка нет
      пропал багаж
      третий день без чемодана
      чемодан выдали разбитым
      оторвали колесо у чемодана
      хочу заявить о потере багажа
      багаж улетел в другой город
      кто-то забрал мой чемодан по ошибке
      из двух сумок пришла одна
      есть новости по задержанному багажу
      из чемодана пропали вещи
      коляску после рейса не выдали
      потеряли багаж помогите
      простоял у ленты, ничего нет
      багаж не перегрузили на пересадке
      как разыскать чемодан
      рюкзак порвали при перевозке
      после посадки не нашёл свой багаж
      самолёт сел, а вещей нет
