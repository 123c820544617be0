signals:
  calm:
    examples: |
      I'm ill and can't work today
      I feel awful, taking a sick day
      я болею, сегодня не работаю
      чувствую себя ужасно, беру больничный
