topics:
  order_status: {title: {en: Where my order is, ru: Где мой заказ}}
  delivery_info: {title: {en: Delivery terms, ru: Условия доставки}}
  payment_methods: {title: {en: Ways to pay, ru: Способы оплаты}}
  return_policy: {title: {en: Returns and exchanges, ru: Возврат и обмен}, description: asks the rules}
  warranty: {title: {en: Warranty and repair, ru: Гарантия и ремонт}}
  product_question: {title: {en: A product, ru: Вопрос о товаре}}
  contacts_hours: {title: {en: Contacts and hours, ru: Контакты и часы работы}}
  promotions: {title: {en: Current promotions, ru: Акции и промокоды}}
  cancel_order: {title: {en: Cancel an order, ru: Отменить заказ}}
  change_address:
    title: {en: Change a delivery, ru: Изменить доставку}
    description: new address, delivery date or recipient
  item_problem:
    title: {en: "A wrong, missing or damaged item", ru: Проблема с полученным товаром}
    description: arrived wrong or damaged
  payment_failed: {title: {en: A payment problem, ru: Проблема с оплатой}}
  refund_status: {title: {en: Where my refund is, ru: Где деньги за возврат}, description: already agreed}
