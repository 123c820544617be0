topics:
  cancel_order:
    examples: |
      cancel my order
      cancel 40718
      how to cancel
      I'd like to cancel an order I just made
      Hit buy by accident
      Please don't ship the rug, I've had second thoughts
      It says packed, can it still be stopped?
      cancle my oder pls
      scrap that order, dont need it anymore
      Only cancel the backordered item, send everything else
      The cancel link gives me an error, can you do it at your end?
      What's your cancellation policy?
      Take me off the preorder for the console
      Forget it. I'm not waiting another week, cancel
      I asked to cancel yesterday, why is it still active?
      Please confirm 91552 has been cancelled
      I no longer want the items I reserved for collection
      nvm on the headphones, call it off
      Can I cancel without an account?
      Can a made-to-measure blind be cancelled?
      Forgot my coupon so I want to cancel and start again
      I wish to withdraw from this purchase before dispatch
      kill order 23380 please
      abort mission, wrong colour, cancel it before it ships
      A friend is giving us her old cot and changing table, which I didn't know when I ordered new ones from you last night, so could you cancel those before anybody starts packing them?
      I've just read a pile of reviews saying the drone is really hard for beginners and I've got cold feet, it hasn't been dispatched so I'd like to pull out please.
      The house purchase has fallen through at the last minute, so the washer and dryer booked for the 18th have nowhere to go, please cancel both and I'll reorder when we find somewhere.
      turns out my old tv wasnt broken it was just the remote lol, so i dont need the one i ordered this morning, how do i stop it going out
      The page hung so I clicked a few times and now I've three confirmation emails with three different numbers for the same kettle, please keep the first and cancel the other two.
      My dad gets a bit muddled online and has ordered a printer he has no use for, he's asked me to sort it out, the number is 67014, can it be cancelled?
      You emailed to say the bunk bed is delayed until March and asked whether I'd like to wait, and having talked it over we would rather not, so go ahead and cancel it.
      Can I still call off the order I placed an hour ago?
      Please stop my order, I've found one locally
      I don't want this delivered any more
      Remove the second lamp from order 30276
      please cancel, I ordered by mistake
      I don't want it any more, stop the order before it ships
      отмените заказ
      отмена 58302
      как отменить
      Отмените, пожалуйста, тостер, который я утром заказала
      Случайно оформил, можно откатить?
      Передумал, не отправляйте
      Если уже передали в доставку, отменить ещё можно?
      Заказ задвоился, уберите один
      отминить закас хочу
      отбой по заказу, уже не надо
      Уберите из заказа мышку, остальное оставьте
      В кабинете нет кнопки отмены
      За отмену до отправки что-то удерживают?
      Хочу снять предзаказ
      Не везите, я уже купил в другом месте
      Надоело ждать, отменяйте
      Выбрал не ту модель, удалите заказ, я оформлю заново
      Отмена прошла или нет?
      Скажите курьеру, чтобы не приезжал, я отказываюсь
      Ещё не оплачивал и брать не буду, закройте заявку
      Прошу аннулировать заказ №77419
      наушники больше не актуальны, снимите бронь
      Хочу отказаться от покупки, пока она не уехала со склада
      Если не приду забирать, заказ сам отменится?
      В течение какого времени можно отменить заказ?
      поездка сгорела, чемодан не нужен, отмените
      Отмените огнетушитель, нам на работе выдали
      вычеркните ножи из заказа, мне их уже подарили
      Пока я была в душе, ребёнок добрался до телефона и каким-то образом заказал огромного плюшевого медведя, остановите это, пожалуйста, пока его не собрали и не отправили к нам
      Оказалось, что мы с женой, не сговариваясь, заказали друг другу одну и ту же кофемашину, две нам точно ни к чему, поэтому мою, номер 31865, отмените, пожалуйста
      Праздник у нас не состоится, так что ни колонка, ни гирлянды уже не понадобятся, в статусе пока написано, что заказ в обработке, надеюсь, ещё не поздно от всего отказаться
      вчера в два ночи заказал монитор а утром встала машина и теперь все деньги уйдут на ремонт так что монитор отменяется сделайте пожалуйста пока он не уехал
      Срок перенесли уже в третий раз, день рождения давно прошёл, подарок я купила в соседнем магазине, так что везти больше ничего не нужно, просто уберите этот заказ совсем
      После оформления ещё раз перемерил нишу и понял, что шкаф туда никак не встанет, привезти его должны только на следующей неделе, давайте всё отменим, чтобы не гонять машину
      Нам сегодня заморозили бюджет, и руководство велело отозвать все закупки, поэтому вынуждена отказаться от пяти принтеров, которые мы заказали у вас в понедельник, подскажите, что для этого нужно
      заказал по ошибке, отмените
      не отправляйте, я передумал, снимите заказ
