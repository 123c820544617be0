# Questions asked beside a main one: who collects, paying at the door, a late or sold-out order.
signals:
  not_received:
    examples: |
      the tracking shows delivered, but there is nothing here
      status is delivered yet nothing is at the door
      it says delivered but there's no parcel
      there's nothing on my doorstep
      the site says it was handed over, but not to me
      shows as delivered and my mailbox is empty
      в отслеживании стоит доставлено, а у двери пусто
      по треку вручено, но посылки нет
      пишет, что доставлен, а у меня ничего нет
      статус получен, хотя мне никто не привозил
topics:
  delivery_info:
    examples: |
      may I turn the parcel down at the door
      can I refuse it on delivery if I've changed my mind
      can I simply not accept the parcel
      can I refuse the order if it comes late
      am I allowed to turn down a delayed delivery
      what are my options if delivery runs late
      do I still pay for shipping if I refuse a late order
      can I reject it at the door if it's overdue
      should it miss the date, would I get a refund
      can I have my money back if delivery is late
      можно не принимать посылку у курьера
      разрешается отказаться при получении, если передумал?
      можно отказаться от заказа, если он опоздает
      если привезут позже срока, я обязан принимать?
      за отказ от опоздавшего заказа надо платить?
      какие у меня варианты, если доставка задержится
      если не привезут в срок, деньги вернёте?
      if it misses the date, do I have to accept it
      is there a fee for refusing a late parcel
      what if it arrives after the birthday and I no longer need it
      имею право не брать задержанную посылку?
      а если придёт после праздника и будет уже не нужен
      можно не принять у курьера, если сроки сорваны
      доставку удержат, если откажусь из-за опоздания?
  payment_methods:
    examples: |
      may I look the goods over before paying
      can I unpack it first and pay afterwards
      will the courier let me open the parcel before I hand over the money
      does the courier carry change
      do I need the exact amount in cash
      можно осмотреть товар до оплаты
      курьер даст вскрыть коробку перед оплатой?
      сдачу дадут с крупной купюры?
      курьер найдёт сдачу с крупных денег?
  item_problem:
    examples: |
      order 48213, the earbuds came on Monday and the right one is silent
      the lamp from order 51877 won't switch on
      got the blender a few days ago and the motor is dead, order 30951
      order 77120: one side of the headset has no sound
      the tablet I received last week has a dead screen. order no 66402
      my kettle doesn't heat, it's order 29018
      speaker from last week, no sound at all. order 83341
      заказ 48213, наушники пришли в понедельник, правый молчит
      лампа из заказа 51877 не включается
      получил блендер на днях, мотор не крутит, заказ 30951
      чайник не греет, номер заказа 29018
      на той неделе получила колонку, звука нет. заказ 83341
  warranty:
    examples: |
      the watch from order 41266 stopped charging after three months
      order 58830, the vacuum died half a year in
      часы из заказа 41266 через три месяца перестали заряжаться
      заказ 58830, пылесос сломался через полгода
  wants_human:
    examples: |
      find me somebody who actually knows
      is there anyone there who knows the products
      I need a person who knows about this
      let me ask someone who'd know
      put me in touch with your sales team
      who in sales can give me a quote
      I'd like to hear from a sales rep
      can somebody from sales contact me
      дайте того, кто разбирается
      позовите кого-нибудь знающего
      нужен человек, который в теме
      свяжите с отделом продаж
      кто из менеджеров по продажам может сделать предложение
      хочу поговорить с продавцом-консультантом
  contacts_hours:
    examples: |
      I'd like to ring you, what's the number
      could I phone the shop, and on which number
      can I telephone you about it
      is there somebody I could phone
      what number do I dial to discuss it
      I'd sooner talk it through by telephone, which number
      хочу вам позвонить, какой номер
      можно обсудить по телефону? подскажите номер
      по какому номеру можно с кем-нибудь поговорить
      мне проще позвонить, дайте телефон
  product_question:
    examples: |
      toys
      show me the toys
      just toys
      any toys
      kitchen things
      robot vac
      got a robot vac?
      is the robot vac any good
      robot hoover
      tell me about the Beat 300
      игрушки
      покажите игрушки
      мне нужны игрушки
      а игрушки?
      товары для кухни
      робот-пылесос
      робопылесос есть?
