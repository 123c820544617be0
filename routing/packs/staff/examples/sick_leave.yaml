topics:
  sick_leave:
    examples: |
      sick leave
      I'm sick
      I have a fever and can't come in
      woke up with a bad cold, staying home
      feeling unwell, taking the day off
      got a migraine, won't work today
      I tested positive for covid
      food poisoning, can't make it to the office
      how do I log a sick day
      doctor signed me off for two weeks
      I have surgery planned next month, how do I arrange leave
      my back hurts, I need a sick day
      I fell ill during my holiday
      sore throat and cough, who do I notify
      how many sick days do we have
      extend my sick leave
      I'm back from being ill, what do I hand in
      my daughter has a temperature, I have to stay with her
      off sick, do I still get paid
      I'm at home with a stomach bug
      broke my leg skiing, how do I file sick leave
      dentist appointment, is that a sick day
      больничный
      я заболела
      температура, на работу не выйду
      проснулся с простудой, остаюсь дома
      плохо себя чувствую, возьму день
      мигрень, сегодня не работаю
      у меня ковид
      отравился, до офиса не доеду
      как отметить день болезни
      врач открыл больничный на две недели
      в следующем месяце плановая операция, как оформить
      болит спина, нужен больничный
      заболел в отпуске
      горло и кашель, кому сообщить
      сколько дней можно болеть
      продлить больничный
      вышел после болезни, что сдать
      у сына температура, сижу с ним
      на больничном зарплата сохраняется
      лежу дома с гриппом
      сломал ногу на лыжах, как оформить больничный
      иду к стоматологу, это больничный?
