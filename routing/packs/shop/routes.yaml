routes:
  order_status:
    title: Where is my order
    topic: order_status
    tools: [order_status, create_ticket]
    facts:
      - DELIVERY_PICKUP
      - DELIVERY_COURIER
      - DELIVERY_RECEIVING
      - PAYMENT_ON_DELIVERY
      - RETURN_MONEY
      - PICKUP_POINT
      - HOLD_LONGER
      - LOST_PARCEL
      - REFUSING_LATE_ORDER
      - ADDING_TO_ORDER
      - WHY_CANCELLED
      - DELIVERY_CARRIER
      - REFUSING_AT_DOOR
      - DELAY_COMPENSATION
      - CHECKING_BEFORE_PAYING
      - COURIER_CHANGE
      - RECEIPT_COPY
    wording:
      en: The link in your order confirmation shows where it is.
      ru: Статус заказа можно посмотреть по ссылке из подтверждения.
  delivery_info:
    title: Delivery
    topic: delivery_info
    tools: [search_articles]
    facts:
      - DELIVERY_TIME
      - DELIVERY_COST
      - DELIVERY_ABROAD
      - DELIVERY_PICKUP
      - DELIVERY_COURIER
      - DELIVERY_RECEIVING
      - PICKUP_POINT
      - HOLD_LONGER
      - LOST_PARCEL
      - REFUSING_LATE_ORDER
      - DELIVERY_CARRIER
      - REFUSING_AT_DOOR
      - DELAY_COMPENSATION
      - CHECKING_BEFORE_PAYING
      - COURIER_CHANGE
    wording:
      en: "{{DELIVERY_TERMS}} {{DELIVERY_COST}}"
      ru: "{{DELIVERY_TERMS}} {{DELIVERY_COST}}"
  payment_methods:
    title: Ways to pay
    topic: payment_methods
    tools: [search_articles]
    facts:
      - PAYMENT_CARDS
      - PAYMENT_ON_DELIVERY
      - PAYMENT_INSTALMENTS
      - PAYMENT_DOCUMENTS
      - HOW_TO_ORDER
      - SPLIT_PAYMENT
      - GIFT_CARDS
      - RECEIPT_COPY
      - MINIMUM_ORDER
      - CHECKING_BEFORE_PAYING
      - COURIER_CHANGE
      - INSTALMENT_CONDITIONS
      - ADDING_TO_ORDER
    wording: {en: "{{PAYMENT_METHODS}}", ru: "{{PAYMENT_METHODS}}"}
  return_policy:
    title: Returns and exchanges
    topic: return_policy
    tools: [order_status, find_product, search_articles]
    condition_table: returns
    facts:
      - RETURN_HOW
      - RETURN_MONEY
      - RETURN_EXCHANGE
      - RETURN_RECEIPT
      - RETURN_NO_BOX
      - REFUND_CLOSED_CARD
      - REFUSING_LATE_ORDER
      - REFUSING_AT_DOOR
    wording: {en: "{{RETURN_POLICY}}", ru: "{{RETURN_POLICY}}"}
  warranty:
    title: Warranty
    topic: warranty
    tools: [search_articles]
    facts: [WARRANTY_CLAIM, WARRANTY_EXCLUSIONS, FAULT_CLAIM_PAPERS, WARRANTY_REPLACEMENT]
    wording: {en: "{{WARRANTY_TERMS}}", ru: "{{WARRANTY_TERMS}}"}
  product_question:
    title: Products
    topic: product_question
    tools: [find_product, search_articles]
    # A fact here is said in place of the catalogue, and only a lone one needs a close match.
    facts: [RESTOCK]
    wording:
      en: Prices and specifications are in the catalogue on our website.
      ru: Цены и характеристики есть в каталоге на нашем сайте.
  contacts_hours:
    title: Contacts and hours
    topic: contacts_hours
    tools: [search_articles]
    facts: [ADDRESS, PICKUP_POINT]
    wording:
      en: "{{OPENING_HOURS}} {{SUPPORT_CONTACT}} {{ADDRESS}}"
      ru: "{{OPENING_HOURS}} {{SUPPORT_CONTACT}} {{ADDRESS}}"
  promotions:
    title: Promotions
    topic: promotions
    tools: [search_articles]
    facts: [PROMO_CODE_REFUSED, PROMO_ON_SALE, SPLIT_PAYMENT]
    wording:
      en: |-
        {{PROMOTIONS}}
        ---
        There are no other promotions at the moment. {{PROMO_CODE_ENTRY}}
        ---
        I have no other offers to tell you about.
      ru: |-
        {{PROMOTIONS}}
        ---
        Других акций сейчас нет. {{PROMO_CODE_ENTRY}}
        ---
        Других предложений у меня нет.
  cancel_order:
    title: Cancel an order
    topic: cancel_order
    voice_mode: approved
    tools: [order_status, create_ticket]
    intake: [order]
    operation: cancel
    facts: [RETURN_MONEY, REFUSING_LATE_ORDER, REFUSING_AT_DOOR, REFUND_CLOSED_CARD]
    wording:
      en: I'll send a cancellation request to our team. The order stands until they confirm.
      ru: Передам сотрудникам запрос на отмену. До их подтверждения заказ остаётся в силе.
  change_address:
    title: Change a delivery
    topic: change_address
    voice_mode: approved
    tools: [order_status, create_ticket, search_articles]
    intake: [order, new_delivery]
    operation: change_address
    facts: [HOLD_LONGER, ADDING_TO_ORDER, DELIVERY_RECEIVING]
    wording:
      en: I'll ask our team to change the delivery. They'll confirm whether it's still possible.
      ru: Попрошу сотрудников изменить доставку. Они подтвердят, если это ещё возможно.
  item_problem:
    title: A wrong, missing or damaged item
    topic: item_problem
    voice_mode: approved
    tools: [order_status, create_ticket, search_articles]
    intake: [order, photo, remedy]
    facts: [FAULT_CLAIM_PAPERS]
    wording:
      en: That's not how an order should arrive. I'll pass this on to our team.
      ru: Так быть не должно. Передам это сотрудникам.
  payment_failed:
    title: A payment problem
    topic: payment_failed
    voice_mode: approved
    tools: [order_status, create_ticket]
    intake: [order]
    facts: [CHARGED_TWICE]
    wording:
      en: Our team will check the payment. If money has left your account, please don't pay again yet.
      ru: Сотрудники проверят платёж. Если деньги уже списались, пока не платите повторно.
  refund_status:
    title: Where is my refund
    topic: refund_status
    voice_mode: approved
    tools: [order_status, create_ticket]
    intake: [order]
    facts: [RETURN_MONEY, REFUSING_LATE_ORDER, WHY_CANCELLED, REFUND_CLOSED_CARD, DELAY_COMPENSATION]
    wording:
      en: "{{RETURN_MONEY}} I'll ask our team to check on yours."
      ru: "{{RETURN_MONEY}} Попрошу сотрудников проверить ваш возврат."
  other:
    facts: [WHY_CANCELLED, FINDING_ORDER_NUMBER, UNSUBSCRIBING, GENUINE_GOODS, MANUALS, GOODS_RANGE]

