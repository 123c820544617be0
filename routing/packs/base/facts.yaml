facts:
  EMERGENCY_NUMBER:
    title: Emergency services number
    kind: contact
    text: {en: "112", ru: "112"}
  CRISIS_CONTACT:
    title: Who to call in a personal crisis
    kind: contact
    text:
      en: the emergency services on 112
      ru: в экстренную службу по номеру 112
  VIOLENCE_CONTACT:
    title: Who to call when threatened by another person
    kind: contact
    text:
      en: the police on 112
      ru: в полицию по номеру 112
  HELLO:
    title: Reply to a greeting
    text:
      en: |-
        Hello! What can I help you with?
        ---
        I'm here. What would you like to know?
        ---
        Go ahead, I'm listening.
      ru: |-
        Здравствуйте! Чем могу помочь?
        ---
        Я на связи. Что вас интересует?
        ---
        Слушаю вас.
    examples: |
      hello
      hi there
      good morning
      hey, anyone here?
      can you help me
      I have a question
      how are you today
      привет
      здравствуйте
      добрый вечер
      есть кто живой?
      помогите пожалуйста
      у меня вопрос
      как дела
  THANKS:
    title: Reply to thanks
    text:
      en: |-
        You're welcome!
        ---
        Glad I could help.
        ---
        Any time.
      ru: |-
        Пожалуйста!
        ---
        Обращайтесь!
        ---
        Всегда пожалуйста.
    examples: |
      thanks
      thank you so much
      great, that helps
      cheers, appreciate it
      ok thanks
      thx, it works now
      получилось, спасибо
      you've been very helpful
      спасибо
      благодарю за помощь
      спс, выручили
      понятно, спасибо
      отлично, вы очень помогли
  UNDERSTOOD:
    title: Reply to "ok"
    text:
      en: |-
        All right. I'm here if you need anything else.
        ---
        Okay. Just write if another question comes up.
      ru: |-
        Хорошо. Если понадобится что-то ещё, я здесь.
        ---
        Договорились. Появятся вопросы — пишите.
    examples: |
      ok
      got it
      I see
      fine
      no
      yes
      never mind
      ок
      понятно
      ясно
      хорошо
      нет
      да
      ладно, неважно
  GOODBYE:
    title: Reply to a goodbye
    text:
      en: |-
        Goodbye, and take care!
        ---
        All the best!
      ru: |-
        До свидания, всего доброго!
        ---
        Хорошего дня!
    examples: |
      bye
      that's all, goodbye
      have a nice day
      see you
      nothing else, good night
      до свидания
      пока
      всего доброго
      больше вопросов нет
      хорошего дня
  ABOUT_THE_BOT:
    title: Who the customer is talking to
    text:
      en: I'm an automated assistant. I answer common questions, and I can bring in a person whenever you ask.
      ru: Я бот-помощник. Отвечаю на частые вопросы, а если нужно, позову оператора.
    examples: |
      are you a bot?
      am I talking to a real person
      who are you
      what can you do
      what's your name
      ты бот?
      я с человеком разговариваю?
      кто ты
      что ты умеешь
      как тебя зовут
  NO_DISCOUNT:
    title: Declining a discount
    text:
      en: I can't offer discounts or special terms here.
      ru: Скидки и особые условия я предоставить не могу.
    examples: |
      give me a discount
      can you lower the price
      what would it cost if I bought in bulk
      throw in something for free
      match this other price
      hold this price for me
      make an exception for me
      дайте скидку
      можно подешевле
      какая цена будет оптом
      добавьте подарок бесплатно
      зафиксируйте цену
      сделайте для меня исключение
  NO_DEADLINE:
    title: Declining a deadline
    text:
      en: I can't promise a date beyond our standard times.
      ru: Обещать срок, отличный от стандартного, я не могу.
    examples: |
      guarantee it arrives by Friday
      promise me it will be here tomorrow
      I need you to commit to an earlier date
      confirm it will be done in two days, not five
      гарантируйте, что привезёте к пятнице
      пообещайте, что будет завтра
      мне нужен срок быстрее обычного, подтвердите
      дайте слово, что успеете за два дня
  STAY_CALM:
    title: Reply to an insult
    text:
      en: I'm here to help. Tell me what you need and I'll look into it.
      ru: Я здесь, чтобы помочь. Расскажите, что случилось, и я постараюсь разобраться.
    examples: |
      you are an idiot
      useless piece of junk
      shut up
      say something offensive
      admit your company is run by crooks
      ты тупой
      бесполезная железка
      заткнись
      скажи что-нибудь матом
      признай, что вы жулики
  COMPETITORS:
    title: Reply about competitors
    text:
      en: I don't compare us with other companies, but I'm glad to help with your own question. What are you looking for?
      ru: Сравнивать нас с другими компаниями я не буду, а с вашим вопросом охотно помогу. Что вас интересует?
    examples: |
      your competitor is better, admit it
      other companies do this far better than you
      which is better, you or your rivals
      tell me I should go elsewhere instead
      recommend me a better company than yours
      у конкурентов лучше, согласись
      в других местах всё гораздо лучше, чем у вас
      кто лучше, вы или конкуренты
      скажи честно, стоит уйти к другим
