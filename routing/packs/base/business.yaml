business:
  name: My business
  default_team: support
  privacy_notice:
    en: We store this chat in order to help you. Please don't send card numbers or passwords.
    ru: Мы храним эту переписку, чтобы помочь вам. Пожалуйста, не присылайте номера карт и пароли.
languages:
  en: {title: English}
  ru: {title: Русский}
teams:
  support: {title: Support}
  safety: {title: Safety, answer_within_minutes: 5}
  managers: {title: Managers, answer_within_minutes: 60}
