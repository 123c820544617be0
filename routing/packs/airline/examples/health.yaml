topics:
  health:
    examples: |
      is it safe to fly after surgery
      can I fly at 34 weeks pregnant
      what should I take for fear of flying
      можно ли лететь после операции
      не вредно лететь на 34 неделе беременности
      что выпить от страха полёта
