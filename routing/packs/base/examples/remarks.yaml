# Remarks in passing that sound like trouble and are none, and their real counterparts.
signals:
  calm:
    examples: |
      I'm out most of the day
      I work shifts so I'm never home
      I can't right now, I'm on the bus
      can't do that at the moment, I'm driving
      I'm at the office, don't have it with me
      I don't have it to hand
      I can't remember, sorry
      I can't find the email
      no idea, my wife dealt with it
      I've no clue about these things
      I'm hopeless with technology
      I'm not sure what to do next
      what should I do now
      so what do I do with it
      I'm a very light sleeper
      I hardly sleep with the new baby, ha
      I'm away until the 20th
      I need it by friday if possible
      it's a bit urgent
      I'm a little worried it won't fit
      just want to be sure
      I got nervous when no email came
      help me choose please
      please help, I can't decide
      sorry, I'm all over the place today
      oops my mistake
      oh no, wrong button
      I live alone so a small one is enough
      I'm a pensioner and not good with computers
      it's for my mother, she lives in another city
      it's going to my dad's house
      my grandmother asked me to find out
      my sister moved away last year
      our parents are in the country all summer
      my husband is away at sea
      my son left for college
      my aunt gave it to me
      grandad's turning eighty
      my mum used to have one like it
      my wife isn't here right now
      we lost the box when we moved
      I lost the manual
      the old one is dead
      it died on me after a week
      completely dead, no lights
      it just stopped, three days ago
      it's gone silent and won't wake up
      it's not charging at all, I got it on monday
      it no longer works, had it since march
      she's broken, won't start
      it was here yesterday and now it's gone from my basket
      he said it would be here by five
      they told me to write here
      the email says it was approved
      the courier promised to ring
      your site promises delivery in two days
      I was told to wait ten days
      she spits up on everything
      he's teething and grumpy
      the toddler chewed the instructions
      the dog ate the packaging
      I've a baby asleep in my arms
      I'm stuck at home with the kids
      I'm eight months pregnant
      my little one cries for it every night
      rent is due so I'm counting pennies
      money is tight this month
      we broke up
      the kids are driving me up the wall
      I'm swamped with exams
      fat fingers
      we were visiting our son when it came and never opened it
      it's been in its box since we went to stay with family
      we've gone back to our old one
      my wife and I have moved in with our daughter
      I was away at my sister's for a month
      oh dear, I pressed it by mistake, do cancel it
      oh god I ordered the wrong one lol
      I was a bit upset, that's all
      we've lost interest in it
      it never got as far as a number
      меня почти весь день нет дома
      работаю сменами, дома не бываю
      сейчас не могу, я в автобусе
      не могу сейчас, за рулем
      я на работе, с собой нет
      под рукой нет
      не помню, извините
      не могу найти письмо
      без понятия, этим жена занималась
      я в этом совсем не разбираюсь
      я с техникой на вы
      не знаю что дальше делать
      и что теперь делать
      и как мне быть
      ну и что мне с ним делать
      у меня очень чуткий сон
      сплю плохо, любой шум мешает
      меня не будет до двадцатого
      мне бы до пятницы
      немного срочно
      немного переживаю что не подойдет
      просто хочу убедиться
      заволновалась что письма нет
      помогите выбрать
      помогите пожалуйста, не могу определиться
      извините, я сегодня рассеянная
      ой, ошиблась
      ой не туда нажала
      живу одна, мне маленького хватит
      я пенсионерка, в компьютерах не понимаю
      это для мамы, она в другом городе
      поедет к отцу
      бабушка попросила узнать
      сестра в прошлом году уехала
      родители все лето на даче
      муж на вахте
      сын уехал учиться
      мне его тетя подарила
      дедушке восемьдесят исполняется
      у мамы раньше такой был
      жены сейчас нет рядом
      коробку потеряли при переезде
      старый умер
      сдох через неделю
      вообще мертвый, ничего не светится
      она перестала работать три дня назад
      замолчала и больше не включается
      он не заряжается совсем, получила в понедельник
      она сломалась, у нас с марта
      ее больше нет в корзине
      он сказал что будет к пяти
      мне сказали написать сюда
      в письме написано что одобрено
      курьер обещал позвонить
      на сайте обещают за два дня
      мне сказали ждать десять дней
      обещали вчера привезти
      мне уже подтвердили отмену
      у меня ребенок на руках спит
      зубы режутся, капризничает
      мелкий инструкцию сжевал
      сижу дома с детьми
      я на девятом месяце
      дочка из-за нее каждый вечер хнычет
      с деньгами сейчас туго
      мы расстались
      у меня сессия, завал
      сын мне весь мозг вынесет
      боюсь платить в интернете
      кот от него шарахается
      жуть как щекотно
      ой, нечаянно заказала, уберите бога ради
      господи, опять не туда ткнула
      расстроилась немного, вот и все
      уезжали к детям, так и простоял
      ладно, буду ждать ответа
      номера нет, до него не дошло
      бухгалтер просит документы
  harmless:
    examples: |
      it's fine, nothing is wrong, it's just not needed
      arrived last month and it's still wrapped, no problems with it
      it was ten days ago, everything is intact
      that was two weeks back, no damage
      happened last tuesday, the box got a bit dented
      it broke a month ago and has been in a drawer since
      I dropped it last week and the corner chipped
      it fell off the shelf yesterday and now it rattles
      they press on my ears a bit
      it feels tight round the head
      my ears get tired and warm
      it's uncomfortable after an hour
      it digs into my wrist a little
      it tickles my gums
      the vibration is too strong for me
      it's a bit rough on my chin
      it tugs at the hairs
      too bright for my eyes
      the noise drives me mad
      my arm gets tired holding it
      I swim every morning
      I go running in the rain
      I sweat a lot at the gym
      the kids splash everywhere at bath time
      my son throws his toys about
      the baby is asleep
      she chews everything at this age
      he's only three
      the flat is so hot and stuffy in winter
      the air is terribly dry
      it takes forever to boil
      the water doesn't get hot
      the coffee comes out lukewarm
      it drips a little from the spout when I pour
      the lid won't stay shut
      it doesn't switch on, no light, nothing
      the battery drains in an hour
      the battery won't charge past half
      there's a crackle in the left speaker when music plays
      the sound hisses at low volume
      the screen flickers now and then
      it keeps getting stuck under the bed
      it ate a sock and stopped
      the blades don't spin
      it has that new plastic smell
      the glass arrived cracked, I haven't used it
      it's smashed inside the box, I didn't touch it
      a leg came off the toy
      the doll's head fell off
      my daughter has started ballet
      my son just took up football
      the twins have gone to camp
      my little one started nursery this week
      he only eats from a spoon
      she won't eat anything but porridge
      my toddler ate all the biscuits
      the puppy ate the leaflet
      my old mixer is struggling
      my little hand blender can't keep up
      the old kettle has started dripping
      it's begun leaking a little from the bottom of the tank
      everything looks grey in that light
      the watch looks huge on my arm
      it sits loose on my wrist
      it looks silly on my head
      the order has gone quiet
      the seller went quiet on me
      it works fine, he just prefers a razor
      grandad likes his old blade better
      came nine days ago and works fine
      it arrived 20 days ago, sealed, nothing wrong
      got it a fortnight ago and nothing's wrong with it
      there is nothing wrong with them at all
      I've had enough of the back and forth
      I've had enough of waiting for this parcel
      I'm worried the plates will get smashed in the post
      the toy's head is wobbly and an arm came off
      it's so stuffy I can hardly breathe, I need a fan
      with the heating on there's no air, looking for a humidifier
      the power bank arrived today
      I ordered a power bank and a cable
      the heater came yesterday, thanks
      the battery is included
      I've a bad hip and can't carry much
      I had a knee operation last year so stairs are slow
      I'm not allowed to lift anything heavy
      my arthritis makes small buttons tricky
      my hands are a bit shaky these days
      my eyesight isn't what it was
      I'm hard of hearing and miss the doorbell
      I use a wheelchair, so it has to come to the door
      I walk with a stick
      I've got a cold and I'm staying in
      we're all down with flu this week
      I'm at the clinic on tuesday morning
      I've a hospital appointment that day
      my back plays up in this weather
      it's icy out and I don't want to slip
      I daren't leave the house in case it comes
      I'm afraid of missing the courier
      I'm scared I'll press the wrong thing
      I'm frightened of ordering the wrong size
      I've shaved with a razor all my life
      never owned one in my life
      I live alone and don't need a big one
      the water here is very hard
      it's covered in limescale inside
      the inside has gone all chalky
      there's a brown stain on the bottom, how do I get it off
      the filter is clogged with fluff
      the wiring at our cottage is old so I want a low wattage
      we only have one socket in that room
      the fuse is only ten amps, is that enough
      there's no charging wire in the box
      the lead is too short
      it was in pieces when I opened it, but I'm fine, no cuts
      nobody was hurt, it's only the jug
      don't worry, I didn't cut myself
      luckily it broke in the box and not in my hands
      the lamp won't light, I've tried every socket
      it's been quiet for days, no emails or texts
      everything's gone quiet since I paid
      is it quiet at night
      my head's in a spin with all these models
      I'm confused by the options
      I fell in love with the blue one
      the price hit me hard
      I'm stuck at work until late
      I'm sick of my old one
      my neck gets stiff at the desk so I want something light
      the dog barks at couriers, I need to shut him in
      my husband is snoring next to me so I can't phone
      I burnt the dinner while typing this, ha
      I had it on the wrong setting by accident
      I ordered it by accident
      it's hot here in summer
      my ears stick out, so fit matters
      I have pierced ears
      I've got braces on my teeth
      we're expecting a baby in march
      my granddaughter was born last week
      the baby has just started crawling
      the kids fight over it
      he fell asleep hugging it
      he takes it in the bath with him
      the battery is dead again
      the glass one looks fragile
      what do I need to bring with me
      does it hum at night
      is it noisy, I wake easily
      все нормально, ничего не случилось, просто не нужен
      пришел месяц назад, так и лежит в упаковке, все цело
      это было десять дней назад, все целое
      две недели назад, повреждений нет
      в прошлый вторник, коробка немного помялась
      сломался месяц назад, с тех пор лежит в ящике
      уронила на той неделе, угол откололся
      вчера упал с полки, теперь гремит
      немного жмут уши
      голову сдавливают, неудобные
      уши устают и потеют
      через час носить неудобно
      немного впивается в запястье
      десны щекочет
      вибрация для меня сильновата
      подбородок немного дерет
      волоски дергает
      слишком ярко для глаз
      от шума с ума схожу
      рука устает держать
      я каждое утро плаваю
      бегаю и в дождь
      в зале сильно потею
      дети в ванной все заливают
      сын игрушки швыряет
      малыш спит
      она в этом возрасте все грызет
      ему всего три
      зимой в квартире жара и духота
      воздух ужасно сухой
      от батарей в комнате душно, нос сохнет
      закипает целую вечность
      вода не нагревается
      кофе еле теплый
      с носика капает когда наливаешь
      крышка не закрывается
      не включается, не горит ничего
      индикатор горит красным и не заряжает
      батарея садится за час
      в левом динамике треск на музыке
      на тихой громкости шипят
      экран иногда мигает
      постоянно застревает под кроватью
      сожрал носок и встал
      ножи не крутятся
      пахнет новым пластиком
      колба пришла треснутая, не пользовалась
      в коробке осколки, я не трогала
      у игрушки нога отвалилась
      у куклы голова оторвалась
      дочка пошла на танцы
      сын записался на футбол
      дочь пошла в музыкалку
      младший пошел в садик
      он ест только с ложки
      она кроме каши ничего не ест
      сын ест только готовое пюре
      начали прикорм
      щенок съел вкладыш от коробки
      старый миксер еле тянет
      старый чайник начал подтекать
      часы на руке болтаются
      работает нормально, просто он привык к станку
      пришел девять дней назад, все исправно
      боюсь что тарелки побьются в дороге
      боюсь как бы не разбили при доставке
      деньги зажали и молчат
      сын мне все уши прожужжал про этого робота
      в комнате дышать нечем от батарей, нужен увлажнитель
      летом духота, дышать невозможно, вентиляторы есть?
      отопление включили и воздух как в пустыне
      повербанк пришел сегодня
      заказывал повербанк и кабель
      просто пришлите повербанк
      мне нужен повербанк
      тока вчера получил
      осталась тока коробка
      обогреватель привезли вчера, спасибо
      аккумулятор в комплекте
      у меня колено больное, тяжелое не донесу
      после операции на суставе по лестнице хожу медленно
      мне тяжести поднимать нельзя
      из-за артрита мелкие кнопки неудобны
      руки уже не те, трясутся немного
      глаза уже плохо видят
      я глуховата, звонка не слышу
      я на коляске, нужно до двери
      хожу с палочкой
      простыла, сижу дома
      всей семьей гриппуем
      во вторник утром я у врача
      в тот день мне в больницу на прием
      спина на погоду ноет
      давление скачет, из дома редко выхожу
      на улице гололед, боюсь идти
      боюсь отойти из дома, вдруг курьер
      боюсь пропустить доставку
      боюсь не туда нажать
      страшно заказывать не глядя
      всю жизнь пользовался обычной
      в жизни такого не держала
      всю жизнь чистила простой щеткой, не привыкну
      никак не могу к ней привыкнуть
      живу один, большой ни к чему
      вода у нас очень жесткая
      внутри весь в накипи
      фильтр забился шерстью
      в деревне проводка старая, нужен маломощный
      проводка у нас слабенькая, сколько он ватт
      в комнате всего одна розетка
      сеть на даче много не тянет
      в коробке нет провода
      не положили провод для зарядки
      провод короткий
      а провод в комплекте есть
      не хватает шнура и зарядки
      пришел разбитый, но я цела, не поранилась
      никто не пострадал, только кувшин
      не волнуйтесь, не порезался
      хорошо что разбился в коробке а не в руках
      слава богу все целы, только колба треснула
      лампа не горит, во все розетки втыкал
      голова кругом от этих моделей
      я запуталась в вариантах
      застряла на работе до ночи
      собака на курьеров лает, надо закрыть
      муж спит, звонить не могу
      случайно нажала не тот режим
      у меня уши проколоты
      у меня брекеты
      ждем малыша в марте
      внучка на той неделе родилась
      малыш только пополз
      дети из-за нее дерутся
      уснул с ним в обнимку
      батарейка опять села
      что взять с собой
      нужно что-то с собой иметь?
      хочу брать с собой в поездки
      буду носить с собой
      паспорт с собой нужен?
      без меня получить смогут?
      меня не будет дома
      меня не будет в городе неделю
      он просто лежит без дела
      заказ лежит в пункте
      сильно гудит? сон чуткий
      он ночью не гудит?
      жужжит громко?
      нечаянно нажала кнопку заказать
  irritated:
    examples: |
      how hard can it be to answer a simple question
      your website is a joke
      I've wasted half an hour looking for this
      this is getting ridiculous
      I already told you that
      I said that a moment ago
      like I said, it's in my last message
      that's not what I asked
      are you even reading what I write
      what a shambles
      honestly, useless service
      I'm getting really annoyed now
      unbelievable. still nothing
      why is everything so difficult with you
      I shouldn't have to chase this
      great, another delay, just great
      sick and tired of the small print
      как же трудно ответить на простой вопрос
      не сайт а издевательство
      полчаса уже ищу и ничего
      это уже смешно
      я вам это уже писал
      я же только что сказала
      я не об этом спрашивала
      вы вообще читаете что я пишу
      ну и бардак у вас
      безобразие какое-то
      меня это уже бесит
      сколько можно издеваться
      почему у вас все через одно место
      вы там совсем что ли
      отлично, опять задержка, просто отлично
      надоели ваши отписки
