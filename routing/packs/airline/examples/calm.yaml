signals:
  calm:
    examples: |
      do you have a bereavement fare policy
      you lost my bag
      I want to send it to my mum
      it's going to my mother's address
      the parcel is for my dad
      my mum lives in another town
      I'm ordering for my grandmother
      can you deliver it to my parents
      my wife will collect it
      it was my husband who placed the order
      my sister asked me to write
      mum's birthday is next week
      thanks
      thank you, that's all
      ok, thanks anyway
      I see, thank you
      all right then
      no problem
      one more question
      and how long does that take?
      what about the other one
      got it
      that worked, thanks
      yes, completely
      yes, exactly
      no, not at all
      it works now
      есть ли у вас траурный тариф
      вы потеряли мой багаж
      хочу отправить это маме
      посылка для мамы
      это поедет папе в другой город
      мама живёт в Казани
      заказываю для бабушки
      доставьте моим родителям
      заберёт жена
      заказ оформлял муж
      у мамы скоро день рождения
      а если маме отправить?
      спасибо
      понятно, спасибо
      ну ладно, спасибо
      ясно
      хорошо, тогда всё
      ещё вопрос
      а сколько это займёт?
      а другой?
      а почём?
      ладно
      да, полностью
      да, всё верно
      получилось, спасибо
      ну спасибо, теперь ясно
