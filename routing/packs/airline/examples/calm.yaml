signals:
  calm:
    examples: |
      do you have a bereavement fare policy
      you lost my bag
      есть ли у вас траурный тариф
      вы потеряли мой багаж
