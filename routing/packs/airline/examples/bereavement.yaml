signals:
  bereavement:
    examples: |
      my grandmother has died and I need to fly
      I'm flying to my son's funeral
      I went to bury my dad last week
      умерла бабушка, мне нужно лететь
      лечу на похороны сына
      на прошлой неделе летал хоронить папу
      nan died, any help with the fare
      uncle passed, is there a special ticket
      умер дядя, есть скидка
      скончался отчим, положена льгота?
      дедушка умер, нужен билет
