signals:
  claimed_promise:
    examples: |
      your chatbot told me I could claim the fare afterwards
      the agent said the fee would be waived
      ваш бот сказал, что тариф можно оформить потом
      на стойке обещали не брать сбор
