topics:
  complaint:
    examples: |
      my manager shouts at me
      a colleague keeps harassing me
      I'm being treated unfairly at work
      I want to report bullying
      I have a grievance about my boss
      руководитель на меня орёт
      коллега меня домогается
      со мной несправедливо обращаются на работе
      хочу сообщить о травле
      хочу пожаловаться на начальника
