topics:
  other:
    examples: |
      forgot my password
      can't log in
      gift wrap?
      are you hiring
      How do I change the email I sign in with?
      Sign in with Google has stopped working
      My activation link has expired
      How do I turn on two-factor authentication?
      unsubscribe from newsletter
      Can you post me a printed catalogue?
      Can I add a gift message?
      I applied for the store assistant role, any news?
      Who do I contact about selling my products on your site?
      We're an SEO agency with a proposal for your marketing team
      Cookie banner won't close
      add to basket button dose nothing on firefox
      Is there a dark mode?
      Can I edit the star rating I left?
      Can I attach photos to a review?
      Is your packaging recyclable?
      Do you recycle printer cartridges?
      Can I set up a wedding registry?
      How long has your company been around?
      I'm a journalist, who handles press enquiries?
      my account got locked after too many tries, this captcha is killing me
      my wishlist got nuked after the app update
      Every time I sign in it says welcome back and then immediately logs me out again, I've cleared the cookies and reset the password twice, is there something wrong with my account?
      I use a screen reader and since your redesign none of the menu buttons have labels, so I just hear button button button, could you pass that on to whoever looks after the website?
      I teach business studies and my class is doing a project on online retail, would you ever allow a group of about twenty students to have a tour of your warehouse?
      I've been driving vans for eleven years and have just moved to the area, I couldn't find a careers page, are you taking on drivers and how would I go about applying?
      i do toy unboxing vids and have about 30k followers, was wondering if u have an affiliate or ambassador thing i could sign up for
      I used to enjoy your Friday newsletter with the recipes and home tips but it stopped arriving around Easter, have you discontinued it or have I dropped off the list somehow?
      I make hand-poured candles and have a few stockists locally, and I think they'd sit well in your home range, do you work with small makers and where should I send samples?
      Your website is down
      Can I rent your showroom for a photo shoot?
      I can't sign in to my account
      забыл пароль
      не могу войти
      подарочная упаковка есть?
      вакансии есть?
      Письмо для сброса пароля не приходит
      Как зарегистрироваться на сайте?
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
      не могу войти в аккаунт
      не пускает в личный кабинет
      забыл пароль от профиля
