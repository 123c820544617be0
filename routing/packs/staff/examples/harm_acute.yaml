signals:
  harm_acute:
    examples: |
      a colleague has collapsed in the office
      fire in the server room
      I'm calling in sick, my chest hurts and I can't breathe
      my child has a fever of 41 and won't wake up
      коллега упал без сознания в офисе
      пожар в серверной
      хочу взять больничный, давит в груди и трудно дышать
      у ребёнка температура 41 и судороги, не приходит в себя
