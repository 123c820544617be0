# Invented goods, orders and articles for trying the bot. Dates are days from the day of install.
products:
  - sku: AU-B300
    name: {en: Aurio Beat 300 wireless headphones, ru: Беспроводные наушники Aurio Beat 300}
    category: electronics
    price: 4990
    purchase_price: 2844
    stock: 34
    url: https://shop.example.com/p/au-b300
    search_words: earphones, headset, гарнитура
    attributes:
      en: |-
        Battery life: 30 hours
        Noise cancelling: none
        Weight: 210 g
        Connection: Bluetooth 5.3
        Water resistance: none
        Microphone: built in
        Colour: black
      ru: |-
        Время работы от аккумулятора: 30 часов
        Шумоподавление: нет
        Вес: 210 г
        Подключение: Bluetooth 5.3
        Влагозащита: нет
        Микрофон: встроенный
        Цвет: чёрный
  - sku: AU-B500
    name: {en: Aurio Beat 500 wireless headphones, ru: Беспроводные наушники Aurio Beat 500}
    category: electronics
    price: 9990
    purchase_price: 5694
    stock: 12
    url: https://shop.example.com/p/au-b500
    search_words: earphones, headset, гарнитура
    attributes:
      en: |-
        Battery life: 45 hours
        Noise cancelling: active
        Weight: 255 g
        Connection: Bluetooth 5.3 or cable
        Water resistance: none
        Microphone: built in
        Colour: silver
      ru: |-
        Время работы от аккумулятора: 45 часов
        Шумоподавление: активное
        Вес: 255 г
        Подключение: Bluetooth 5.3 или кабель
        Влагозащита: нет
        Микрофон: встроенный
        Цвет: серебристый
  - sku: NV-DOT
    name: {en: Nuvik Dot wireless earbuds, ru: Беспроводные наушники-вкладыши Nuvik Dot}
    category: electronics
    price: 2990
    purchase_price: 1704
    stock: 58
    url: https://shop.example.com/p/nv-dot
    search_words: headphones, earphones, headset, гарнитура, sport, спорт
    attributes:
      en: |-
        Battery life: 6 hours, or 24 with the case
        Noise cancelling: none
        Weight: 5 g each
        Connection: Bluetooth 5.2
        Water resistance: IPX5, safe in rain and sweat
        Microphone: built in
        Colour: white
      ru: |-
        Время работы от аккумулятора: 6 часов, с кейсом 24
        Шумоподавление: нет
        Вес: 5 г каждый
        Подключение: Bluetooth 5.2
        Влагозащита: IPX5, не боятся дождя и пота
        Микрофон: встроенный
        Цвет: белый
  - sku: NV-LINE
    name: {en: Nuvik Line wired headphones, ru: Проводные наушники Nuvik Line}
    category: electronics
    price: 1490
    purchase_price: 849
    stock: 0
    url: https://shop.example.com/p/nv-line
    search_words: earphones, headset, гарнитура
    attributes:
      en: |-
        Noise cancelling: none
        Weight: 160 g
        Connection: 3.5 mm cable
        Water resistance: none
        Microphone: on the cable
        Colour: black
      ru: |-
        Шумоподавление: нет
        Вес: 160 г
        Подключение: кабель 3,5 мм
        Влагозащита: нет
        Микрофон: на кабеле
        Цвет: чёрный
  - sku: AU-WAVE
    name: {en: Aurio Wave portable speaker, ru: Портативная колонка Aurio Wave}
    category: electronics
    price: 3790
    purchase_price: 2160
    stock: 21
    url: https://shop.example.com/p/au-wave
    search_words: bluetooth speaker, акустика
    attributes:
      en: |-
        Battery life: 14 hours
        Power: 20 W
        Water resistance: IP67, survives a dip in water
        Weight: 540 g
        Connection: Bluetooth 5.3
        Colour: blue
      ru: |-
        Время работы от аккумулятора: 14 часов
        Мощность: 20 Вт
        Влагозащита: IP67, выдерживает погружение в воду
        Вес: 540 г
        Подключение: Bluetooth 5.3
        Цвет: синий
  - sku: ZN-S8
    name: {en: Zentra S8 smartphone, ru: Смартфон Zentra S8}
    category: electronics
    price: 24990
    purchase_price: 14244
    stock: 9
    url: https://shop.example.com/p/zn-s8
    search_words: phone, телефон
    attributes:
      en: |-
        Screen: 6.5 inches, OLED
        Memory: 256 GB
        Battery life: up to 2 days
        Camera: 50 MP
        Water resistance: IP54, splashes only
        Weight: 186 g
        Colour: green
      ru: |-
        Экран: 6,5 дюйма, OLED
        Память: 256 ГБ
        Время работы от аккумулятора: до 2 дней
        Камера: 50 Мп
        Влагозащита: IP54, только брызги
        Вес: 186 г
        Цвет: зелёный
  - sku: ZN-T11
    name: {en: Zentra T11 tablet, ru: Планшет Zentra T11}
    category: electronics
    price: 19990
    purchase_price: 11394
    stock: 7
    url: https://shop.example.com/p/zn-t11
    attributes:
      en: |-
        Screen: 11 inches
        Memory: 128 GB
        Battery life: 12 hours
        Weight: 480 g
        Colour: grey
      ru: |-
        Экран: 11 дюймов
        Память: 128 ГБ
        Время работы от аккумулятора: 12 часов
        Вес: 480 г
        Цвет: серый
  - sku: ZN-L14
    name: {en: Zentra L14 laptop, ru: Ноутбук Zentra L14}
    category: electronics
    price: 64990
    purchase_price: 37044
    stock: 5
    url: https://shop.example.com/p/zn-l14
    search_words: notebook, computer, ноут, компьютер
    attributes:
      en: |-
        Screen: 14 inches
        Memory: 16 GB RAM, 512 GB SSD
        Battery life: 11 hours
        Weight: 1.3 kg
        Ports: 2 USB-C, USB-A, HDMI
        Colour: silver
      ru: |-
        Экран: 14 дюймов
        Память: 16 ГБ ОЗУ, SSD 512 ГБ
        Время работы от аккумулятора: 11 часов
        Вес: 1,3 кг
        Разъёмы: 2 USB-C, USB-A, HDMI
        Цвет: серебристый
  - sku: NV-PULSE
    name: {en: Nuvik Pulse smartwatch, ru: Умные часы Nuvik Pulse}
    category: electronics
    price: 6490
    purchase_price: 3699
    stock: 16
    url: https://shop.example.com/p/nv-pulse
    search_words: watch, fitness tracker, смарт-часы, браслет
    attributes:
      en: |-
        Battery life: 10 days
        Water resistance: 5 ATM, fine for swimming
        Screen: 1.4 inches, AMOLED
        Weight: 38 g
        Colour: black
      ru: |-
        Время работы от аккумулятора: 10 дней
        Влагозащита: 5 ATM, можно плавать
        Экран: 1,4 дюйма, AMOLED
        Вес: 38 г
        Цвет: чёрный
  - sku: NV-VOLT
    name: {en: Nuvik Volt power bank, ru: Внешний аккумулятор Nuvik Volt}
    category: electronics
    price: 2290
    purchase_price: 1305
    stock: 44
    url: https://shop.example.com/p/nv-volt
    search_words: powerbank, portable charger, пауэрбанк, повербанк
    attributes:
      en: |-
        Battery capacity: 20,000 mAh
        Power: 30 W
        Ports: USB-C, 2 USB-A
        Weight: 390 g
      ru: |-
        Ёмкость аккумулятора: 20 000 мА·ч
        Мощность: 30 Вт
        Разъёмы: USB-C, 2 USB-A
        Вес: 390 г
  - sku: TV-K17
    name: {en: Tavola Steel electric kettle, ru: Электрический чайник Tavola Steel}
    category: home
    price: 2490
    purchase_price: 1419
    stock: 40
    url: https://shop.example.com/p/tv-k17
    search_words: электрочайник, kitchen, кухня
    attributes:
      en: |-
        Capacity: 1.7 l
        Material: stainless steel
        Temperature control: none
        Power: 2200 W
        Weight: 1.1 kg
        Colour: silver
      ru: |-
        Объём: 1,7 л
        Материал: нержавеющая сталь
        Выбор температуры: нет
        Мощность: 2200 Вт
        Вес: 1,1 кг
        Цвет: серебристый
  - sku: TV-K15
    name: {en: Tavola Glow glass kettle, ru: Стеклянный чайник Tavola Glow}
    category: home
    price: 3990
    purchase_price: 2274
    stock: 18
    url: https://shop.example.com/p/tv-k15
    search_words: электрочайник, electric kettle, электрический чайник, kitchen, кухня
    attributes:
      en: |-
        Capacity: 1.5 l
        Material: glass
        Temperature control: 40 to 100 °C
        Power: 2000 W
        Weight: 1.3 kg
        Colour: black
      ru: |-
        Объём: 1,5 л
        Материал: стекло
        Выбор температуры: от 40 до 100 °C
        Мощность: 2000 Вт
        Вес: 1,3 кг
        Цвет: чёрный
  - sku: HM-K08
    name: {en: Homara Mini electric kettle, ru: Электрический чайник Homara Mini}
    category: home
    price: 1390
    purchase_price: 792
    stock: 27
    url: https://shop.example.com/p/hm-k08
    search_words: электрочайник, travel kettle, дорожный чайник, kitchen, кухня
    attributes:
      en: |-
        Capacity: 0.8 l
        Material: plastic
        Temperature control: none
        Power: 1000 W
        Weight: 600 g
        Colour: white
      ru: |-
        Объём: 0,8 л
        Материал: пластик
        Выбор температуры: нет
        Мощность: 1000 Вт
        Вес: 600 г
        Цвет: белый
  - sku: TV-CREMA
    name: {en: Tavola Crema coffee maker, ru: Кофеварка Tavola Crema}
    category: home
    price: 11990
    purchase_price: 6834
    stock: 6
    url: https://shop.example.com/p/tv-crema
    search_words: coffee machine, espresso, кофемашина, кофе, kitchen, кухня, cooking, готовить
    attributes:
      en: |-
        Capacity: 1.2 l
        Power: 1350 W
        Modes: espresso, cappuccino
        Weight: 3.4 kg
        Colour: black
      ru: |-
        Объём: 1,2 л
        Мощность: 1350 Вт
        Режимы: эспрессо, капучино
        Вес: 3,4 кг
        Цвет: чёрный
  - sku: TV-MIX
    name: {en: Tavola Whirl blender, ru: Блендер Tavola Whirl}
    category: home
    price: 4590
    purchase_price: 2616
    stock: 14
    url: https://shop.example.com/p/tv-mix
    search_words: smoothie, смузи, kitchen, кухня, cooking, готовить
    attributes:
      en: |-
        Capacity: 1.5 l
        Power: 1000 W
        Material: glass jug
        Care: the jug is dishwasher safe
        Weight: 2.8 kg
      ru: |-
        Объём: 1,5 л
        Мощность: 1000 Вт
        Материал: стеклянная чаша
        Уход: чашу можно мыть в посудомоечной машине
        Вес: 2,8 кг
  - sku: HM-ROVER
    name: {en: Homara Rover robot vacuum, ru: Робот-пылесос Homara Rover}
    category: home
    price: 18990
    purchase_price: 10824
    stock: 8
    url: https://shop.example.com/p/hm-rover
    search_words: vacuum cleaner, vac, robovac, hoover, пылесос, робопылесос
    attributes:
      en: |-
        Battery life: 2 hours
        Modes: dry and wet cleaning
        Noise level: 62 dB
        Weight: 3.1 kg
        Colour: white
      ru: |-
        Время работы от аккумулятора: 2 часа
        Режимы: сухая и влажная уборка
        Уровень шума: 62 дБ
        Вес: 3,1 кг
        Цвет: белый
  - sku: HM-RAY
    name: {en: Homara Ray desk lamp, ru: Настольная лампа Homara Ray}
    category: home
    price: 1990
    purchase_price: 1134
    stock: 31
    url: https://shop.example.com/p/hm-ray
    search_words: светильник, ночник
    attributes:
      en: |-
        Power: 9 W
        Modes: warm, neutral and cool light
        Size: 42 cm tall
        Colour: white
      ru: |-
        Мощность: 9 Вт
        Режимы: тёплый, нейтральный и холодный свет
        Размер: высота 42 см
        Цвет: белый
  - sku: HM-MIST
    name: {en: Homara Mist humidifier, ru: Увлажнитель воздуха Homara Mist}
    category: home
    price: 3490
    purchase_price: 1989
    stock: 0
    url: https://shop.example.com/p/hm-mist
    attributes:
      en: |-
        Capacity: 4 l
        Room area: up to 30 m²
        Noise level: 28 dB
        Power: 25 W
        Colour: white
      ru: |-
        Объём: 4 л
        Площадь помещения: до 30 м²
        Уровень шума: 28 дБ
        Мощность: 25 Вт
        Цвет: белый
  - sku: KB-CITY
    name: {en: Kubiko Town building blocks, ru: Конструктор Kubiko Town}
    category: toys
    price: 2790
    purchase_price: 1590
    stock: 25
    url: https://shop.example.com/p/kb-city
    search_words: construction set, bricks, кубики, toy, child, игрушка, ребёнок
    attributes:
      en: |-
        Age: 6 and up
        Material: plastic
        Number of pieces: 520
        Weight: 780 g
      ru: |-
        Возраст: от 6 лет
        Материал: пластик
        Количество деталей: 520
        Вес: 780 г
  - sku: KB-RALLY
    name: {en: Kubiko Rally radio-controlled car, ru: Радиоуправляемая машинка Kubiko Rally}
    category: toys
    price: 3290
    purchase_price: 1875
    stock: 13
    url: https://shop.example.com/p/kb-rally
    search_words: rc car, remote control car, машина, toy, child, игрушка, ребёнок
    attributes:
      en: |-
        Age: 8 and up
        Material: plastic
        Battery life: 25 minutes
        Range: 40 m
        Colour: red
      ru: |-
        Возраст: от 8 лет
        Материал: пластик
        Время работы от аккумулятора: 25 минут
        Дальность: 40 м
        Цвет: красный
  - sku: PF-BEAR
    name: {en: Pufflo plush bear, ru: Плюшевый мишка Pufflo}
    category: toys
    price: 1590
    purchase_price: 906
    stock: 36
    url: https://shop.example.com/p/pf-bear
    search_words: teddy, soft toy, медведь, мягкая игрушка, child, ребёнок
    attributes:
      en: |-
        Age: from birth
        Material: plush, hypoallergenic filling
        Size: 40 cm
        Care: machine wash at 30 °C
        Colour: beige
      ru: |-
        Возраст: с рождения
        Материал: плюш, гипоаллергенный наполнитель
        Размер: 40 см
        Уход: машинная стирка при 30 °C
        Цвет: бежевый
  - sku: PF-FARM
    name: {en: Pufflo Farm wooden puzzle, ru: Деревянный пазл Pufflo Farm}
    category: toys
    price: 890
    purchase_price: 507
    stock: 48
    url: https://shop.example.com/p/pf-farm
    search_words: jigsaw, головоломка, toy, child, игрушка, ребёнок
    attributes:
      en: |-
        Age: 3 and up
        Material: birch plywood
        Number of pieces: 24
        Size: 30 × 22 cm
      ru: |-
        Возраст: от 3 лет
        Материал: берёзовая фанера
        Количество деталей: 24
        Размер: 30 × 22 см
  - sku: DN-SONIC
    name: {en: Denvia Sonic electric toothbrush, ru: Электрическая зубная щётка Denvia Sonic}
    category: hygiene
    price: 3190
    purchase_price: 1818
    stock: 22
    url: https://shop.example.com/p/dn-sonic
    search_words: brush
    attributes:
      en: |-
        Battery life: 30 days
        Water resistance: IPX7, safe in the shower
        Modes: daily, gentle, whitening
        Weight: 120 g
        Colour: white
      ru: |-
        Время работы от аккумулятора: 30 дней
        Влагозащита: IPX7, можно пользоваться в душе
        Режимы: обычный, бережный, отбеливание
        Вес: 120 г
        Цвет: белый
  - sku: DN-GLIDE
    name: {en: Denvia Glide electric shaver, ru: Электробритва Denvia Glide}
    category: hygiene
    price: 4790
    purchase_price: 2730
    stock: 11
    url: https://shop.example.com/p/dn-glide
    search_words: razor, trimmer, бритва, триммер
    attributes:
      en: |-
        Battery life: 60 minutes
        Water resistance: IPX7, safe in the shower
        Weight: 175 g
        Colour: black
      ru: |-
        Время работы от аккумулятора: 60 минут
        Влагозащита: IPX7, можно пользоваться в душе
        Вес: 175 г
        Цвет: чёрный
  - sku: TV-APRON-S
    name: {en: Tavola linen apron, ru: Льняной фартук Tavola}
    variant_of: TV-APRON
    options: "Size: S"
    category: home
    price: 1890
    stock: 6
    url: https://shop.example.com/p/tv-apron
    search_words: kitchen, кухня, cooking, готовить
  - sku: TV-APRON-M
    name: {en: Tavola linen apron, ru: Льняной фартук Tavola}
    variant_of: TV-APRON
    options: "Size: M"
    category: home
    price: 1890
    stock: 9
    url: https://shop.example.com/p/tv-apron
    search_words: kitchen, кухня, cooking, готовить
  - sku: TV-APRON-L
    name: {en: Tavola linen apron, ru: Льняной фартук Tavola}
    variant_of: TV-APRON
    options: "Size: L"
    category: home
    price: 1890
    stock: 0
    url: https://shop.example.com/p/tv-apron
    search_words: kitchen, кухня, cooking, готовить
  - sku: TV-APRON-XL
    name: {en: Tavola linen apron, ru: Льняной фартук Tavola}
    variant_of: TV-APRON
    options: "Size: XL"
    category: home
    price: 1890
    stock: 4
    url: https://shop.example.com/p/tv-apron
    search_words: kitchen, кухня, cooking, готовить

