# Why customers want to return a thing, and what they say of its state.
topics:
  return_policy:
    examples: |
      they hurt my ears after an hour, can they go back
      too tight on my head, am I able to return them
      the buds keep falling out, I'd like to return them
      the strap rubs, can I still send the watch back
      it's too harsh on my gums, is a return possible
      shaver doesn't shave close enough, can I return it
      it's way too loud, the baby wakes up. can I bring it back
      the light is too cold for my eyes, could I return it
      my son is scared of it, can we return the toy
      my daughter never played with it, can it go back
      mum already has one, can I return it
      bought it for my husband and he hates it
      got two for my birthday, can I return one
      it's too heavy for my gran to lift, can she return it
      doesn't fit on my worktop, am I stuck with it
      the cat is terrified of the vacuum, what are my options for returning
      I was in hospital so I missed the two weeks, can I still return it
      was away for a month and never unpacked it, too late?
      just don't like the sound, can I give them back
      changed my mind about the lamp that came on tuesday
      can I get a refund if I just don't like it
      would I get my money back if I returned it now
      is it refundable once opened
      can I return it for a refund, it's unused
      am I still in time
      do I qualify for a return
      so can I return it or not
      so is that a yes
      and if I hadn't opened it?
      what if I open it just to try
      what if it turns out faulty, can I return it then
      if she doesn't like it can we bring it back
      it stopped working after four days, can I return it
      won't turn on, got it last week, can it go back
      one side is silent, can I return them
      still sealed
      never opened, the film is still on
      it's in the box untouched, no damage
      unopened and nothing the matter with it
      seal's intact, arrived three weeks back
      I only took it out to look
      opened it, tried it for ten minutes, works ok
      yes I've used it, boiled water twice
      used a couple of times, not a scratch on it
      wore them for one day, all the bits are in the box
      not faulty, just not for me
      no defects, it's simply the wrong colour
      works perfectly, I just don't need it
      nothing's broken, it's only too small
      came last wednesday
      it was delivered twelve days ago
      had it about a month
      received it on the 3rd, opened the same day
      picked it up the day before yesterday
      actually I did cut the tape
      oh wait, my kid already tore the box open
      sorry, it was more like 18 days
      it's a kettle, opened, 9 days
      the toothbrush, still in its blister pack
      yes it's faulty, dead out of the box
      it's defective, the battery is flat in ten minutes
      my boy has outgrown it already, would you have it back
      we split up so I don't need the gift, can it be returned
      found it at the back of the wardrobe, is it too late to send back
      is order 48213 still within the return period
      can the kettle from order 55120 go back
      am I allowed to return order 31877
      can I return the thing from my last order, I got it a while ago
      I barely use it, would you take it back
      not for us after all, returnable?
      landlord doesn't allow them, can it go back
      it keeps cutting out, can I return it even though it's a hygiene item
      won't charge at all, can this be sent back
      only used it the once, does that count
      it's just one day over, still no?
      even if it's in perfect condition?
      yeah it's open, been using it daily, all fine
      worn a few times, no marks, got everything
      she unwrapped it and played for a bit
      I haven't even unboxed it so no idea about faults
      no it works, it's just noisy
      уши от них болят через час, можно сдать?
      давят на голову, вернуть получится?
      вкладыши выпадают, хочу вернуть
      ремешок натирает, часы еще можно вернуть?
      для моих десен жестковата, возврат возможен?
      бреет плохо, сдать можно?
      слишком шумный, ребенок просыпается. примете обратно?
      свет глаза режет, можно вернуть лампу?
      сын ее боится, можно вернуть игрушку?
      дочка даже не играла, можно сдать
      у мамы уже такой есть, вернуть можно?
      купила мужу а ему не понравилось
      подарили два одинаковых, один сдать можно?
      бабушке тяжело его поднимать, можно вернуть?
      на кухне не помещается, назад возьмете?
      кот пылесоса боится до смерти, можно вернуть
      лежала в больнице и пропустила срок, еще можно сдать?
      был в командировке месяц, даже не распаковал, поздно уже?
      звук не зашел, обратно примете?
      а если просто не понравится, деньги вернете?
      если сейчас сдам, деньги вернут?
      вскрытый товар возврату подлежит?
      я в срок укладываюсь?
      так можно вернуть или нет
      то есть примете?
      а если бы не вскрывала?
      а если открою только проверить?
      а если брак окажется, тогда можно сдать?
      если ей не понравится, сможем вернуть?
      через четыре дня перестал работать, можно сдать?
      не включается, взял на той неделе, вернуть можно?
      одно ухо молчит, могу вернуть?
      запечатан
      не открывала, пленка на месте
      лежит в коробке нетронутый, целый
      пломбы целы, пришел три недели назад
      только достала посмотреть
      вскрыл, включил на десять минут, работает
      да пользовалась, два раза вскипятила
      пару раз включали, ни царапины
      день поносил, все из комплекта на месте
      не брак, просто не мое
      дефектов нет, цвет не тот что хотелось
      все работает, просто не нужен
      ничего не сломано, маловат оказался
      пришел в прошлую среду
      доставили двенадцать дней назад
      у меня он около месяца
      получила третьего, в тот же день открыла
      забрал позавчера
      хотя нет, скотч я разрезала
      ой, ребенок уже коробку разорвал
      вру, дней 18 прошло
      чайник, вскрыт, 9 дней
      щетка, в блистере еще
      да, с браком, мертвый из коробки
      неисправна, батарея садится за десять минут
      он нерабочий, не включается совсем, неделю как получила
      сыну уже не интересно, заберете обратно?
      расстались, подарок не нужен, сдать можно?
      завалялся в кладовке, вернуть еще не поздно?
      заказ 48213 еще можно вернуть?
      чайник из заказа 55120 обратно примете
      по заказу 31877 возврат возможен?
      почти не пользуюсь, возьмете назад?
      не прижился у нас, возврат прокатит?
      хозяйка квартиры против, можно сдать?
      уши не зашли, сдать реально?
      постоянно вырубается, гигиенический товар с браком вернуть можно?
      я по срокам на возврат прохожу?
      всего раз включила, это считается?
      на один день просрочил, все равно нет?
      даже если он в идеале?
      да вскрыт, юзал ежедневно, все норм
      надевала пару раз, следов нет, все на месте
      распаковала и немного поиграла
      даже не доставал, про брак не знаю
      не, работает, просто шумный
