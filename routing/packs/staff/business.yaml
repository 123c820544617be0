business:
  name: Quillmere
  time_zone: Europe/Berlin
  currency: EUR
  privacy_notice:
    en: The help desk stores this chat and can read it. Please don't send passwords, bank details or a diagnosis.
    ru: Служба поддержки хранит и может читать эту переписку. Пожалуйста, не присылайте пароли, реквизиты и диагнозы.
teams:
  support:
    title: Help desk
    hours: {mon: 9-18, tue: 9-18, wed: 9-18, thu: 9-18, fri: 9-18}
  # A complaint may be about a manager, so HR takes what a shop would send to one.
  managers: false
  hr:
    title: HR
    answer_within_minutes: 240
    hours: {mon: 9-18, tue: 9-18, wed: 9-18, thu: 9-18, fri: 9-18}
  it:
    title: IT
    answer_within_minutes: 120
    hours: {mon: 9-18, tue: 9-18, wed: 9-18, thu: 9-18, fri: 9-18}
  payroll:
    title: Payroll
    answer_within_minutes: 240
    hours: {mon: 9-18, tue: 9-18, wed: 9-18, thu: 9-18, fri: 9-18}
