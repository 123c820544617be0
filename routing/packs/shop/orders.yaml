# Names no fact, so that any other rules can take it too.
record_kinds:
  order:
    title: Orders
    phrases: |
      order
      ordr
      ordar
      oder
      booking
      reservation
      заказ
      закас
      закоз
      бронь
      бронирование
    stages:
      - {key: processing, title: {en: being prepared, ru: готовится к отправке}}
      - {key: shipped, title: {en: on its way, ru: в пути}}
      - {key: ready, title: {en: ready to collect, ru: готов к выдаче}, phase: ready}
      - {key: delivered, title: {en: delivered, ru: доставлен}, phase: done}
      - {key: cancelled, title: {en: cancelled, ru: отменён}, phase: void}
      - {key: returned, title: {en: returned, ru: возвращён}, phase: void}

phrases:
  order_ask_both:
    title: 'Order: asking for the number and a contact'
    wording:
      en: |-
        Let me look. Please send the order number, and the e-mail or phone number you ordered with.
        ---
        To find the order I need its number and the e-mail or phone on it. Both are in your confirmation.
      ru: |-
        Сейчас проверю. Пришлите, пожалуйста, номер заказа и почту или телефон, на которые он оформлен.
        ---
        Чтобы найти заказ, нужны его номер и почта или телефон. Они есть в подтверждении заказа.
  order_ask_number:
    title: 'Order: asking for the number'
    wording:
      en: |-
        What's the order number? It's in your confirmation.
        ---
        I still need the order number to find it.
      ru: |-
        Подскажите номер заказа, он есть в подтверждении.
        ---
        Без номера заказа найти его не получится.
  order_ask_contact:
    title: 'Order: asking for a contact'
    wording:
      en: |-
        Please send the e-mail or phone number you ordered with, so that we know the order is yours.
        ---
        I still need the e-mail or phone number on the order. Which did you use?
      ru: |-
        Чтобы убедиться, что заказ ваш, пришлите, пожалуйста, почту или телефон, на которые он оформлен.
        ---
        Нужны ещё почта или телефон из заказа. Что вы указывали?
  order_not_found:
    title: 'Order: no match'
    wording:
      en: |-
        I can't find an order with those details. Please check the number and the e-mail or phone, and send them again.
        ---
        Those details don't match an order either. Could you check them against your confirmation?
        ---
        I still can't find it.
      ru: |-
        Заказа с такими данными не нахожу. Проверьте, пожалуйста, номер и почту или телефон и пришлите ещё раз.
        ---
        С этими данными заказ тоже не находится. Сверьте их, пожалуйста, с подтверждением заказа.
        ---
        Найти заказ так и не удалось.
  order_choose:
    title: 'Order: which one'
    wording:
      en: Which order do you mean?
      ru: О каком заказе речь?
  order_processing:
    title: 'Order: being prepared'
    wording:
      en: |-
        Order {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) is being prepared.
        ---
        Order {{ORDER_NUMBER}} is being prepared.
      ru: |-
        Заказ {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) готовится к отправке.
        ---
        Заказ {{ORDER_NUMBER}} готовится к отправке.
  order_shipped:
    title: 'Order: on its way'
    wording:
      en: |-
        Order {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) is on its way.
        ---
        Order {{ORDER_NUMBER}} is on its way.
      ru: |-
        Заказ {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) уже в пути.
        ---
        Заказ {{ORDER_NUMBER}} уже в пути.
  order_ready:
    title: 'Order: ready to collect'
    wording:
      en: |-
        Order {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) is ready to collect.
        ---
        Order {{ORDER_NUMBER}} is ready to collect.
      ru: |-
        Заказ {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) готов к выдаче.
        ---
        Заказ {{ORDER_NUMBER}} готов к выдаче.
  order_delivered:
    title: 'Order: delivered'
    wording:
      en: |-
        Order {{ORDER_NUMBER}} was delivered on {{ORDER_DATE}}.
        ---
        Order {{ORDER_NUMBER}} has been delivered.
      ru: |-
        Заказ {{ORDER_NUMBER}} доставлен {{ORDER_DATE}}.
        ---
        Заказ {{ORDER_NUMBER}} доставлен.
  order_cancelled:
    title: 'Order: cancelled'
    wording:
      en: Order {{ORDER_NUMBER}} has been cancelled.
      ru: Заказ {{ORDER_NUMBER}} отменён.
  order_returned:
    title: 'Order: returned'
    wording:
      en: Order {{ORDER_NUMBER}} has been returned to us.
      ru: Заказ {{ORDER_NUMBER}} возвращён нам.
  order_late:
    title: 'Order: overdue'
    wording:
      en: Order {{ORDER_NUMBER}} should have reached you by {{ORDER_DATE}}, and I apologise that it hasn't.
      ru: Заказ {{ORDER_NUMBER}} должны были доставить {{ORDER_DATE}}. Приносим извинения за задержку.
  order_no_new_date:
    title: 'Order: overdue, and asked about again'
    wording:
      en: I don't have a new date yet, and I don't want to guess one.
      ru: Новой даты у меня пока нет, а называть её наугад не хочу.
  order_expected:
    title: 'Order: the promised date'
    wording:
      en: |-
        It's due by {{ORDER_DATE}}.
        ---
        It's on schedule: you should have it by {{ORDER_DATE}}.
        ---
        The date that we promised still stands: {{ORDER_DATE}}.
      ru: |-
        Ожидаемая дата доставки — {{ORDER_DATE}}.
        ---
        Всё идёт по плану: заказ должен прийти не позже {{ORDER_DATE}}.
        ---
        Обещанная дата в силе: {{ORDER_DATE}}.
  order_tracking:
    title: 'Order: tracking'
    wording:
      en: |-
        Tracking: {{ORDER_TRACKING}}.
        ---
        You can follow it with the tracking number {{ORDER_TRACKING}}.
      ru: |-
        Трек-номер: {{ORDER_TRACKING}}.
        ---
        Отследить заказ можно по номеру {{ORDER_TRACKING}}.
  order_no_tracking:
    title: 'Order: no tracking number'
    wording:
      en: This order has no tracking number so far.
      ru: Трек-номера у этого заказа пока нет.
  ticket_created:
    title: A ticket is made
    wording:
      en: |-
        I've opened request {{TICKET_NUMBER}} for order {{ORDER_NUMBER}}. Our team will answer here {{WHEN}} or sooner.
        ---
        I've opened request {{TICKET_NUMBER}} for you. Expect an answer here {{WHEN}} or sooner.
        ---
        I've opened request {{TICKET_NUMBER}} for you, and our team will answer here.
      ru: |-
        По заказу {{ORDER_NUMBER}} создано обращение № {{TICKET_NUMBER}}. Ответим в этом чате {{WHEN}} или раньше.
        ---
        Создано обращение № {{TICKET_NUMBER}}. Ответим в этом чате {{WHEN}} или раньше.
        ---
        Создано обращение № {{TICKET_NUMBER}}, сотрудник ответит в этом чате.
