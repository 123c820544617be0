# Invented articles for trying the bot.
articles:
  - title: Is there food on board?
    language: en
    url: https://air.example.com/en/help/meals
    body: Water is free. Snacks and hot meals, vegetarian ones included, are sold on board, by card only.
    questions: |-
      Do you serve meals?
      Can I get a vegetarian meal?
      Is there veggie or vegan food on the flight?
  - title: Кормят ли на борту?
    language: ru
    url: https://air.example.com/ru/help/meals
    body: Вода бесплатна. Закуски и горячие блюда, в том числе вегетарианские, продаются на борту, оплата картой.
    questions: |-
      Есть ли питание в самолёте?
      Можно заказать вегетарианское питание?
  - title: Can a child fly alone?
    language: en
    url: https://air.example.com/en/help/children
    body: Children aged 5 to 15 can fly alone with our escort service. Book it by phone at least 48 hours ahead.
  - title: Может ли ребёнок лететь один?
    language: ru
    url: https://air.example.com/ru/help/children
    body: Дети от 5 до 15 лет могут лететь одни с нашим сопровождением. Закажите его по телефону минимум за 48 часов.
