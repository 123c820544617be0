topics:
  complaint:
    examples: |
      your courier was really rude
      terrible service
      I want to make a complaint
      The woman on the phone hung up on me
      nobody ever answers my emails, it's a disgrace
      I was on hold for an hour, unacceptable
      very disappointed with how I was treated
      driver threw the parcel over the fence and drove off smirking
      The salesman talked down to my wife the whole time
      staff just stood there chatting and ignored us
      worst experience I've had with any shop
      never ordering from you again
      custmer servise is awfull
      Where can I leave feedback about an employee's behaviour?
      your pickup point is filthy and the queue was out the door
      The flight attendant rolled her eyes and snapped at me
      kept waiting 50 minutes past my appointment without a word of apology
      every agent tells me something different, what a mess
      the delivery guy reeked of alcohol
      You used to be good, it's really gone downhill
      three times they said they'd call back and no one did
      installers left mud and rubbish all over my hall
      not impressed tbh
      I'd like your management to know how badly this was handled
      is this how you treat loyal customers?
      one star. shambles from start to finish
      I keep being passed from one department to another
      the security guard followed me round like a thief
      Your operator closed the chat while I was still typing
      that guy needs some training in basic manners
      receptionist had a serious attitude
      Pushy sales staff wouldn't leave me alone
      The courier refused to bring it upstairs and swore at me
      fed up with the total lack of communication
      thanks for ruining my weekend, great job guys
      I feel like nobody there cares at all
      your new website is a nightmare to use
      Please log a complaint against the branch manager
      I took a whole day off to wait in, the driver turned up at nine at night, didn't say sorry and acted as if I was the one wasting his time, I'm really not happy
      I'm not after anything from you, I just think somebody should know that the young man at the counter this morning was sarcastic and dismissive to an elderly lady in front of everyone
      ive contacted you four times this week and each time i have to explain the whole story again to someone who clearly hasnt read anything, its exhausting and frankly embarrassing for a company your size
      We came to the showroom at the time we had booked, nobody greeted us, nobody knew we were coming, and after forty minutes of standing around we gave up and left
      The doctor barely looked up from her phone, interrupted me every time I spoke and had me out of the door in four minutes, I have never felt so brushed off
      I have recommended you to friends for years but after the way your support team spoke to me yesterday I'm ashamed that I did, the tone was completely out of line
      your driver parked on my lawn, rang the bell about ten times and woke the baby and then had the cheek to ask me for a tip, who hires these people
      курьер нахамил
      ужасное обслуживание
      Хочу оставить жалобу
      оператор бросила трубку
      на письма никто не отвечает, безобразие
      Час провисел на линии, это нормально вообще?
      очень разочарована вашим отношением
      водитель швырнул коробку у подъезда и уехал
      Продавец разговаривал со мной свысока
      сотрудники сидят в телефонах, на людей ноль внимания
      хуже сервиса я не встречал
      больше к вам ни ногой
      отвратительное отношение к клиентам
      абслуживание проста кашмар
      Где у вас книга жалоб?
      в пункте выдачи грязь и очередь на улицу
      Стюардесса грубила всю дорогу
      просидела под кабинетом час хотя была по записи, никто даже не извинился
      каждый говорит разное, полный бардак
      от доставщика несло перегаром
      Раньше были нормальным магазином, а теперь скатились
      третий день жду обратного звонка, всем пофиг
      сборщики натоптали и оставили весь мусор
      Доведите до руководства, как работают ваши люди
      так вы цените постоянных покупателей?
      сервис на двоечку
      гоняют из отдела в отдел как мячик
      охранник ходил за мной как за воровкой
      Ваш сотрудник закрыл чат, не дослушав
      научите персонал здороваться и не тыкать
      администратор на ресепшене хамка
      менеджер навязывал допы и давил, очень неприятно
      Курьер отказался подниматься и обматерил меня
      ну спасибо, испортили выходные, молодцы
      Примите меры к кассиру из вечерней смены
      новым сайтом невозможно пользоваться, одно мучение
      я крайне недоволен вашей работой
      хочу пожаловаться на мастера
      Я отпросилась с работы и прождала весь день, водитель явился в десять вечера, не извинился и ещё вёл себя так, будто это я ему что-то должна, просто слов нет
      Мне от вас ничего не нужно, просто хочу, чтобы вы знали: молодой человек на выдаче сегодня при всех высмеял пожилую женщину, и смотреть на это было противно
      за неделю обращаюсь четвертый раз и каждый раз заново пересказываю всю историю человеку который ничего не читал, это выматывает и для такой крупной компании просто позорище
      Приехали в салон к назначенному времени, никто нас не встретил, никто не знал, что мы записаны, мы сорок минут простояли посреди зала и в итоге уехали
      Врач почти не отрывалась от телефона, перебивала на каждом слове и выставила меня за дверь через пять минут, такого пренебрежения я ещё нигде не видела
      Я много лет советовал вас знакомым, но после того, каким тоном со мной вчера разговаривали в поддержке, мне за это стыдно, так с людьми обращаться нельзя
      ваш водитель заехал на газон, трезвонил в дверь пока не разбудил ребенка а потом еще и чаевые стал выпрашивать, где вы вообще таких набираете
