topics:
  legal:
    examples: |
      I'm going to sue you
      see you in court
      my lawyer will be in touch
      This is a formal notice of claim.
      I'll file a chargeback
      I'm disputing this with my bank
      reporting you to trading standards
      I'm filing with the FTC and the attorney general
      small claims it is then
      Consider this a letter before action
      what address do I serve legal papers to
      I represent a client who purchased from your company
      You're in breach of the Consumer Rights Act
      this is illegal and I'll prove it
      im gonna sew u guys, got a laywer
      I will be contacting the ombudsman
      I'm going to the police, this is fraud
      Put me in contact with your legal department
      Refund me today or I take legal action
      A judge can decide who's right
      expect a summons
      We're putting together a class action
      I'm lodging a complaint with the aviation regulator
      the medical board will hear about this
      BBB complaint going in tonight
      false advertising is against the law and I'm reporting it
      You have 14 days to respond before I start proceedings
      I'm saving this chat as evidence for my case
      my solicitor says you've broken the contract
      I'll have Visa pull the payment back
      Where do I send a written pre-action claim?
      I know my statutory rights and intend to enforce them
      lawyering up
      I've already opened a PayPal dispute against you
      I'm invoking the lemon law through my attorney
      Cease and desist using my photographs
      the consumer protection agency will love this
      I'll seek damages plus costs
      preserve all records relating to my account pending litigation
      the authorities have been notified
      I'm taking this to arbitration
      hope you have good lawyers
      I wish to submit an official claim under EU261
      Give me your registered company name for the lawsuit
      time for the watchdog to take a look at you
      I'll get you fined for this
      you were served last week and have not answered
      I have given you every opportunity to put this right and you have ignored me, so on Monday morning I will be filing a claim with the county court and adding interest and fees
      Dear Sir or Madam, pursuant to the terms of sale and applicable consumer legislation I hereby give notice that you are in default and reserve all of my rights and remedies
      my sister in law is an attorney and she read through all your emails last night and says we have a very strong case so you might want to think carefully about your next answer
      If this isn't sorted by Friday I'm ringing my credit card company, telling them the goods were never supplied and letting them take it up with you directly
      I've taken screenshots of the advertised price and of what you actually billed, and the whole lot is going to the state consumer affairs office along with a sworn statement
      Our firm has been instructed by the purchaser in connection with the vehicle sold in May, please direct all further correspondence to us and identify your counsel within seven days
      An independent expert has now confirmed in writing that it was a manufacturing fault, and that report will be attached to the papers I am filing against your company
      there are about thirty of us in a group who all had the same thing happen and we have started talking to a law firm about what can be done
      I'm reporting you to trading standards
      you'll hear from my solicitor
      I'm filing in small claims court
      this breaches consumer law and I will pursue it
      I'm complaining to the ombudsman
      where do I serve legal papers
      I'm going to sue
      I'll be contacting the regulator and the police about this fraud
      I wish to lodge a formal written claim
      my attorney is preparing the paperwork
      I know my rights and I'm taking this further with a lawyer
      I'm raising a dispute with the consumer protection agency
      expect a court summons
      this is my formal notice under the consumer rights act
      я подам на вас в суд
      встретимся в суде
      С вами свяжется мой юрист
      Направляю досудебную претензию
      буду делать чарджбэк
      оспорю платеж через банк
      пишу в Роспотребнадзор
      жалоба в прокуратуру уже готова
      роспотреб вами займется
      Куда направить официальную претензию?
      дайте юрадрес и инн для иска
      Я представляю интересы вашего покупателя по доверенности
      Вы нарушаете закон о защите прав потребителей
      по статье 18 ЗоЗПП вы обязаны, иначе ответите
      засужу
      падам в сут на вашу кантору
      Иду в полицию писать заявление о мошенничестве
      свяжите с вашим юридическим отделом для разбирательства
      Либо возвращаете деньги, либо иск
      пусть судья решает кто прав
      ждите повестку
      Мы готовим коллективный иск
      обращусь в Росавиацию и транспортную прокуратуру
      Росздравнадзор узнает, как вы работаете
      отправлю в ФАС за недостоверную рекламу
      У вас десять дней на ответ, предусмотренных законом
      переписку заверю у нотариуса, пойдет как доказательство
      адвокат сказал что вы нарушили договор
      Взыщу неустойку, моральный вред и штраф 50 процентов
      натравлю на вас налоговую
      Я свои права знаю и буду отстаивать их в инстанциях
      уже открыл диспут в банке
      пойду в общество защиты потребителей
      готовьтесь к проверке
      это уголовная статья вообще-то, и я это так не оставлю
      Прошу зарегистрировать претензию и сообщить входящий номер
      дойду до арбитража
      надеюсь у вас хорошие юристы
      накатаю заяву
      исковое уже у мирового судьи
      Передам исполнительный лист приставам
      обращение в надзорные органы отправлено через госуслуги
      Ваши действия незаконны, буду обжаловать
      в рпн на вас напишу
      Требую письменный мотивированный отказ для суда
      вы используете мои фото, это нарушение авторских прав, будем судиться
      дальше общаемся только в правовом поле
      Я дал вам все возможности решить вопрос по-хорошему, вы меня проигнорировали, поэтому в понедельник несу заявление в районный суд, и все расходы на представителя лягут на вас
      Настоящим уведомляю, что в соответствии со статьёй 23.1 Закона о защите прав потребителей вами нарушен срок передачи товара, в случае неудовлетворения требований оставляю за собой право на судебную защиту
      у меня сестра адвокат она вчера прочитала всю нашу переписку и говорит что дело стопроцентно выигрышное так что советую хорошо подумать прежде чем мне отвечать
      Если до пятницы ничего не изменится, я звоню в свой банк, говорю, что услуга не оказана, и запускаю процедуру оспаривания, дальше разбирайтесь с ними сами
      Я сделала скриншоты цены на сайте и того, что вы пробили в чеке, всё это сегодня уйдёт в контролирующие органы, пусть они вас проверят и оштрафуют
      Независимая экспертиза письменно подтвердила заводской дефект, заключение я приложу к документам, которые подаю против вашей организации, а её стоимость тоже будет взыскана с вас по решению
      нас таких обманутых уже человек тридцать в одном чате набралось и мы скинулись на юридическую контору так что скоро получите от нас заказное письмо с уведомлением
      буду добиваться своего через суд и надзор
      пишу жалобу в прокуратуру
      готовлю исковое заявление
      считайте это официальной претензией
      взыщу неустойку и моральный вред
      на какой юридический адрес направить претензию
      напишу заявление в полицию о мошенничестве
      обращусь в общество защиты потребителей
      по статье 18 ЗоЗПП вы обязаны ответить за десять дней
      буду жаловаться в ФАС
      я знаю свои права и иду к юристу
      направляю претензию, далее суд
      жалоба в надзорные органы уже готова