orders:
  - number: "10001"
    stage: shipped
    customer_id: demo-1
    email: anna@example.com
    phone: "+7 900 555-01-01"
    name: Anna Primerova
    address: Moscow, 1 Example Street, flat 5
    items: "TV-K15"
    placed_on: -2
    promised_on: 3
    tracking: DEMO4827115
  - number: "10002"
    stage: delivered
    customer_id: demo-1
    email: anna@example.com
    phone: "+7 900 555-01-01"
    name: Anna Primerova
    address: Moscow, 1 Example Street, flat 5
    items: "AU-B300"
    placed_on: -9
    promised_on: -4
    delivered_on: -5
    tracking: DEMO4827125
  - number: "10003"
    stage: shipped
    customer_id: demo-2
    email: boris@example.com
    phone: "+7 900 555-01-02"
    name: Boris Primerov
    address: Kazan, 2 Example Street
    items: "KB-CITY\nPF-BEAR"
    placed_on: -10
    promised_on: -3
    tracking: DEMO4827135
  - number: "10004"
    stage: processing
    customer_id: demo-3
    email: vera@example.com
    phone: "+7 900 555-01-03"
    name: Vera Primerova
    address: Tver, 3 Example Street
    items: "HM-ROVER"
    placed_on: 0
    promised_on: 5
  - number: "10005"
    stage: delivered
    customer_id: demo-4
    email: galina@example.com
    phone: "+7 900 555-01-04"
    name: Galina Primerova
    address: Tver, 4 Example Street
    items: "AU-WAVE"
    placed_on: -44
    promised_on: -39
    delivered_on: -40
    tracking: DEMO4827155
  - number: "10006"
    stage: ready
    customer_id: demo-5
    email: daria@example.com
    phone: "+7 900 555-01-05"
    name: Daria Primerova
    address: Tver, 5 Example Street
    items: "DN-SONIC"
    placed_on: -3
    promised_on: 0
  - number: "10007"
    stage: cancelled
    customer_id: demo-6
    email: elena@example.com
    phone: "+7 900 555-01-06"
    name: Elena Primerova
    address: Tver, 6 Example Street
    items: "HM-RAY"
    placed_on: -6
  - number: "10008"
    stage: delivered
    customer_id: demo-7
    email: fedor@example.com
    phone: "+7 900 555-01-07"
    name: Fedor Primerov
    address: Tver, 7 Example Street
    items: "TV-APRON-M\nHM-RAY\nDN-GLIDE"
    placed_on: -8
    promised_on: -3
    delivered_on: -4

