# Invented bookings and articles for trying the bot. Dates are days from the day of install.
records:
  - number: K7QX2M
    stage: confirmed
    customer_id: demo-1
    email: anna@example.com
    phone: "+49 30 23125 101"
    name: Anna Primerova
    flight: VL 214
    route: Berlin – Lisbon
    departs_on: 12
    departs_at: "09:40"
    fare: Standard
  - number: RWTZHB
    stage: cancelled
    customer_id: demo-2
    email: boris@example.com
    name: Boris Primerov
    flight: VL 88
    route: Berlin – Rome
    departs_on: 3
    departs_at: "17:15"
    fare: Light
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
