topics:
  pay:
    examples: |
      payday
      when do we get paid
      when does salary come
      is pay twice a month
      next pay date
      will we be paid before the holidays
      when is my first salary
      payslip for March
      where can I see my deductions
      salary certificate for the bank
      I changed banks
      new account for my wages
      what day is payroll
      pay schedule
      do we get paid on the 25th
      when's the money coming
      income statement for a visa
      can't find my pay stub
      how often is salary paid
      tax statement for last year
      зарплата когда
      когда нам платят
      когда придёт зп
      платят два раза в месяц?
      ближайшая выплата
      перед праздниками заплатят
      когда первая зарплата
      расчётный лист за март
      где посмотреть удержания
      справка о зарплате для банка
      у меня новая карта
      новый счёт для зарплаты
      в какой день начисляют
      график выплат
      25-го будет выплата
      когда аванс
      справка о доходах для визы
      не могу найти расчётку
      как часто выплачивают оклад
      налоговая справка за прошлый год