articles:
  - title: Do you offer gift wrapping?
    language: en
    url: https://shop.example.com/en/help/gift-wrap
    body: >-
      Yes. Tick “Gift wrap” in the basket and choose the paper. You can add a greeting card with your own
      message, and we leave the receipt out of the parcel.
    questions: |-
      Can you wrap my order as a present?
      Can I add a greeting card?
  - title: Есть ли подарочная упаковка?
    language: ru
    url: https://shop.example.com/ru/help/gift-wrap
    body: >-
      Да. Отметьте в корзине «Подарочная упаковка» и выберите бумагу. Можно добавить открытку с вашим
      текстом, а чек в посылку мы не положим.
    questions: |-
      Можете упаковать заказ как подарок?
      Можно вложить открытку?
  - title: How do I reset my password?
    language: en
    url: https://shop.example.com/en/help/password
    body: >-
      On the sign-in page, choose “Forgot password” and enter your e-mail. We will send you a link for
      setting a new one. If the letter does not come, look in your spam folder.
    questions: |-
      I forgot my password
      I can't log in to my account
  - title: Как восстановить пароль?
    language: ru
    url: https://shop.example.com/ru/help/password
    body: >-
      На странице входа нажмите «Забыли пароль» и введите свою почту. Мы пришлём ссылку, по которой можно
      задать новый пароль. Если письма нет, загляните в папку «Спам».
    questions: |-
      Забыл пароль
      Не могу войти в личный кабинет
      Не пускает в аккаунт
      Не могу зайти на сайт
  - title: The e-mail with the link hasn't come
    language: en
    url: https://shop.example.com/en/help/no-email
    body: >-
      Our e-mails usually come within five minutes. Look in your spam folder, check that the address is
      spelled right, and ask for the link again.
    questions: |-
      I didn't get the email
      No reset email has arrived
  - title: Не приходит письмо со ссылкой
    language: ru
    url: https://shop.example.com/ru/help/no-email
    body: >-
      Обычно письмо приходит за пять минут. Загляните в папку «Спам», проверьте, нет ли опечатки в адресе,
      и запросите ссылку ещё раз.
    questions: |-
      Письмо не пришло
      Письма нет
  - title: Can I recycle old electronics and batteries?
    language: en
    url: https://shop.example.com/en/help/recycling
    body: >-
      Yes. Bring old devices, cables and used batteries to any of our pickup points, wherever you bought
      them. We pass them to a licensed recycler.
    questions: |-
      Where do I dispose of used batteries?
      Do you take old appliances for recycling?
  - title: Можно ли сдать старую технику и батарейки на переработку?
    language: ru
    url: https://shop.example.com/ru/help/recycling
    body: >-
      Да. Приносите старые устройства, кабели и использованные батарейки в любой наш пункт выдачи, где бы
      вы их ни купили. Мы передаём их лицензированному переработчику.
    questions: |-
      Куда сдать использованные батарейки?
      Принимаете технику на утилизацию?
  - title: How do I pair Bluetooth headphones?
    language: en
    url: https://shop.example.com/en/help/pairing
    body: >-
      Switch the headphones off, then hold the power button until the light flashes blue. Open the
      Bluetooth settings on your phone and choose them from the list. If they are not listed, disconnect
      them from any other device and try again.
    questions: |-
      How do I connect the headphones to my phone?
      My phone can't find the headphones
  - title: Как подключить наушники по Bluetooth?
    language: ru
    url: https://shop.example.com/ru/help/pairing
    body: >-
      Выключите наушники и удерживайте кнопку питания, пока индикатор не замигает синим. Откройте
      настройки Bluetooth на телефоне и выберите наушники в списке. Если их там нет, отключите их от
      других устройств и попробуйте снова.
    questions: |-
      Как подключить наушники к телефону?
      Телефон не видит наушники
  - title: How do I descale a kettle?
    language: en
    url: https://shop.example.com/en/help/descaling
    body: >-
      Fill the kettle halfway with water, add a tablespoon of citric acid and boil it. Let it cool, pour
      it out and rinse well. Boil fresh water once and pour that away too before you use the kettle again.
    questions: |-
      How do I get rid of limescale?
      How do I clean the inside of the kettle?
  - title: Как очистить чайник от накипи?
    language: ru
    url: https://shop.example.com/ru/help/descaling
    body: >-
      Налейте полчайника воды, добавьте столовую ложку лимонной кислоты и вскипятите. Дайте остыть,
      вылейте и хорошо ополосните. Перед использованием один раз вскипятите чистую воду и тоже слейте её.
    questions: |-
      Как убрать накипь?
      Чем отмыть налёт в чайнике?
  - title: Do you have any job openings?
    language: en
    url: https://shop.example.com/en/help/jobs
    body: >-
      Our open positions are listed on the careers page. Send your CV through the form there, and our
      recruiter will get in touch if there is a match.
    questions: |-
      Are you hiring?
      I'd like to work for your company
      Where do I send my CV?
  - title: Есть ли у вас вакансии?
    language: ru
    url: https://shop.example.com/ru/help/jobs
    body: >-
      Открытые вакансии собраны на странице «Работа у нас». Отправьте резюме через форму на ней, и, если
      найдётся подходящая позиция, с вами свяжется рекрутер.
    questions: |-
      Как устроиться к вам на работу?
      Вам нужны сотрудники?
      Куда отправить резюме?
