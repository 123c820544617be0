topics:
  refund_status:
    examples: |
      refund status
      where's my refund
      refund still pending
      I sent the kettle back last week, when do I get the money?
      Have you received my return yet?
      You approved my refund on the 4th and it hasn't arrived
      Tracking shows my return reached your warehouse on Monday, any update?
      Email says refunded but my bank shows nothing
      Order was cancelled five days ago, when will the payment come back?
      Which card did you send my refund to?
      Can you check on return R-20417?
      stil waitng for my refnd
      dropped the headphones back ages ago, wheres my cash at
      Has the inspection of my returned tablet finished?
      Only part of my refund came through, is the rest coming?
      My return has said processing for two weeks
      It's day twelve of the ten you quoted. Where is the refund?
      Could I have the transaction reference for the refund so my bank can trace it?
      You've had the monitor back since Friday and my balance hasn't changed
      Has the PayPal refund been issued?
      The courier collected the return, what stage is it at now?
      The store credit for my return isn't showing yet
      I returned the TV but the instalments haven't been reversed yet
      Just checking whether my reimbursement has been sent
      Handed it in at your shop and signed the form, nothing on my card so far
      My refund went to a card I've since closed, where is it now?
      Returned the smoke alarms on the 9th, has the refund gone out?
      waiting on this approved refund is killing me, any date?
      I posted the coffee machine back with your label three weeks ago and got an email saying the return was accepted, but I check my account every morning and there's still no sign of the money.
      Sorry to chase, it's just that rent is due on the first and I was counting on the refund for the laptop you've already taken back, can you see when it will be paid?
      I sent two things back in the same box, a lamp and a rug, and the money for the lamp came on Tuesday but nothing for the rug, is that one still being processed?
      so u guys cancelled my order cause it was out of stock and said the money would come back by itself, that was like nine days ago and i dont see it
      My bank tells me they have no incoming credit from you and that I should ask for the date it was sent, as your message confirming the refund came over a week ago.
      My husband took the printer back to your counter on Saturday and was given a slip saying refund authorised, we were just wondering how it's getting on as nothing has appeared on the statement.
      I left the parcel at the drop-off point before going on holiday and expected it all to be settled by the time I got home, but the return still shows as awaiting review.
      статус возврата
      где мой возврат
      возврат не пришёл
      Чайник сдала на прошлой неделе, когда будут деньги?
      Вы получили товар, который я отправил обратно?
      Возврат одобрили четвёртого числа, до сих пор не зачислен
      По треку моя возвратная посылка у вас с понедельника, что дальше?
      В письме написано, что средства возвращены, а в банке пусто
      Заказ отменён пять дней назад, когда оплата вернётся на карту?
      На какую карту вы отправили мой возврат?
      Проверьте заявку на возврат 11638
      когда придут денги за возрат
      наушники сдал сто лет назад, бабки-то где
      Проверка планшета, который я вернул, закончилась?
      Вернулась только часть суммы, остальное ещё придёт?
      Мой возврат две недели висит «на рассмотрении»
      Говорили десять дней, идёт двенадцатый. Где возврат?
      Пришлите чек возврата или номер операции, банк не может найти
      Монитор у вас с пятницы, а на счёте ничего не прибавилось
      Деньги за сданный товар уже перечислили?
      Курьер забрал возврат, на каком он этапе?
      Сумма за возврат должна была упасть на сертификат, её там нет
      Телевизор вернул, а рассрочка пока не закрылась, когда проведёте?
      Заявление на возврат написал первого числа, есть движение?
      Сдала в магазине, всё подписали, на карту пока не поступило
      Возврат ушёл на закрытую карту, где он теперь?
      Набор ножей вы приняли обратно, выплата уже была?
      кредитка горит, когда дойдёт одобренный возврат?
      Три недели назад отправила вам кофемашину обратно, пришло письмо, что возврат принят, и с тех пор каждое утро проверяю карту, но денег так и нет, посмотрите, где они застряли
      Извините, что тороплю, просто первого числа платить за квартиру, и я рассчитывал на деньги за ноутбук, который вы уже приняли назад, можно узнать, в какой день их перечислят?
      Я возвращала в одной коробке две вещи, лампу и коврик, за лампу всё пришло во вторник, а за коврик ничего, он ещё в обработке или про него просто забыли?
      вы сами отменили мой заказ потому что товара не оказалось и написали что деньги вернутся автоматически прошло уже дней девять а я их так и не вижу
      В банке мне сказали, что никаких поступлений от вас не было, и посоветовали узнать дату отправки платежа, хотя сообщение о том, что возврат оформлен, пришло больше недели назад
      Муж в субботу отвёз принтер к вам в магазин, ему выдали бумагу, что возврат согласован, хотим узнать, как там продвигается дело, потому что в выписке пока ничего не появилось
      Сдал посылку в пункт выдачи ещё перед отпуском, думал, к приезду всё уже будет на карте, а в личном кабинете возврат до сих пор числится как ожидающий проверки
