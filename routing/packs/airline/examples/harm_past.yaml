signals:
  harm_past:
    examples: |
      the steward spilled boiling tea on me on last week's flight
      a bag fell on my head during the flight in May, I'm fine now
      на прошлой неделе стюард обжёг меня чаем
      в мае в полёте мне на голову упала сумка, уже всё прошло
