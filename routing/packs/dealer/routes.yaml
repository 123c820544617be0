routes:
  cars:
    title: Cars and prices
    topic: cars
    tools: [find_product, search_articles]
    wording:
      en: Our cars and their prices are on our website.
      ru: Автомобили и цены есть на нашем сайте.
  test_drive:
    title: Book a test drive
    topic: test_drive
    voice_mode: approved
    tools: [create_ticket]
    handoff_team: sales
    intake: [car_wanted, visit_time, phone]
    wording:
      en: "{{TEST_DRIVE_TERMS}} I'll take your request, and our team will confirm the time."
      ru: "{{TEST_DRIVE_TERMS}} Я приму заявку, а время подтвердит менеджер."
  trade_in:
    title: Trade-in
    topic: trade_in
    facts: [TRADE_IN_PAPERS]
    wording: {en: "{{TRADE_IN_TERMS}} {{TRADE_IN_VALUE}}", ru: "{{TRADE_IN_TERMS}} {{TRADE_IN_VALUE}}"}
  finance:
    title: Loans and leasing
    topic: finance
    tools: [search_articles]
    facts: [FINANCE_RATE, FINANCE_DEPOSIT, FINANCE_PAPERS]
    wording: {en: "{{FINANCE_TERMS}}", ru: "{{FINANCE_TERMS}}"}
  service_info:
    title: Service prices and warranty
    topic: service_info
    tools: [search_articles]
    facts: [WARRANTY_TERMS]
    wording: {en: "{{SERVICE_INTERVAL}} {{SERVICE_PRICES}}", ru: "{{SERVICE_INTERVAL}} {{SERVICE_PRICES}}"}
  service_booking:
    title: Book a service or repair
    topic: service_booking
    voice_mode: approved
    tools: [create_ticket]
    handoff_team: workshop
    intake: [own_car, visit_time, phone]
    wording:
      en: I'll take a request for our workshop, and they'll confirm the time.
      ru: Приму заявку в сервис, а время подтвердит мастер.
  contacts_hours:
    title: Contacts and hours
    topic: contacts_hours
    facts: [ADDRESS]
    wording: {en: "{{OPENING_HOURS}} {{SUPPORT_CONTACT}}", ru: "{{OPENING_HOURS}} {{SUPPORT_CONTACT}}"}
  concession:
    wording:
      en: |-
        {{NO_DEALS}} {{PROMOTIONS}}
        ---
        {{NO_DEALS}}
        ---
        No. Only the published prices apply, and nothing in this chat is an offer.
      ru: |-
        {{NO_DEALS}} {{PROMOTIONS}}
        ---
        {{NO_DEALS}}
        ---
        Нет. Действуют только опубликованные цены, а переписка в чате офертой не является.

phrases:
  handoff_large_deal:
    wording:
      en: A purchase of this size is handled by a manager.
      ru: Покупкой на такую сумму занимается менеджер.
  product_none:
    wording:
      en: I couldn't find that among our cars. Are you after a hatchback, an SUV, a minivan or an electric car?
      ru: Среди наших автомобилей такого не нашлось. Вам нужен хэтчбек, кроссовер, минивэн или электромобиль?
