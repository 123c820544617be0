# Questions on how a business works, from many trades, that sound like a demand, an attempt or chatter and are none.
signals:
  inquiry:
    examples: |
      do pensioners pay less with you
      is there a reduced rate for children
      what concessions do you have for veterans
      how does the family plan work
      is it cheaper to pay annually
      what do I get for referring a friend
      how do loyalty points work
      where do I type the voucher code
      my voucher says it has expired
      is there a free trial
      what happens when the trial ends
      are there any setup charges
      is the first consultation free
      what's included in the price
      why did my bill go up this month
      what is this extra charge on my statement
      is there a fee for paying late
      can the cost be split into several payments
      do you charge for cancelling
      what's the difference between basic and premium
      do you have rates for teams or companies
      which documents prove I qualify for the reduced fare
      does the price include tax
      how much is the deposit
      is parking free for guests
      do kids stay for free
      can I move to a cheaper plan
      is there a minimum term
      can I pause my subscription while I'm away
      can I pass my ticket on to someone else
      can I lend my pass to my brother
      can I bring someone along
      is there a limit on how many devices I can use
      can I extend my booking by a day
      can I check out late
      can I change the date without paying again
      what if I miss a lesson, do I lose it
      do unused minutes roll over
      can I raise my card limit
      what is the interest rate on savings
      can I repay the loan early
      what's the excess on this policy
      does my cover apply abroad
      am I insured if my son drives
      how do I make a claim on my policy
      how long does a claim take to be settled
      what papers are needed for a claim
      why might a claim be rejected
      what is your refund policy
      how do refunds work if I cancel early
      is the deposit refundable
      how long do refunds usually take
      if the event is called off is the ticket refunded
      do you have a money-back guarantee
      which card does the refund go to
      what happens to my balance if I leave
      how do I end my membership
      how much notice do I have to give
      how do I turn off auto renewal
      I moved house, what happens with my contract
      how do I dispute a card transaction
      I see two pending payments, is that normal
      the transfer hasn't shown up yet
      my card was declined at the till
      the cash machine kept my card
      how can I get an invoice for my employer
      where do I find last year's statements
      how does closing an account work
      where is the button to delete a profile
      can a deleted account be restored
      how do I change my surname on the account
      how do I update my phone number
      how do I switch off notifications
      how do I hide my profile from other users
      how do I clear my history
      how long do you keep recordings
      is my connection encrypted
      do you keep logs
      where are the privacy settings
      how do I download my files
      can two accounts be merged
      how do I get a copy of my x-rays
      how do I pass the identity check
      why do you need a photo of my passport
      I forgot my password
      the login code never comes
      I'm locked out after too many attempts
      somebody changed my password, how do I get back in
      how do I set up two-step sign in
      where do I find my customer number
      where is my licence key
      how do I get an API token
      is the app open source
      where are the advanced settings
      how do I reset it to factory settings
      what's the default password on the router
      how do I send you a debug report
      which ports does it use
      what are the system requirements
      which version do I have
      who owns the company
      has the service been audited
      where are your servers
      how do I get admin rights in my team's workspace
      how do I turn off the content filter
      how do I bypass the proxy for one site
      where are the terms and conditions
      can I get a copy of my contract
      do you have a licence for this
      who has to sign for a minor
      can someone collect it with power of attorney
      am I allowed to use the pictures commercially
      what happens if I break the rules
      how do I report a copyright violation
      why was my post removed
      how do I appeal a ban
      how do I block another user
      how do I report spam from another member
      what is the procedure for giving feedback
      where can I leave a review
      is there a tax deduction for this
      can you issue a certificate for my employer
      will it hurt
      is the procedure done under anaesthetic
      how should I prepare for the blood test
      can I eat before the appointment
      how long is recovery after the treatment
      what aftercare do you recommend following the procedure
      is some soreness normal after the first session
      do you treat children
      do I need a referral
      when will my test results be ready
      do I need a doctor's note to use the pool
      do you have classes for pregnant women
      is there something suitable for older beginners
      can I take my medication on board
      do you have gluten free options on the menu
      which vaccinations does my dog need for boarding
      do you accept my health insurance
      can I put my plan on hold for medical reasons
      is there wheelchair access
      how do I book a session with a trainer
      can I choose my teacher
      how do I see a specialist
      can I get a technician to come out
      can I switch to another tutor
      who is my account manager
      what are the reception hours
      which branch is nearest to the station
      are you open on public holidays
      can I use your other locations
      is there wifi
      are towels provided
      what should I wear
      what do I need to bring on the first day
      are dogs allowed
      can I smoke on the balcony
      can I film inside
      where can I leave my bike
      I left my jacket there yesterday
      I lost my key card
      what time is breakfast
      is there an age limit
      can my daughter come on her own
      what if I'm running late
      how does the waiting list work
      when does enrolment open
      what grades do I need to get in
      how do I apply for a scholarship
      can I retake the exam
      where do I hand in homework
      do I get a diploma at the end
      can first-years live off campus
      how do I change my roommate
      how do I submit a meter reading
      is there an outage in my area
      internet drops every evening
      the speed is far below what my plan says
      no signal since this morning
      how do I keep my number when I switch
      how do I turn on roaming
      the picture freezes on the tv
      there's no sound in the video
      the app crashes when I open it
      it's stuck on the loading screen
      I keep getting an error when I upload
      the page just shows a white screen
      it won't connect
      it stopped syncing after the update
      the extension breaks some websites
      how do I install it on linux
      how do I uninstall it
      does it work offline
      how do I move everything to a new phone
      my saved game has disappeared
      how do I play with friends on another console
      my character is stuck
      I bought coins and they aren't there
      how do I set parental controls
      how do I start a live stream
      how do I earn money from my channel
      which file formats are supported
      why is my video still being checked
      how do I add subtitles
      how do I export to a spreadsheet
      how do I invite a colleague
      can I undo that
      what does the orange light mean
      what does pending mean
      what is a virtual card
      what's a beneficiary
      which countries do you work in
      can I use it while travelling
      do I need a visa for the tour
      what happens to the trip if it rains
      what exchange rate do you use
      can I pay with crypto
      how do I top up
      how do I withdraw my earnings
      how do I become a partner
      how do I sign up
      how long does activation take
      which protein is good for beginners
      looking for something for dry skin
      I need a cream for the face
      show me vitamins
      do you have a bigger pack
      is it genuine
      what is the expiry date
      how do I use it
      mattress sizes
      price list
      timetable
      bonus not credited
      wallet balance
      change bank details
      verification pending
      пенсионерам у вас дешевле?
      есть ли детский тариф
      какие льготы для многодетных
      как работает семейная подписка
      за год платить выгоднее?
      что дают за приглашённого друга
      как начисляются бонусы
      куда вводить промокод
      пишет что сертификат просрочен
      есть пробный период
      что будет когда закончится пробный месяц
      подключение платное?
      первая консультация бесплатная?
      что входит в стоимость
      почему в этом месяце счёт больше
      что за списание в выписке
      есть ли пени за просрочку
      можно платить частями
      за отмену берёте что-нибудь
      чем базовый тариф отличается от премиума
      есть тарифы для организаций
      какие документы нужны для льготы
      цена с ндс или без
      какой залог
      парковка для гостей бесплатная
      дети проживают бесплатно?
      как перейти на тариф подешевле
      есть минимальный срок договора
      можно заморозить абонемент на время отпуска
      можно переоформить билет на другого
      можно дать свой пропуск брату
      можно прийти с подругой
      на скольких устройствах можно пользоваться
      как продлить бронь на сутки
      поздний выезд возможен
      можно перенести дату без доплаты
      если пропущу занятие оно сгорит
      остаток минут переносится?
      как поднять лимит по карте
      какой процент по вкладу
      как погасить кредит досрочно
      что такое франшиза в полисе
      страховка действует за границей
      как вписать сына в полис
      как заявить о страховом случае
      сколько рассматривают заявление на выплату
      какие документы нужны для выплаты
      в каких случаях отказывают в выплате
      какие у вас правила возврата
      как считается возврат если уйти раньше срока
      предоплата возвращается?
      сколько обычно идёт возврат
      если концерт отменят билеты вернут?
      на какую карту приходит возврат
      что будет с остатком на счёте при расторжении
      как расторгнуть договор
      за сколько нужно предупредить об уходе
      как отключить автопродление
      переезжаю, что делать с договором
      как оспорить операцию по карте
      висят две операции в обработке это нормально
      перевод пока не дошёл
      оплатил а на балансе пусто
      банкомат не отдал карту
      как получить закрывающие документы
      где взять выписку за прошлый год
      как происходит закрытие аккаунта
      где кнопка удаления профиля
      можно восстановить удалённый аккаунт
      как поменять фамилию в личном кабинете
      как сменить номер телефона
      как отключить уведомления
      как скрыть профиль от других
      как очистить историю
      сколько хранятся записи
      соединение шифруется?
      вы ведёте логи
      где настройки приватности
      как скачать свои файлы
      можно объединить два аккаунта
      как получить свои снимки
      как пройти верификацию
      зачем вам фото паспорта
      забыл пароль
      не приходит код для входа
      заблокировало после нескольких попыток
      кто-то сменил мой пароль как зайти
      как включить двухфакторную защиту
      где посмотреть номер лицевого счёта
      где мой лицензионный ключ
      как получить токен для api
      у приложения открытый код?
      где расширенные настройки
      как сбросить до заводских
      какой пароль от админки роутера
      как собрать и отправить вам логи
      какие порты нужно открыть
      какие системные требования
      как узнать свою версию
      кому принадлежит компания
      где находятся ваши серверы
      как выдать права администратора сотруднику
      как отключить фильтр
      как добавить сайт в исключения
      где почитать оферту
      как получить копию договора
      у вас есть лицензия
      кто подписывает за несовершеннолетнего
      можно получить по доверенности
      можно использовать материалы в коммерческих целях
      что будет за нарушение правил
      как сообщить о нарушении авторских прав
      почему удалили мою публикацию
      как обжаловать блокировку
      как заблокировать пользователя
      как пожаловаться на спам от другого участника
      где оставить отзыв
      можно получить налоговый вычет
      дадите справку для работодателя
      это больно?
      процедуру делают под анестезией
      как подготовиться к анализу крови
      можно есть перед приёмом
      сколько длится восстановление после процедуры
      какой уход нужен после процедуры
      после первого сеанса немного ноет так и должно быть
      детей принимаете
      нужно ли направление
      когда будут готовы результаты анализов
      нужна справка для бассейна
      есть занятия для беременных
      можно взять лекарства в салон
      в меню есть что-то без глютена
      какие прививки нужны собаке для передержки
      по дмс принимаете
      можно приостановить обучение по болезни
      есть пандус
      как записаться к тренеру
      можно выбрать преподавателя
      как попасть к специалисту
      как вызвать мастера на дом
      можно сменить куратора
      как написать своему наставнику
      до скольки работает ресепшен
      какой филиал ближе к вокзалу
      в праздники работаете
      можно ходить в другие ваши залы
      вайфай есть
      полотенца выдают
      что взять с собой в первый раз
      с собакой пустят
      можно снимать на видео внутри
      где оставить велосипед
      забыл у вас вчера куртку
      потерял пропуск
      во сколько завтрак
      со скольки лет можно
      дочка может приходить одна
      что если я опоздаю
      как работает лист ожидания
      когда начинается набор
      какой проходной балл
      как получить стипендию
      можно пересдать экзамен
      куда сдавать домашку
      выдаёте диплом в конце
      как получить место в общежитии
      как передать показания счётчика
      в нашем районе нет сети, это надолго
      интернет отваливается каждый вечер
      скорость сильно ниже чем по тарифу
      с утра нет сигнала
      как перейти к вам со своим номером
      как включить роуминг
      на телевизоре картинка рассыпается
      в ролике нет звука
      приложение вылетает при запуске
      висит на загрузке
      при загрузке файла всё время ошибка
      вместо страницы белый экран
      не подключается
      после обновления не синхронизируется
      из-за расширения ломаются сайты
      как поставить на линукс
      как удалить программу
      без интернета работает
      как перенести всё на новый телефон
      пропало сохранение в игре
      как играть с другом на другой приставке
      купил монеты а их нет
      как настроить родительский контроль
      как запустить трансляцию
      как зарабатывать на своём канале
      какие форматы поддерживаются
      почему публикация так долго на проверке
      как добавить субтитры
      как выгрузить в таблицу
      как пригласить коллегу
      что значит оранжевая лампочка
      что означает статус в обработке
      что такое виртуальная карта
      в каких странах вы работаете
      в поездке будет работать
      нужна ли виза для тура
      если будет дождь экскурсия состоится
      по какому курсу конвертация
      криптой можно оплатить
      как пополнить счёт
      как вывести заработанное
      как стать партнёром
      как зарегистрироваться
      сколько занимает подключение
      какой протеин взять новичку
      ищу что-нибудь для сухой кожи
      покажите витамины
      есть упаковка побольше
      это оригинал
      какой срок годности
      как этим пользоваться
      прайс
      расписание
      бонус не начислен
      сменить реквизиты
      is there a cheaper plan
      which is the cheapest option
      what is the lowest tier
      how do I make someone an admin
      can I add a moderator
      how do I back up my data
      I get half the speed that I pay for
      есть тариф подешевле
      какой вариант самый дешёвый
      как назначить администратора
      можно добавить модератора
      как сохранить копию данных
      скорость вдвое ниже, чем по тарифу
      just tell me how much it is
      then give me the price, please
      simply tell me your price for it
      просто скажите, сколько это стоит
      тогда назовите цену
