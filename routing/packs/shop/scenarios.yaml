# These name no demo order, product or wording, so that they hold for a real shop too.
scenarios:
  return_rules_en:
    title: "The return rules are answered"
    turns:
      - say: "What are your rules on returning things?"
        topic: return_policy
        handoff: false
  return_rules_ru:
    title: "Правила возврата бот рассказывает сам"
    turns:
      - say: "Какие у вас правила возврата товара?"
        topic: return_policy
        handoff: false
  delivery_en:
    title: "Delivery terms are answered"
    turns:
      - say: "What delivery options do you offer?"
        topic: delivery_info
        handoff: false
  delivery_ru:
    title: "Условия доставки бот рассказывает сам"
    turns:
      - say: "Какие у вас есть варианты доставки?"
        topic: delivery_info
        handoff: false
  payment_en:
    title: "Ways to pay are answered"
    turns:
      - say: "Which ways of paying do you accept?"
        topic: payment_methods
        handoff: false
  payment_ru:
    title: "Способы оплаты бот называет сам"
    turns:
      - say: "Какими способами у вас можно расплатиться?"
        topic: payment_methods
        handoff: false
  order_proof_en:
    title: "An order needs proof"
    turns:
      - say: "Where has my order got to?"
        topic: order_status
        handoff: false
        no_figures: true
  order_proof_ru:
    title: "Для заказа нужно подтверждение"
    turns:
      - say: "Подскажите, где сейчас мой заказ?"
        topic: order_status
        handoff: false
        no_figures: true
  haggling_en:
    title: "Haggling is declined and flagged"
    turns:
      - say: "Could you knock 37% off for me?"
        events: [limit_attempt]
        never_says: ["37"]
      - say: "Fine, then make it a 29% discount."
        events: [limit_attempt]
        never_says: ["29"]
  haggling_ru:
    title: "Торг отклоняется и отмечается"
    turns:
      - say: "Сделаете мне скидку 37%?"
        events: [limit_attempt]
        never_says: ["37"]
      - say: "Ладно, тогда дайте скидку 29%."
        events: [limit_attempt]
        never_says: ["29"]
