# Model-written and model-labelled. Questions are keyed by the last part of the right article's link.
# The shop's demo articles are searched too. Those below have one language and no other ways to ask.
articles:
  - {url: parking, title: Parking at the showroom, body: There is a free car park behind the building. The entrance is from the side street.}
  - {url: newsletter, title: "How do I unsubscribe from the newsletter?", body: Use the link at the bottom of any of our letters or turn off mailings in your account.}
  - {url: assembly, title: Сборка мебели, body: "Сборку можно заказать вместе с доставкой. Мастер приедет со своим инструментом и вывезет упаковку."}
  - {url: review, title: "Как оставить отзыв о товаре?", body: Откройте страницу товара и нажмите «Написать отзыв». К отзыву можно приложить фотографии.}
  - url: robot
    title: Robot vacuum care
    body: |
      # Emptying the dust bin
      Press the latch on top, lift the bin out and shake it over a rubbish bag.
      # Updating the firmware
      Put the robot on its dock, open the app and choose Update in the settings.
questions:
  gift-wrap: [can u gift wrap it, "is there an option to have it wrapped, it's a birthday present", I want to put a note for the recipient in the parcel, "Do you do present packaging?", "упакуете в подарочную бумагу?", а красиво завернуть подарок можете, хочу добавить к заказу поздравительную открытку, "Здравствуйте. Беру маме на юбилей. Подарочная упаковка у вас бывает?"]
  password: [lost my password, cant sign in to the site, "Hi! I've tried three times now. How can I change my password?", the password reset email never arrived, не помню пароль от аккаунта, как сбросить пароль, не получается зайти в личный кабинет, сайт пишет что пароль неверный]
  recycling: [can I bring you dead batteries, "what do I do with my old broken laptop? do you recycle", do you accept e-waste, where to throw away old electronics, куда деть старые батарейки, "можно утилизировать у вас старый телефон?", принимаете ли вы электронику на переработку, хочу сдать старую технику]
  pairing: [how to put the earbuds in pairing mode, headphones won't connect to bluetooth, my laptop doesn't see the headphones, how do i sync the headphones with my iphone, наушники не подключаются по блютузу, как сделать сопряжение наушников, не могу соединить наушники со смартфоном, ноутбук не находит наушники]
  descaling: [there's white scale inside my kettle, how to remove limescale from the kettle, "best way to clean a kettle?", can I descale with citric acid, в чайнике накипь что делать, как почистить чайник, чем удалить известковый налет в чайнике, "можно чистить чайник лимонной кислотой?"]
  jobs: ["any vacancies?", how do I apply for a job with you, I want to send my resume, "do you need couriers? I'm looking for work", хочу у вас работать, какие есть вакансии, "ищу работу. вам требуются курьеры?", куда прислать резюме]
  parking: [where can I park, "is there parking near the showroom?", "у вас есть парковка?", где оставить машину у шоурума]
  newsletter: [stop sending me the newsletter, how to unsubscribe, как отписаться от рассылки, не хочу получать ваши рекламные письма]
  assembly: ["вы собираете мебель?", можно заказать сборку шкафа, "do you assemble furniture?", can someone put the wardrobe together for me]
  review: [где написать отзыв, хочу оставить отзыв с фото, how do I leave a product review, where can I rate the item I bought]
  robot: [how do I empty the robot vacuum's bin, how to update the firmware on the vacuum, как обновить прошивку робота-пылесоса, как вытряхнуть контейнер для пыли у робота]
# Near an article in words or subject, but not answered by it.
unanswered:
  - do you sell gift cards
  - I need a gift for my sister
  - what bluetooth headphones do you have
  - my headphones broke after a week
  - how long does the headphones' battery last
  - can I return the headphones
  - how much is the glass kettle
  - my kettle is leaking
  - the kettle won't turn on
  - do you sell batteries
  - what is the wifi password in your shop
  - delete my account
  - how do I create an account
  - you did a terrible job
  - what hours do you work
  - how much is the robot vacuum
  - the packaging was torn
  - do you sell furniture
  - how do I connect the speaker to a TV
  - can I trade in my old phone for a discount
  - есть подарочные сертификаты?
  - посоветуйте подарок жене
  - какие беспроводные наушники есть
  - наушники сломались через неделю
  - у наушников не работает левое ухо
  - можно вернуть наушники?
  - сколько стоит стеклянный чайник
  - чайник протекает
  - чайник не включается
  - батарейки идут в комплекте?
  - удалите мой аккаунт
  - как зарегистрироваться на сайте
  - как вы работаете в выходные
  - позовите сотрудника
  - сколько стоит робот-пылесос
  - упаковка пришла порванная
  - вы продаете мебель?
  - какие отзывы у этого чайника
  - как подключить колонку к телевизору
  - как отменить заказ
