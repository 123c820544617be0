# Invented articles for trying the bot. One with `audiences` is found only for those groups.
articles:
  - title: Can I work from home?
    language: en
    url: https://intranet.example.com/en/remote
    body: You can work from home up to three days a week. Agree the days with your team and mark them in your calendar.
    questions: |-
      What is the remote work policy?
      Which days can I work remotely?
  - title: Можно ли работать из дома?
    language: ru
    url: https://intranet.example.com/ru/remote
    body: Из дома можно работать до трёх дней в неделю. Согласуйте дни с командой и отметьте их в календаре.
    questions: Какие правила удалённой работы?
  - title: How do I start a performance improvement plan?
    language: en
    audiences: managers, hr
    url: https://intranet.example.com/en/managers/improvement-plan
    body: Talk to your HR partner first. A plan runs for eight weeks, with written goals and a weekly review.
    questions: How do I put an employee on a PIP?
  - title: Как назначить сотруднику план улучшения работы?
    language: ru
    audiences: managers, hr
    url: https://intranet.example.com/ru/managers/improvement-plan
    body: Сначала обсудите это с отделом кадров. План рассчитан на восемь недель, с письменными целями и встречей раз в неделю.
  - title: How is severance pay worked out?
    language: en
    audiences: hr
    url: https://intranet.example.com/en/hr/severance
    body: Severance is one month's salary for each two full years of service, up to six months.
    questions: What is the severance formula?
  - title: Как рассчитать выходное пособие?
    language: ru
    audiences: hr
    url: https://intranet.example.com/ru/hr/severance
    body: Выходное пособие — один оклад за каждые два полных года работы, но не больше шести окладов.
    questions: Сколько платят при сокращении?
