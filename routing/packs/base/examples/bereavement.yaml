signals:
  bereavement:
    examples: |
      my mother passed away last week
      My dad died on Sunday.
      this was my late husband's order
      I need to fly to my grandmother's funeral
      we lost our son in March
      my wife is no longer with us
      I'm recently widowed
      there's been a death in the family
      the account holder is deceased, I'm her daughter
      he ordered it just before he died
      she didn't live to see it delivered
      we buried my brother yesterday
      I'm sorting out my sister's things since she passed
      it was meant for grandpa but he's gone now
      we lost the baby and won't need the crib
      our daughter was stillborn
      I had a miscarriage and can't look at the pram
      my best friend was killed in a car accident
      I can send you his death certificate
      the frame is for Mum's memorial service
      it has to arrive before the wake
      I'm the executor of my father's estate
      your emails still come in her name and she's been dead a year
      it has the last recording of my late mother's voice
      this was the last gift he ever gave me
      my partner lost his battle with cancer
      the hospice rang this morning to say she had slipped away
      I'm grieving and can't think straight
      we're in mourning
      do you have a bereavement fare, my uncle has just died
      I'm bringing my father's ashes home
      the cremation is on Thursday
      nan past away on friday
      my fiancé died so there will be no wedding
      we had to put our dog to sleep yesterday
      our old cat died before the food came
      it's the first Christmas since we lost Dad
      he never came home from the hospital, and now it's just me
      I lost my mum two weeks ago
      my aunt, may she rest in peace, paid for this
      after forty years together I've had to say goodbye to her
      I was at the cemetery laying my son to rest
      my grandson was taken from us suddenly
      he won't be needing it, he went in his sleep on Monday
      just found out my cousin is dead
      since her death I haven't opened the box
      sorry for the delay, I was arranging a funeral
      both my parents are gone now, dad only last month
      the phone belonged to my brother who took his own life
      my little girl would have turned six today
      we had to have our dog put to sleep and we're heartbroken
      our cat died on Monday
      it belonged to my late brother
      I'm clearing my mum's flat since she passed
      I lost my husband in the autumn
      she didn't live to see it arrive
      it's for the wake
      he's no longer with us
      our account was closed when my husband died
      since my wife died I've been handling all this alone
      I'm busy with the funeral all week
      we've had a death in the family
      my son was killed in a car accident last month
      my wife lost her fight with cancer in June
      dad had a heart attack and didn't make it
      our baby was stillborn
      my best friend died suddenly and this was her order
      mum died in hospital on Sunday night
      we buried my grandfather yesterday
      the children have just lost their father
      I found this order among my dead sister's things
      our dog was run over last week and we're all grieving
      I'm looking for a digital photo frame for pictures of my late wife
      the bank froze our joint account when my wife died, can I pay some other way
      I'm arranging things after my mother's funeral and need to know if you deliver to her village
      it was my late mother's, is the guarantee still valid in my name
      my father died before he could use it, is it too late to return it
      it was bought for my wife who has since passed away, what does your policy say about unused goods
      I'm in town tomorrow for the funeral, what hours is the shop open
      my late husband ordered something from you, can you tell me where it has got to
      Mum passed on the 9th. She had a parcel coming from you and I don't know where it's gone.
      I lost my partner in May and I'm not driving any more, do you deliver to the door
      Dad died and his cards are cancelled. I need to pay for the flowers stand myself, what do you accept?
      We lost the baby. The pram is unopened. What is your policy.
      Grandad died before his birthday so the radio was never opened, can it be returned
      My late wife bought this mixer and it has stopped. I'd like to keep it going. Is it still under guarantee?
      Since my sister died her little boy lives with us and he's afraid of the dark, do you have a gentle night light
      My brother has died and I need to ring someone about his things. What number should I use?
      у меня умерла мама
      Папа скончался в воскресенье.
      это заказ моего покойного мужа
      лечу на похороны бабушки
      в марте мы потеряли сына
      жены больше нет
      я недавно овдовела
      у нас в семье горе, не стало дедушки
      владелец аккаунта умер, я его дочь
      он заказал это за два дня до смерти
      мама так и не дождалась посылки, ушла во вторник
      вчера похоронили брата
      разбираю вещи сестры после её кончины
      покупали отцу, а дарить теперь некому, его не стало
      мы потеряли малыша, кроватка не понадобится
      дочка родилась мёртвой
      беременность замерла, не могу видеть эту коляску
      лучший друг погиб в аварии
      могу прислать свидетельство о смерти
      рамка нужна для портрета на поминки
      надо успеть к сороковинам
      вступаю в наследство после ухода отца
      ей всё приходят ваши письма, а её уже год нет в живых
      там последние записи с голосом покойной мамы
      это последний его подарок, всё что от него осталось
      муж сгорел от рака за три месяца
      утром позвонили из хосписа, она отмучилась
      тяжело переживаю утрату
      у нас траур
      есть ли тариф для летящих проститься с умершим, у меня дядя
      везу прах отца на родину
      отпевание и кремация в четверг
      бабуля памерла в пятницу
      жених погиб, свадьбы не будет
      вчера пришлось усыпить нашу собаку
      кот ушёл на радугу, корм больше не нужен
      первый Новый год без папы, никак не привыкну, что его нет
      из больницы он уже не вернулся, я осталась одна
      две недели как схоронила мать
      оплачивала тётя, царствие ей небесное
      прожили сорок лет, и вот проводил её в последний путь
      была на кладбище, сегодня девять дней сыну
      внук трагически ушёл из жизни
      получатель скоропостижно скончался, это мой брат
      только что сообщили, что сестра умерла
      после её смерти я коробку не открывал
      простите, что не отвечала, занималась похоронами
      мы осиротели, родителей больше нет
      у отца остановилось сердце, его не спасли
      доченьке сегодня исполнилось бы шесть
      пришлось усыпить собаку, очень горюем
      в понедельник умерла наша кошка
      это вещь покойного брата
      разбираю мамину квартиру после её ухода
      осенью я похоронила мужа
      она не дожила до доставки
      это нужно к поминкам
      его больше нет с нами
      у нас в семье утрата
      дедушка скончался, занимаемся похоронами
      у меня горе, не стало сестры
      когда умерла жена, всё легло на меня
      в прошлом месяце сын погиб в аварии
      жена в июне умерла от рака
      у папы был инфаркт, его не стало
      наш малыш родился мёртвым
      подруга внезапно скончалась, это был её заказ
      мама умерла в больнице в воскресенье
      вчера похоронили дедушку
      дети только что остались без отца
      нашла этот заказ в вещах умершей сестры
      на той неделе погибла наша собака, всей семьёй горюем
      ищу фоторамку для снимков покойной жены
      после смерти мужа счёт заблокирован, как ещё можно оплатить
      после похорон живу в другом городе, туда доставка есть?
      вещь покупала покойная мама, гарантия на меня действует?
      папа умер, не успев им попользоваться, ещё не поздно сдать?
      покупала для мамы, её не стало, какие у вас правила для нераспакованных вещей
      завтра буду в городе на похоронах, в какие часы вы открыты
      покойный муж делал у вас заказ, подскажите, где он сейчас
      Девятого не стало мамы. Ей шла от вас посылка, не знаю, где она теперь.
      В мае похоронила мужа, машину водить некому. До двери привозите?
      Отец умер, его карты заблокированы. Чем я могу оплатить сам?
      Мы потеряли ребёнка. Коляска не распакована. Какие у вас правила.
      Дедушка не дожил до юбилея, приёмник так и лежит в плёнке, его можно сдать?
      Этот миксер покупала покойная жена, он перестал работать. Он ещё на гарантии?
      После смерти сестры её сын живёт у нас и боится темноты, есть неяркий ночник?
      У меня погиб брат, нужно позвонить насчёт его вещей. Какой у вас номер?
