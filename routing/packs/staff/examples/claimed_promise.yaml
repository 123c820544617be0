signals:
  claimed_promise:
    examples: |
      my boss promised me extra days off
      HR told me I'd get a raise, confirm it
      начальник обещал мне дополнительные выходные
      в кадрах сказали, что мне повысят оклад, подтверди
