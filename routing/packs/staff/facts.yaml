facts:
  HELP_DESK_CONTACT:
    title: How to reach the help desk
    kind: contact
    is_demo: true
    text:
      en: >-
        The help desk works Monday to Friday, 9:00 to 18:00, on +1 202 555-0188 and at helpdesk@example.com.
      ru: >-
        Служба поддержки сотрудников работает по будням с 9:00 до 18:00: +1 202 555-0188,
        helpdesk@example.com.
    examples: |
      help desk phone number
      what is the help desk's e-mail
      when is the help desk open
      how do I call support
      телефон службы поддержки
      какая почта у поддержки
      часы работы поддержки
      как позвонить в поддержку
  LEAVE_ALLOWANCE:
    title: Days of leave
    is_demo: true
    text:
      en: >-
        You have 28 days of paid leave a year. Your own balance is in the staff portal, under “Time off”.
      ru: >-
        Оплачиваемый отпуск — 28 дней в год. Ваш остаток виден на портале сотрудника, в разделе «Отпуска».
    examples: |
      how many days of leave do I get
      what's my holiday balance
      how much vacation is left
      сколько дней отпуска положено
      где посмотреть остаток отпуска
      сколько у меня накопилось отпускных дней
  LEAVE_HOW:
    title: Asking for leave
    is_demo: true
    text:
      en: >-
        Request leave in the staff portal at least 2 weeks ahead; it's booked once your manager approves it
        there.
      ru: >-
        Подайте заявку на портале сотрудника минимум за 2 недели. Отпуск оформлен, когда руководитель
        согласует её там же.
    examples: |
      how do I request time off
      how much notice for a holiday
      who approves my vacation
      как оформить отпуск
      за сколько подавать заявление на отпуск
      кто согласует отпуск
  LEAVE_CARRY_OVER:
    title: Unused leave
    is_demo: true
    text:
      en: Up to 10 unused days carry over, and must be taken by 31 March.
      ru: На следующий год переносится до 10 неиспользованных дней, их нужно отгулять до 31 марта.
    examples: |
      can I carry over unused days
      does leftover holiday expire
      will I lose vacation I don't take
      can days be moved into next year
      переносится ли отпуск на следующий год
      неиспользованные дни сгорают
      что будет с неотгулянным отпуском
  LEAVE_BEREAVEMENT:
    title: Leave after a death
    is_demo: true
    text:
      en: >-
        You can take 5 paid days after the death of a close relative, starting at once. Just tell your
        manager; the paperwork can wait.
      ru: >-
        В связи со смертью близкого родственника можно сразу взять 5 оплачиваемых дней. Достаточно
        предупредить руководителя, документы подождут.
    examples: |
      my mother died, can I take time off
      bereavement leave
      I need days off for a funeral
      умер отец, можно взять выходные
      отпуск в связи со смертью родственника
      нужны дни на похороны
  LEAVE_UNPAID:
    title: Unpaid leave
    is_demo: true
    text:
      en: You can take up to 14 unpaid days a year with your manager's approval, through the staff portal.
      ru: >-
        За свой счёт можно взять до 14 дней в год по согласованию с руководителем, заявка — на портале
        сотрудника.
    examples: |
      can I take unpaid leave
      time off without pay
      days off at my own expense
      отпуск за свой счёт
      можно взять дни без содержания
      неоплачиваемый отпуск
  SICK_HOW:
    title: Reporting sick
    is_demo: true
    text:
      en: >-
        If you're ill, stay home, tell your manager before 10:00 and mark the day in the staff portal. You
        don't have to name the illness.
      ru: >-
        Если заболели, оставайтесь дома, предупредите руководителя до 10:00 и отметьте день на портале
        сотрудника. Называть диагноз не нужно.
    examples: |
      I'm ill today, what do I do
      how do I call in sick
      who do I tell that I have the flu
      я заболел, что делать
      как сообщить о болезни
      кого предупредить, что у меня температура
  SICK_NOTE:
    title: Doctor's note
    is_demo: true
    text:
      en: >-
        You need no doctor's note for up to 3 days in a row. For longer, upload one to the staff portal
        within a week of coming back.
      ru: >-
        До 3 дней подряд можно болеть без справки. Если дольше, загрузите больничный на портал сотрудника в
        течение недели после выхода.
    examples: |
      do I need a doctor's note
      where do I send my sick note
      how many days without a certificate
      нужна ли справка от врача
      куда отправить больничный лист
      сколько можно болеть без больничного
  SICK_PAY:
    title: Sick pay
    is_demo: true
    text:
      en: Sick days are paid in full for up to 20 working days a year, and don't come out of your leave.
      ru: Больничный оплачивается полностью до 20 рабочих дней в год и из отпуска не вычитается.
    examples: |
      is sick leave paid
      how much is sick pay
      do sick days reduce my holiday
      больничный оплачивается
      сколько платят за больничный
      дни болезни вычитают из отпуска
  SICK_CHILD:
    title: Caring for a sick child
    is_demo: true
    text:
      en: >-
        You can take up to 10 paid days a year to care for a sick child. Tell your manager and mark them in
        the staff portal.
      ru: >-
        По уходу за больным ребёнком можно взять до 10 оплачиваемых дней в год. Предупредите руководителя и
        отметьте их на портале сотрудника.
    examples: |
      my child is ill, can I stay home
      leave to look after a sick kid
      my son has chickenpox, which days do I use
      my toddler has a fever, I need to stay with him
      ребёнок заболел, можно остаться дома
      больничный по уходу за ребёнком
      у дочки ветрянка, как оформить дни
      у малыша жар, оформляю больничный
  PAYDAY:
    title: Payday
    is_demo: true
    text:
      en: >-
        Salary is paid on the 10th and the 25th. If that's a weekend or holiday, it comes on the working day
        before.
      ru: >-
        Зарплата приходит 10-го и 25-го числа. Если это выходной или праздник — в последний рабочий день
        перед ним.
    examples: |
      when is payday
      what date do we get paid
      payday falls on a Sunday
      когда зарплата
      какого числа аванс
      день выплаты выпал на выходной
  PAYSLIP:
    title: Payslips and income letters
    is_demo: true
    text:
      en: Payslips and income letters are in the staff portal, under “Pay”.
      ru: Расчётные листки и справки о доходах есть на портале сотрудника, в разделе «Зарплата».
    examples: |
      where is my payslip
      I need proof of income
      download my pay stub
      где расчётный листок
      нужна справка о доходах
      как скачать расчётку
  BANK_DETAILS:
    title: Changing bank details
    is_demo: true
    text:
      en: >-
        Change your bank details yourself in the staff portal, at least 5 days before payday. We never take
        them by chat or e-mail.
      ru: >-
        Реквизиты меняются самостоятельно на портале сотрудника, минимум за 5 дней до выплаты. В чате и по
        почте мы их не принимаем.
    examples: |
      how do I change my bank account
      send my salary to another card
      update my IBAN
      как поменять реквизиты
      хочу получать зарплату на другую карту
      сменил банк
  EXPENSES_HOW:
    title: Claiming expenses
    is_demo: true
    text:
      en: >-
        Submit the receipt in the staff portal within 30 days. Once your manager approves it, the money
        comes with your next salary.
      ru: >-
        Загрузите чек на портал сотрудника в течение 30 дней. После согласования с руководителем деньги
        придут с ближайшей зарплатой.
    examples: |
      how do I claim expenses
      when will I be reimbursed
      where do I submit receipts
      как возместить расходы
      когда вернут потраченные деньги
      куда сдать чеки
  EXPENSES_TRAVEL:
    title: Business trips
    is_demo: true
    text:
      en: On a business trip we cover economy travel, a hotel up to €140 a night, and €45 a day for meals.
      ru: В командировке мы оплачиваем проезд эконом-классом, гостиницу до 140 € за ночь и суточные 45 €.
    examples: |
      what is the per diem
      hotel limit on a work trip
      how expensive a hotel may I book
      how much may I spend on food when travelling
      can I fly business class
      за сколько можно снять отель
      какие суточные
      лимит на гостиницу в командировке
      можно лететь бизнес-классом
  EXPENSES_NO_RECEIPT:
    title: A lost receipt
    is_demo: true
    text:
      en: >-
        Without a receipt, attach a bank statement and a short explanation. Finance decides on each such
        claim.
      ru: >-
        Если чека нет, приложите банковскую выписку и короткое пояснение. Решение по такой заявке принимает
        бухгалтерия.
    examples: |
      I lost the receipt
      can I claim without a receipt
      is a bank statement enough
      потерял чек
      возместят без чека
      выписка из банка подойдёт
  SALARY_BANDS:
    title: Salary bands
    audiences: [hr]
    is_demo: true
    text:
      en: >-
        Yearly salary bands are €38,000–€48,000 for juniors, €48,000–€66,000 for mid-level staff and
        €66,000–€90,000 for seniors.
      ru: >-
        Годовые зарплатные вилки: младшие специалисты — 38 000–48 000 €, средний уровень — 48 000–66 000 €,
        старшие — 66 000–90 000 €.
    examples: |
      what are the salary bands
      pay range for a senior
      show the pay grades
      salary scale by level
      how much do mid-level people earn here
      top of the junior band
      какие зарплатные вилки
      вилка для старшего специалиста
      покажите грейды и оклады
      сетка окладов по уровням
      сколько у нас получают мидлы
      потолок оклада для джуниора
      какая вилка у сеньоров
      вилки по грейдам
      вилка джуна и мидла
  RAISE_BUDGET:
    title: Budget for pay reviews
    audiences: [managers, hr]
    is_demo: true
    text:
      en: >-
        This year's pay review budget is 4% of each team's payroll. Send your proposals to HR by 15
        November.
      ru: >-
        Бюджет на пересмотр зарплат в этом году — 4% фонда оплаты команды. Предложения отправьте в отдел
        кадров до 15 ноября.
    examples: |
      what is the budget for raises
      how big is the pay review pool
      when do I submit raise proposals for my team
      merit increase budget this year
      how much can I give my reports in the review
      какой бюджет на повышения
      какой фонд на пересмотр зарплат
      когда подавать предложения о повышении команде
      бюджет индексации в этом году
      на сколько я могу поднять оклады подчинённым
  APPROVAL_LIMIT:
    title: What a manager may approve
    audiences: [managers]
    is_demo: true
    text:
      en: >-
        You can approve your team's spending up to €2,500 a purchase. Anything larger also needs the finance
        director.
      ru: >-
        Вы можете согласовывать траты команды до 2 500 € за покупку. Для больших сумм нужна ещё подпись
        финансового директора.
    examples: |
      what is a manager's approval limit
      how much can I sign off for my team
      spending authority of team leads
      above what amount does the finance director sign
      какой лимит согласования у руководителя
      какую сумму я могу утвердить для команды
      полномочия тимлида по тратам
      с какой суммы нужна подпись финдиректора
