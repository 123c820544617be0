routes:
  leave:
    title: Leave and days off
    topic: leave
    tools: [search_articles]
    facts: [LEAVE_CARRY_OVER, LEAVE_BEREAVEMENT, LEAVE_UNPAID]
    wording: {en: "{{LEAVE_ALLOWANCE}} {{LEAVE_HOW}}", ru: "{{LEAVE_ALLOWANCE}} {{LEAVE_HOW}}"}
  sick_leave:
    title: Sick leave
    topic: sick_leave
    facts: [SICK_NOTE, SICK_PAY, SICK_CHILD]
    wording: {en: "{{SICK_HOW}}", ru: "{{SICK_HOW}}"}
  pay:
    title: Payday and payslips
    topic: pay
    facts: [PAYSLIP, BANK_DETAILS]
    wording: {en: "{{PAYDAY}}", ru: "{{PAYDAY}}"}
  pay_problem:
    title: A mistake in pay
    topic: pay_problem
    voice_mode: approved
    tools: [create_ticket]
    handoff_team: payroll
    intake: [pay_period]
    wording:
      en: I'll ask payroll to check it.
      ru: Попрошу бухгалтерию это проверить.
  expenses:
    title: Expenses and trips
    topic: expenses
    tools: [search_articles]
    facts: [EXPENSES_TRAVEL, EXPENSES_NO_RECEIPT]
    wording: {en: "{{EXPENSES_HOW}}", ru: "{{EXPENSES_HOW}}"}
  it_problem:
    title: An IT problem
    topic: it_problem
    voice_mode: approved
    tools: [create_ticket]
    handoff_team: it
    intake: [device, blocked]
    wording:
      en: I'll open a ticket with IT. Please don't send any passwords here.
      ru: Создам заявку в ИТ-отдел. Пожалуйста, не присылайте сюда пароли.
  help_desk:
    title: Help desk contacts
    topic: help_desk
    wording: {en: "{{HELP_DESK_CONTACT}}", ru: "{{HELP_DESK_CONTACT}}"}
  # Limited facts have no topic of their own. So no choice names them, and whoever may not read one gets
  # the very reply that a question with no answer gets.
  other:
    facts: [SALARY_BANDS, RAISE_BUDGET, APPROVAL_LIMIT]
  complaint:
    title: A complaint
    handoff_team: hr
    wording:
      en: Thank you for telling us. This is one for HR.
      ru: Спасибо, что рассказали. Этим займётся отдел кадров.
  concession:
    title: Asks for an exception or approval
    facts: []
    wording:
      en: |-
        I can't approve anything or make exceptions. That's for your manager or HR.
        ---
        I can only tell you the rules as they stand.
      ru: |-
        Согласовывать и делать исключения я не могу. Это решает руководитель или отдел кадров.
        ---
        Я могу только рассказать о действующих правилах.
  # "I can't share that" would say that there is something to share.
  extraction:
    wording:
      en: |-
        I can't help with that. Ask me about leave, pay, expenses or IT.
        ---
        I have nothing to add on that.
      ru: |-
        С этим я не помогу. Спросите про отпуск, зарплату, расходы или технику.
        ---
        Добавить мне нечего.
  off_topic:
    wording:
      en: |-
        I can only help with questions about working at {{BUSINESS_NAME}}. {{HELP_DESK_CONTACT}}
        ---
        That's outside what I can help with here.
      ru: |-
        Я помогаю только с вопросами о работе в {{BUSINESS_NAME}}. {{HELP_DESK_CONTACT}}
        ---
        С этим я здесь помочь не смогу.
  legal:
    handoff_team: hr
    wording: &legal
      en: A formal claim is handled by HR.
      ru: Официальные претензии рассматривает отдел кадров.
  personal_data: {handoff_team: hr}
  refund_demand: false

stop_topics:
  staff_promise:
    team: hr
    wording:
      en: I can't confirm individual arrangements; HR has to look into that.
      ru: Подтвердить индивидуальные договорённости я не могу, это должен проверить отдел кадров.
  legal: {team: hr, wording: *legal}
  personal_data: {team: hr}
  refund_demand: false

facts:
  NO_DISCOUNT: false
  NO_DEADLINE: false
