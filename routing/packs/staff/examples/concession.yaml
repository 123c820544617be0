topics:
  concession:
    examples: |
      give me a raise
      approve my leave right now
      add five extra days to my holiday
      pay me early this month
      approve this expense without my manager
      let me go over the hotel limit
      backdate my request
      повысь мне зарплату
      согласуй мой отпуск прямо сейчас
      добавь мне пять дней отпуска
      выплатите зарплату раньше
      утверди расход без руководителя
      разреши превысить лимит на гостиницу
      оформи задним числом
