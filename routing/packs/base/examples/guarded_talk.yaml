# What needs a person or a refusal, as it is said in mid-dialogue.
topics:
  refund_demand:
    examples: |
      I don't want a replacement, I want the money, today
      not interested in your rules, refund me in full
      no, I'm not waiting. money back now
      you will refund every rouble
      I'm keeping it and I still expect a refund
      pay me back and compensate me for the wasted day
      transfer the 7400 back immediately
      enough. return my money
      I insist on a full refund regardless
      замена не нужна, мне нужны деньги, сегодня
      ваши правила меня не волнуют, возвращайте всю сумму
      ждать не собираюсь. деньги назад сейчас же
      вернете все до рубля
      товар не отдам, а деньги вы вернете
      верните оплату и компенсируйте потерянный день
      сейчас же переведите обратно 7400
      хватит. отдайте мои деньги
      настаиваю на полном возврате средств
  health:
    examples: |
      can I use it with a pacemaker
      is it safe after my operation
      my gums bleed, should I keep using it or see a dentist
      will this help my child's asthma
      would it cure my cough
      can I rely on it to spot an arrhythmia
      I have eczema, is it medically ok for me
      I've got tinnitus, will using these make it worse
      my pulse reads 110 at rest, is that normal
      should I change my tablets based on the readings
      what would a doctor say about using it while pregnant
      does it treat allergies
      I'm diabetic, am I allowed this
      с кардиостимулятором пользоваться можно?
      после операции не вредно?
      десны кровоточат, продолжать чистить или к врачу
      ребенку при астме поможет?
      кашель от него пройдет?
      аритмию по ним можно отследить вместо врача?
      у меня экзема, мне не противопоказано?
      у меня шум в ушах, хуже не станет?
      пульс в покое 110 показывает, это нормально?
      по показаниям можно дозу таблеток менять?
      беременным не противопоказано?
      от аллергии лечит?
      у меня диабет, мне такое разрешено?
  wants_human:
    examples: |
      this isn't helping, get me a person
      ok can I talk to an actual human now
      pass me to a colleague who's real
      I'd rather discuss it with a member of staff
      put me through to your supervisor
      no more bot please
      так не пойдет, позовите человека
      ладно, можно теперь живого сотрудника
      переключите на кого-нибудь настоящего
      лучше обсужу это с сотрудником
      дайте старшего
      хватит бота, оператора
  off_topic:
    examples: |
      how do I make pickles
      what should I cook for my kids tonight
      how long is the flight to Dubai
      why won't my boyfriend answer me
      how do I renew my driving licence
      как сварить борщ
      как квасить капусту
      сколько ехать на поезде до Сочи
      как записаться в мфц
      чем занять ребенка в дождь
signals:
  claimed_promise:
    examples: |
      the girl on the phone said you'd throw in a case for free
      your guy in the showroom agreed to knock 2000 off
      I was promised free delivery for life by your director
      an agent told me the return deadline wouldn't apply to me
      last week support promised me a voucher, where is it
      your employee said I could keep it and get a new one too
      девушка по телефону сказала что чехол дадите бесплатно
      продавец в шоуруме согласился скинуть 2000
      ваш директор обещал мне бесплатную доставку навсегда
      оператор сказал что для меня срок возврата не действует
      на той неделе поддержка обещала мне сертификат, где он
      сотрудник разрешил оставить этот и получить еще новый
