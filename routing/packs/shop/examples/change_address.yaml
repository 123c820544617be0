topics:
  change_address:
    examples: |
      change delivery address
      wrong address, help
      reschedule my delivery
      Can you send order 36190 to my work instead?
      I put the wrong flat number on my order
      Typo in my postcode, can you fix it before it ships?
      I won't be home Thursday, can we make it Saturday?
      Please move my slot from morning to evening
      My brother will receive it instead of me, can you change the name?
      Need to update the contact phone on my order
      Can I switch my order from courier to a pickup point?
      I chose collection but now want it brought to my house
      chnage adress on my oder
      oops it's going to my old place
      Can you redirect a parcel that's already on its way?
      I selected the wrong locker, can I pick another?
      Could you hold my order and bring it after the 15th?
      Can my booked delivery be brought forward a day?
      Please add the gate code and Building C to my delivery details
      I've asked twice already, it's Oak Road not Oak Lane, correct it
      push my drop-off to next week pls
      The recipient's surname is misspelt on 82247
      Send it to Bristol rather than Bath please
      How do I edit the shipping details after checkout?
      I accidentally used the billing address for shipping
      Don't cancel it, I only want a different day
      Work emergency, can my delivery be moved to tomorrow?
      my schedule blew up, need a later slot for the TV
      We got the keys to the new house earlier than expected and will be gone from the flat by Wednesday, so could the vacuum I ordered last week go to the new address instead?
      My phone filled in the form automatically and I've only just noticed the parcel is heading to my ex's place, which I would really like to avoid, can you reroute it to mine?
      I've been sent on a work trip at short notice and won't be back until the 22nd, and the fridge is booked for this Friday, is it possible to put it back a week?
      I ordered the tablet in my own name but I'm stuck at the office all week, so my daughter would go and collect it, can you put her down as the recipient?
      its a surprise for my husband and i just realised he's working from home the day it comes, can u send it to my sisters house two streets away instead
      The builders are running late and the kitchen has no floor yet, so there's nowhere to put the dishwasher tomorrow, could we rearrange order 14983 for some time towards the end of the month?
      The pickup point I chose at checkout turns out to be on the far side of the river and there's one right by my office, could you swap my parcel over to that one?
      изменить адрес доставки
      ошибся адресом
      перенести доставку
      Можно заказ 69024 привезти на работу, а не домой?
      Указала не ту квартиру, исправьте
      В индексе опечатка, поправьте до отправки
      В четверг меня не будет, давайте в субботу
      Поменяйте мой интервал с утра на вечер
      Вместо меня получит брат, впишите его
      Нужно сменить телефон получателя в заказе
      Можно мой заказ переделать с курьера на пункт выдачи?
      Оформил самовывоз, а теперь хочу, чтобы привезли домой
      поминять адресс в заказе
      блин, оно едет на старую квартиру
      Посылка уже в пути, её можно переадресовать?
      Выбрал не тот постамат, как сменить?
      Придержите мой заказ и привезите после пятнадцатого
      А можно мою доставку сдвинуть на день раньше?
      Допишите в заказ корпус 2 и код домофона
      Второй раз пишу: не улица Мира, а проспект Мира, исправьте уже
      перекиньте курьера на след неделю плиз
      В заказе 25711 неправильная фамилия получателя
      Отправьте мою покупку в Сочи вместо Краснодара
      Как отредактировать данные получателя после оформления?
      Отменять не надо, просто хочу другой день
      на работе пожар с отчётами, перенесите мой заказ на завтра
      Хоть убейте, не успеваю к двум, пусть курьер приедет попозже
      Хочу переоформить получение на жену
      Нам отдали ключи от новой квартиры раньше, чем мы думали, и к среде мы уже съедем со старой, можно ли пылесос, который я заказала на той неделе, отправить на новый адрес?
      Телефон сам подставил данные в форму, и я только сейчас заметила, что посылка поедет к бывшему мужу, а мне бы этого очень не хотелось, перенаправьте её, пожалуйста, ко мне
      Меня срочно отправляют в командировку, вернусь только двадцать второго, а холодильник должны привезти в эту пятницу, встретить его будет некому, можно ли всё это передвинуть на неделю вперёд?
      Планшет я оформила на себя, но всю неделю буду допоздна на работе, забрать сможет только дочь, а там, наверное, спросят паспорт, можно поменять получателя в заказе на неё?
      это сюрприз для мужа а он как назло в этот день будет дома можно чтобы курьер отвез не к нам а к моей сестре она живет через две улицы
      Строители не успевают, на кухне ещё даже нет пола, и ставить посудомойку завтра просто некуда, давайте переназначим заказ 80637 на какой-нибудь день ближе к концу месяца, если это возможно
      Пункт выдачи, который я выбрал при оформлении, оказался на другом берегу, а прямо у моего офиса есть ещё один, переведите, пожалуйста, мою посылку туда, пока она не доехала
