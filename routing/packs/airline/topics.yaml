topics:
  bereavement_fare:
    title: {en: Travel after a death in the family, ru: Перелёт в связи с утратой}
    description: fare for a funeral trip, before or after buying
  booking_status: {title: {en: My booking, ru: Моё бронирование}, description: asks after their own booking}
  baggage: {title: {en: Baggage rules, ru: Правила провоза багажа}}
  check_in: {title: {en: Check-in and seats, ru: Регистрация и места}}
  pets: {title: {en: Flying with a pet, ru: Перелёт с питомцем}}
  flight_change: {title: {en: Change or cancel a ticket, ru: Обмен и возврат билета}, description: asks the rules}
  flight_status: {title: {en: Flight times and delays, ru: Статус и задержки рейсов}}
  lost_baggage: {title: {en: A lost or damaged bag, ru: Багаж потерян или повреждён}}
  contacts: {title: {en: Contacts, ru: Контакты}}
