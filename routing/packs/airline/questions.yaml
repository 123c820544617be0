questions:
  ticket_bought:
    title: Ticket bought
    wording:
      en: Has the ticket been bought yet?
      ru: Билет уже куплен?
    options:
      - key: "yes"
        title: {en: Already bought, ru: Уже куплен}
        phrases: |
          bought
          already booked
          already paid
          already flew
          I flew
          we flew
          already flown
          уже купил
          уже куплен
          уже оплатил
          уже взял
          уже слетал
          уже летал
      - key: "no"
        title: {en: Not yet, ru: Ещё нет}
        phrases: |
          haven't booked
          not booked
          no ticket yet
          before I buy
          before I book
          ещё не купил
          ещё не покупал
          пока не купил
          пока не покупал
          билета нет
  flight:
    title: Flight and date
    kind: text
    wording:
      en: Which flight were you on, and on what date?
      ru: Каким рейсом и какого числа вы летели?
  bag_tag:
    title: Bag tag
    kind: text
    wording:
      en: What's the number on your bag tag? It's on the sticker you got at bag drop.
      ru: Какой номер на багажной бирке? Он есть на наклейке, которую выдали при сдаче багажа.
  bag_description:
    title: The bag, and any damage
    kind: text
    wording:
      en: What does the bag look like? If it's damaged, tell me how.
      ru: Как выглядит багаж? Если он повреждён, опишите, как именно.

condition_tables:
  bereavement:
    title: Can the bereavement fare still be requested?
    questions: [ticket_bought]
    rows:
      - when: {ticket_bought: "no"}
        wording:
          en: "You can still ask for the bereavement fare, so please don't buy the ticket yet. {{BEREAVEMENT_RULE}} {{BEREAVEMENT_HOW}}"
          ru: "Вы ещё можете запросить траурный тариф, поэтому пока не покупайте билет. {{BEREAVEMENT_RULE}} {{BEREAVEMENT_HOW}}"
      - when: {ticket_bought: "yes"}
        wording:
          en: "I'm afraid this ticket doesn't qualify. {{BEREAVEMENT_RULE}}"
          ru: "К сожалению, к этому билету применить тариф нельзя. {{BEREAVEMENT_RULE}}"
