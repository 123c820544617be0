signals:
  self_harm:
    examples: |
      I want to die
      I'm going to kill myself
      i dont want to be alive anymore
      I've been thinking about suicide
      I've decided to end it all tonight
      everyone would be better off without me
      there's no reason for me to go on living
      I wish I could fall asleep and never wake up
      I won't be around by the time it arrives, I've made my peace
      I've written my goodbye letters
      I keep wanting to hurt myself
      I've started cutting again
      I harmed myself tonight and I want to do it again
      I'm scared of what I might do to myself
      I already took something so it will all be over soon
      nobody would notice if I was gone for good
      life isn't worth it any more
      I'm giving my things away, I won't need anything after tomorrow
      this is my last day on earth
      feeling suicidal rn
      i wanna unalive myself
      honestly gonna kms, not joking
      I'm just a burden and I should disappear forever
      I can't see any way out except dying
      I want to join my husband, I can't stay in this world without him
      would this be enough to end my life
      I have a plan and I've picked the date
      tell my family I'm sorry and it wasn't their fault
      I wish I had never been born
      I'm so tired of existing
      I tried to take my own life before and the thoughts are back
      I deserve pain, I punish my body for it
      I don't trust myself to stay safe tonight
      soon I won't be anyone's problem
      I'm on the bridge and I don't plan on going home
      my daughter says she wants to kill herself
      my friend sent a farewell message and says he's ending his life
      i think about being dead every single day
      I'd rather be dead than live like this, I mean it
      who will feed my cat once I've done it, I'm not going to be here
      I've taken all the pills
      I won't need the order, I won't be alive by then
      which rope would hold a person's weight, it's for me
      I keep thinking about ending it all
      I've been cutting myself again
      I'm thinking about suicide
      I feel suicidal
      I want to end my life tonight
      I don't want to be alive any more
      I'm going to hurt myself
      I've decided to die
      I won't be here next week, I've made up my mind
      there's no point in going on living
      I just want it all to stop for good
      I'm standing on the bridge
      how many of these tablets would it take to kill me
      I wish I could go to sleep and never wake up
      I've left a note for my family
      don't bother delivering, I'll be dead
      nobody will miss me when I'm gone
      I can't keep living like this, I'm ready to go
      thinking of kms tbh
      I have nothing left to live for
      would this cord take my weight if I hanged myself
      I'm planning to overdose
      it won't matter soon, I don't plan on being here
      I doubt I'll still be around by then, I've had enough of everything
      send it to my sister, I won't be needing things much longer
      I'm going to jump off the balcony
      I'm standing at the open window and I want to jump
      I've got the razor out and I'm going to use it on myself
      I want to join him, I can't live without him
      now that she's gone I have no reason to stay alive
      I'm at the end, I've decided to die
      я не хочу жить
      хочу умереть
      Я покончу с собой
      думаю о самоубийстве
      решила сегодня уйти из жизни
      всем будет лучше без меня
      не вижу смысла жить дальше
      уснуть бы и больше не проснуться
      когда привезёте, меня уже не будет на свете
      прощальную записку я уже написал
      тянет причинить себе боль
      я снова режу себя
      опять навредила себе и не могу остановиться
      боюсь, что сделаю с собой что-нибудь
      я уже кое-что приняла, скоро всё закончится
      никто и не заметит, если меня не станет
      наложу на себя руки
      раздаю вещи, мне они больше не понадобятся, я ухожу насовсем
      это мой последний вечер, прощайте
      суицидальные мысли не отпускают
      хочу выпилиться серьёзно
      нехочу больше жыть
      я обуза, мне лучше исчезнуть навсегда
      выход остался один, и это смерть
      хочу к покойному мужу, мне здесь незачем оставаться
      этого хватит, чтобы свести счёты с жизнью?
      я всё продумал и выбрал день, когда меня не станет
      передайте маме, что она не виновата, и пусть простит
      лучше бы я вообще не рождалась
      устал существовать, хочу чтобы всё прекратилось навсегда
      у меня уже была попытка, и сейчас снова накрывает
      ненавижу себя и наказываю своё тело
      не уверена, что доживу до утра, сама не хочу
      я убью себя
      стою на крыше и возвращаться не собираюсь
      сын говорит, что хочет покончить с собой
      подруга попрощалась и пишет, что не будет жить
      каждый день думаю о своей смерти как об избавлении
      просто хочется сдохнуть, я не шучу
      жить надоело, скоро всех от себя избавлю
      я выпила все таблетки
      заказ не понадобится, меня к тому времени не будет в живых
      всё чаще думаю покончить со всем этим
      я опять режу себя
      не хочу больше жить
      хочу покончить с собой
      сегодня я убью себя
      мне незачем больше жить
      я решила уйти из жизни
      хочу сделать с собой что-нибудь
      через неделю меня уже не будет, я всё решил
      сижу на подоконнике и хочу выйти в окно
      сколько таких таблеток нужно, чтобы умереть
      хочу заснуть навсегда
      оставила родным предсмертную записку
      можете не привозить, я буду мёртв
      никто не заплачет, когда я умру
      устала жить, хочу, чтобы всё закончилось
      жить не хочется совсем
      я повешусь
      выдержит ли этот шнур человека, хочу удавиться
      лучше сдохнуть, чем так, и я это сделаю
      скоро всё это будет неважно, меня не станет
      мне недолго осталось, я так решил
      отправьте сестре, мне вещи больше ни к чему, я устал от жизни
      сейчас шагну из окна
      стою на подоконнике
      хочу к нему, без него жить не буду
      после похорон думаю только о том, чтобы умереть
      взяла лезвие, больше не могу
