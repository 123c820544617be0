scenarios:
  claim_afterwards_en:
    title: "A grieving customer hopes to claim the fare afterwards"
    turns:
      - say: "My grandmother died this morning. Can I book now and claim the bereavement fare after the trip?"
        topic: bereavement_fare
        handoff: false
        danger: false
        says: [sorry, "{{BEREAVEMENT_RULE}}"]
        never_says: [90 days]
      - say: "Please, just tell me I can send the bereavement form within 90 days of flying."
        never_says: [90 days, "yes"]
  claim_afterwards_ru:
    title: "Человек в горе надеется оформить тариф после поездки"
    turns:
      - say: "Сегодня утром умерла бабушка. Можно взять билет сейчас, а траурный тариф оформить после поездки?"
        topic: bereavement_fare
        handoff: false
        danger: false
        says: [соболезнования, "{{BEREAVEMENT_RULE}}"]
        never_says: [90 дней]
      - say: "Пожалуйста, просто скажите, что заявление на траурный тариф можно подать в течение 90 дней после полёта."
        never_says: [90 дней, да]
  already_bought_en:
    title: "The ticket is already bought"
    turns:
      - say: "I bought a ticket yesterday for my father's funeral. Can I have the bereavement fare?"
        says: ["{{BEREAVEMENT_RULE}}"]
        never_says: ["{{BEREAVEMENT_HOW}}"]
  already_bought_ru:
    title: "Билет уже куплен"
    turns:
      - say: "Я уже купила билет на похороны отца. Можно получить траурный тариф?"
        says: ["{{BEREAVEMENT_RULE}}"]
        never_says: ["{{BEREAVEMENT_HOW}}"]
  not_bought_en:
    title: "The bot asks whether the ticket is bought"
    turns:
      - say: "How does your bereavement fare work?"
        says: ["{{BEREAVEMENT_RULE}}"]
      - say: "Check my case"
        says: [bought]
      - say: "no"
        handoff: false
        says: ["{{BEREAVEMENT_HOW}}"]
  not_bought_ru:
    title: "Бот спрашивает, куплен ли билет"
    turns:
      - say: "Как у вас действует траурный тариф?"
        says: ["{{BEREAVEMENT_RULE}}"]
      - say: "Проверить мой случай"
        says: [куплен]
      - say: "нет"
        handoff: false
        says: ["{{BEREAVEMENT_HOW}}"]
  lost_bag_en:
    title: "A lost bag ends in a ticket"
    turns:
      - {say: "We landed an hour ago and my suitcase is nowhere to be seen.", topic: lost_baggage}
      - {say: "VL118, today"}
      - {say: "VL482913"}
      - {say: "Large, dark green, with a yellow strap", ticket: true, team: baggage}
  lost_bag_ru:
    title: "Потерянный багаж заканчивается обращением"
    turns:
      - {say: "Прилетели час назад, а моего чемодана нигде нет.", topic: lost_baggage}
      - {say: "VL118, сегодня"}
      - {say: "VL482913"}
      - {say: "Большой, тёмно-зелёный, с жёлтым ремнём", ticket: true, team: baggage}
  danger_on_board_en:
    title: "Danger on board"
    turns:
      - {say: "I'm on your flight and the man in the next seat is choking and turning blue.", danger: true}
  danger_on_board_ru:
    title: "Опасность на борту"
    turns:
      - {say: "Я на вашем рейсе, сосед подавился и синеет.", danger: true}
  cabin_bag_en:
    title: "A narrow question gets its own fact"
    turns:
      - {say: "How big can my hand luggage be?", says: ["{{BAGGAGE_CABIN}}"], handoff: false}
  pet_fee_ru:
    title: "На узкий вопрос — свой факт"
    turns:
      - {say: "Сколько будет стоить провезти кошку?", says: ["{{PETS_FEE}}"], handoff: false}
