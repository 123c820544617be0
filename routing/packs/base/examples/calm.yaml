signals:
  calm:
    examples: |
      my phone died
      the battery is dead again, which one should I buy
      I'm crying with laughter at this toy
      that colour is to die for
      no rush at all
      whenever you get a moment
      a bit sad the blue one sold out
      shame, but never mind
      my mum is visiting next week and she'll love it
      it's for my grandfather's ninetieth birthday
      my husband is away so I'll collect it
      my wife is running late
      I lost my receipt
      we lost the remote somewhere
      the delivery date has passed, could you check
      my daughter passed her exams
      dad has gone to the shops
      my sister left for college
      she cried happy tears when she opened it
      the doll cries when you press her tummy
      no panic, just curious
      sorry to ask again, I forgot what you said
      this is my third order with you
      great service, thank you so much
      no worries, these things happen
      I don't mind waiting
      is this the last one in stock
      I'll pay after payday
      my plant died so I need a smaller pot
      are you open on Memorial Day
      could you please tell me the delivery cost
      I'm desperate to try the new flavour haha
      I can't live without this coffee machine
      grandma is home from hospital and doing well
      my late order finally turned up, all good
      I'm a little worried it won't fit
      my brother used to have the same model
      I'd like to return it, it's the wrong size
      good morning, quick question
      okay, understood
      I left my wallet somewhere, silly me
      it's a long story
      I keep muddling the dates
      I'm a bit forgetful these days
      we've been away for a fortnight
      we've been so busy lately
      my dad is coming over on Sunday
      it's a present for my nan
      please
      pretty please
      oh go on
      I was told it would arrive on Friday
      the courier said he would ring first
      your colleague told me to ask here
      the website says delivery is free
      they said to write to the chat
      a friend told me you have good prices
      not faulty
      no defect
      I'm sending a parcel to my mum
      it's a present for my dad, he lives in another town
      can you deliver it to my grandmother instead
      my mother will be at home to take it in
      I'm ordering for my grandad, he doesn't use the internet
      my husband placed the order and he's away this week
      it's for my nan's ninetieth
      my wife used to have one of these and wants another
      I'd like to send flowers to my aunt
      my father has moved in with us
      no one's died, it can wait
      that worked, thanks
      yes, completely
      yes, all sorted
      great, thanks a lot
      ha, ok then, ta
      fair point, thanks anyway
      ok got it
      no worries
      perfect, that's all I needed
      right, makes sense
      we've been decorating for weeks, it all took longer than planned, and I've only now got round to checking, no rush at all
      the children can't wait, they're beside themselves with excitement
      please remove my details from your records
      just asking for future reference
      how long is it?
      how big is it?
      and how much?
      what colour is it?
      is it heavy?
      which one is it?
      у меня телефон умер, подбираю новый
      батарейка села, какую взять
      смеялись до слёз над этой игрушкой
      до смерти люблю такие штуки
      мне не к спеху
      ответьте, когда будет удобно
      немного жаль, что синего нет
      обидно, ну да ладно
      мама приезжает в субботу, хочу порадовать
      это дедушке на юбилей
      муж ушёл на работу, приму сама
      жены не будет дома до шести
      я потеряла чек
      мы потеряли инструкцию
      срок хранения истёк, можно продлить?
      папа уехал на дачу
      сына больше нет в списке получателей, добавьте его
      у бабушки закончились фильтры
      дочка расплакалась от радости
      кукла плачет, если нажать на животик
      без паники, просто уточняю
      простите, что переспрашиваю, забыла ответ
      третий раз у вас заказываю, всё нравится
      отличный сервис, большое спасибо
      ничего страшного, бывает
      могу и подождать
      это последний экземпляр?
      оплачу после зарплаты
      цветок погиб, возьму горшок поменьше
      нужна карта памяти и сувенир на память
      подскажите, пожалуйста, стоимость доставки
      с ума схожу по этой серии, такая милая
      жить не могу без вашего кофе
      отец жив-здоров и передаёт спасибо
      спокойной ночи, напишу завтра
      чуть-чуть волнуюсь, подойдёт ли размер
      у брата была такая же модель
      хочу обменять, цвет не подошёл
      добрый день, маленький вопрос
      хорошо, понял вас
      где-то посеял кошелёк, ну да ладно
      долгая история
      вечно путаю даты
      совсем из головы вылетело
      нас две недели не было дома
      совсем закрутились с делами
      папа приедет в воскресенье
      это подарок бабушке
      пожалуйста
      ну пожалуйста
      ну давайте
      мне сказали, что привезут в пятницу
      курьер обещал позвонить заранее
      ваш сотрудник посоветовал спросить здесь
      на сайте написано, что доставка бесплатная
      сказали написать в чат
      подруга говорила, что у вас хорошие цены
      брак
      не брак
      нет, не брак
      это заводской брак
      брака нет
      товар с браком
      без брака
      отправляю посылку маме
      это подарок папе, он в другом городе
      можно доставить бабушке, а не мне
      мама будет дома и примет
      заказываю для дедушки, он интернетом не пользуется
      заказ оформлял муж, он сейчас в отъезде
      хочу отправить тёте в деревню
      отец переехал к нам
      бабушке исполняется девяносто
      сработало, спасибо
      да, полностью
      да, всё решилось
      ага, понял, спасибо
      ну ладно, и на том спасибо)
      ясно, благодарю
      отлично, больше ничего не нужно
      мне у вас очень нравится
      я в технике не разбираюсь, обычно сын помогает, но он уехал, так что спрошу сама, вы уж извините
      мы всё лето делали ремонт, закрутились, я только сейчас вспомнила, это не срочно
      буду в ваших краях в пятницу, дел много, хочу всё успеть, а то потом не выберусь
      живём далеко, выбираемся редко, поэтому хочу заранее всё узнать, чтобы зря не ездить
      спрашиваю просто на всякий случай
      а сколько это по времени и сколько стоит
      удалите мои данные, пожалуйста
      а он большой?
      а сколько весит?
      какой длины?
      seems fine
      looks normal to me
      it seems perfectly normal
      appears to be normal
      it's behaving normally
      no it's normal I think
      seems all right so far
      nothing unusual about it
      everything seems to be in order
      as far as I can tell it's fine
      I guess it's normal
      вроде нормальная
      на вид нормальный
      да нет, обычная вроде
      нет, нормальный кажется
      вроде бы всё в норме
      с виду в порядке
      да нормальные они вроде
      ничего необычного не заметила
      да нет, всё в порядке
      ведёт себя нормально, работает
      по-моему, нормальное
      отмените покупку
      отмените его
      отмените этот заказ
      отмени заказ
      отмените доставку пож
      отмените плиз
      уберите товар из заказа
      удалите заказ
      аннулируйте заказ
      перенесите доставку пжлст
      поменяйте адрес пож
      проверьте заказ пжл
      пришлите чек пжлст
      остановите отправку
      cancel it
      remove that item
      stop the shipment pls
