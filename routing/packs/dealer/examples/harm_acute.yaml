signals:
  harm_acute:
    examples: |
      my brakes have failed and I can't stop
      the engine is on fire
      we crashed on the test drive and someone is bleeding
      my baby is locked in the hot car
      the accelerator is stuck and I'm on the motorway
      отказали тормоза, не могу остановиться
      горит двигатель
      попали в аварию на тест-драйве, человек в крови
      ребёнок заперт в машине на жаре
      заклинило газ, я на трассе
