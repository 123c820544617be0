topics:
  test_drive:
    examples: |
      test drive
      I'd like to book a test drive
      can I try the Ridge on Saturday
      sign me up to drive the Volta
      can I drive it before buying
      want to take it for a spin
      is a test drive free
      test drive tomorrow morning?
      how do I arrange a trial drive
      do I need my licence for a test drive
      I want to see how it handles on the road
      any slots to try the electric one
      can my wife test the Pico
      schedule a demo drive
      testdrive pls
      could I get behind the wheel this week
      how long is the test drive
      I'd like to come and try a couple of cars
      put me down for a drive on Friday
      can I test the used one
      тест-драйв
      хочу записаться на тест-драйв
      можно попробовать Ridge в субботу
      запишите прокатиться на Volta
      можно поездить перед покупкой
      хочу прокатиться
      тест-драйв бесплатный?
      тест драйв завтра утром можно
      как оформить пробную поездку
      для тест-драйва нужны права
      хочу проверить, как она едет
      есть время опробовать электромобиль
      жена может протестировать Pico
      назначьте пробный заезд
      тестдрайв пж
      можно сесть за руль на этой неделе
      сколько длится тест-драйв
      хочу приехать и попробовать пару машин
      запишите на поездку в пятницу
      подержанную можно протестировать
