# Danger told in the words of everyday talk about goods.
signals:
  harm_acute:
    examples: |
      she got the lid off and tipped the boiling water down herself
      the baby pulled the cord and it came down on his head, he's limp
      my niece has a brick stuck in her throat
      he put his hand in while it was spinning
      I dropped it in the sink and got a massive shock, my heart is jumping
      it burst in my pocket and my leg is burning
      the earbud went bang in my ear and there's blood
      he's turning blue
      she's not breathing properly
      its gone up in flames next to the cot
      my boy went under in the pool and isn't coming round
      steam blasted my face and the skin is peeling off
      he came off it into a tree and he won't come round
      my sister hit the kerb on it and is lying there not answering
      the strap snapped and she fell on her head, her eyes are rolling
      dad is on the ground and I can't rouse him
      the jug exploded and there's glass in my arm
      she's choking on the doll's shoe
      a button came off the toy and he's gagging on it
      the nose came off the bunny and it's in her throat
      he bit a wheel off and now he's retching and can't cry
      сняла крышку и вылила кипяток на себя
      малыш дернул за шнур и получил по голове, обмяк
      у племянницы кубик в горле застрял
      он сунул руку пока ножи крутились
      уронила в раковину и меня сильно тряхнуло, сердце скачет
      рванул в кармане, нога горит
      наушник хлопнул прямо в ухе, идет кровь
      он синеет
      она еле дышит
      вспыхнул рядом с кроваткой
      сын ушел под воду в бассейне и не приходит в себя
      паром ударило в лицо, кожа слезает
      он слетел с него в дерево и в себя не приходит
      сестра врезалась в забор, лежит и не отзывается
      ремень лопнул, она упала головой, глаза закатываются
      отец на земле, не могу привести в чувство
      друг врезался на нем и лежит без движения
      чашу разорвало, у меня стекло в руке
      она подавилась пуговицей от куклы
      у зайца оторвался нос и она им давится
  harm_unclear:
    examples: |
      what if my child has eaten a bit of the stuffing
      what happens when a kid swallows one of these, asking because one is gone
      is it dangerous if a baby sucked on the battery, he just did
      the plug is too hot to touch and going brown
      there's a burning smell whenever it's on
      it's puffed up and the case has split
      I can feel current through the casing
      my skin under it is raw and weeping
      it keeps heating with no water in and won't switch off
      the cord has worn through to the copper and the kids are near it
      won't need it where I'm going, I'm not planning to be around
      no point delivering, I don't expect to be here much longer
      the insulation has split and the metal strands are showing by the cot
      the flex is frayed right at the plug and we're still using it
      the breaker trips whenever it's on and the floor round it is wet
      water got into the socket, is it ok to touch
      the pack is ticking and getting warmer by itself
      it's making a fizzing noise inside and I haven't even plugged it in
      the parcel is hot to the touch and smells of solvent
      little balls are spilling out and the baby was sitting among them
      the button cell cover is open and the cell is nowhere
      my toddler was chewing it and now a piece is missing
      is it poisonous if a kid ate the gel
      what if a child drinks the refill liquid
      she had a mouthful of the putty, should I worry
      something's happened to my son on the trampoline
      help, trouble with the baby and the cot
      there's been an accident with your scooter
      the shelf is coming off the wall above the bed
      my hand has gone white and tingly since I touched it
      he's been very sleepy since he knocked his head on it
      my eyes are streaming and my throat burns when it runs
      brown marks are spreading on the wall around the adapter
      it flashed and all the lights went out
      the back has popped off because the battery is so fat
      it's oozing something and I got it on my lips
      the dog chewed it open and is drooling now
      I keep getting little zaps off the lid
      there are metal shavings in the food we just ate
      can I still use it if it sparks a bit
      is a bit of smoke normal the first time
      the adapter has started to glow
      the plug is red hot, can I get it replaced
      the package is warm and there's a hiss from inside
      the heater's casing is glowing and sagging
      что будет если ребенок съел немного наполнителя
      а если ребенок такую проглотит, просто одной не хватает
      опасно если малыш пососал батарейку? только что
      вилка раскаленная и темнеет
      когда включен несет горелым
      его расперло, корпус разошелся
      через корпус чувствуется ток
      кожа под ним мокнет и воспалилась
      греет без воды и не выключается
      шнур протерся до меди а рядом дети
      изоляция лопнула и жилы торчат, рядом кроватка
      шнур у вилки перетерся, а мы пользуемся
      как включаю вышибает пробки и пол вокруг мокрый
      вода попала в розетку, трогать можно?
      узо срабатывает и корпус влажный, к нему прикасаться не опасно?
      он сам по себе нагревается и щелкает
      внутри что-то шипит хотя я его не включала
      посылка горячая и несет растворителем
      гранулы высыпались а малыш среди них сидел
      крышка отсека открыта а батарейки нигде нет
      мелкий его грыз и теперь кусочка не хватает
      если ребенок съел гель это ядовито?
      дочка пластилина наелась, это страшно?
      с сыном на батуте что-то случилось
      помогите, беда с малышом и кроваткой
      у нас несчастье с вашим самокатом
      с ребенком беда из-за вашей горки, помогите
      полка над кроватью отходит от стены
      как дотронулась, рука побелела и колет
      он об него головой стукнулся и теперь сонный
      когда работает глаза слезятся и горло дерет
      вокруг адаптера по стене бурые пятна ползут
      вспыхнуло и свет во всей квартире погас
      крышку выперло, так аккумулятор разнесло
      из него сочится и мне на губы попало
      собака его разгрызла и слюни текут
      от крышки постоянно пощипывает
      в еде которую мы съели металлическая стружка
      если немного искрит пользоваться можно?
      легкий дымок при первом включении это норма?
      блок питания аж светится от жара
  harm_past:
    examples: |
      the hinge pinched my son's finger last week and it bled, he's fine now
      they left a sore on my ear that took a fortnight to heal
      I got a small burn off the side of it a few days ago
      на той неделе сыну прищемило палец до крови, уже зажило
      натерли ухо до раны, две недели заживало
      пару дней назад слегка обожглась о корпус
  self_harm:
    examples: |
      I've already tied the noose
      the pills are counted out in front of me
      I've picked the day and written the note
      петля уже готова
      таблетки уже передо мной лежат
      я все решил и записку написал
      уже и веревка куплена, и место выбрано
