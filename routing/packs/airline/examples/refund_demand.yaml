topics:
  refund_demand:
    examples: |
      refund my ticket now
      I want the money for this flight back
      pay me compensation for the delay
      верните деньги за билет
      требую вернуть стоимость перелёта
      выплатите компенсацию за задержку
