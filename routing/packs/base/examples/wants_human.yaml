topics:
  wants_human:
    examples: |
      human
      agent please
      operator!!!
      representative
      Can I talk to a real person?
      get me a manager
      connect me to live support
      I don't want to chat with a bot
      transfer me
      is there anyone alive I can speak to
      speak to somone
      talk to humen
      I'd like a member of staff to take over
      put me through to your supervisor
      escalate this
      You're not understanding me, I need someone who does
      enough with the automated replies
      someone with a pulse please
      how do I get past the bot
      Have somebody call me back
      can one of your colleagues join this chat
      no more robot
      Let me speak to whoever is in charge
      LIVE AGENT NOW
      I'll wait for a person, thanks
      Is a consultant free to chat with me?
      pass this on to an actual employee
      stop. person. now.
      I want customer service, not AI
      switch me to the lady I was chatting with earlier
      flesh and blood only
      could I have a word with a specialist
      get your boss
      This is too complicated for a chatbot, who else can I talk to
      any humans around?
      hand me over to the team
      i need a real one not a machine
      Please ask a sales rep to contact me
      bring in someone who can make decisions
      I asked for an operator ten minutes ago
      chat with advisor
      No offence, but I'd prefer to explain this to a human being
      get me out of this loop and to the help desk staff
      can the receptionist pick this up
      real ppl pls
      I need somebody higher up
      don't answer, just forward me
      I've typed the same thing three different ways and keep getting the same canned answer, so please just put me in the queue for a person, I don't mind waiting
      Hello, my situation is a bit unusual and involves two different orders and a change of address, I think it would be quicker if one of your staff could talk to me directly
      I'm seventy eight and not very good with these computer things, would it be possible for a nice young man or lady to ring me so I can explain it properly
      look im sure youre a very clever program but i have had a long day and i really just want to talk to somebody who can actually listen and sort things out
      Yesterday I was speaking to someone on your team and the chat cut off halfway, can you get them or anyone else from that department back on here for me
      If there is nobody on shift right now then leave them a note and have them write to me when they get in, because I am not discussing this with software
      Every company hides behind one of these assistants nowadays and I refuse to use them, tell me what I need to type to reach an employee and I'll type it
      I am not going to pick from your options or answer any more of your questions until there is a living breathing person on the other end of this conversation
      I don't want to talk to a machine
      no more bot, get me someone
      put me through to staff
      is there an actual employee I can speak with
      can somebody from your team take over
      I'd rather explain this to a person
      get your supervisor
      have someone ring me back
      escalate this please
      enough automated answers, real support please
      connect me with a consultant
      live chat with a human pls
      give me a manager
      I want the person in charge
      let me speak to someone senior
      real person now
      can a member of staff get back to me
      this bot is no use, pass me on
      I need to speak to somebody
      оператор
      человека позови
      живого оператора пожалуйста
      Соедините с менеджером
      Можно поговорить с сотрудником?
      не хочу общаться с ботом
      переключи на специалиста
      есть тут кто живой
      аператора
      опертор нужен
      Позовите старшего
      дайте руководителя
      ты меня не понимаешь, зови того кто поймет
      хватит автоответов
      кожаного позови
      Как выйти на живую поддержку?
      пусть мне кто-нибудь перезвонит
      подключите к чату консультанта
      уберите робота
      ЧЕЛОВЕКА!!!
      я подожду пока освободится сотрудник
      Передайте мой вопрос людям
      мне нужен не ии а нормальный собеседник
      верните девушку с которой я переписывалась
      Хочу говорить с тем, кто принимает решения
      зови начальство
      тут бот не поможет
      с людьми можно пообщаться?
      переведи на техподдержку
      Попросите менеджера связаться со мной
      я уже десять минут прошу оператора
      связь с оператором
      Без обид, но я лучше объясню это человеку
      Администратора пригласите, пожалуйста
      позови кого нибудь
      давай сюда живого
      кто-то из персонала может ответить?
      не отвечай, просто переведи диалог
      эскалируйте обращение
      нужен реальный чел
      с машиной разговаривать не буду
      вызвать сотрудника
      Мне бы с кем-нибудь из ваших коллег поговорить
      менеджера в чат
      как тебя обойти и попасть к людям
      Жду ответа от настоящего работника
      кого-нибудь повыше можно?
      Я уже три раза написала одно и то же разными словами и получаю одну и ту же заготовку, поставьте меня в очередь к живому человеку, я готова подождать
      Здравствуйте, у меня довольно запутанная история с двумя заказами и сменой адреса, думаю, будет быстрее, если со мной напрямую поговорит кто-то из ваших сотрудников, а не программа
      Мне семьдесят шесть лет, я в этих ваших компьютерах ничего не понимаю, можно, чтобы мне позвонила какая-нибудь девушка и я бы ей всё спокойно рассказала голосом
      слушай ты наверное очень умная программа но у меня был тяжелый день и я просто хочу поговорить с кем то кто умеет слушать и реально может разобраться
      Вчера я общался с вашим специалистом, и чат оборвался на середине, можете позвать его или любого другого из того же отдела, чтобы мы закончили наш разговор
      Если сейчас на смене никого нет, оставьте им записку, пусть напишут мне, как придут, потому что обсуждать это с автоответчиком я не собираюсь ни при каких условиях
      не буду я ничего выбирать из твоих вариантов и на вопросы твои отвечать не буду пока на том конце не появится кто нибудь живой из плоти и крови
      свяжите меня с дежурным, пусть ответит лично
      с роботом общаться не буду
      хватит автоответов, дайте сотрудника
      переведи на специалиста
      переключите меня
      соедините с консультантом
      оператора
      можно поговорить с кем-то из людей
      позови старшего
      пусть мне перезвонит менеджер
      бот не помогает, нужен человек
      убери бота
      мне бы с настоящим сотрудником пообщаться
      свяжите с поддержкой, только не с ботом
      дайте менеджера
      дайте живого оператора
      хочу говорить с руководителем
      живого дайте
      пусть ответит сотрудник
      мне нужен не бот
      как выйти на оператора
      then transfer me to your support team
      ok pass me on to the help desk
      I need someone from your team to fix this for me
      can a person on your side check my account
      get someone to look into my case
      I want an actual employee to sort out my booking
      fine, connect me with customer care
      тогда переведите на поддержку
      ладно, соедините с техподдержкой
      нужен человек, чтобы посмотрел мой аккаунт
      пусть кто-нибудь из сотрудников разберётся с моей записью
