topics:
  change_address:
    examples: |
      change delivery address
      wrong address, help
      reschedule my delivery
      I need to change where my order is going
      Left the house number off, it's 42
      Zip should be 10012 not 10021 on order 36190
      Tuesday no longer works for the sofa, what other days have you got?
      Can the driver come after 3 instead?
      Put my flatmate's name on the parcel please
      The courier has my old mobile number, can you update it?
      Could you divert my package to a UPS Access Point?
      I'd rather collect 82247 from the store than have it posted
      chnage adress on my oder
      PayPal filled in my parents' address, can I correct it?
      It's shipped already, is a redirect still possible?
      I need to postpone my delivery
      Please leave my order with number 16 next door instead
      The confirmation STILL shows the old street. Fix it
      push my drop-off to next week pls
      Parcel's in my maiden name and my ID isn't, can you amend it?
      I've moved since I ordered
      Missed it today, can I rebook for Friday?
      Work emergency, can my delivery be moved to tomorrow?
      my schedule blew up, need a later slot for the TV
      Term ends on Friday and the halls will be locked up, so if my speaker hasn't gone out yet could you send it to my home address in Derby rather than the university?
      I meant the train set to go directly to my grandson but out of habit I clicked my own address, can you change it to his, with his mother's name as the contact?
      I've been called for jury service the very week the cooker is due and I've no idea what time I'll be home each day, could it be switched to the following Saturday?
      Our office is shutting for a refit and nobody will be on reception to sign, so order 14983 needs to go to our other building on Mill Lane, for the attention of facilities.
      i preordered this like 4 months ago and totally forgot, just got the shipping soon email and i dont live there anymore, where do i put the new address
      The lift in our block is out of action until the 12th and I don't want your men lugging a freezer up nine floors, so shall we rearrange the delivery for after that?
      We've decided to stay on at the coast for another fortnight, so could you either delay my parcel until we're back or have it sent down here to the holiday cottage?
      Can I pick a different delivery date for my order?
      Ship my order to 14 Elm Street instead
      Someone else will be signing for my parcel, how do I add them?
      wrong city on my order!!
      I've already ordered but I've moved, please update the address on it
      can you move my existing delivery to Friday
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
      заказ уже оформлен, поменяйте в нём адрес
      перенесите мою доставку на пятницу
