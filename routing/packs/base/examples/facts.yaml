# More ways to ask for the facts in ../facts.yaml.
facts:
  THANKS:
    examples: |
      it works now, thx
      sorted, thank you
      found it, thanks
      all good now, cheers
      that did the trick, thanks
      got it working, ty
      заработало, спасибо
      всё получилось, благодарю
      разобрался, спс
      нашла, спасибо большое
      вопрос решён, спасибо
  # An opening that names a purchase, with the question still to come.
  HELLO:
    examples: |
      I bought a lamp from you
      we got a stroller from your shop
      so I'm a customer of yours
      it's about something I purchased from you
      we bought a couple of things from you in the spring
      я у вас лампу покупала
      брали у вас коляску
      я ваш покупатель
      мы весной у вас кое-что приобретали
      я по поводу покупки
      купил у вас недавно рюкзак
      мы в вашем магазине самокат брали
  # Asking who is there is no call for a person.
  ABOUT_THE_BOT:
    examples: |
      is this a real person or a machine
      am I chatting with a human right now
      are you human
      r u real
      is this automated
      wait, is this AI
      so which is it, robot or person
      are you an actual employee
      is there a person typing this or a program
      just curious, are you a chatbot
      are you a live agent or a bot
      вы живой человек?
      это робот или человек
      мне отвечает программа?
      вы настоящий?
      это автоответчик?
      так вы бот или сотрудник
      я с нейросетью общаюсь?
      ты человек вообще
  UNDERSTOOD:
    examples: |
      forget I asked
      ah, forget about it
      doesn't matter
      leave it then
      ok I'll give that a go
      right, trying it now
      not ideal but fine
      забудьте
      да неважно уже
      проехали
      ладно, сейчас попробую
      не очень удобно, ну да ладно
