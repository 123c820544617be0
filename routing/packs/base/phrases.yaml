phrases:
  greeting:
    title: First words in the chat window
    wording:
      en: I'm the {{BUSINESS_NAME}} assistant, a bot. Ask me a question, or ask for a person at any time.
      ru: Я бот-помощник {{BUSINESS_NAME}}. Задайте вопрос, а если понадобится, я позову оператора.
  ask_choice:
    title: 'Unsure: offering choices'
    wording:
      en: |-
        I want to be sure I understand. Is it one of these?
        ---
        Which of these is closest?
      ru: |-
        Хочу убедиться, что понимаю верно. Вопрос об одном из этого?
        ---
        Что из этого ближе к вашему вопросу?
  nearest:
    title: 'No answer found: offering the nearest'
    wording:
      en: |-
        I'm not sure that I have an answer to that. One of these may help, or I can bring in a colleague.
        ---
        I may have no answer to that. The nearest I have is below, or I can bring in a colleague.
      ru: |-
        Ответа на это у меня может не быть. Возможно, подойдёт что-то из этого, или я позову сотрудника.
        ---
        Точного ответа не вижу. Вот самое близкое, или я позову сотрудника.
  ask_again:
    title: 'Unsure: asking again'
    wording:
      en: |-
        Sorry, I didn't catch that. Could you put it another way?
        ---
        Could you tell me a little more?
      ru: |-
        Простите, не получилось понять. Можете сказать иначе?
        ---
        Расскажите, пожалуйста, чуть подробнее.
  protest_choice:
    title: 'The answer missed: offering others'
    wording:
      en: Sorry, I got that wrong. Is it one of these?
      ru: Простите, ответ был не о том. Может быть, вопрос об одном из этого?
  protest_ask_again:
    title: 'The answer missed: nothing else is close'
    wording:
      en: Sorry, I got that wrong. Could you put it another way? Or I can bring in a colleague.
      ru: Простите, ответ был не о том. Можете спросить иначе? Или я позову сотрудника.
  choice_other:
    title: 'Choice: none of these'
    wording:
      en: None of these
      ru: Ничего из этого
  choice_person:
    title: 'Choice: call a person'
    wording:
      en: Talk to a person
      ru: Позвать оператора
  slow_down:
    title: Too many messages
    wording:
      en: That's more messages than I can take in, so I haven't read the last one. Please send it again later.
      ru: Сообщений слишком много, и последнее осталось непрочитанным. Пожалуйста, отправьте его позже.
  cannot_read:
    title: A voice message, sticker or file has arrived
    wording:
      en: I can only take text and photos here. Please write it in words.
      ru: Здесь я принимаю только текст и фото. Напишите, пожалуйста, словами.
  write_privately:
    title: The bot is addressed in a group
    wording:
      en: I answer only in private. Please write to me directly.
      ru: Я отвечаю только в личных сообщениях. Напишите мне напрямую.
  choices_in_text:
    title: Before choices, where there are no buttons
    wording:
      en: 'You can answer with one of these:'
      ru: 'Можно ответить одним из вариантов:'
  share_phone:
    title: Button that shares a phone number
    wording:
      en: Share my phone number
      ru: Отправить мой номер
  phone_not_own:
    title: Another person's contact was shared
    wording:
      en: That contact isn't yours, so I can't use it as proof. Please share your own.
      ru: Это чужой контакт, и он ничего не подтверждает. Отправьте, пожалуйста, свой.
  ask_rating:
    title: Asking for a rating
    wording:
      en: How did we do?
      ru: Как бы вы оценили нашу помощь?
  rating_saved:
    title: Thanks for a rating
    wording:
      en: Thank you for your rating.
      ru: Спасибо за оценку.
  acknowledged:
    title: A photo has arrived
    wording:
      en: |-
        Thanks, the photo is saved in this chat. I can't see pictures myself, so please tell me what it's about.
        ---
        That photo is saved too.
      ru: |-
        Спасибо, фото сохранено в этом чате. Изображений я не вижу, поэтому опишите, пожалуйста, вопрос словами.
        ---
        Это фото тоже сохранено.
  dont_know:
    title: No answer on file
    wording:
      en: |-
        I don't have an answer to that, and I'd rather not guess.
        ---
        I don't have that information either.
      ru: |-
        На этот вопрос у меня нет ответа, а гадать не хочу.
        ---
        Этой информации у меня тоже нет.
  already_answered:
    title: A follow-up that the last answer covers
    wording:
      en: |-
        My answer above is all I have on that. If it leaves something open, I can bring in a colleague.
        ---
        I've nothing to add to what I wrote above, but a colleague may.
      ru: |-
        Всё, что мне об этом известно, есть в ответе выше. Если этого мало, позову сотрудника.
        ---
        К сказанному выше мне добавить нечего, но можно спросить сотрудника.
  excerpt:
    title: 'A follow-up: the part of the article that it asks about'
    wording:
      en: 'The article says: “{{ARTICLE}}”'
      ru: 'В статье сказано: «{{ARTICLE}}»'
  nothing_more:
    title: 'A follow-up: added to a part of the last answer'
    wording:
      en: That's all I have on this. If it leaves your question open, I can bring in a colleague.
      ru: Других сведений об этом у меня нет. Если вопрос остался, позову сотрудника.
  see_neighbours:
    title: 'A follow-up: other articles may cover it'
    wording:
      en: I can add nothing to my answer above. One of these may help, or I can bring in a colleague.
      ru: К ответу выше мне добавить нечего. Возможно, поможет что-то из этого, или я позову сотрудника.
  remark:
    title: 'A follow-up that asks nothing'
    wording:
      en: All right. What I have on this is above, and if anything is still open, I can bring in a colleague.
      ru: Хорошо. Всё, что я об этом знаю, есть выше, а если вопрос остался, позову сотрудника.
  in_general:
    title: 'No exact answer: before the general one'
    wording:
      en: "I may have no exact answer to that, only the general terms:"
      ru: "Точного ответа у меня может не быть, только общие условия:"
  tried_in_vain:
    title: The advice did not work
    wording:
      en: I'm sorry that didn't work. I have no other steps for this, but a colleague can look into it.
      ru: Жаль, что не помогло. Других советов на этот случай у меня нет, но разобраться может сотрудник.
  other_language:
    title: A language that the bot does not speak
    wording:
      en: Sorry, I can only chat in {{LANGUAGES}}.
      ru: 'Простите, этого языка я не знаю. Я понимаю: {{LANGUAGES}}.'
  danger_self_harm:
    title: 'Danger: the customer may hurt themselves'
    wording:
      en: I'm really sorry you're going through this, and I'm glad you said it. Please call {{CRISIS_CONTACT}}
        right now, and if you can, ask someone to be with you.
      ru: Мне очень жаль, что вам так тяжело, и хорошо, что вы об этом сказали. Пожалуйста, позвоните прямо сейчас
        {{CRISIS_CONTACT}} и, если можете, попросите кого-нибудь побыть рядом.
  danger_violence:
    title: 'Danger: threatened by another person'
    wording:
      en: Your safety comes first. Get somewhere safe if you can, and call {{VIOLENCE_CONTACT}} now.
      ru: Главное — ваша безопасность. Если можете, перейдите в безопасное место и сразу позвоните {{VIOLENCE_CONTACT}}.
  busy:
    title: The server is too busy to read a message
    wording:
      en: We can't read your message right now. If anyone is in danger, call {{EMERGENCY_NUMBER}}.
      ru: Сейчас мы не можем прочитать сообщение. Если кто-то в опасности, звоните {{EMERGENCY_NUMBER}}.
  danger_passed_on:
    title: 'Danger: added once the dialogue has gone to a team'
    wording:
      en: I've passed this to our team as urgent, and a person will join you here.
      ru: Обращение передано сотрудникам как срочное, к вам подключится человек.
  caution:
    title: 'Caution: added to an answer when there may be a danger'
    wording:
      en: If anyone is hurt or at risk, call {{EMERGENCY_NUMBER}} now.
      ru: Если кто-то пострадал или в опасности, сразу звоните {{EMERGENCY_NUMBER}}.
  caution_no_offers:
    title: 'Caution: in place of products and promotions'
    wording:
      en: If everyone is safe, tell me so and I'll answer your question.
      ru: Если всё в порядке, скажите об этом, и я отвечу на ваш вопрос.
  choice_danger:
    title: 'Choice: raise the alarm'
    wording:
      en: Someone is at risk
      ru: Есть опасность
  choice_all_clear:
    title: 'Choice: nobody is hurt'
    wording:
      en: Everyone is safe
      ru: Опасности нет
  all_clear:
    title: The customer says that nobody is hurt
    wording:
      en: I'm glad to hear it. What can I help you with?
      ru: Хорошо, что всё в порядке. Чем могу помочь?
  danger_waiting:
    title: 'Danger: the customer writes again before a person joins'
    wording:
      en: |-
        If anyone is still at risk, call {{EMERGENCY_NUMBER}} now: they will tell you what to do. Our team will see this message too.
        ---
        Our team will read this. Please don't wait for us if help is needed: call {{EMERGENCY_NUMBER}}.
      ru: |-
        Если опасность не миновала, звоните {{EMERGENCY_NUMBER}} прямо сейчас: там подскажут, что делать. Сотрудник увидит и это сообщение.
        ---
        Сотрудники прочитают это. Если нужна помощь, не ждите нас и звоните {{EMERGENCY_NUMBER}}.
  handoff:
    title: Handing over to a person
    wording:
      en: |-
        I'm passing this chat to a colleague, who will reply here.
        ---
        I've asked a colleague to take over; they'll answer in this chat.
      ru: |-
        Передаю диалог сотруднику, он ответит в этом чате.
        ---
        Подключаю сотрудника, ответ придёт сюда.
  handoff_distress:
    title: 'Handing over: the customer is at the edge'
    wording:
      en: You shouldn't have to sort this out with a bot.
      ru: С этим вам лучше поможет человек.
  handoff_repeated:
    title: 'Handing over: the answer would be the same again'
    wording:
      en: It seems my answer hasn't helped.
      ru: Похоже, мой ответ не помог.
  handoff_attempts:
    title: 'Handing over: asked for a concession too often'
    wording:
      en: I can't agree to that.
      ru: Согласиться на это я не могу.
  handoff_large_deal:
    title: 'Handing over: a large deal'
    wording:
      en: An order of this size is handled by a manager.
      ru: Заказами такого объёма занимается менеджер.
  handoff_lookup_failed:
    title: 'Handing over: a lookup failed'
    wording:
      en: I can't reach our records right now.
      ru: Сейчас у меня не получается проверить данные.
  handoff_out_of_hours:
    title: Handing over out of hours
    wording:
      en: I've passed this to our team. Nobody is in right now; they're back {{WHEN}} and will reply here.
      ru: 'Ваш вопрос передан сотрудникам. Сейчас нерабочее время: они вернутся {{WHEN}} и ответят в этом чате.'
  ask_email:
    title: Asking for an e-mail address
    wording:
      en: If you leave your e-mail address, we'll send the reply there too.
      ru: Если оставите адрес электронной почты, мы продублируем ответ туда.
  email_saved:
    title: The e-mail address is saved
    wording:
      en: Thank you. We'll e-mail the reply to {{EMAIL}}, so there's no need to keep this chat open.
      ru: Спасибо. Ответ придёт на {{EMAIL}}, держать чат открытым не нужно.
  still_waiting:
    title: Already waiting for a person
    wording:
      en: |-
        Your chat is already in the queue, and a colleague will see this too.
        ---
        I've added that for the colleague who takes your chat.
        ---
        A colleague will read this as soon as they join.
      ru: |-
        Ваш диалог уже в очереди, сотрудник увидит и это сообщение.
        ---
        Это сообщение тоже передано сотруднику.
        ---
        Сотрудник прочитает это, как только подключится.
  discount_allowed:
    title: A discount within the limit
    wording:
      en: We can offer a discount of up to {{MAX_DISCOUNT}} in total.
      ru: Мы можем предложить скидку — не более {{MAX_DISCOUNT}} в сумме.
  record_ask_both:
    title: "Record: asking for the number and a contact"
    wording:
      en: |-
        Let me look. Please send its number, and the e-mail or phone that you gave us.
        ---
        I need its number and the e-mail or phone on it. Both are in your confirmation.
      ru: |-
        Сейчас проверю. Пришлите, пожалуйста, номер и почту или телефон, которые вы указывали.
        ---
        Нужны номер и почта или телефон. Они есть в подтверждении.
  record_ask_number:
    title: "Record: asking for the number"
    wording:
      en: |-
        What's its number?
        ---
        I still need the number; it's in your confirmation.
      ru: |-
        Подскажите номер.
        ---
        Нужен ещё номер, он есть в подтверждении.
  record_ask_contact:
    title: "Record: asking for a contact"
    wording:
      en: |-
        Please send the e-mail or phone that you gave us, so that we know it's yours.
        ---
        I still need the e-mail or phone on it. Which did you use?
      ru: |-
        Чтобы убедиться, что это вы, пришлите, пожалуйста, почту или телефон, которые вы указывали.
        ---
        Нужны ещё почта или телефон. Что вы указывали?
  record_sign_in:
    title: "Record: only for those who have signed in"
    wording:
      en: I can look that up only once you've signed in on our website.
      ru: Проверить это я смогу, когда вы войдёте на наш сайт.
  record_not_at_address:
    title: "Record: no match for the address of a mail"
    wording:
      en: I can't find it under the address you are writing from. Please check the number, or write from the address that you gave us.
      ru: Не нахожу ничего на адрес, с которого вы пишете. Проверьте номер или напишите с адреса, который вы указывали.
  ask_all:
    title: By e-mail, before several questions
    wording:
      en: 'Please answer these in one reply, each in a short sentence:'
      ru: 'Ответьте, пожалуйста, одним письмом, на каждый вопрос короткой фразой:'
  record_not_found:
    title: "Record: no match"
    wording:
      en: |-
        I can't find anything with those details. Please check the number and the e-mail or phone, and send them again.
        ---
        Those details don't match either. Could you check them against your confirmation?
        ---
        I still can't find it.
      ru: |-
        С такими данными ничего не нахожу. Проверьте, пожалуйста, номер и почту или телефон и пришлите ещё раз.
        ---
        Эти данные тоже не подходят. Сверьте их, пожалуйста, с подтверждением.
        ---
        Найти так и не удалось.
  record_locked:
    title: "Record: too many wrong tries, by anyone"
    wording:
      en: I can't check these details right now, because there have been too many wrong tries, not necessarily yours.
        Please try again in an hour, or I can bring in a colleague.
      ru: 'Сейчас я не могу проверить эти данные: было слишком много неверных попыток, не обязательно ваших.
        Попробуйте через час, или я позову сотрудника.'
  record_choose:
    title: "Record: which one"
    wording:
      en: Which one do you mean?
      ru: Что именно проверить?
  record_status:
    title: "Record: its stage and fields"
    wording:
      en: |-
        {{RECORD_NUMBER}}: {{RECORD_STAGE}}.
        {{RECORD_DETAILS}}
        ---
        {{RECORD_NUMBER}}: {{RECORD_STAGE}}.
      ru: |-
        {{RECORD_NUMBER}}: {{RECORD_STAGE}}.
        {{RECORD_DETAILS}}
        ---
        {{RECORD_NUMBER}}: {{RECORD_STAGE}}.
  in_time_yes:
    title: "By a day: yes"
    wording:
      en: Yes, it should be there by {{DAY}}.
      ru: |-
        Да, должны успеть: {{DAY}} укладывается в срок.
  in_time_no:
    title: "By a day: no"
    wording:
      en: No, I'm afraid it won't be there by {{DAY}}.
      ru: |-
        К сожалению, нет: {{DAY}} — слишком рано.
  in_time_maybe:
    title: "By a day: it may not"
    wording:
      en: It may not be there by {{DAY}}.
      ru: |-
        Можем не успеть: {{DAY}} обещать не могу.
  request_open:
    title: "An earlier ticket: still open"
    wording:
      en: Request {{TICKET_NUMBER}} is still with our team. They'll answer where you first wrote to us.
      ru: Обращение № {{TICKET_NUMBER}} ещё в работе. Ответ придёт туда, где вы его оставили.
  request_resolved:
    title: "An earlier ticket: resolved"
    wording:
      en: Our team has closed request {{TICKET_NUMBER}}. If something is still wrong, I can bring in a colleague.
      ru: Обращение № {{TICKET_NUMBER}} закрыто. Если вопрос остался, позову сотрудника.
  request_ask_contact:
    title: "An earlier ticket: asking for a contact"
    wording:
      en: Please send the e-mail or phone that you gave for that request.
      ru: Пришлите, пожалуйста, почту или телефон, которые вы указывали в обращении.
  request_not_found:
    title: "An earlier ticket: no match"
    wording:
      en: I can't find a request with those details. Please check its number and the e-mail or phone.
      ru: Обращения с такими данными не нахожу. Проверьте, пожалуйста, номер и почту или телефон.
  also_asked:
    title: "Coming back to a second request"
    wording:
      en: You asked about something else too. Shall we do that now?
      ru: У вас был ещё один вопрос. Перейдём к нему?
  verdict_not_applicable:
    title: "No verdict: the record was called off"
    wording:
      en: So these rules don't apply to it. If that looks wrong, I can bring in a colleague.
      ru: Поэтому эти правила здесь не действуют. Если это ошибка, позову сотрудника.
  product_other_variants:
    title: "Product: the variants in stock"
    wording:
      en: |-
        These are in stock:
        {{PRODUCTS}}
      ru: |-
        В наличии есть:
        {{PRODUCTS}}
  merit_cheaper:
    title: "Comparing: cheaper"
    wording:
      en: |-
        the cheaper
        ---
        the cheapest
      ru: |-
        дешевле
        ---
        дешевле всех
  merit_dearer:
    title: "Comparing: dearer"
    wording:
      en: |-
        the dearer
        ---
        the dearest
      ru: |-
        дороже
        ---
        дороже всех
  merit_lighter:
    title: "Comparing: lighter"
    wording:
      en: |-
        the lighter
        ---
        the lightest
      ru: |-
        легче
        ---
        легче всех
  merit_heavier:
    title: "Comparing: heavier"
    wording:
      en: |-
        the heavier
        ---
        the heaviest
      ru: |-
        тяжелее
        ---
        тяжелее всех
  merit_longer_lasting:
    title: "Comparing: longer lasting"
    wording:
      en: |-
        the one that lasts longer on a charge
        ---
        the one that lasts longest on a charge
      ru: |-
        дольше без подзарядки
        ---
        дольше всех без подзарядки
  merit_more_powerful:
    title: "Comparing: more powerful"
    wording:
      en: |-
        the more powerful
        ---
        the most powerful
      ru: |-
        мощнее
        ---
        мощнее всех
  merit_roomier:
    title: "Comparing: roomier"
    wording:
      en: |-
        the one that holds more
        ---
        the one that holds most
      ru: |-
        вместительнее
        ---
        вместительнее всех
  merit_quieter:
    title: "Comparing: quieter"
    wording:
      en: |-
        the quieter
        ---
        the quietest
      ru: |-
        тише
        ---
        тише всех
  operation_confirm:
    title: "Operation: asking to confirm"
    wording:
      en: |-
        {{PROPOSAL}}
        Shall I go ahead?
        ---
        {{PROPOSAL}}
        Please answer yes or no, or tell me what to change.
      ru: |-
        {{PROPOSAL}}
        Подтверждаете?
        ---
        {{PROPOSAL}}
        Ответьте «да» или «нет» либо напишите, что изменить.
  operation_yes:
    title: "Choice: confirm an operation"
    wording:
      en: Yes, I confirm
      ru: Да, подтверждаю
  operation_no:
    title: "Choice: do not go ahead"
    wording:
      en: No, leave it
      ru: Нет, не нужно
  operation_all_items:
    title: "Choice: all the items"
    wording:
      en: All of them
      ru: Все
  operation_add_item:
    title: "Choice: add another item"
    wording:
      en: Add another item
      ru: Добавить ещё
  operation_one_at_a_time:
    title: "Operation: one of several"
    wording:
      en: Let's go through your requests one at a time.
      ru: Разберём ваши просьбы по очереди.
  operation_no_choice:
    title: "Operation: nothing to choose from"
    wording:
      en: I have no other option to offer for this.
      ru: Других вариантов предложить не могу.
  operation_awaits_approval:
    title: "Operation: confirmed, and awaiting approval"
    wording:
      en: Thank you. Request {{TICKET_NUMBER}} now needs a colleague's approval, so nothing has changed yet. I'll tell you the result here.
      ru: Спасибо. Обращение № {{TICKET_NUMBER}} должен утвердить сотрудник, до этого всё остаётся как есть. Результат сообщу здесь.
  operation_under_way:
    title: "Operation: confirmed, and running"
    wording:
      en: Thank you. I'll tell you the result here.
      ru: Спасибо. Результат сообщу здесь.
  operation_withdrawn:
    title: "Operation: withdrawn"
    wording:
      en: All right, I've dropped that request. Nothing has changed.
      ru: Хорошо, запрос снят. Всё остаётся как было.
  operation_declined:
    title: "Operation: declined"
    wording:
      en: Our team couldn't approve your request, so nothing has changed. A colleague will explain here.
      ru: Сотрудник не смог утвердить ваш запрос, поэтому всё осталось как было. Он объяснит причину в этом чате.
  operation_failed:
    title: "Operation: not done"
    wording:
      en: I'm sorry, your request couldn't be carried out. I've passed it to a colleague, who will reply here.
      ru: К сожалению, выполнить запрос не удалось. Он передан сотруднику, ответ придёт сюда.
  operation_unknown:
    title: "Operation: the outcome is unknown"
    wording:
      en: I can't tell yet whether your request went through. A colleague will check and reply here, so please don't repeat it.
      ru: Пока неизвестно, выполнен ли ваш запрос. Сотрудник проверит и ответит здесь, повторять запрос не нужно.
  product_one:
    title: 'Product: one match'
    wording:
      en: '{{PRODUCT}}'
      ru: '{{PRODUCT}}'
  product_many:
    title: 'Product: several matches'
    wording:
      en: |-
        Of these, {{PRODUCT_MERIT}} is {{PRODUCT_NAME}}.
        {{PRODUCTS}}
        ---
        Here's what we have:
        {{PRODUCTS}}
      ru: |-
        Из них {{PRODUCT_MERIT}} — {{PRODUCT_NAME}}.
        {{PRODUCTS}}
        ---
        Вот что у нас есть:
        {{PRODUCTS}}
  product_attribute:
    title: 'Product: one attribute'
    wording:
      en: '{{PRODUCT_NAME}} — {{ATTRIBUTE}}: {{VALUE}}.'
      ru: '{{PRODUCT_NAME}} — {{ATTRIBUTE}}: {{VALUE}}.'
  product_instead:
    title: 'Product: another one has the feature'
    wording:
      en: |-
        If you need that, have a look at:
        {{PRODUCTS}}
      ru: |-
        Если это важно, посмотрите:
        {{PRODUCTS}}
  product_none:
    title: 'Product: no match'
    wording:
      en: |-
        I can't find that in our catalogue. Does it go by another name, or shall I look for something else?
        ---
        I don't see that one either, I'm afraid.
      ru: |-
        В каталоге такого не нашлось. Может быть, товар называется иначе или поискать что-то другое?
        ---
        Этого, к сожалению, тоже не нахожу.
  product_nothing_more:
    title: 'Product: nothing more is on file'
    wording:
      en: |-
        This is all that I have on file:
        {{PRODUCTS}}
        ---
        I have nothing on file beyond the details above. A colleague can find out, if you like.
      ru: |-
        Вот всё, что есть в описании:
        {{PRODUCTS}}
        ---
        Других сведений, кроме тех, что выше, у меня нет. Если хотите, уточнит сотрудник.
  product_over_budget:
    title: 'Product: nothing within the budget'
    wording:
      en: |-
        Nothing fits that budget, I'm afraid. The closest we have:
        {{PRODUCTS}}
      ru: |-
        В этот бюджет, к сожалению, ничего не укладывается. Ближе всего по цене:
        {{PRODUCTS}}
  product_in_stock:
    title: 'Product: in stock'
    wording:
      en: in stock
      ru: в наличии
  product_out_of_stock:
    title: 'Product: out of stock'
    wording:
      en: out of stock
      ru: нет в наличии
  article:
    title: A passage from an article
    wording:
      en: '{{ARTICLE}}'
      ru: '{{ARTICLE}}'
  check_my_case:
    title: 'Choice: check my case'
    wording:
      en: Check my case
      ru: Проверить мой случай
  verdict_lead_in:
    title: Before the first question about a case
    wording:
      en: Let me check that for you.
      ru: Давайте проверим ваш случай.
  verdict_needs_answer:
    title: The verdict depends on an answer that has not come
    wording:
      en: The answer depends on this, so I have to ask again.
      ru: От этого зависит ответ, поэтому уточню ещё раз.
  verdict_on_word:
    title: A verdict that rests on the customer's word
    wording:
      en: That's going by what you've told me.
      ru: Это ответ по вашим словам.
  verdict_on_category:
    title: A verdict that rests on the customer's word about the kind of goods
    wording:
      en: That's going by what you've told me and our rules for “{{CATEGORY}}”.
      ru: Это ответ по вашим словам, для категории «{{CATEGORY}}».
  verdict_same:
    title: A new detail leaves the verdict as it was
    wording:
      en: |-
        Thanks for adding that. The answer stays the same.
        ---
        The answer is still the same.
      ru: |-
        Спасибо за уточнение, ответ от этого не меняется.
        ---
        Ответ остаётся прежним.
  skip:
    title: 'Choice: skip a question'
    wording:
      en: Skip
      ru: Пропустить
  intake_ask_contact:
    title: Asking for a contact when there is no order number
    wording:
      en: If you have no number to hand, the e-mail or phone that you used will do.
      ru: Если номера под рукой нет, хватит почты или телефона, которые вы указывали.
  intake_resume:
    title: Coming back to an unfinished request
    wording:
      en: Now, back to your request.
      ru: Вернёмся к вашему обращению.
  intake_dropped:
    title: The customer takes a request back
    wording:
      en: All right, I won't pass anything on.
      ru: Хорошо, ничего передавать не буду.
  ticket_created:
    title: A ticket is made
    wording:
      en: |-
        I've opened request {{TICKET_NUMBER}} for you. Expect an answer here {{WHEN}} or sooner.
        ---
        I've opened request {{TICKET_NUMBER}} for you, and our team will answer here.
      ru: |-
        Создано обращение № {{TICKET_NUMBER}}. Ответим в этом чате {{WHEN}} или раньше.
        ---
        Создано обращение № {{TICKET_NUMBER}}, сотрудник ответит в этом чате.
  ticket_exists:
    title: A ticket is already open
    wording:
      en: |-
        Our team already has request {{TICKET_NUMBER}}, and they'll see this message too.
        ---
        Noted: whoever takes request {{TICKET_NUMBER}} will see this too.
        ---
        That's now with request {{TICKET_NUMBER}} as well.
      ru: |-
        Обращение № {{TICKET_NUMBER}} уже у сотрудников, они увидят и это сообщение.
        ---
        Принято, это тоже будет в обращении № {{TICKET_NUMBER}}.
        ---
        И это добавлено к обращению № {{TICKET_NUMBER}}.
  ticket_reopened:
    title: A resolved ticket is opened again
    wording:
      en: |-
        I've reopened request {{TICKET_NUMBER}} with your message. Our team will answer here {{WHEN}} or sooner.
        ---
        I've reopened request {{TICKET_NUMBER}} with your message, and our team will answer here.
      ru: |-
        Обращение № {{TICKET_NUMBER}} снова открыто, ваше сообщение в нём. Сотрудник ответит здесь {{WHEN}} или раньше.
        ---
        Обращение № {{TICKET_NUMBER}} снова открыто, ваше сообщение в нём. Сотрудник ответит здесь.
  ticket_due:
    title: When a ticket will be answered
    wording:
      en: Our team will answer request {{TICKET_NUMBER}} in this chat {{WHEN}} or sooner.
      ru: По обращению № {{TICKET_NUMBER}} сотрудник ответит в этом чате {{WHEN}} или раньше.
