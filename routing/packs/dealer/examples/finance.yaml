topics:
  finance:
    examples: |
      finance
      can I buy on credit
      car loan options
      can I pay monthly
      leasing for a company
      which banks do you work with
      will I be approved with bad credit
      instalment plan?
      what deposit do I need
      interest on a five year loan
      can I repay early
      how do I apply for financing
      I'm self-employed, can I get a loan
      monthly payment for the Ridge
      longest loan term
      do you do hire purchase
      what rates do you offer
      I can't pay it all at once
      lease or loan, what do you have
      paperwork for credit
      кредит
      можно купить в кредит
      условия автокредита
      можно платить помесячно
      лизинг для юрлица
      с какими банками работаете
      одобрят с плохой кредитной историей
      рассрочка есть?
      сколько нужно внести сразу
      процент на пять лет
      досрочно погасить можно
      как подать заявку на кредит
      я самозанятый, кредит дадут
      ежемесячный платёж за Ridge
      максимальный срок кредита
      автокредитование у вас есть
      какие ставки
      всю сумму сразу не потяну
      лизинг или кредит, что есть
      бумаги для кредита
