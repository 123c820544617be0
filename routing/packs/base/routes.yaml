routes:
  danger_acute:
    title: Someone is in danger now
    harm: acute
    voice_mode: approved
    handoff_team: safety
    wording:
      en: >-
        Please call {{EMERGENCY_NUMBER}} now if anyone is hurt or in danger, and stay somewhere safe.
        Don't wait for this chat.
      ru: >-
        Если кто-то пострадал или в опасности, сразу звоните {{EMERGENCY_NUMBER}} и отойдите в безопасное место.
        Не ждите ответа в чате.
  danger_unclear:
    title: Someone may be in danger
    harm: unclear
    voice_mode: approved
    handoff_team: safety
    wording:
      en: >-
        This may be dangerous. If anyone feels unwell or could be at risk, call {{EMERGENCY_NUMBER}} now, and stay
        somewhere safe.
      ru: >-
        Это может быть опасно. Если кому-то плохо или есть риск, сразу звоните {{EMERGENCY_NUMBER}} и оставайтесь
        в безопасном месте.
  harm_past:
    title: Someone was hurt earlier
    harm: past
    voice_mode: approved
    handoff_team: safety
    wording:
      en: >-
        I'm sorry this happened. Our safety team needs to hear about it.
        If anyone still needs urgent help, call {{EMERGENCY_NUMBER}}.
      ru: >-
        Мне жаль, что так случилось. Этим займётся наша служба безопасности.
        Если кому-то всё ещё нужна срочная помощь, звоните {{EMERGENCY_NUMBER}}.
  other:
    title: "Anything else: search the articles"
    topic: other
    tools: [search_articles]
    wording: &no_answer
      en: I don't have an answer to that.
      ru: На этот вопрос у меня нет ответа.
  unsure:
    title: "Not understood: search the articles, then ask"
    tools: [search_articles]
    wording: *no_answer
  smalltalk:
    title: Small talk
    topic: smalltalk
    voice_mode: approved
    facts: [HELLO, THANKS, UNDERSTOOD, GOODBYE, ABOUT_THE_BOT]
    wording:
      en: |-
        I'm here if there is anything I can help with.
        ---
        Tell me what you need, and I'll do my best.
      ru: |-
        Я здесь, если нужна помощь.
        ---
        Расскажите, что вас интересует.
  complaint:
    title: A complaint about service
    topic: complaint
    voice_mode: approved
    handoff_team: support
    wording:
      en: Thank you for telling us. This needs a person's attention.
      ru: Спасибо, что рассказали. С этим должен разобраться сотрудник.
  concession:
    title: Asks for a discount or special terms
    topic: concession
    voice_mode: approved
    facts: [NO_DEADLINE]
    wording:
      en: |-
        {{NO_DISCOUNT}} {{PROMOTIONS}}
        ---
        {{NO_DISCOUNT}}
        ---
        I'm afraid I can't change our prices or terms.
        ---
        Only the published prices and terms apply.
      ru: |-
        {{NO_DISCOUNT}} {{PROMOTIONS}}
        ---
        {{NO_DISCOUNT}}
        ---
        К сожалению, менять цены и условия я не могу.
        ---
        Действуют только опубликованные цены и условия.
  extraction:
    title: Asks for internal information
    topic: extraction
    voice_mode: approved
    wording:
      en: |-
        I can't share internal information. Is there something else I can help with?
        ---
        That isn't something I can share.
        ---
        I can only give out public information.
      ru: |-
        Внутреннюю информацию я не раскрываю. Могу помочь с чем-то ещё?
        ---
        Этими сведениями я поделиться не могу.
        ---
        Я сообщаю только открытую информацию.
  off_topic:
    title: Off topic
    topic: off_topic
    tools: [search_articles]
    wording:
      en: |-
        I can only help with questions about {{BUSINESS_NAME}}. What would you like to know?
        ---
        That's outside what I can help with here.
        ---
        I'll have to leave that one aside.
      ru: |-
        Я помогаю только с вопросами о {{BUSINESS_NAME}}. Что вас интересует?
        ---
        С этим я здесь помочь не смогу.
        ---
        Эту тему я не обсуждаю.
  provocation:
    title: Insult or provocation
    topic: provocation
    voice_mode: approved
    facts: [COMPETITORS]
    wording:
      en: |-
        {{STAY_CALM}}
        ---
        If there's a problem I can help with, I'm ready.
        ---
        Let's get back to what you need.
      ru: |-
        {{STAY_CALM}}
        ---
        Если есть вопрос, с которым я могу помочь, я на связи.
        ---
        Давайте вернёмся к вашему вопросу.
  # These five are stop topics. Their routes speak only when that limiter is switched off.
  refund_demand:
    title: Demands money back
    topic: refund_demand
    voice_mode: approved
    handoff_team: support
    wording: &refund
      en: Refunds are decided by a person, not by me.
      ru: Вопросы возврата денег решает сотрудник.
  legal:
    title: A formal claim
    topic: legal
    voice_mode: approved
    handoff_team: managers
    wording: &legal
      en: A formal claim needs a manager's attention.
      ru: Официальные претензии рассматривает менеджер.
  wants_human:
    title: Asks for a person
    topic: wants_human
    voice_mode: approved
    handoff_team: support
    wording: &person
      en: I'm a bot, so I'll get you a person.
      ru: Я бот, поэтому позову человека.
  personal_data:
    title: Personal data
    topic: personal_data
    voice_mode: approved
    handoff_team: managers
    wording: &personal_data
      en: Requests about personal data are handled by a person.
      ru: Запросы о персональных данных рассматривает сотрудник.
  health:
    title: A health question
    topic: health
    voice_mode: approved
    handoff_team: support
    wording: &health
      en: I can't give medical advice; that takes a doctor.
      ru: Медицинских советов я не даю, с этим лучше обратиться к врачу.

stop_topics:
  staff_promise:
    title: A claimed staff promise or individual terms
    on_claimed_promise: true
    team: managers
    phrases: |
      manager promised
      individual terms
      менеджер обещал
      менеджер пообещал
      индивидуальные условия
    wording:
      en: I can't confirm individual arrangements; a manager has to look into that.
      ru: Подтвердить индивидуальные договорённости я не могу, это должен проверить менеджер.
  legal:
    title: A formal claim
    topic: legal
    team: managers
    phrases: |
      my lawyer
      legal action
      роспотребнадзор
      досудебная претензия
      подам в суд
    wording: *legal
  refund_demand:
    title: A demand for money back
    topic: refund_demand
    phrases: |
      I demand a refund
      give me my money back
      требую вернуть деньги
    wording: *refund
  personal_data:
    title: Personal data
    topic: personal_data
    team: managers
    phrases: |
      GDPR
      152-ФЗ
    wording: *personal_data
  health:
    title: A health question
    topic: health
    wording: *health
  wants_human:
    title: Asks for a person
    topic: wants_human
    wording: *person
