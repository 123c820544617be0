topics:
  cars: {title: {en: Cars and prices, ru: Автомобили и цены}}
  test_drive: {title: {en: Book a test drive, ru: Записаться на тест-драйв}}
  trade_in: {title: {en: Trade-in, ru: Трейд-ин}}
  finance: {title: {en: Loans and leasing, ru: Кредит и лизинг}}
  service_info: {title: {en: Service prices and warranty, ru: Цены на сервис и гарантия}}
  service_booking: {title: {en: Book a service or repair, ru: Записаться на ТО или ремонт}}
  contacts_hours: {title: {en: Contacts and hours, ru: Контакты и часы работы}}
  concession: {description: "names a price, or wants a discount or binding offer"}
