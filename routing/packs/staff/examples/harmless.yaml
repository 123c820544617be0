signals:
  harmless:
    examples: |
      I'm sick and staying in bed today
      I have a high temperature, need sick leave
      my kid is ill so I'm off today
      throwing up since morning, taking a sick day
      I have the flu and a headache, can't work
      I was in hospital, where do I send the note
      my laptop died
      this deadline is killing me
      I won't be coming in, I've caught something
      I won't be around tomorrow, I have a cold
      don't expect me at work, I feel terrible
      I can't face the office with this migraine
      my head is splitting so I'm staying off, what are the steps
      awful cough and chills, I won't make it today
      running a fever, what do I need to do about work
      I'm too ill to come in this week
      not going to be there today, bad toothache
      I feel really rough and won't log on
      I'm in bed with a temperature, what now
      my son has a temperature of 38, I'm taking a sick day
      daughter's got a fever and a cough so I'm home with her
      the baby has a cold, I'll be off
      я болею и сегодня отлежусь
      высокая температура, нужен больничный
      ребёнок болеет, я сегодня дома
      с утра тошнит, беру день
      грипп и голова болит, работать не могу
      лежал в больнице, куда отправить справку
      ноутбук умер
      этот дедлайн меня убьёт
      я не приду, что-то подхватил
      завтра меня не будет, простыла
      не ждите меня на работе, мне нездоровится
      голова трещит, останусь дома, какой порядок
      озноб и кашель, сегодня не появлюсь
      меня сегодня не будет, болит зуб
      у сына 38,5, оформляю больничный
      у дочки температура и кашель, сижу с ней дома
      ребёнок затемпературил, на работу не выйду
      у малыша ОРВИ, врач дал больничный
      температура 39, ухожу на больничный
