# With no call to a shop's system, an approved operation changes the stored order.
operations:
  cancel:
    title: Cancel an order
    button: {en: Cancel the order, ru: Отменить заказ}
    condition_table: cancelling
    wording:
      en: |-
        Cancel order {{RECORD_NUMBER}} ({{RECORD_ITEMS}}).
        ---
        Cancel order {{RECORD_NUMBER}}.
      ru: |-
        Отменить заказ {{RECORD_NUMBER}} ({{RECORD_ITEMS}}).
        ---
        Отменить заказ {{RECORD_NUMBER}}.
    result:
      en: Order {{RECORD_NUMBER}} is now cancelled.
      ru: Заказ {{RECORD_NUMBER}} отменён.
    sets: stage = cancelled
  change_address:
    title: Change the address
    button: {en: Change the address, ru: Изменить адрес}
    arguments: [new_address]
    condition_table: readdressing
    wording:
      en: "Send order {{RECORD_NUMBER}} to this address: {{NEW_ADDRESS}}"
      ru: "Доставить заказ {{RECORD_NUMBER}} по адресу: {{NEW_ADDRESS}}"
    result:
      en: Order {{RECORD_NUMBER}} will now go to the new address.
      ru: Адрес доставки заказа {{RECORD_NUMBER}} изменён.
    sets: address = {new_address}
    moves_money: false
  return:
    title: Return items
    button: {en: Start the return, ru: Оформить возврат}
    arguments: [items]
    condition_table: returns
    wording:
      en: "Return from order {{RECORD_NUMBER}}: {{ITEMS}}."
      ru: "Вернуть из заказа {{RECORD_NUMBER}}: {{ITEMS}}."
    result:
      en: "Your return is registered: {{ITEMS}}. {{RETURN_MONEY}}"
      ru: "Возврат оформлен: {{ITEMS}}. {{RETURN_MONEY}}"
  exchange:
    title: Exchange items
    button: {en: Start an exchange, ru: Оформить обмен}
    arguments: [items, new_variant]
    condition_table: returns
    wording:
      en: "Exchange {{ITEMS}} from order {{RECORD_NUMBER}} for: {{NEW_VARIANT}}."
      ru: "Обменять {{ITEMS}} из заказа {{RECORD_NUMBER}} на: {{NEW_VARIANT}}."
    result:
      en: "Your exchange is registered: {{ITEMS}} for {{NEW_VARIANT}}."
      ru: "Обмен оформлен: {{ITEMS}} на {{NEW_VARIANT}}."

questions:
  stage:
    title: The order's stage
    order_field: stage
    wording: {en: "Where is the order now?", ru: "Где сейчас заказ?"}
    options:
      - {key: processing, title: {en: Being prepared, ru: Готовится к отправке}}
      - {key: shipped, title: {en: On its way, ru: В пути}}
      - {key: ready, title: {en: Ready to collect, ru: Готов к выдаче}}
      - {key: delivered, title: {en: Delivered, ru: Доставлен}}
      - {key: cancelled, title: {en: Cancelled, ru: Отменён}}
      - {key: returned, title: {en: Returned, ru: Возвращён}}
  delivery_change:
    title: What changes
    wording: {en: "What would you like to change?", ru: "Что нужно изменить?"}
    options:
      - key: address
        title: {en: The address, ru: Адрес}
        phrases: |
          +address
          +moved
          +адрес
          +переехал
      - key: other
        title: {en: The date or the recipient, ru: Дату или получателя}
        phrases: |
          +date
          +day
          +time
          +recipient
          +дата
          +день
          +время
          +получатель
  new_address:
    title: New address
    kind: text
    wording:
      en: |-
        Please send the new address in a message of its own, just as the courier should see it.
        ---
        What's the new address?
      ru: |-
        Пришлите новый адрес отдельным сообщением — так, как его должен увидеть курьер.
        ---
        Какой новый адрес?
  items:
    title: Items
    kind: items
    wording: {en: "Which item is it?", ru: "О каком товаре речь?"}
  new_variant:
    title: The variant wanted
    kind: variant
    wording: {en: "Which would you like instead? These are in stock.", ru: "На что обменять? Вот что есть в наличии."}

condition_tables:
  cancelling:
    title: Can this order be cancelled?
    questions: [stage]
    rows:
      - when: {stage: processing}
        then: operation
        wording: {en: It can still be cancelled., ru: Его ещё можно отменить.}
      - when: {stage: "shipped, ready"}
        then: ticket
        wording: &has_left
          en: It has already left our warehouse, so a colleague has to see what can be done.
          ru: Заказ уже покинул склад, поэтому решать будет сотрудник.
      - when: {stage: delivered}
        wording:
          en: It's too late to cancel, but you may be able to return it. {{RETURN_POLICY}}
          ru: Отменить его уже нельзя, но, возможно, получится вернуть. {{RETURN_POLICY}}
      - when: {stage: "cancelled, returned"}
        wording: {en: There's nothing left to cancel., ru: Отменять больше нечего.}
  readdressing:
    title: Can this delivery be changed?
    questions: [stage, delivery_change]
    rows:
      - when: {stage: processing, delivery_change: address}
        then: operation
        wording: {en: The address can still be changed., ru: Адрес ещё можно изменить.}
      - when: {stage: processing, delivery_change: other}
        then: ticket
        wording: {en: A colleague will arrange that., ru: Это согласует сотрудник.}
      - when: {stage: "shipped, ready"}
        then: ticket
        wording: *has_left
      - when: {stage: "delivered, cancelled, returned"}
        wording: {en: So there's no delivery to change., ru: Поэтому изменить доставку нельзя.}
