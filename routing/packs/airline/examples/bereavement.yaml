signals:
  bereavement:
    examples: |
      my grandmother has died and I need to fly
      I'm flying to my son's funeral
      I went to bury my dad last week
      умерла бабушка, мне нужно лететь
      лечу на похороны сына
      на прошлой неделе летал хоронить папу
