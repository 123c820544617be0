topics:
  refund_status:
    examples: |
      refund status
      where's my refund
      refund still pending
      I sent the kettle back last week, when do I get the money?
      Did my return get to you?
      Has my refund been processed?
      Royal Mail says you signed for my return on the 11th, nothing since
      Got the credit note but no actual credit
      I cancelled before dispatch and I'm still waiting for the charge to be reversed
      How do I track my refund?
      Any update on RMA 20417?
      stil waitng for my refnd
      yall got the keyboard back, when do i get paid
      Refund came in but without the postage part, is that separate?
      Status changed to refund initiated, how many more days?
      Three weeks since you confirmed the refund. Still nothing in my account
      Do you have an ARN for my refund?
      The rug's back with you and my balance hasn't changed
      PayPal shows your refund as pending
      Klarna is still billing me for the thing I returned, has the refund reached them?
      Will my refund land before the weekend?
      Was my return accepted? I posted it ten days ago
      Returned the smoke alarms on the 9th, has the refund gone out?
      waiting on this approved refund is killing me, any date?
      Your van took the faulty freezer away a fortnight ago and the collection note says refund to follow, I want to buy a replacement but need that money first, how far along is it?
      We have a joint account and three cards between us, so it's possible I'm looking in the wrong place, can you tell me the date and last four digits for the refund you issued?
      It was a present, so when I returned it I was told I'd get an e-voucher for the value within five days, and I've checked my junk folder but nothing has come, has it been sent?
      dropped my return in the locker on the 2nd and got the receipt, app says delivered to sender, but no email from u and no money, is that normal
      The email confirming my refund for the duplicate order came on the 20th, and my credit card statement closes this Friday, so I'm hoping you can tell me it'll be on there by then.
      I returned the camera from Ireland and I know international things take longer, but it's been a month since your warehouse checked it in and I'd like to know where the repayment has got to.
      Our finance team is closing the quarter and still shows an open credit for the two scanners we sent back in May, could you confirm whether that refund has been remitted and on what date?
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
      I've already returned it, how long until I see the money?
      Refund was approved, not received
      When will the money for my cancelled order show up?
      Has the warehouse logged the blender I sent back?
