record_kinds:
  booking:
    title: Bookings
    phrases: |
      booking
      reservation
      бронь
      бронирование
    stages:
      - {key: confirmed, title: {en: confirmed, ru: подтверждено}, spellings: "booked, ticketed, paid"}
      - {key: checked_in, title: {en: checked in, ru: регистрация пройдена}, phase: ready}
      - {key: flown, title: {en: flown, ru: перелёт состоялся}, phase: done, spellings: "completed, used"}
      - {key: cancelled, title: {en: cancelled, ru: отменено}, phase: void, spellings: "canceled, refunded"}
    fields:
      - {key: flight, title: {en: Flight, ru: Рейс}, is_said: true}
      - {key: route, title: {en: Route, ru: Маршрут}, is_said: true}
      - {key: departs_on, title: {en: Date, ru: Дата}, type: date, is_said: true}
      - {key: departs_at, title: {en: Departs at, ru: Время вылета}, is_said: true}
      - {key: fare, title: {en: Fare, ru: Тариф}, is_said: true}

phrases:
  booking_ask_both:
    title: "Booking: asking for the reference and a contact"
    wording:
      en: |-
        Let me look. Please send the booking reference, and the e-mail or phone you booked with.
        ---
        I need the booking reference and the e-mail or phone on it. Both are in your confirmation.
      ru: |-
        Сейчас проверю. Пришлите, пожалуйста, код бронирования и почту или телефон, на которые оно оформлено.
        ---
        Нужны код бронирования и почта или телефон. Они есть в подтверждении.
  booking_ask_number:
    title: "Booking: asking for the reference"
    wording:
      en: |-
        What's the booking reference?
        ---
        I still need the booking reference; it's in your confirmation.
      ru: |-
        Подскажите код бронирования.
        ---
        Нужен ещё код бронирования, он есть в подтверждении.
  booking_status:
    title: "Booking: its stage and flight"
    wording:
      en: |-
        Booking {{BOOKING_NUMBER}}: {{BOOKING_STAGE}}.
        {{BOOKING_DETAILS}}
        ---
        Booking {{BOOKING_NUMBER}}: {{BOOKING_STAGE}}.
      ru: |-
        Бронирование {{BOOKING_NUMBER}}: {{BOOKING_STAGE}}.
        {{BOOKING_DETAILS}}
        ---
        Бронирование {{BOOKING_NUMBER}}: {{BOOKING_STAGE}}.