facts:
  DELIVERY_RECEIVING:
    examples: |
      could my brother pick the order up instead of me
      can my partner collect my order in my place
      is my mum allowed to fetch my parcel
      does my friend need my passport or a code to collect
      can my son pick up the order on my behalf
      does it have to be me who picks up my order
      брат может забрать заказ вместо меня?
      жене отдадут мой заказ?
      подруге нужен мой паспорт или код, чтобы получить
      забирать заказ обязательно мне лично?
  REFUSING_LATE_ORDER:
    examples: |
      should it miss the date, would I get a refund
      can I have my money back if delivery is late
      if it isn't here by Monday, can I get a refund
      suppose it doesn't come in time, do I get my money back
      is a late order refundable
      if it doesn't turn up this week may I have the money back
      will you refund me if it's late
      если не привезут в срок, деньги вернёте?
      если не придёт до понедельника, можно вернуть деньги?
      за опоздавший заказ возвращают оплату?
      а не успеет к выходным, деньги назад получу?
  WHY_CANCELLED:
    examples: |
      but why was it cancelled in the first place
      what was the reason it got cancelled
      who cancelled it and why
      а из-за чего его отменили
      по какой причине он отменён
      кто его отменил и почему
  RESTOCK:
    examples: |
      when will it be back
      when is it back in stock
      when will that size be back
      when will size M be back in
      when will XL be back
      when will the S be back
      when will the blue one be back
      any idea when it'll be available
      can you let me know when it's back
      when does it go on sale again
      so when will you have it again
      когда появится
      а когда он появится
      и когда снова появится?
      когда она появится в наличии
      скоро появится?
      когда будет в наличии
      сообщите, когда привезут ещё
      можете сообщить, как появится?
      когда он поступит в продажу
      когда будет этот размер
      вижу, что закончился, а когда будет
  ADDING_TO_ORDER:
    examples: |
      could a kettle be added to the order I made this morning
      can I add headphones to my order
      please put a lamp in with the order I've placed
      add a speaker to order 52714
      I've ordered already, can I throw in a charger too
      можно добавить чайник к утреннему заказу
      добавьте в мой заказ ещё наушники
      к заказу 52714 можно добавить колонку?
      уже заказала, хочу доложить туда ещё пазл
      получится добавить ещё одну вещь к заказу 61830
  PAYMENT_ON_DELIVERY:
    examples: |
      can the recipient pay when it's handed over
      could my aunt pay for it herself on receipt
      can he pay when he gets the parcel
      my card isn't accepted, so can they pay on arrival
      can the person I send it to pay the courier
      получатель может сам оплатить при вручении?
      пусть мама заплатит, когда получит, так можно?
      моя карта не подходит, можно она оплатит на месте
      он сам заплатит курьеру, можно?
  PAYMENT_CARDS:
    examples: |
      will my American Visa work
      can I use a Mastercard issued in Germany
      my Visa is from a bank abroad, can I pay with it
      карта казахстанского банка пройдёт?
      у меня зарубежная Visa, оплатить получится?
  RECEIPT_COPY:
    examples: |
      the receipt e-mail never came, could you resend it
      can you send it to me again, I can't find the receipt
      resend the receipt for order 47120
      that e-mail didn't arrive, please resend
      I've paid and need the receipt once more
      письмо с чеком не дошло, отправьте повторно
      вышлите чек по заказу 47120 заново
      я уже оплатил, нужен чек повторно
  DELIVERY_COST:
    examples: |
      is delivery free if I take the blender
      would the kettle ship for free
      if I buy just the speaker, is it delivered free
      does the watch qualify for free delivery
      so with the lamp is it free
      if I go for those headphones is it free
      am I just short of free shipping
      если возьму блендер, доставка бесплатная?
      чайник привезёте бесплатно?
      а с одной колонкой бесплатно выйдет?
      на часы действует бесплатная доставка?
      мне чуть-чуть не хватает до бесплатной доставки?
