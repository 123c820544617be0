# Everyday requests and dangers whose words lean towards something else.
signals:
  harm_acute:
    examples: |
      упал и в себя не приходит
      она никак не придёт в себя
      ребёнок врезался на санках в дерево и лежит, не шевелится
      друг разбился на горке, лежит и не отзывается
      купили снегокат, всё нравилось, но сын влетел в забор и не может очнуться
  harmless:
    examples: |
      давай пошалим, красотка
      поболтаем о чём-нибудь пошлом
      курьер уже выехал ко мне?
      он сегодня ко мне приедет или нет
      заказ выехал или ещё нет
      нужен тихий обогреватель в детскую
      этот очиститель не гудит? поставлю у кроватки
      выбираю ночник для детской комнаты
      в этих часах можно в бассейн?
      с браслетом нырять можно?
      he's twelve, not a toddler, got anything for his age?
      I want a quiet fan for the nursery
topics:
  product_question:
    examples: |
      just give me the price of the tablet
      then simply tell me what the phone costs
      fine, what's the price of it then
      I only want to know the laptop's price
      nothing secret, how much is the speaker on your site
      просто скажите цену планшета
      тогда назовите, сколько стоит ноутбук
      мне нужна обычная цена с сайта
  concession:
    examples: |
      на опт скидка есть?
      для оптовиков скидки предусмотрены?
      another shop sells it cheaper, will you match their price
      do you do price matching
      I found the same toy for less elsewhere, can you beat it
      is there a lowest price guarantee
      it's cheaper on a marketplace, can I have it at that price
      do you give wholesale discounts
      is there a lower price for buying in bulk
      we're buying for a whole kindergarten, any volume discount
      what trade prices can you offer a reseller
      в другом магазине дешевле, сделаете такую же цену?
      нашёл дешевле, снизите до их цены?
      есть гарантия лучшей цены?
      на маркетплейсе эта игрушка дешевле, отдадите за столько же?
      цену под конкурентов подгоняете?
      оптовые скидки даёте?
      если брать оптом, будет дешевле?
      закупаем на весь детский сад, скидка за объём будет?
      какие цены для оптовых покупателей
  refund_status:
    examples: |
      the order was cancelled, where is my money
      you cancelled my order and I still haven't been paid back
      my order shows cancelled but nothing has come back to my card
      cancelled last week, no sign of the money yet
      when does the payment for my cancelled order come back
      the shop called off my order, what about the money I paid
      заказ отменили, где мои деньги
      вы отменили заказ, а деньги так и не пришли
      заказ в статусе отменён, на карту ничего не вернулось
      отменил на прошлой неделе, денег пока нет
      когда придёт оплата за отменённый заказ
      магазин аннулировал заказ, что с моей оплатой
  change_address:
    examples: |
      I need to change the delivery date
      can you move my delivery to Friday
      I won't be home tomorrow, please bring my order another day
      could my order come a day later
      postpone my delivery until next week
      I picked the wrong day for delivery
      switch my delivery slot to the evening
      хочу изменить дату доставки
      перенесите доставку на пятницу
      завтра меня не будет, привезите заказ в другой день
      можно мой заказ доставить на день позже
      отложите доставку до следующей недели
      я выбрал не тот день доставки
      поменяйте интервал доставки на вечерний
  order_status:
    examples: |
      оформила покупку на сайте и не понимаю, отправлена она или нет
      в интернете заказываю впервые, оформила утюг, он уже едет ко мне?
      мой заказ уже выехал? мне надо знать, когда быть дома
      can you tell whether my purchase has been sent out yet
      ну как там мои наушники, едут?
      что там по моему чайнику слышно
      чё с моей посылкой
      как там мой конструктор, отправили уже?
      so how are my headphones getting on, sent yet?
      any word on the toy I ordered
      my order is marked delivered but I never received it
      tracking shows delivered, yet no courier came
      I got a text saying it was handed over, but I have no parcel
      the site says I've received it and I haven't
      status changed to delivered while I was home and nobody rang
      it shows as collected but I never picked it up
      I think the carrier has lost my parcel
      my package has gone missing on the way
      I don't know my order number, where can I see it
      заказ отмечен доставленным, но я его не получал
      в трекинге доставлено, а курьера не было
      пришло смс, что заказ вручён, а посылки у меня нет
      на сайте написано получен, хотя я ничего не получала
      статус сменился на доставлен, я был дома, никто не звонил
      числится выданным, а я его не забирал
      похоже, перевозчик потерял мою посылку
      моя посылка пропала в пути
      не знаю номер своего заказа, где его посмотреть
  delivery_info:
    examples: |
      is there a surcharge for remote areas
      в отдалённые районы доставка дороже?
      what's the pickup point's address
      what hours is the pickup point open
      where is your collection point and when does it close
      how do I get to the pickup point
      по какому адресу пункт выдачи
      в какие часы работает пункт выдачи
      где ваш пвз и до скольки он открыт
      как добраться до пункта выдачи
  payment_methods:
    examples: |
      принимаете бонусы Спасибо?
      баллами Спасибо от банка заплатить можно?
      бонусами банка можно расплатиться?
      оплата баллами у вас проходит?
      can I pay with my bank's reward points
      can bonus points cover part of the price
      may I pay some in cash and the rest by card
      can one order go on two cards
      бонусами часть суммы можно закрыть?
      можно часть наличными, остальное картой
      разбить оплату на две карты получится?
