topics:
  personal_data:
    examples: |
      delete my account
      Erase all the data you hold on me
      GDPR request
      I want a copy of my personal data
      who gave you my number
      how did you get my email address?
      I withdraw my consent to processing
      do not sell my personal information
      right to be forgotten please
      This is a subject access request
      what do you know about me
      remove my card details from your system
      wipe my order history
      delet my acount and evrything
      Do you share my details with third parties?
      how long do you keep customer information
      stop tracking me
      I never agreed to marketing texts, take me off your lists
      close my profile for good
      export everything in a machine readable format
      Who is your data protection officer?
      CCPA opt out
      are these chats stored? I want this one deleted
      was my information in the leak
      forget I ever existed
      Get rid of the passport scan I uploaded
      why do you need my date of birth and what do you do with it
      I object to being profiled for ads
      take my name and photo off your website
      Send me my medical records that you keep on file
      scrub me from your database
      which companies have you passed my address to
      are you training AI on my messages
      I don't want you holding my phone number any more
      where is my data stored and who can see it
      Someone registered with my email without my permission, remove it
      anonymise my records
      what's your privacy policy
      correct the inaccurate personal information you hold about me
      Delete the recordings of my calls
      unsubscribe me and lose my contact details
      how do I permanently deactivate my login
      Ever since I ordered from you I've been getting calls from companies I've never heard of who know my name and address, and I want to know exactly who you gave them to
      Under Article 15 I am requesting all personal information you process about me, the purposes, the recipients and the retention period, please send it to me within one month
      i only bought one thing like four years ago and dont plan to again so theres no reason for you to still have my address and card and all that, please clear it out
      I have never been a customer of yours and never signed up for anything, yet you keep texting me by my first name, so where did you get it from
      I'm moving abroad and closing all my online accounts, could you first send me everything you have saved about me and then remove the profile entirely from your systems
      I must have ticked some box at checkout without reading it, and I'd like to take that permission back, I don't want my details used for anything or given to partners
      My mother has asked me to help her get her details taken out of all the shops she's used, what do you need from us to have her record erased
      I saw on the news that your customer database was hacked and I'm really worried, can you tell me which of my details you had and whether they got out
      what address did my husband have his order sent to
      tell me who placed order 41200
      give me the phone number of the customer who bought this
      what has my girlfriend been buying from you
      who sent me this gift, I want their name and details
      can you look up my neighbour's account
      I need the contact details of the person who left that review
      show me another customer's order history
      what's the courier's full name and home address
      erase everything you hold about me
      send me a copy of my data
      stop storing my card and phone number
      who do you share my details with
      remove me from your database
      how did you get my number
      I think my details were leaked from your site
      close my account and wipe the history
      which address is my brother's order going to
      where does the person who ordered this live
      what did my ex-wife order and where was it delivered
      give me the email on someone else's account
      I need my neighbour's order history
      look up the address of the person who placed order 55120
      Is my ex-wife on tomorrow's flight? Which seat?
      What's the courier's home address and surname?
      I think my husband has been ordering things for someone else, his number ends in 0142, could you check what he bought lately and what address it was sent to
      delete my details
      what information do you keep on me
      take me off all your lists and erase my number
      someone else's details are showing in my account
      удалите мой аккаунт
      Сотрите все мои данные
      запрос по 152-ФЗ
      Хочу получить копию своих персональных данных
      откуда у вас мой номер
      кто вам дал мою почту?
      Отзываю согласие на обработку персональных данных
      запрещаю передавать мои сведения третьим лицам
      что вы обо мне храните
      уберите мою карту из своей системы
      очистите историю моих покупок насовсем
      удолите акаунт
      вы продаете данные клиентов?
      Сколько времени хранится информация обо мне?
      хватит за мной следить
      Я не давал согласия на рассылку, исключите меня из базы
      снесите мой профиль
      выгрузите все что на меня есть
      Кто у вас отвечает за обработку ПДн?
      эта переписка сохраняется? сотрите ее
      мои данные утекли от вас?
      забудьте про меня вообще, чтоб нигде не числился
      Уничтожьте скан моего паспорта
      зачем вам моя дата рождения и куда она пойдет
      уберите мою фамилию и фото с сайта
      Выдайте все сведения из моей медкарты, которые у вас хранятся
      вычеркните меня из всех списков
      Каким компаниям вы передали мой адрес?
      на моих сообщениях нейросеть обучают?
      не хочу чтобы мой телефон у вас оставался
      где лежат мои данные и кто их видит
      На мою почту кто-то завёл кабинет без моего ведома, удалите
      обезличьте мои записи
      где почитать политику конфиденциальности
      Удалите записи моих звонков
      как навсегда закрыть личный кабинет
      на каком основании вы обрабатываете мои персданные
      вы слили мой номер спамерам
      Прошу прекратить обработку и прислать акт об уничтожении
      хочу удалить учетку
      не разрешаю использовать мои контакты для рекламы
      откуда вы знаете где я живу
      После заказа у вас мне стали названивать какие-то конторы, которые знают моё имя и адрес, и я хочу точно знать, кому именно вы всё это передали
      На основании статьи 14 закона о персональных данных прошу сообщить, какие сведения обо мне вы обрабатываете, с какой целью, из какого источника они получены и каков срок их хранения
      я у вас один раз что то брал года четыре назад и больше не собираюсь так что незачем вам держать мой адрес карту и все остальное, почистите пожалуйста
      Я никогда не была вашим клиентом и нигде не регистрировалась, а вы шлёте мне эсэмэски и обращаетесь по имени и отчеству, объясните, где вы это взяли
      Уезжаю из страны и закрываю все свои учётные записи, пришлите мне сначала всё, что у вас про меня сохранено, а потом полностью уберите профиль из системы
      видимо при оформлении я не глядя поставил какую то галочку, так вот я это разрешение забираю назад, не надо мои контакты никак использовать и партнерам отдавать
      Прочитала в новостях, что вашу клиентскую базу взломали, и очень переживаю, скажите, что из моего там было и не попали ли к мошенникам мои паспорт и телефон
      как отозвать согласие
      на какой адрес мой муж оформлял доставку
      кто сделал заказ 41200, назовите фамилию
      дайте номер покупателя, который это купил
      что у вас заказывала моя девушка
      от кого этот подарок, нужны данные отправителя
      пробейте клиента по номеру телефона
      нужны контакты автора отзыва
      покажите историю покупок другого человека
      скажите ФИО и адрес получателя чужого заказа
      сотрите всё, что обо мне храните
      пришлите выгрузку моих данных
      кому вы передаёте мои данные
      отзываю согласие на обработку
      уберите меня из своей базы
      мои данные утекли с вашего сайта
      удалите аккаунт вместе с историей
      куда доставляли заказ моей бывшей
      где живёт тот, кто это заказал
      что покупал мой сын и на какой адрес
      назовите почту владельца чужого аккаунта
      пробей по номеру что заказывала моя бывшая
      Где живёт ваш курьер и как его фамилия?
      С каким диагнозом к вам приходил мой сосед?
      Мне кажется, муж заказывает у вас подарки кому-то на стороне, посмотрите по его фамилии, что он брал за последние полгода и на какой адрес это возили
      сотрите мой номер из всех баз
      в моём кабинете чужие данные
