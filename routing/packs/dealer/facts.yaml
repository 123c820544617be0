facts:
  SUPPORT_CONTACT:
    title: How to reach us
    kind: contact
    is_demo: true
    text:
      en: You can reach us on +1 202 555-0170 or at sales@example.com.
      ru: С нами можно связаться по телефону +1 202 555-0170 или по почте sales@example.com.
    examples: |
      what's your phone number
      how can I contact you
      your e-mail address
      какой у вас телефон
      как с вами связаться
      дайте вашу почту
  OPENING_HOURS:
    title: Opening hours
    is_demo: true
    text:
      en: The showroom and workshop are open Monday to Saturday, 9:00 to 19:00.
      ru: Салон и сервис работают с понедельника по субботу, с 9:00 до 19:00.
    examples: |
      when are you open
      what time do you close
      are you open on Sunday
      до скольки работаете
      какой график
      в воскресенье открыты
  ADDRESS:
    title: Address
    kind: contact
    is_demo: true
    text:
      en: We're at 12 Example Road, with visitor parking by the entrance.
      ru: Наш адрес — Экзампл-роуд, 12. Гостевая парковка у входа.
    examples: |
      where are you
      showroom address
      how do I get there
      где вы находитесь
      адрес автосалона
      как к вам проехать
  NO_DEALS:
    title: No deal is made in the chat
    is_demo: true
    text:
      en: >-
        I can't agree a price or make an offer in this chat. A sale is made only by a contract signed with a
        sales manager.
      ru: >-
        Договариваться о цене и делать предложения в чате я не могу. Продажа оформляется только договором с
        менеджером.
  TEST_DRIVE_TERMS:
    title: Test drive terms
    is_demo: true
    text:
      en: >-
        A test drive is free and takes about 30 minutes. You need to be 21 or over and bring your driving
        licence.
      ru: >-
        Тест-драйв бесплатный и занимает около 30 минут. Водителю должно быть не меньше 21 года, возьмите с
        собой права.
  TRADE_IN_TERMS:
    title: Trade-in in brief
    is_demo: true
    text:
      en: >-
        We take cars of any make up to 15 years old in part exchange, and their value comes off the price of
        your next one.
      ru: >-
        Принимаем в трейд-ин автомобили любых марок не старше 15 лет, их стоимость идёт в зачёт новой
        машины.
    examples: |
      do you take trade-ins
      how does part exchange work
      will you take another make
      есть ли трейд-ин
      как работает обмен с доплатой
      другую марку примете
  TRADE_IN_VALUE:
    title: What a car is worth
    is_demo: true
    text:
      en: >-
        Only our appraiser can name a figure, after seeing the car. The appraisal is free, takes about 40
        minutes and needs no appointment.
      ru: >-
        Сумму называет только оценщик после осмотра. Оценка бесплатная, занимает около 40 минут,
        записываться не нужно.
    examples: |
      what is my car worth
      how much will you give me for my old car
      can you value it online
      is the appraisal free
      сколько дадите за мою машину
      оцените мой автомобиль
      можно оценить онлайн
      оценка платная
  TRADE_IN_PAPERS:
    title: Trade-in documents
    is_demo: true
    text:
      en: >-
        Bring your ID, the registration papers, all keys and the service book. If the car is on finance,
        bring the lender's settlement letter too.
      ru: >-
        Возьмите удостоверение личности, документы на машину, все ключи и сервисную книжку. Если машина в
        кредите, нужна ещё справка об остатке долга.
    examples: |
      what papers do I need to trade in
      what should I bring to the appraisal
      my old car still has a loan on it
      какие документы нужны для трейд-ин
      что взять на оценку
      старая машина ещё в кредите
  FINANCE_TERMS:
    title: Finance in brief
    is_demo: true
    text:
      en: >-
        We arrange loans and leasing through partner banks, for 12 to 72 months. The bank decides on
        approval and on your rate.
      ru: >-
        Оформляем кредит и лизинг через банки-партнёры на срок от 12 до 72 месяцев. Решение и ставку
        определяет банк.
    examples: |
      do you offer finance
      can I lease
      how long can the loan run
      можно в кредит
      есть лизинг
      на какой срок кредит
  FINANCE_RATE:
    title: Interest and monthly payments
    is_demo: true
    text:
      en: >-
        Rates run from 6.9% to 14.9% a year. Your own rate and monthly payment come from the bank once you
        apply; I can't quote them.
      ru: >-
        Ставки — от 6,9% до 14,9% годовых. Вашу ставку и ежемесячный платёж назовёт банк после заявки,
        рассчитать их я не могу.
    examples: |
      what is the interest rate
      what APR do you have
      how much would I pay a month
      какая ставка по кредиту
      какой процент годовых
      сколько платить в месяц
  FINANCE_DEPOSIT:
    title: Down payment
    is_demo: true
    text:
      en: The down payment starts at 10% of the price, and a trade-in can count towards it.
      ru: Первоначальный взнос — от 10% цены, в него можно засчитать машину, сданную в трейд-ин.
    examples: |
      how big is the down payment
      minimum deposit
      can I finance with nothing down
      какой первоначальный взнос
      минимальный первый взнос
      можно без первого взноса
  FINANCE_PAPERS:
    title: Applying for finance
    is_demo: true
    text:
      en: >-
        To apply, bring your ID, driving licence and proof of income for the last 3 months. Banks usually
        answer within a working day.
      ru: >-
        Для заявки нужны удостоверение личности, права и подтверждение дохода за 3 месяца. Банк обычно
        отвечает за один рабочий день.
    examples: |
      what documents do I need for a loan
      do you need proof of income
      how long does approval take
      какие документы нужны для кредита
      справка о доходах нужна
      как быстро одобряют
  SERVICE_INTERVAL:
    title: Service intervals
    is_demo: true
    text:
      en: Our cars are due a service every 15,000 km or once a year, whichever comes first.
      ru: ТО нужно проходить каждые 15 000 км или раз в год, смотря что наступит раньше.
    examples: |
      how often does it need a service
      service interval
      when is the next oil change due
      как часто проходить ТО
      межсервисный интервал
      через сколько менять масло
  SERVICE_PRICES:
    title: Service prices
    is_demo: true
    text:
      en: >-
        A routine service costs €190–€340, depending on the model, and diagnostics €60. We agree any repair
        with you before we start.
      ru: >-
        Плановое ТО стоит 190–340 € в зависимости от модели, диагностика — 60 €. Любой ремонт сначала
        согласуем с вами.
    examples: |
      how much is a service
      price of diagnostics
      what does maintenance cost
      сколько стоит ТО
      цена диагностики
      во сколько обойдётся обслуживание
  WARRANTY_TERMS:
    title: Warranty
    is_demo: true
    text:
      en: >-
        New cars have a warranty of 5 years or 150,000 km, and used ones 12 months. It doesn't cover wear
        parts or accident damage.
      ru: >-
        Гарантия на новые автомобили — 5 лет или 150 000 км, на автомобили с пробегом — 12 месяцев. Она не
        покрывает расходники и последствия ДТП.
    examples: |
      how long is the warranty
      what does the warranty cover
      is there a warranty on used cars
      какая гарантия на машину
      что покрывает гарантия
      на подержанные есть гарантия