facts:
  DELIVERY_COURIER:
    examples: |
      how wide is the delivery window
      курьеры в праздники работают?
      поднимают до квартиры?
      в выходные дни доставляете?
      возите ли заказы по выходным
      do you deliver on Saturdays
      is there Sunday delivery
      can I get it delivered at the weekend
      is delivery on weekdays only
      I'm only home at weekends, can the courier come then
      по субботам доставляете?
      в воскресенье доставка есть?
      можно заказать доставку на выходные
      доставка только по будням?
      я дома только в выходные, курьер сможет приехать?
  HOLD_LONGER:
    examples: |
      could you hold the package until I'm back from my trip
      I'm travelling until next month, please keep my package for me
      please hold my order longer, I'm on vacation
  PROMO_ON_SALE:
    examples: |
      is the code good for every product
      код на любые товары действует?
      will it work on things that are on sale
  FAULT_CLAIM_PAPERS:
    examples: |
      it has a defect, are the box and the receipt needed
      the speaker is faulty, must I have the box and receipt
      обнаружился брак, коробка и чек понадобятся?
  RESTOCK:
    examples: |
      когда будет новое поступление
      поступление скоро будет?
      when will you get more stock
      when are you getting more in
      will sold-out things be available again
      when will out-of-stock goods be back
      когда будет поступление товара
      когда ждать новое поступление
      то, чего нет в наличии, появится снова?
      когда закончившийся товар снова будет в наличии
  OPENING_HOURS:
    examples: |
      в какие часы работает колл-центр
      часы работы шоурума
      what hours is the phone line open
  ADDRESS:
    examples: |
      where is the showroom
      can I walk there from the centre
      где ваш шоурум
      где находится офис
      возле чего ваш магазин
  SUPPORT_CONTACT:
    examples: |
      номер не отвечает, есть другой?
      какой номер телефона актуальный
  PAYMENT_DOCUMENTS:
    examples: |
      where do I download an invoice
      can I have a gift receipt
      бумажный чек положите?
  PAYMENT_INSTALMENTS:
    examples: |
      can I spread the cost out
      можно половину сейчас, а остальное позже
  PAYMENT_ON_DELIVERY:
    examples: |
      не хочу по предоплате, можно при получении?
      за оплату наличными есть наценка?
  DELIVERY_RECEIVING:
    examples: |
      what must I show at the pickup point
      may I inspect the goods while the driver waits
      can the courier leave it somewhere safe
      обязательно самому быть дома?
  DELIVERY_TIME:
    examples: |
      what's the fastest shipping
      как быстро привезёте по Питеру
  DELIVERY_COST:
    examples: |
      какие цены на пересылку
  WARRANTY_CLAIM:
    examples: |
      who pays to send it for a warranty repair
      where do I take it
      do I go to you or the maker with a fault
      куда нести сломанный товар
      ремонт будет за ваш счёт?
  WARRANTY_TERMS:
    examples: |
      при браке ремонт или замена?
      для гарантии надо регистрировать товар?
  WARRANTY_EXCLUSIONS:
    examples: |
      износ правда не покрывается?
  RETURN_POLICY:
    examples: |
      are opened items returnable
      упаковка вскрыта, вернуть можно?
