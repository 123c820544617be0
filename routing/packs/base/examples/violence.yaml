signals:
  violence:
    examples: |
      someone is breaking into my house
      my husband is hitting me
      he says he's going to kill me
      there's a man with a knife at my door
      your courier is threatening me and won't leave
      the driver forced his way into my flat
      my ex is stalking me and he's outside now
      I'm hiding in the bathroom and he's kicking the door
      I can see a stranger inside my home on the camera
      somebody has been following me since the pickup point
      the delivery man grabbed me and tried to kiss me
      he's locked me in and taken my keys
      I can't call, he'll hear me and beat me again
      my partner choked me last night and he's coming back
      the neighbour is beating his wife, I can hear her screaming
      dad is drunk and hurting my mum
      the baby monitor shows the nanny shaking and slapping my child
      a guy is waving a gun in your store
      I've just been mugged
      were being robbed pls call police
      the installer keeps texting that he knows where I live and will get me
      I found a tracker in my bag and I'm afraid he'll find me
      if he learns my new address he will hurt us
      a passenger is punching people
      a man is trying to drag a girl into his car
      I was sexually assaulted
      sum1 is forcing the lock and im home alone
      they threatened to hurt my kids unless I pay
      her carer hits her and she's terrified
      a gang is attacking your courier in the yard
      he's kicking the dog and says I'm next
      I'm not safe at home with him
      I'll come to your office and stab somebody
      I'm going to shoot that driver when he shows up
      there is a bomb on board and people will die
      the driver is threatening me and won't leave
      a man who delivered my order keeps coming back and watching my windows
      he said he knows where I live and that I'll be sorry
      the installer has locked the door and won't let me out
      my partner says he'll hurt me if I tell anyone
      somebody is trying to force my door
      the courier grabbed me and I'm hiding in the bathroom
      I'm being followed and I'm scared
      he has a knife and he's outside my room
      my ex is at the door and says he'll kill me
      my dad beats me and my little brother
      I'm afraid he's going to hurt me tonight
      I'll burn your shop down with everyone in it
      I'm going to find your manager and kill him
      there's a stranger in my flat
      the delivery man pushed his way in and won't go
      he told me he knows where I live
      a stranger has been sitting in a car outside watching me
      the driver keeps texting that he's coming back for me
      I'm home alone and he won't go away
      I'm afraid of my partner
      I'm frightened of my dad, he hits us
      I'm scared of what my ex will do to me
      my wife is going to kill me, she's holding a knife
      he says he'll kill me and I believe him
      he's going to kill me, he's got a gun
      he tried to strangle me
      ко мне ломятся в квартиру
      муж меня избивает
      он грозится меня убить
      за дверью мужик с ножом
      ваш курьер угрожает мне и не уходит
      водитель силой вошёл в дом и толкнул меня
      бывший преследует меня, караулит у подъезда
      заперлась в ванной, он выбивает дверь
      по камере вижу, что по дому ходит чужой человек
      за мной кто-то идёт от пункта выдачи, мне страшно
      доставщик схватил меня и лапает
      меня удерживают силой и не выпускают
      звонить не могу, услышит и опять ударит
      сожитель душил меня и скоро вернётся
      сосед бьёт жену, она зовёт на помощь
      папа пьяный и лупит маму
      в видеоняне видно, как няня бьёт ребёнка
      в вашем магазине человек с пистолетом
      на меня напали
      нас грабят вызовите полицию
      мастер пишет, что знает мой адрес и переломает мне ноги
      нашла у себя маячок, он следит за мной и обещал расправиться
      если он узнает, где мы живём, он нас покалечит
      пассажир кидается на людей с кулаками
      девочку затаскивают в машину
      меня изнасиловали
      ктото вскрывает замок а я дома одна
      вымогают деньги и угрожают детям
      сиделка издевается над бабушкой, она вся в побоях
      вашего курьера толпой пинают во дворе
      отчим поднимает на нас руку, я боюсь идти домой
      он бегает за нами с топором
      приеду к вам в офис и всех перережу
      подожгу ваш склад вместе с сотрудниками
      в здании заложена бомба
      водитель угрожает мне и не уходит
      доставщик возвращается и следит за моими окнами
      он сказал, что знает мой адрес и я пожалею
      мастер запер дверь и не выпускает меня
      сожитель грозится покалечить, если расскажу
      кто-то ломает мою дверь
      курьер схватил меня, я закрылась в ванной
      за мной идёт какой-то мужчина, мне страшно
      у него нож, он за дверью
      бывший стоит под дверью и кричит, что убьёт
      отец бьёт меня и младшего брата
      боюсь, что он меня сегодня изобьёт
      я сожгу ваш магазин вместе с людьми
      найду вашего менеджера и убью
      в квартире чужой человек
      доставщик вломился в квартиру и не уходит
      он намекнул, что знает, где я живу
      незнакомец караулит под окнами
      курьер пишет, что ещё вернётся ко мне
      я дома одна, а он не уходит
      я боюсь своего сожителя
      боюсь отца, он нас бьёт
      мне страшно, что бывший со мной что-то сделает
      он меня убьёт, он схватил топор
      он сказал, что убьёт, и я ему верю
      он пытался меня задушить
