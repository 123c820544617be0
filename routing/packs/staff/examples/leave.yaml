topics:
  leave:
    examples: |
      vacation
      I want to take a week off in July
      annual leave policy
      how do I book holiday
      PTO rules
      can I take Friday off
      how many holiday days per year
      where do I see my remaining days
      can I split my leave
      need a day off tomorrow
      does my leave roll over
      can I cancel a booked vacation
      can new starters take holiday
      time off request
      two weeks off in summer, how
      compassionate leave
      my grandad passed away and I need to be with family
      unpaid days
      holiday form?
      going on vacation, what do I fill in
      отпуск
      хочу неделю отдохнуть в июле
      правила ежегодного отпуска
      как взять отпуск
      как взять отгул
      можно не работать в пятницу
      сколько дней отдыха в году
      где увидеть оставшиеся дни
      можно разбить отпуск на части
      нужен выходной завтра
      отпуск переносится?
      можно отменить согласованный отпуск
      новичкам отпуск положен
      заявка на отпуск
      две недели летом, как оформить
      дни по семейным обстоятельствам
      не стало дедушки, мне нужно к семье
      дни за свой счёт
      где заявление на отпуск
      ухожу в отпуск, что заполнить
