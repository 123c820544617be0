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
