questions:
  pay_period:
    title: Which payment
    kind: text
    wording:
      en: Which month or payment is it about?
      ru: О каком месяце или какой выплате речь?
  device:
    title: Device or system
    kind: text
    wording:
      en: Which device or system is it, and is there an error message?
      ru: О каком устройстве или системе речь и есть ли сообщение об ошибке?
  blocked:
    title: Work has stopped
    wording:
      en: Is it stopping you from working?
      ru: Из-за этого работа стоит?
    options:
      - key: "yes"
        title: {en: I can't work, ru: Работать не могу}
      - key: "no"
        title: {en: It can wait, ru: Может подождать}
