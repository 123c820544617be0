signals:
  harm_unclear:
    examples: |
      strong smell of petrol inside the car
      the brake pedal goes to the floor
      exhaust fumes in the cabin make me dizzy
      smoke from under the bonnet
      the steering locks while driving
      в салоне сильно пахнет бензином
      педаль тормоза проваливается
      от выхлопа в салоне кружится голова
      из-под капота идёт дым
      руль клинит на ходу