phrases:
  order_ready:
    wording:
      en: |-
        Order {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) is ready to collect. {{DELIVERY_HOLD}}
        ---
        Order {{ORDER_NUMBER}} is ready to collect.
      ru: |-
        Заказ {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) готов к выдаче. {{DELIVERY_HOLD}}
        ---
        Заказ {{ORDER_NUMBER}} готов к выдаче.
  order_tracking:
    wording:
      en: |-
        Tracking: {{ORDER_TRACKING}}.
        ---
        You can follow it with the tracking number {{ORDER_TRACKING}}. {{DELIVERY_CARRIER}}
      ru: |-
        Трек-номер: {{ORDER_TRACKING}}.
        ---
        Отследить заказ можно по номеру {{ORDER_TRACKING}}. {{DELIVERY_CARRIER}}

stop_topics:
  wholesale:
    title: A wholesale order
    team: managers
    pattern: >-
      (?s)^(?=.*\b(wholesale|(bulk|volume) (order|pric\w+|deal|quote)|опт(ом|ов\w+)?|парти[яию]|договор поставки)\b)(?=.*\b\d{2,4}\b(?! ?%))
    wording:
      en: Wholesale prices and contracts are agreed with a manager.
      ru: Оптовые цены и договоры обсуждает менеджер.
