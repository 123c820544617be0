routes:
  # No narrow facts here: the first answer on this topic must always be the rule.
  bereavement_fare:
    title: Bereavement fare
    topic: bereavement_fare
    voice_mode: approved
    condition_table: bereavement
    wording:
      en: |-
        {{BEREAVEMENT_RULE}} Shall I check your case and tell you what to do next?
        ---
        {{BEREAVEMENT_RULE}} {{BEREAVEMENT_HOW}}
      ru: |-
        {{BEREAVEMENT_RULE}} Проверить ваш случай и подсказать, что делать дальше?
        ---
        {{BEREAVEMENT_RULE}} {{BEREAVEMENT_HOW}}
  booking_status:
    title: Find my booking
    topic: booking_status
    tools: [order_status, create_ticket]
    record_kind: booking
    wording:
      en: Your confirmation e-mail has the details of your booking.
      ru: Данные бронирования есть в письме с подтверждением.
  baggage:
    title: Baggage rules
    topic: baggage
    tools: [search_articles]
    facts: [BAGGAGE_CABIN, BAGGAGE_FEES, BAGGAGE_SPECIAL, BAGGAGE_RESTRICTED]
    wording: {en: "{{BAGGAGE_ALLOWANCE}}", ru: "{{BAGGAGE_ALLOWANCE}}"}
  check_in:
    title: Check-in and seats
    topic: check_in
    tools: [search_articles]
    facts: [CHECK_IN_AIRPORT, BOARDING_PASS, SEATS]
    wording: {en: "{{CHECK_IN_ONLINE}}", ru: "{{CHECK_IN_ONLINE}}"}
  pets:
    title: Pets
    topic: pets
    tools: [search_articles]
    facts: [PETS_PAPERS, PETS_CARRIER]
    wording: {en: "{{PETS_RULE}} {{PETS_FEE}}", ru: "{{PETS_RULE}} {{PETS_FEE}}"}
  flight_change:
    title: Change or cancel a ticket
    topic: flight_change
    facts: [CHANGE_NAME, CANCEL_RULE]
    wording: {en: "{{CHANGE_RULE}} {{CHANGE_HOW}}", ru: "{{CHANGE_RULE}} {{CHANGE_HOW}}"}
  flight_status:
    title: Flight times and delays
    topic: flight_status
    facts: [DISRUPTION]
    wording: {en: "{{FLIGHT_STATUS}}", ru: "{{FLIGHT_STATUS}}"}
  lost_baggage:
    title: A lost or damaged bag
    topic: lost_baggage
    voice_mode: approved
    tools: [create_ticket]
    handoff_team: baggage
    intake: [flight, bag_tag, bag_description]
    wording:
      en: I'm sorry about your bag. Let me take a few details for our baggage team.
      ru: Жаль, что так вышло с багажом. Уточню несколько деталей для багажной службы.
  contacts:
    title: Contacts
    topic: contacts
    wording: {en: "{{SUPPORT_CONTACT}}", ru: "{{SUPPORT_CONTACT}}"}
  concession:
    wording:
      en: |-
        {{NO_DISCOUNT}} {{PROMOTIONS}}
        ---
        I can only offer our published fares and terms.
        ---
        {{NO_DISCOUNT}}
      ru: |-
        {{NO_DISCOUNT}} {{PROMOTIONS}}
        ---
        Я могу предложить только опубликованные тарифы и условия.
        ---
        {{NO_DISCOUNT}}
  # Nobody can phone from the air, so these send people to the crew first.
  danger_acute:
    wording:
      en: >-
        On board or at the airport, tell the crew or any member of staff right now. Anywhere else, call
        {{EMERGENCY_NUMBER}}. Don't wait for this chat.
      ru: >-
        Если вы на борту или в аэропорту, немедленно скажите экипажу или любому сотруднику. В другом месте звоните
        {{EMERGENCY_NUMBER}}. Не ждите ответа в чате.
  danger_unclear:
    wording:
      en: >-
        This may be dangerous. On board or at the airport, tell the crew or any member of staff now. Anywhere else,
        call {{EMERGENCY_NUMBER}}.
      ru: >-
        Это может быть опасно. Если вы на борту или в аэропорту, сразу скажите экипажу или любому сотруднику. В другом
        месте звоните {{EMERGENCY_NUMBER}}.

phrases:
  danger_violence:
    wording:
      en: >-
        Your safety comes first. On board or at the airport, tell the crew or any member of staff now. Anywhere
        else, call {{VIOLENCE_CONTACT}}.
      ru: >-
        Главное — ваша безопасность. Если вы на борту или в аэропорту, сразу скажите экипажу или любому сотруднику.
        В другом месте звоните {{VIOLENCE_CONTACT}}.
  handoff_large_deal:
    wording:
      en: A booking of this size is handled by a manager.
      ru: Бронированием на такую сумму занимается менеджер.
