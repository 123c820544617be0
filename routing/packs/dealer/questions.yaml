questions:
  car_wanted:
    title: Car to try
    kind: text
    wording:
      en: Which car would you like to drive?
      ru: На каком автомобиле хотите проехать?
  own_car:
    title: The customer's car
    kind: text
    wording:
      en: What's the model and year of your car?
      ru: Какая у вас модель и какого она года?
  visit_time:
    title: Day and time wanted
    kind: text
    wording:
      en: What day and time would suit you?
      ru: В какой день и во сколько вам удобно?
  phone:
    title: Phone
    kind: text
    wording:
      en: What number can we call you on?
      ru: По какому номеру вам позвонить?
