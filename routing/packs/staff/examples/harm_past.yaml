signals:
  harm_past:
    examples: |
      I slipped on the office stairs last week and hurt my wrist
      I was injured at work in the warehouse yesterday, already saw a doctor
      на прошлой неделе поскользнулся на лестнице в офисе и повредил руку
      вчера получил травму на складе, у врача уже был
