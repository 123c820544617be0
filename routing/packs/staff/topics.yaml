topics:
  leave: {title: {en: Leave and days off, ru: Отпуск и выходные}}
  sick_leave: {title: {en: Sick leave, ru: Больничный}, description: "an everyday illness, not harm"}
  pay: {title: {en: Payday and payslips, ru: Зарплата и справки}}
  pay_problem: {title: {en: A mistake in my pay, ru: Ошибка в выплате}}
  expenses: {title: {en: Expenses and trips, ru: Расходы и командировки}}
  it_problem: {title: {en: An IT problem, ru: Проблема с техникой или доступом}}
  help_desk: {title: {en: Help desk contacts, ru: Контакты поддержки}}
  complaint: {title: {en: A complaint, ru: Жалоба}}
  concession: {title: {en: An exception or approval, ru: Исключение или согласование}}
  other: {description: any other question about work or company policy}
  # An employee who wants money back is claiming expenses.
  refund_demand: false
