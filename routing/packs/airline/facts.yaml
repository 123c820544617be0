facts:
  SUPPORT_CONTACT:
    title: How to reach us
    kind: contact
    is_demo: true
    text:
      en: You can reach us round the clock on +1 202 555-0142 or at care@example.com.
      ru: Мы на связи круглосуточно по телефону +1 202 555-0142 и по почте care@example.com.
  BEREAVEMENT_RULE:
    title: Bereavement fare, the rule
    is_demo: true
    text:
      en: >-
        The bereavement fare is for travel after the death of a close relative. It must be requested before
        you buy the ticket, and cannot be applied to a ticket already bought or flown.
      ru: >-
        Траурный тариф действует для поездки в связи со смертью близкого родственника. Запросить его нужно
        до покупки билета: к уже купленному или использованному билету он не применяется.
  BEREAVEMENT_HOW:
    title: Bereavement fare, how to ask
    kind: contact
    is_demo: true
    text:
      en: >-
        To request it, call +1 202 555-0143 at any hour, and an agent will book the ticket with you. They'll
        ask for a death certificate or a hospital letter.
      ru: >-
        Чтобы запросить тариф, позвоните в любое время по номеру +1 202 555-0143, и сотрудник оформит билет
        вместе с вами. Понадобится свидетельство о смерти или справка из больницы.
  BAGGAGE_ALLOWANCE:
    title: Baggage in brief
    is_demo: true
    text:
      en: >-
        Every fare includes one cabin bag up to 8 kg. Standard adds one checked bag up to 23 kg, and Flex
        adds two. On Light, checked bags are paid.
      ru: >-
        В любой тариф входит ручная кладь до 8 кг. В «Стандарт» включено одно место багажа до 23 кг, во
        «Флекс» — два. В тарифе «Лайт» багаж платный.
    examples: |
      what is the baggage allowance
      tell me the luggage rules
      how many bags are included
      how heavy can my checked suitcase be
      какие нормы багажа
      расскажите про провоз багажа
      сколько мест багажа входит в билет
      сколько может весить чемодан
  BAGGAGE_CABIN:
    title: Cabin bag
    is_demo: true
    text:
      en: >-
        You can take one cabin bag up to 8 kg and 55 × 40 × 23 cm, plus a handbag or laptop bag that fits
        under the seat.
      ru: >-
        В салон можно взять одно место до 8 кг размером до 55 × 40 × 23 см, а также сумочку или сумку с
        ноутбуком, которая поместится под креслом.
    examples: |
      what size can my carry-on be
      hand luggage weight limit
      can I take a backpack into the cabin
      is a laptop bag extra to the cabin bag
      размеры ручной клади
      сколько кг можно в салон
      можно рюкзак с собой в самолёт
      ноутбук считается ручной кладью
  BAGGAGE_FEES:
    title: Extra and heavy bags
    is_demo: true
    text:
      en: >-
        An extra bag costs €35 online or €60 at the airport. A bag of 23–32 kg costs €50 more, and we can't
        take one over 32 kg.
      ru: >-
        Дополнительное место стоит 35 € на сайте и 60 € в аэропорту. Доплата за вес от 23 до 32 кг — 50 €,
        место тяжелее 32 кг мы не принимаем.
    examples: |
      how much is an extra bag
      overweight fee
      my case is 27 kg, what will I pay
      price of adding a suitcase
      сколько стоит дополнительный чемодан
      доплата за перевес
      чемодан 27 кг, сколько платить
      как докупить багаж
  BAGGAGE_SPECIAL:
    title: Sports gear, instruments and pushchairs
    is_demo: true
    text:
      en: >-
        Skis, a bicycle or a large instrument cost €45 a flight; add them to your booking in advance.
        Pushchairs and wheelchairs travel free.
      ru: >-
        Лыжи, велосипед или крупный инструмент стоят 45 € за перелёт, добавьте их в бронь заранее. Детские
        коляски и кресла-коляски мы везём бесплатно.
    examples: |
      can I bring skis
      flying with a bicycle
      taking a guitar or cello
      is a stroller free
      можно провезти лыжи
      как везти велосипед
      лечу с гитарой
      коляску везёте бесплатно
  BAGGAGE_RESTRICTED:
    title: Liquids, batteries and sharp things
    is_demo: true
    text:
      en: >-
        Liquids in the cabin must be in containers of up to 100 ml. Power banks, vapes and one lighter go in
        the cabin only; knives and tools go in checked bags only.
      ru: >-
        Жидкости в салоне — в ёмкостях до 100 мл. Пауэрбанки, вейпы и одну зажигалку можно везти только в
        салоне, ножи и инструменты — только в багаже.
    examples: |
      can I take liquids on board
      is a power bank allowed
      can I pack a knife
      what items are prohibited
      сколько жидкости можно в салон
      можно ли пауэрбанк
      нож можно в багаж
      что запрещено провозить
  CHECK_IN_ONLINE:
    title: Online check-in
    is_demo: true
    text:
      en: >-
        Online check-in is free. It opens 24 hours before departure and closes 1 hour before; you need your
        booking code and surname.
      ru: >-
        Онлайн-регистрация бесплатна. Она открывается за 24 часа до вылета и закрывается за час; нужны код
        брони и фамилия.
    examples: |
      when does online check-in open
      how do I check in
      can I check in on my phone
      is web check-in free
      когда откроется онлайн-регистрация
      как зарегистрироваться на рейс
      можно пройти регистрацию с телефона
      регистрация на сайте бесплатная
  CHECK_IN_AIRPORT:
    title: At the airport
    is_demo: true
    text:
      en: >-
        Airport desks open 3 hours before departure and close 45 minutes before. The gate closes 20 minutes
        before departure.
      ru: >-
        Стойки в аэропорту открываются за 3 часа до вылета и закрываются за 45 минут. Посадка заканчивается
        за 20 минут до вылета.
    examples: |
      how early should I get to the airport
      when does the desk close
      what time does the gate close
      when does bag drop open
      за сколько приезжать в аэропорт
      когда закрывается стойка регистрации
      во сколько заканчивается посадка
      когда можно сдать чемодан
  BOARDING_PASS:
    title: Boarding pass
    is_demo: true
    text:
      en: >-
        A boarding pass on your phone is enough. If you'd like a paper one, our airport desk prints it free.
      ru: >-
        Достаточно посадочного талона в телефоне. Бумажный бесплатно распечатают на нашей стойке в
        аэропорту.
    examples: |
      do I have to print my boarding pass
      is a mobile boarding pass ok
      I have no printer for the pass
      нужно ли печатать посадочный
      электронный посадочный подойдёт
      где распечатать талон
  SEATS:
    title: Choosing a seat
    is_demo: true
    text:
      en: >-
        A seat is assigned free at check-in, and children sit with their adult. Choosing your own costs €8,
        or nothing on Flex.
      ru: >-
        При регистрации место назначается бесплатно, детей сажаем рядом со взрослым. Выбор места стоит 8 €,
        в тарифе «Флекс» он бесплатный.
    examples: |
      can I choose my seat
      I want a window seat
      will we sit together
      можно выбрать место
      хочу место у окна
      нас посадят рядом с ребёнком
  PETS_RULE:
    title: Pets in brief
    is_demo: true
    text:
      en: >-
        Cats and dogs can fly with us: in the cabin up to 8 kg with the carrier, and in the hold if heavier.
        Add your pet to the booking at least 48 hours ahead.
      ru: >-
        Кошки и собаки могут лететь с нами: до 8 кг вместе с переноской — в салоне, тяжелее — в багажном
        отсеке. Добавьте питомца в бронь минимум за 48 часов.
    examples: |
      can I fly with my cat
      do you allow dogs
      my dog is 20 kg, can he come
      rules for pets
      можно лететь с кошкой
      собак перевозите
      собака 20 кг, её возьмут
      правила перевозки животных
  PETS_FEE:
    title: Pet fees
    is_demo: true
    text:
      en: A pet costs €50 a flight in the cabin and €110 in the hold. Assistance dogs fly free.
      ru: >-
        Перевозка питомца стоит 50 € в салоне и 110 € в багажном отсеке. Собаки-помощники летят бесплатно.
    examples: |
      how much does it cost to take a pet
      fee for a dog
      do I pay for a guide dog
      сколько стоит перевозка кота
      цена билета для собаки
      за собаку-поводыря надо платить
  PETS_PAPERS:
    title: Pet documents
    is_demo: true
    text:
      en: >-
        Your pet needs a microchip, a pet passport and a valid rabies vaccination. Check your destination's
        own entry rules too.
      ru: >-
        Питомцу нужны чип, ветеринарный паспорт и действующая прививка от бешенства. Проверьте также правила
        ввоза в страну назначения.
    examples: |
      what papers does my pet need
      does the cat need vaccinations
      is a microchip required
      какие документы нужны на кошку
      нужны ли собаке прививки
      чип обязателен для перелёта
  PETS_CARRIER:
    title: Pet carrier
    is_demo: true
    text:
      en: >-
        In the cabin, use a soft, ventilated carrier up to 45 × 30 × 23 cm. In the hold, use a rigid crate
        in which the animal can stand and turn.
      ru: >-
        Для салона нужна мягкая переноска с вентиляцией до 45 × 30 × 23 см. Для багажного отсека — жёсткий
        контейнер, в котором животное может встать и развернуться.
    examples: |
      what size can the pet carrier be
      soft or hard carrier
      crate requirements
      какого размера переноска
      мягкая переноска подойдёт
      требования к клетке
  CHANGE_RULE:
    title: Changes in brief
    is_demo: true
    text:
      en: >-
        A Flex ticket can be changed free and a Standard one for €40, plus any fare difference. A Light
        ticket can't be changed.
      ru: >-
        Билет по тарифу «Флекс» меняется без сбора, «Стандарт» — за 40 €; разница в цене доплачивается.
        Билет «Лайт» обменять нельзя.
    examples: |
      can I change my flight
      what is the change fee
      I need to move my trip to another day
      rules for rebooking
      можно поменять дату вылета
      сколько стоит обмен билета
      надо перенести перелёт
      правила обмена билетов
  CHANGE_HOW:
    title: How to change
    is_demo: true
    text:
      en: Open “My booking” on our website up to 2 hours before departure.
      ru: Откройте «Моё бронирование» на сайте не позднее чем за 2 часа до вылета.
  CHANGE_NAME:
    title: A name on a ticket
    is_demo: true
    text:
      en: We correct a misspelt name free in “My booking”. A ticket can't be passed to another person.
      ru: >-
        Опечатку в имени можно бесплатно исправить в разделе «Моё бронирование». Переоформить билет на
        другого человека нельзя.
    examples: |
      my name is misspelled on the ticket
      can I give my ticket to a friend
      typo in the passenger surname
      ошибка в фамилии в билете
      можно переоформить на другого человека
      опечатка в имени пассажира
  CANCEL_RULE:
    title: Cancelling a ticket
    is_demo: true
    text:
      en: >-
        A Flex ticket is refundable until departure. On Light and Standard, only airport taxes are
        refundable.
      ru: >-
        Билет «Флекс» можно вернуть до вылета. По тарифам «Лайт» и «Стандарт» возвращаются только
        аэропортовые сборы.
    examples: |
      what is the cancellation policy
      is my ticket refundable
      what happens if I cancel my booking
      I want to cancel my trip
      какие условия возврата билета
      как сдать билет
      хочу отказаться от перелёта и отменить билет
      билет возвратный или нет
      что будет, если отменю бронь
  FLIGHT_STATUS:
    title: Flight status
    kind: contact
    is_demo: true
    text:
      en: >-
        I can't see live flights. Current times are at https://air.example.com/status, and we text you if
        yours changes.
      ru: >-
        Статус рейсов мне не виден. Актуальное время есть на https://air.example.com/status, а об изменениях
        мы сообщаем по СМС.
    examples: |
      is my flight on time
      when does the flight land
      status of flight 214
      рейс вылетает по расписанию
      во сколько прилетает самолёт
      статус рейса 214
  DISRUPTION:
    title: Long delays and cancelled flights
    is_demo: true
    text:
      en: >-
        If we cancel your flight or delay it by over 3 hours, you can move to another flight free in “My
        booking”. Our airport desk gives out meal vouchers, and a hotel for an overnight wait.
      ru: >-
        Если мы отменили рейс или задержали его больше чем на 3 часа, в разделе «Моё бронирование» можно
        бесплатно выбрать другой. На стойке в аэропорту выдадут талоны на питание, а при ожидании ночью
        предоставят гостиницу.
    examples: |
      you cancelled my flight, what now
      delayed five hours, do we get food
      do I get a hotel if we're stuck overnight
      рейс отменили, что делать
      задержка пять часов, нас покормят
      положена ли гостиница при задержке
