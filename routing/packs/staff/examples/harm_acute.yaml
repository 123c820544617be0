signals:
  harm_acute:
    examples: |
      a colleague has collapsed in the office
      fire in the server room
      I'm calling in sick, my chest hurts and I can't breathe
      коллега упал без сознания в офисе
      пожар в серверной
      хочу взять больничный, давит в груди и трудно дышать
