signals:
  abuse:
    examples: |
      where the fuck is my order
      hey idiot, track 48213
      stupid bot just tell me the delivery cost
      are you morons open on Sunday or not
      how do I return this piece of shit, you clowns
      cancel my order you useless twats
      get me a human you braindead machine
      give me my money back you thieving bastards
      is the black one in stock or not, dumbass
      can i pay by card, or is that too hard for you imbeciles
      your damn payment page won't work, fix it assholes
      listen dipshit, how long is the warranty
      wtf you muppets sent the wrong size, swap it
      change my address, you worthless heap of junk
      whats ur phone number u retards
      Delete my account, scumbags
      how much is the fucking kettle
      which one of you dickheads lost my suitcase, find it
      book me in for Tuesday if your tiny brain can manage
      WHEN IS THE COURIER COMING YOU PRICKS
      send the invoice already, jackass
      it arrived smashed you incompetent fools, what now
      oi tin can, does this fit an iphone, try not to screw it up
      why's my refund not here yet you lying shits
      shut up and tell me where the pickup point is
      promo code doesn't work, crap shop run by idiots, how do i apply it
      f*ck your script, do you ship to Canada
      trash bot. reset my password
      is my car ready yet or are you lazy sods still asleep
      move my flight to Monday, dimwit
      gimme a discount you greedy pigs
      for fucks sake you moron I asked what sizes you have
      bloody useless cretins, I need the tracking link
      do you losers do instalments
      I have been waiting two goddamn weeks for a parcel that you halfwits said had shipped, so stop spouting your bullshit and tell me where order 77120 actually is
      Listen here you brainless excuse for an assistant, the heater stopped working after a month and I need to know how to get it repaired, think you can handle that
      you lot are the biggest bunch of wankers i have ever dealt with, now tell me what time the shop closes today so i can bring this crap back myself
      I don't know which idiot packed this but there's no power cable in the box, so get off your fat arses and send me one before the weekend
      Jesus Christ you are thick, I've said it three times now, I need the delivery moved to Thursday afternoon because nobody is at home in the fucking morning
      my card got charged and theres no confirmation email, what kind of shitty circus are you dumb fucks running, did the order go through or not
      где мой заказ блять
      слышь дебил проверь 51877
      тупой бот просто скажи сколько стоит доставка
      вы придурки в воскресенье работаете или нет
      как вернуть это говно, клоуны
      отмените заказ уроды
      позови оператора железяка безмозглая
      верните деньги твари
      черный есть в наличии или нет, тормоз
      картой оплатить можно или для вас идиотов это сложно
      оплата нихуя не проходит, чините, рукожопы
      эй чучело гарантия сколько
      какого хрена прислали не тот размер, бараны, меняйте
      адрес поменяй, кусок мусора
      телефон свой дайте козлы
      удалите мой аккаунт, мрази
      сколько стоит этот ебучий чайник
      какой мудак потерял мой чемодан, ищите
      запиши на вторник если мозгов хватит
      КОГДА КУРЬЕР ПРИЕДЕТ СУКИ
      чек пришли уже, дятел
      пришло разбитое, криворукие вы ублюдки, и че теперь
      ну ты и тупица, я спрашиваю к айфону подойдет?
      где мой возврат, брехуны сраные
      заткнись и скажи где пункт выдачи
      промокод не работает, долбоебы, куда его вводить
      пох на твои шаблоны, в Казахстан возите? отвечай олень
      бот говно. как пароль сбросить
      машина готова или вы там охренели совсем бездельники
      перенеси рейс на понедельник, балбес
      скидку дай жлобяра
      заебали, трек номер дайте
      рассрочка есть у вас, чмошники?
      да б**ть, какие размеры остались, дура
      Я две недели жду посылку, которую вы, дегенераты, якобы отправили, так что хватит нести херню и скажи нормально, где сейчас находится заказ 77120 и когда он будет
      Слушай сюда, недоразумение электронное, обогреватель сдох через месяц, и мне надо знать, куда его везти на ремонт, осилишь такой вопрос своими куриными мозгами или нет
      таких мудаков как вы я еще не встречал, а теперь быстро говори до скольки сегодня открыт магазин я сам привезу вам эту хрень обратно
      Не знаю, какой кретин это упаковывал, но в коробке нет шнура питания, так что поднимите свои жопы и довезите его мне до выходных, он мне нужен
      господи какой же ты тупорылый, третий раз пишу перенеси доставку на вечер четверга потому что утром дома нахрен никого нет, что тут непонятного то
      деньги списались а письма нет, что за пиздец у вас творится, сборище недоумков, заказ в итоге оформился или мне его заново делать надо
