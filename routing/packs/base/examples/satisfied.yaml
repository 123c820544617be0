# Advice that worked is told in much the same words as advice that did not.
signals:
  no_cue:
    examples: |
      that did the trick
      that fixed it
      it worked
      works now
      ok it's working again
      all sorted now
      sorted, cheers
      problem solved
      done, all good
      yep, I'm in
      managed to log in, thank you
      got the code this time
      the email came through after all
      found it, thanks
      ah there it is
      found the button, was looking in the wrong place
      oh I see it now, my bad
      it was the cable all along, thanks
      turned out I had caps lock on lol
      restarted and it's fine now
      updated the app and the error is gone
      switched it off as you said, no more problems
      the payment went through this time
      booked it, thanks for the help
      cancelled it, that was easy
      changed the address, ta
      just signed up, thank you
      everything is back, what a relief
      I can see my bookings again
      помогло
      сработало
      заработало, спасибо
      всё получилось
      теперь всё работает
      вопрос решён
      разобрался, благодарю
      разобралась, спасибо вам
      готово, всё нормально
      зашёл, ура
      вошла в кабинет, спасибо
      код пришёл, всё ок
      письмо всё-таки дошло
      нашла, спасибо
      а, вот же оно
      нашёл кнопку, не там смотрел
      всё, вижу, сам виноват
      дело было в проводе, спасибо
      оказалось, раскладка не та была)
      перезагрузил и всё прошло
      обновила приложение, ошибка пропала
      отключил как написано, больше не мешает
      оплата прошла со второго раза
      записалась, спасибо за помощь
      отменил, всё просто оказалось
      адрес поменял, спс
      уже оформила, благодарю
      всё вернулось на место, фух
      мои записи снова видны
  tried_in_vain:
    examples: |
      thanks, but it logs me out again every hour
      thanks but nothing shows up there
      thank you, though I don't see that menu
      cheers, but the page is empty for me
      found the button but it's greyed out
      спасибо, но меня всё равно выкидывает
      спасибо, только там ничего нет
      спасибо, но у меня нет такого меню
      кнопку нашла, но она серая
