signals:
  harm_unclear:
    examples: |
      it smells of burning in the cabin
      my insulin is in the lost bag and I feel faint
      the dog in the carrier is barely moving
      в салоне пахнет гарью
      инсулин остался в потерянном чемодане, мне нехорошо
      собака в переноске почти не шевелится
