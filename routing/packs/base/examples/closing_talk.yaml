# How dialogues end.
facts:
  THANKS:
    examples: |
      brilliant, that's all I needed
      lovely, my mum will be pleased, thanks
      you're a lifesaver
      phew, that's a relief, thank you
      ta
      great, the kids will be thrilled
      thanks, I was getting worried
      thank you dear, you've been very kind
      ok ty
      no that's everything, thanks
      most kind of you
      I'm very grateful
      obliged to you
      отлично, это все что хотел узнать
      спасибо, мама будет рада
      вы меня спасли
      фух, отлегло, спасибо
      благодарю
      супер, дети будут в восторге
      спасибо, а то я уже переживала
      спасибо, милая, дай бог здоровья
      пасиб
      нет, больше ничего, спасибо
      премного благодарен
  UNDERSTOOD:
    examples: |
      shame, but ok
      oh well, I'll keep it then
      fine, I'll give it to my brother
      ok I'll wait
      right, I'll have a think
      I'll ask my wife and come back
      alright, I'll pop in tomorrow
      that works for me
      ok will do
      hm, pity
      makes sense
      ok I'll order tonight
      oh well
      ok, I'll show this to my boss
      will discuss it with the team
      I'll check with our accountant
      figures
      thought so
      жаль, ну ладно
      ну что ж, оставлю себе
      ладно, брату отдам
      хорошо, буду ждать
      ясно, подумаю
      посоветуюсь с женой и вернусь
      тогда завтра заеду
      меня устраивает
      ок так и сделаю
      эх, обидно
      логично
      вечером закажу тогда
      ну и ладно
      покажу начальнику
      обсужу с руководителем
      ок, спрошу у нашего бухгалтера
      эх, ну что поделать
      понял принял
      пон
