topics:
  other:
    examples: |
      forgot my password
      can't log in
      gift wrap?
      are you hiring
      The password reset email never comes
      How do I create an account?
      Can I check out as a guest without registering?
      How do I subscribe to your newsletter?
      Too many marketing emails, how do I get them weekly instead?
      Can you include a greeting card with a message?
      Where do I send my CV for the warehouse job?
      We manufacture wooden toys and would like to supply you
      Do you have an affiliate programme for bloggers?
      The search on your site returns a blank page
      app keeps crashin on android
      My basket empties itself every time I refresh
      How do I leave a review?
      My review still hasn't been published
      Do you take old electronics for recycling?
      Where can I drop off dead batteries?
      Is there a way to share my wishlist?
      How do I switch the site to another language?
      There's a typo on your home page
      Do you have a mobile app?
      I think I left my umbrella in your shop
      I'm a journalist, who handles press enquiries?
      my account got locked after too many tries, this captcha is killing me
      Do you offer engraving on knives?
      I got a new phone last month and the old one had all my passwords in it, so now I can't get into my account and the sign-in code goes nowhere, how do I get back in?
      I help run a children's charity and we're holding a raffle in the spring, I wondered whether your company ever sponsors local events and who I should send the details to.
      I'm a second-year student looking for weekend work or a summer internship, I've done a bit of retail before and know a lot about computers, do you have any openings at the moment?
      We cleared out the garage and found two old monitors, a printer and a bag of cables, and I don't want them going to landfill, do you run any sort of take-back scheme?
      just so u know the photos on ur site dont load on safari and the filter menu covers half the screen on my ipad, works fine on my laptop tho
      It's a present going straight to my friend and I won't get to see it first, so is there an option to have it wrapped in nice paper with a ribbon and no price inside?
      I represent a distributor of kitchenware with a warehouse in your region and we'd like to discuss a partnership, could you pass our catalogue on to whoever chooses your suppliers?
      забыл пароль
      не могу войти
      подарочная упаковка есть?
      вакансии есть?
      Письмо для сброса пароля не приходит
      Как зарегистрироваться на сайте?
      Можно оформить без регистрации?
      Как подписаться на ваши новости?
      Слишком часто приходит рассылка, где настроить уведомления?
      Можно вложить открытку с поздравлением?
      Куда отправить резюме? Хочу к вам курьером
      Мы производим деревянные игрушки, хотим стать вашим поставщиком
      Сотрудничаете с блогерами? Партнёрка есть?
      Поиск на сайте выдаёт белую страницу
      приложуха вылитает на андроиде
      Корзина сама очищается после обновления страницы
      Как оставить отзыв?
      Мой отзыв неделю на модерации
      Принимаете старую технику на утилизацию?
      Куда у вас сдать севшие батарейки?
      Пропал список избранного, как восстановить?
      Как объединить два личных кабинета?
      У вас опечатка на главной странице
      Мобильное приложение у вас есть?
      Кажется, я забыла у вас в магазине зонт
      Можно открыть ваш магазин по франшизе?
      сайт умер, ошибка 502 на каждой странице
      Гравировку на ножах делаете?
      В прошлом месяце поменяла телефон, а все пароли остались в старом, теперь не могу попасть в личный кабинет, и код для входа тоже не приходит, как мне восстановить доступ?
      Я волонтёр детского фонда, весной мы проводим благотворительную ярмарку, хотела узнать, поддерживает ли ваша компания такие мероприятия как спонсор и кому можно направить наше письмо с описанием проекта
      Я студент второго курса, ищу подработку на выходные или стажировку на лето, немного работал продавцом и хорошо разбираюсь в компьютерах, вам сейчас не нужны люди в зал или на склад?
      Разбирали гараж и нашли два старых монитора, принтер и целый пакет проводов, выбрасывать на помойку совесть не позволяет, нет ли у вас какой-нибудь программы приёма такого добра на переработку?
      просто чтоб вы знали у вас в сафари не грузятся картинки а меню с фильтрами закрывает пол экрана на планшете хотя с ноутбука все нормально передайте программистам
      Это подарок, он поедет сразу к подруге, и я его даже не увижу, можно ли попросить завернуть его в красивую бумагу с бантом и не класть внутрь ничего с ценой?
      Я представляю дистрибьютора посуды, у нас склад в вашем регионе, хотели бы обсудить сотрудничество, подскажите, как передать наш каталог и коммерческое предложение тому, кто у вас занимается выбором поставщиков
