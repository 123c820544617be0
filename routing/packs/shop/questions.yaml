# A phrase under both options of a question settles nothing: "the box is broken" is not "broken".
questions:
  order:
    title: Order
    kind: order
    wording:
      en: |-
        What's the order number, and the e-mail or phone you ordered with?
        ---
        Which order is it? Please send its number, with your e-mail or phone.
      ru: |-
        Подскажите номер заказа и почту или телефон, на которые он оформлен.
        ---
        О каком заказе речь? Пришлите его номер и вашу почту или телефон.
  new_delivery:
    title: New address, date or recipient
    kind: text
    wording:
      en: |-
        What should the new address, date or recipient be?
        ---
        What would you like the delivery changed to?
      ru: |-
        Напишите новый адрес, дату или получателя.
        ---
        Что именно изменить в доставке?
    options:
      - key: address
        title: {en: A new address, ru: Новый адрес}
        phrases: |
          street
          avenue
          road
          lane
          flat
          apartment
          prospekt
          улица
          ул
          проспект
          бульвар
          переулок
          шоссе
          дом
          квартира
          кв
  photo:
    title: Photo
    kind: photo
    wording:
      en: |-
        Could you attach a photo of what arrived?
        ---
        If you have a photo, please attach it.
      ru: |-
        Можете приложить фото того, что пришло?
        ---
        Если есть фото, приложите его, пожалуйста.
  remedy:
    title: Remedy wanted
    wording:
      en: |-
        How would you like us to put it right?
        ---
        Which would you prefer?
      ru: |-
        Какое решение вам подойдёт?
        ---
        Какой вариант вам удобнее?
    options:
      - key: replace
        title: {en: Send a replacement, ru: Прислать замену}
        phrases: |
          replacement
          replace
          exchange
          send another
          +swap
          +resend
          +just send
          +send the missing
          +send the right
          +the right one
          +the correct one
          +a new one
          +another one
          замена
          заменить
          обменять
          дослать
          +дошлите
          +довезти
          +довезите
          +поменять
          +пришлите новый
          +пришлите другой
          +такой же
      - key: refund
        title: {en: Refund it, ru: Возврат денег}
        phrases: |
          refund
          money back
          +reimburse
          возврат
          вернуть деньги
          +верните деньги
          +деньги назад
  faulty:
    title: Faulty
    wording:
      en: |-
        Is anything wrong with the item?
        ---
        Does it have a fault of any kind?
      ru: |-
        У товара есть неисправность или брак?
        ---
        Есть ли у него какой-нибудь дефект?
    options:
      - key: "yes"
        title: {en: It's faulty, ru: Есть брак}
        phrases: |
          faulty
          defective
          defect
          broken
          dead on arrival
          stopped working
          stopped charging
          doesn't work
          don't work
          does not work
          not working
          won't turn on
          won't charge
          died
          is dead
          has a fault
          malfunction
          cracked
          no longer works
          a fault
          any fault
          +won't start
          +won't switch on
          +won't connect
          +won't hold a charge
          +doesn't charge
          +doesn't turn on
          +doesn't switch on
          +not charging
          +cuts out
          +keeps switching off
          +keeps turning off
          +no sound
          +leaks
          +drips
          +no power
          +won't heat
          +doesn't heat
          +stopped heating
          +crackles
          +flickers
          +shuts off
          +won't pair
          +stopped turning on
          брак
          бракованный
          бракованый
          дефект
          неисправный
          сломался
          сломанный
          перестал работать
          не работает
          не включается
          не заряжается
          сломан
          поломка
          перестал заряжаться
          перестал включаться
          сдох
          глючит
          не держит заряд
          неисправность
          +не включился
          +не запускается
          +не греет
          +не крутится
          +выключается сам
          +сам выключается
          +глохнет
          +протекает
          +течёт
          +подтекает
          +не зажигается
          +не горит
          +хрипит
          +отключается сам
          +сам отключается
          +не реагирует
          +нет звука
          +it's dead
          +its dead
          +box is broken
          +box was broken
          +packaging is broken
          +packaging is cracked
          +old one died
          +old one is broken
          +doesn't work for
          +сломана только коробка
          +коробка сломана
          +старый сломался
      - key: "no"
        title: {en: It's fine, ru: Всё исправно}
        phrases: |
          works fine
          work fine
          nothing wrong
          +changed my mind
          +no use for it
          don't like
          didn't like
          don't need
          doesn't fit
          don't fit
          works ok
          works well
          works perfectly
          it's fine
          its fine
          working order
          works okay
          works great
          works normally
          working fine
          working perfectly
          runs fine
          in perfect condition
          no problems with
          no fault
          no issues
          works.
          it works.
          they work.
          fault free
          nothing the matter
          working.
          исправный
          всё работает
          +передумал
          +не пользуюсь
          +не пригодился
          не понравился
          не нравится
          не подошёл
          не подходит
          надлежащего качества
          работает нормально
          нормально работает
          работает хорошо
          всё в порядке
          исправен
          работает исправно
          работает отлично
          отлично работает
          рабочий.
          рабочая.
          рабочие.
          полностью рабочий
          в рабочем состоянии
          работает норм
          работает штатно
          без нареканий
          исправно
          работает.
          работают.
          всё нормально
          претензий нет
          +box is broken
          +box was broken
          +packaging is broken
          +packaging is cracked
          +old one died
          +old one is broken
          +doesn't work for
          +сломана только коробка
          +коробка сломана
          +старый сломался
  opened:
    title: Opened
    wording:
      en: |-
        Has it been opened or used?
        ---
        Has the packaging been opened?
      ru: |-
        Упаковку уже вскрывали?
        ---
        Товар доставали из упаковки?
    options:
      - key: "yes"
        title: {en: Opened, ru: Вскрывали}
        phrases: |
          opened
          unboxed
          unpacked
          +used it
          +used them
          +tried it
          +tried them
          +tested
          +been used
          +used once
          +used the
          +tried the
          +shaved
          +brushed
          +listened
          +wore
          +worn
          +plugged in
          +plugged it in
          +switched it on
          +turned it on
          +been using
          +been wearing
          +played with
          +tried on
          +set it up
          +out of the box
          +took it out
          +ran it
          +assembled
          box is open
          +unwrapped
          +out of the packaging
          +out of its box
          +out of its packaging
          +took them out
          +used twice
          +used daily
          +used for
          +I've used
          +we've used
          +washed it
          +built it
          +charged it
          +boiled
          +brewed
          +played on it
          +binned the box
          +threw the box
          +seal is off
          +seal off
          +seal's off
          +in use
          +use it daily
          +use it every day
          +stopped working
          +stopped charging
          seal is broken
          broken seal
          broke the seal
          вскрыл
          вскрывал
          вскрытый
          открыл
          открывал
          открытый
          распаковал
          распаковывал
          распечатал
          +пользовался
          +использовал
          +включал
          +включил
          +побрился
          +брился
          +почистил
          +послушал
          +примерил
          +носил
          +попробовал
          +протестировал
          снял плёнку
          снимал плёнку
          без упаковки
          +пользуюсь
          +поиграл
          +играл
          +наигрался
          +собрал
          +запускал
          +кипятил
          +надевал
          +мерил
          +доставал из коробки
          +достал из коробки
          +коробку выкинул
          распакован
          вскрыт
          распакованый
          +юзал
          +варил
          +слушал
          +чистил
          +стирал
          +пылесосил
          +заряжал
          +настроил
          +подключал
          +испробовал
          +проверил в работе
          +сорвал плёнку
          +плёнку снял
          +плёнка снята
          +коробку выбросил
          +вынул из коробки
          +использовался
          +в употреблении
          +в использовании
          +перестал работать
          +перестал заряжаться
          +it's open
          +out the box
          +resealed
          +opened the parcel
          +opened the outer
          +opened a ticket
          +opened a request
          +opened your
          +открыл посылку
          +открыл только посылку
          +вскрыл посылку
          +открыл заявку
          +открыл сайт
      - key: "no"
        title: {en: Still sealed, ru: Не вскрывали}
        phrases: |
          unopened
          sealed
          still wrapped
          shrink wrap
          shrink wrapped
          +seal is intact
          +seal intact
          +seals intact
          +cellophane
          +factory seal
          +seal still on
          +seal is still on
          +still taped
          +factory wrapped
          +in its wrapper
          +in the wrapper
          +in its plastic
          +untouched
          +seal unbroken
          +seal's intact
          +still in the plastic
          запечатанный
          запечатаный
          невскрытый
          нераспакованный
          в плёнке
          нераспечатанный
          упаковка целая
          в заводской упаковке
          запечатан
          +упаковку не трогал
          +коробку не трогал
          +упаковка не нарушена
          +пломбы целы
          +в целлофане
          +плёнка на месте
          +плёнка цела
          +пломбы на месте
          +запаян
          +запаянный
          +опломбирован
          +в слюде
          +нетронутый
          +упаковка не тронута
          +opened the parcel
          +opened the outer
          +opened a ticket
          +opened a request
          +opened your
          +открыл посылку
          +открыл только посылку
          +вскрыл посылку
          +открыл заявку
          +открыл сайт
  category:
    title: Kind of goods
    order_field: category
    wording:
      en: |-
        What kind of item is it?
        ---
        Which of these is it closest to?
      ru: |-
        Что это за товар?
        ---
        К какой из этих групп он ближе?
    options:
      - key: electronics
        title: {en: Electronics, ru: Электроника}
        phrases: |
          electronics
          headphones
          earbuds
          speaker
          smartphone
          laptop
          tablet
          camera
          monitor
          keyboard
          TV
          smartwatch
          charger
          earphones
          power bank
          watch
          headset
          powerbank
          электроника
          наушники
          колонка
          смартфон
          ноутбук
          планшет
          камера
          монитор
          клавиатура
          телевизор
          зарядка
          пауэрбанк
          внешний аккумулятор
          умные часы
          ноут
          повербанк
          смарт-часы
          гарнитура
      - key: toys
        title: {en: A toy, ru: Игрушка}
        phrases: |
          toy
          doll
          puzzle
          board game
          building set
          building blocks
          plush
          teddy
          bear
          remote control car
          RC car
          игрушка
          кукла
          пазл
          конструктор
          настольная игра
          мишка
          машинка
          медведь
      - key: home
        title: {en: Home goods, ru: Товар для дома}
        phrases: |
          apron
          фартук
          kettle
          lamp
          blender
          vacuum
          toaster
          frying pan
          humidifier
          coffee machine
          coffee maker
          чайник
          лампа
          блендер
          пылесос
          тостер
          утюг
          сковорода
          увлажнитель
          кофеварка
      - key: hygiene
        title: {en: Personal care, ru: Личная гигиена}
        phrases: |
          personal care
          toothbrush
          shaver
          razor
          epilator
          trimmer
          underwear
          cosmetics
          гигиена
          зубная щётка
          электрическая щётка
          щётка электрическая
          электрощётка
          бритва
          электробритва
          эпилятор
          триммер
          нижнее бельё
          косметика
  days:
    title: Days since delivery
    kind: days
    order_field: days_since_delivery
    wording:
      en: |-
        How many days ago did you receive it?
        ---
        How long ago did it reach you? A date is fine too.
      ru: |-
        Сколько дней назад вы получили товар?
        ---
        Как давно он у вас? Можно назвать дату получения.

condition_tables:
  returns:
    title: Can this item be returned?
    questions: [days, opened, category, faulty]
    rows:
      - when: {opened: "no", days: 0-30}
        then: operation
        wording:
          en: "Yes, you can return it: unopened items are accepted for 30 days after delivery. {{RETURN_HOW}}"
          ru: "Да, вернуть можно: невскрытый товар принимаем 30 дней после получения. {{RETURN_HOW}}"
      - when: {opened: "yes", days: 0-14, category: "electronics, toys, home"}
        then: operation
        wording:
          en: >-
            Yes, you can return it if it's complete and you haven't damaged it: opened items are accepted for
            14 days after delivery. {{RETURN_HOW}}
          ru: >-
            Да, вернуть можно, если комплект полный и вы не повредили товар: вскрытые товары принимаем 14 дней
            после получения. {{RETURN_HOW}}
      - when: {opened: "yes", days: 0-14, category: hygiene, faulty: "no"}
        wording:
          en: No, I'm afraid opened personal-care goods can be returned only if they're faulty.
          ru: К сожалению, нет. Вскрытые товары личной гигиены принимаем обратно только с браком.
      - when: {opened: "yes", days: 0-14, category: hygiene, faulty: "yes"}
        then: operation
        wording:
          en: "Yes, a faulty item can be returned even when opened. {{RETURN_HOW}}"
          ru: "Да, товар с браком можно вернуть и вскрытым. {{RETURN_HOW}}"
      # A row that opens with another's whole wording only adds to it, so the bot need not ask about a fault.
      - when: {opened: "yes", days: 15-30, faulty: "no"}
        wording: &too_late
          en: >-
            No, I'm afraid it's too late to return it: you have 14 days from delivery for an opened item, and 30
            for a sealed one. A manufacturing fault would come under the warranty instead.
          ru: >-
            К сожалению, нет, срок возврата прошёл: для вскрытого товара это 14 дней с получения, для
            невскрытого — 30. На случай заводского брака есть гарантия.
      - when: {opened: "yes", days: 15-30, faulty: "yes"}
        wording: &under_warranty
          en: >-
            No, I'm afraid it's too late to return it: you have 14 days from delivery for an opened item, and 30
            for a sealed one. A manufacturing fault would come under the warranty instead.
            {{WARRANTY_TERMS}} {{WARRANTY_CLAIM}}
          ru: >-
            К сожалению, нет, срок возврата прошёл: для вскрытого товара это 14 дней с получения, для
            невскрытого — 30. На случай заводского брака есть гарантия.
            {{WARRANTY_TERMS}} {{WARRANTY_CLAIM}}
      - when: {days: 31-183, faulty: "no"}
        wording: *too_late
      - when: {days: 31-183, faulty: "yes"}
        wording: *under_warranty
      - when: {days: 184-, faulty: "no"}
        wording:
          en: >-
            No, I'm afraid it's too late to return it: you have 14 days from delivery for an opened item, and 30
            for a sealed one.
          ru: >-
            К сожалению, нет, срок возврата прошёл: для вскрытого товара это 14 дней с получения, для
            невскрытого — 30.
      - when: {days: 184-365, faulty: "yes"}
        wording:
          en: >-
            No, I'm afraid it's too late to return it: you have 14 days from delivery for an opened item, and 30
            for a sealed one. A manufacturing fault would come under the warranty instead.
            {{WARRANTY_TERMS}}
          ru: >-
            К сожалению, нет, срок возврата прошёл: для вскрытого товара это 14 дней с получения, для
            невскрытого — 30. На случай заводского брака есть гарантия.
            {{WARRANTY_TERMS}}
      - when: {days: 366-, faulty: "yes"}
        wording:
          en: >-
            No, I'm afraid it's too late to return it: you have 14 days from delivery for an opened item, and 30
            for a sealed one. A manufacturing fault would come under the warranty instead.
            {{WARRANTY_TERMS}} Your warranty has run out, so a repair is no longer free.
          ru: >-
            К сожалению, нет, срок возврата прошёл: для вскрытого товара это 14 дней с получения, для
            невскрытого — 30. На случай заводского брака есть гарантия.
            {{WARRANTY_TERMS}} У вашего товара она уже истекла, поэтому бесплатного ремонта не будет.
