topics:
  expenses:
    examples: |
      expenses
      I paid for a taxi to a client, how do I get it back
      expense report
      I want my money back for the train ticket
      reimburse my hotel
      can I expense a client lunch
      deadline for submitting receipts
      travel policy
      daily allowance abroad
      bought a cable for work with my own card
      how long does reimbursement take
      refund for conference travel
      what can I spend on a business trip
      who approves my claim
      receipt is missing
      do you pay for meals on trips
      out of pocket costs
      claim form?
      how do I get refunded for work purchases
      going on a work trip, what's covered
      расходы
      оплатил такси к клиенту, как вернуть
      авансовый отчёт
      хочу вернуть деньги за билет на поезд
      возместите гостиницу
      обед с клиентом компенсируют
      срок сдачи чеков
      правила командировок
      суточные за границей
      купил кабель для работы на свои
      как долго ждать возмещения
      компенсация поездки на конференцию
      сколько можно тратить в командировке
      кто утверждает мой отчёт
      чек не сохранился
      питание в поездке оплачивается
      потратил свои деньги
      форма для возмещения
      как получить деньги за рабочие покупки
      еду в командировку, что оплатят
