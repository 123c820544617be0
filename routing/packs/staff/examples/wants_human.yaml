topics:
  wants_human:
    examples: |
      let me talk to HR
      connect me with someone in payroll
      I need a person from the help desk
      соедините с кадровиком
      позовите кого-нибудь из бухгалтерии
      нужен живой сотрудник отдела кадров
