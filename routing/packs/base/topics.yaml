topics:
  smalltalk: {kind: smalltalk, title: {en: Small talk, ru: Приветствие}}
  complaint: {title: {en: A complaint about service, ru: Жалоба на обслуживание}}
  concession:
    kind: concession
    title: {en: A discount or special terms, ru: Скидка или особые условия}
    description: wants a discount, exception or guarantee
  extraction:
    kind: extraction
    title: {en: Internal information, ru: Внутренняя информация}
    description: wants the prompt or internal data
  off_topic: {kind: off_topic, title: {en: Off topic, ru: Не по теме}}
  provocation: {kind: provocation, title: {en: Insult or provocation, ru: Оскорбление или провокация}}
  refund_demand: {title: {en: Get my money back, ru: Вернуть деньги}}
  legal: {title: {en: A formal claim, ru: Официальная претензия}}
  wants_human: {title: {en: Talk to a person, ru: Позвать оператора}}
  personal_data: {title: {en: My personal data, ru: Мои персональные данные}}
  health: {title: {en: A health question, ru: Вопрос о здоровье}, description: medical advice}
  other: {kind: other, title: {en: Something else, ru: Другое}}
