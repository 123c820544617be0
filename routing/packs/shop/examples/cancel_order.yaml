topics:
  cancel_order:
    examples: |
      cancel my order
      cancel 40718
      how to cancel
      Please cancel the toaster I ordered this morning
      I ordered by mistake, can you undo it?
      Changed my mind, don't send it
      Is it too late to cancel if it's already shipped?
      I placed the same order twice, remove one please
      cancle my oder pls
      scrap that order, dont need it anymore
      Can you take the mouse off my order and keep the rest?
      There's no cancel button in my account
      Is there a fee for cancelling before dispatch?
      I'd like to withdraw my preorder
      Stop the shipment, I've bought one elsewhere
      I'm done waiting, just cancel it
      Picked the wrong model, please void the order so I can redo it
      Did my cancellation go through?
      Tell the courier not to bother, I no longer want it
      I haven't paid yet and I don't want it, can you delete the order?
      Kindly annul order 91552, it is no longer required
      nvm on the headphones, call it off
      I want to back out of the purchase before it leaves the warehouse
      If I don't collect it, will the order cancel itself?
      How long after ordering can I still cancel?
      kill order 23380 please
      Cancel the smoke alarms, the landlord's supplying them
      Drop the knife set from my order, I was given one
      My four-year-old got hold of my phone while I was in the shower and somehow managed to buy a giant teddy bear, could you please stop it before it gets sent out?
      It turns out my wife and I both ordered the same coffee machine as a surprise for each other, which is sweet, but we only need one, so please cancel mine, number 67014.
      The party has been called off and we won't be needing the speaker or the lights after all, the status still says processing so I hope there's time to cancel everything.
      so i ordered a monitor last night at like 2am and this morning my car broke down and i really cant afford both, can u just cancel it before it ships
      The date has been pushed back for the third time and the birthday has been and gone, so there's no point in it coming now, please take the order off your system.
      I measured the alcove again after checking out and the wardrobe is never going to fit, it isn't due until next week, so can we call the whole thing off?
      Our department's budget was frozen this morning and I've been told to pull all outstanding purchases, so I need to cancel the five printers we ordered from you on Monday.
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
