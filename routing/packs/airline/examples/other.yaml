topics:
  other:
    examples: |
      is there wifi on the plane
      do you serve meals
      can I order a vegetarian meal
      do I need a visa
      can my child fly alone
      do you have a lounge
      how do I earn miles
      I need an invoice for my ticket
      which aircraft do you use
      are you hiring cabin crew
      is there parking at the airport
      I need wheelchair assistance
      do you fly to Lisbon
      how much is a ticket to Rome
      can I pay by instalments
      I left my tablet on the plane
      are there sockets at the seats
      do you sell gift vouchers
      group booking for a school
      does a baby need a ticket
      what food do you have on board
      are snacks included
      I can't sign in to my account
      в самолёте есть вайфай
      на борту кормят
      можно заказать вегетарианское питание
      нужна ли виза
      ребёнок может лететь один
      есть бизнес-зал
      как копить мили
      нужна справка о перелёте
      какие у вас самолёты
      набираете бортпроводников
      в аэропорту есть парковка
      нужно сопровождение для инвалида
      в Лиссабон летаете
      сколько стоит билет до Рима
      можно оплатить в рассрочку
      забыл планшет в самолёте
      розетки у кресел есть
      продаёте подарочные сертификаты
      групповая бронь для класса
      младенцу нужен билет
      что из еды есть в полёте
      не могу войти в аккаунт
      не получается зайти в личный кабинет
      не пускает в мой профиль, пароль не подходит
