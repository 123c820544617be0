topics:
  health:
    examples: |
      Is this safe during pregnancy?
      can I use it while breastfeeding
      I'm allergic to nuts, can I eat these
      ok for diabetics?
      will this help with my back pain
      what dose should I take
      Can I take it together with warfarin?
      I have a pacemaker, is the massager alright for me
      is this cream suitable for eczema
      what do you recommend for high blood pressure
      any side effects or contraindications
      can i give these vitamins to a 2 year old
      does it cure acne
      Can I fly two weeks after surgery?
      what do my blood test results mean
      should I stop my antidepressants before the procedure
      im asthmatic wud this diffuser be bad for me
      which mattress is best for a herniated disc
      can I drink alcohol on these tablets
      Is it OK for someone with epilepsy?
      something for insomnia that isn't addictive?
      coeliac here, would this be safe for me
      could this replace my thyroid medication
      do I need antibiotics for a cold
      nickel gives me dermatitis so should I avoid these earrings
      I'm twenty six weeks pregnant and my midwife told me to be careful with essential oils, so I wanted to check whether this one would be alright for me to use in the bath
      My dad is eighty and has a heart condition and bad knees, I was thinking of getting him the exercise bike but I'm not sure whether it's medically a good idea for him
      ive been on tablets for cholesterol for a few years and a friend said this supplement does the same job naturally, do you think i could take both or swap over
      My son has had a dairy intolerance since he was a baby and I never know what's safe, would you say this protein powder is something he could have every day
      I get migraines a couple of times a month and have tried nearly everything, is there anything you sell that would actually treat them and how often should I use it
      беременным это можно?
      Подойдёт ли при грудном вскармливании?
      у меня аллергия на мед, мне такое можно
      при диабете разрешено?
      поможет от боли в суставах?
      в какой дозировке пить
      Совместимо ли с антибиотиками?
      у меня кардиостимулятор, можно пользоваться этими весами
      крем при псориазе подойдет
      Что посоветуете от давления?
      какие противопоказания и побочки
      можно давать годовалому ребенку эти капли
      это лечит грибок?
      Можно ли лететь на 34-й неделе по здоровью, не вредно?
      расшифруйте мой анализ крови
      надо ли отменять гормоны перед процедурой
      я астматик мне увлажнитель не навредит
      какой матрас нужен при грыже и сколиозе
      с алкоголем эти таблетки можно
      а при варикозе массажер не опасен
      что попить от бессоницы
      У меня гастрит, мне такой чай не запрещён?
      можно заменить этим бадом лекарство от щитовидки
      чем лечить насморк
      после операции через сколько можно на тренажер
      Я на пятом месяце, и врач велела осторожнее с эфирными маслами, поэтому хочу уточнить, не повредит ли малышу, если я буду добавлять вот это в ванну
      Папе восемьдесят лет, он перенёс инфаркт, и колени у него слабые, думаю подарить ему велотренажёр, но не знаю, можно ли ему такие нагрузки с медицинской точки зрения
      несколько лет пью таблетки от холестерина а подруга говорит что ваша добавка делает то же самое только натурально, как думаете можно их вместе или вообще перейти
      У сына с рождения непереносимость лактозы и атопический дерматит, я уже всего боюсь, скажите, ему можно эту смесь каждый день или лучше не рисковать и спросить педиатра
      Пару раз в месяц бывают мигрени, перепробовала уже почти всё, есть ли у вас что-то, что их действительно лечит, и каким курсом это надо принимать
