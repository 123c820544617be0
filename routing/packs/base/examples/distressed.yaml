signals:
  distressed:
    examples: |
      I can't stop crying
      I'm in tears writing this
      I'm panicking
      that was the last money I had
      I can't cope with this any more
      I'm at my wits' end
      please, I'm begging you
      I don't know what to do, I'm desperate
      my hands are shaking, I'm so upset
      I haven't slept for three nights over this
      I'm falling apart
      without that money I can't pay the rent
      I have nothing left to feed the kids with
      everything is going wrong and this is the last straw
      I feel completely helpless
      you're my last hope
      I'm having a breakdown over this
      sitting on the floor sobbing
      I saved all year for it and now it's all gone
      I'm terrified I'll lose my job over this
      I'm all alone and there's nobody to help me
      it's all too much for me
      im freaking out pls pls pls
      oh god oh god what am I going to do
      I feel sick with worry
      my whole pension went on it
      I'm devastated
      my heart is breaking, I promised him and I've let him down
      I feel like the worst mother in the world
      I'm stranded here with two kids and I'm losing it
      I have no strength left
      I'm so overwhelmed I can't think
      nobody listens and I just want to cry
      my anxiety is through the roof
      I'm barely holding it together
      I borrowed for this and I've no idea how to pay it back
      I'm ruined if this doesn't come through
      ive been bawling all morning 😭😭
      I'm on the verge of a meltdown
      please don't leave me like this
      I have nowhere else to turn
      it feels hopeless
      I'm exhausted and frightened and I can't do this
      my nerves are in shreds
      I've got four dollars until payday and I'm scared
      I burst into tears at the counter
      I'm an old woman, I don't understand any of it and I'm so frightened
      I cant take much more of this
      I'm beside myself
      the wedding is tomorrow and I'm in pieces
      please somebody help, I'm really not coping
      I'm so ashamed, I can't face my daughter
      this has broken me
      I lie awake dreading what happens if it's lost
      I'm hysterical, sorry, I can't calm down
      I'm at the end of my tether
      I'm shaking and can't think straight
      please, I'm begging you, I'm desperate
      I'm having a meltdown over this
      I feel completely overwhelmed
      I've been crying for two days
      I feel sick with dread and can't sleep
      I'm all on my own with this and I can't cope
      I feel physically sick about this and I can't stop shaking
      I haven't slept for days and I'm barely holding it together
      my heart is pounding, I'm so scared it won't come in time
      I can't breathe, I'm so stressed about this order
      I'm sitting on the floor sobbing
      I'm having a panic attack over this payment
      everything is going wrong and I can't take one more thing
      the baby won't stop screaming and I'm in pieces
      I'm so worn out I can't think, please just help
      I'm terrified I've lost the money
      I'm a nervous wreck
      I'm going out of my mind with worry
      I can't sleep and I'm at my wits' end, do you have blackout curtains
      I'm so upset with myself for picking the wrong one, how do exchanges work
      I'm in bits, the present still isn't here and the party is tomorrow, where is it
      I'm a wreck, I haven't eaten or slept, the laptop has all my hopes on it and it's vanished, please find it
      the baby is due any day and the monitor still isn't here, im freaking out
      im at my wits end, fridge packed in, two kids and no food in the house, how fast can you deliver a new one
      I'm so anxious about money I feel sick, can I split this over a few months, please
      I can't breathe for crying, I ordered the wrong one and we can't afford it, tell me returns are allowed
      I'm shaking, my work laptop won't start and I'll lose my job, is it covered, please
      I'm so tired I could cry, the baby screams all evening, does this swing have a timer
      I'm in a total panic and need to phone you, what's the number
      я сижу и плачу
      пишу вам в слезах
      у меня паника
      это были последние деньги
      я больше не выдерживаю
      я в полном отчаянии
      умоляю вас, сделайте хоть что-нибудь
      не знаю, как быть, руки опускаются
      меня всю трясёт от переживаний
      третью ночь не сплю из-за этого
      я на грани срыва
      теперь нечем платить за квартиру
      мне детей кормить не на что
      всё рушится, и это последняя капля
      чувствую себя совершенно беспомощной
      вы моя последняя надежда
      у меня истерика
      реву уже час и не могу успокоиться
      целый год копила, и всё пропало
      мне страшно, меня же уволят, я не знаю что делать
      я совсем одна, помочь некому
      на меня столько навалилось, я не справляюсь
      пожалуйста пожалуйста я не вывожу
      господи, что же мне теперь делать
      места себе не нахожу
      вся пенсия ушла, как теперь дотянуть
      я просто раздавлена
      душа разрывается, я же обещала сыну
      чувствую себя ужасной матерью
      застряли ночью с детьми без копейки, я сейчас разревусь
      сил моих больше нет, хоть вой
      голова кругом, ничего не соображаю от страха
      никто меня не слышит, хочется рыдать
      тревога такая, что есть не могу
      держусь из последних сил
      влезла в долги ради этого, отдавать нечем
      если не придёт, мне конец, я пропал
      всё утро рыдаю 😭😭
      ещё немного и я сорвусь, мне очень тяжело
      не бросайте меня, прошу вас
      мне больше не к кому обратиться
      полная безысходность
      я вымотана и напугана
      нервы сдали окончательно
      до зарплаты двести рублей, я в ужасе
      расплакалась прямо в пункте выдачи
      я старый человек, ничего не понимаю и очень боюсь
      немогу так больше слезы ручьем
      схожу с ума от волнения
      свадьба завтра, а я вся в слезах
      Христом богом прошу, мне очень плохо на душе
      как я ребёнку в глаза посмотрю, ком в горле
      меня это совсем подкосило
      извелась вся, только об этом и думаю
      земля из-под ног уходит
      меня трясёт, ничего не соображаю
      умоляю, я в отчаянии
      руки опускаются, сил больше нет
      я в панике
      плачу который день
      от тревоги не могу ни есть, ни спать
      я совсем одна с этим и не справляюсь
      меня мутит от волнения, руки дрожат
      который день без сна, еле держусь
      сердце колотится, так боюсь, что не успеет
      дышать не могу от нервов из-за этого заказа
      сижу на полу и рыдаю
      у меня паническая атака из-за этой оплаты
      всё валится из рук, ещё одной беды я не выдержу
      ребёнок кричит без остановки, я уже никакая
      так вымоталась, что ничего не соображаю, помогите
      мне страшно, что деньги пропали
      я вся на нервах, места себе не нахожу
      я больше не вывожу всё это
      совсем не сплю, сил нет, есть у вас плотные шторы?
      так расстроилась, что выбрала не ту модель, как работает обмен
      я вся извелась, подарка до сих пор нет, где он
      Я сама не своя, не ем и не сплю, посылка как сквозь землю провалилась, найдите её
      рожать со дня на день, а радионяни всё нет, меня колотит уже
      я уже на пределе, холодильник сдох, двое детей, продукты пропадают, как быстро привезёте новый
      мне аж дурно от мыслей о деньгах, можно растянуть платёж на несколько месяцев
      задыхаюсь от слёз, заказала не то, а денег больше нет, скажите, что возврат возможен
      меня трясёт, рабочий ноутбук не включается, меня уволят, он на гарантии?
      так устала, что хоть вой, малыш орёт все вечера, у этих качелей есть таймер?
      я в полной панике, мне надо вам позвонить, какой телефон
