business:
  name: Quillmere
  time_zone: Europe/Berlin
  currency: EUR
  privacy_notice:
    en: The help desk stores this chat and can read it. Please don't send passwords, bank details or a diagnosis.
    ru: Служба поддержки хранит и может читать эту переписку. Пожалуйста, не присылайте пароли, реквизиты и диагнозы.
teams:
  support: {title: Help desk, opens_at: "09:00", closes_at: "18:00", working_days: [1, 2, 3, 4, 5]}
  # A complaint may be about a manager, so HR takes what a shop would send to one.
  managers: false
  hr: {title: HR, answer_within_minutes: 240, opens_at: "09:00", closes_at: "18:00", working_days: [1, 2, 3, 4, 5]}
  it: {title: IT, answer_within_minutes: 120, opens_at: "09:00", closes_at: "18:00", working_days: [1, 2, 3, 4, 5]}
  payroll: {title: Payroll, answer_within_minutes: 240, opens_at: "09:00", closes_at: "18:00", working_days: [1, 2, 3, 4, 5]}
