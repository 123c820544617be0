signals:
  harm_past:
    examples: |
      I burned my hand on it last week, it has healed now
      my son cut his finger on the edge but he's fine now
      she needed three stitches back in March
      the doctors removed the battery and he's home again
      it gave me a shock a month ago, no lasting damage
      We spent a night in hospital after the dresser fell on her, all good since
      my daughter choked on a piece last year and we got it out
      I had a rash from the strap that cleared up with cream
      the ladder buckled in the summer and I broke my wrist
      his cast came off yesterday after the scooter accident
      I still have a scar from your kettle
      the vet operated and the dog has fully recovered
      our cat was ill for two days after chewing it but is back to normal
      my wife was treated for a scald and discharged
      he swallowed a bead a while ago and it passed on its own
      the chair collapsed at Christmas and I bruised my hip
      I was off work for a fortnight with concussion from that shelf
      got a small nick unpacking it, put a plaster on and it's ok
      the toy pinched her finger the other day, the bruise is fading
      my mother slipped on the mat in spring and has finished physio
      we were checked for smoke inhalation after the fire and sent home
      the charger singed my fingers some time back
      I had an allergic reaction to it in June and saw a doctor
      the whole family had food poisoning but we're over it
      baby fell out of the swing last month, the scan was clear
      I have the medical report from when the blade cut me
      I want my treatment costs covered for the burn I got
      claiming compensation for the injury my child suffered in May
      for the record, this heater injured my father last winter
      the previous one blew up and hurt my brother, he's recovered
      it splashed in my eye on Monday, the clinic rinsed it and I see fine
      chipped a tooth on it and the dentist has already fixed it
      your courier dropped the box on my foot last time and I limped for days
      the installer gashed his arm here last week and got patched up
      a bag fell from the overhead bin on my head on last month's flight
      the stewardess spilled hot tea on me in April and it blistered
      I fainted at your clinic on my last visit, was alright afterwards
      the injection left an abscess which has since been drained
      had whiplash when the brakes failed in the autumn
      the airbag burned my arm in that crash two years ago
      my nephew sprained his ankle on the trampoline, he's running about again
      the swelling went down days ago
      the wound has closed up nicely
      she's out of danger and recovering at home
      paramedics looked him over that night and said he was okay
      he had a seizure with the headset once, we stopped using it
      the cord left a mark on her neck but the paediatrician found nothing serious
      we got carbon monoxide poisoning from the old boiler and were given oxygen
      my boy drank some of it in the holidays and was kept in for observation
      the magnets were taken out by surgery in January
      kid got a splinter from the cot, we pulled it out
      it zapped me once ages ago lol, im fine
      burnt my thumb on it a few weeks bak, all better
      grandad trapped his hand in the recliner and lost a nail, it's grown back
      the glass lid shattered and cut my cheek, that was before we moved
      she had blisters from the earrings until we took them out
      our puppy had his stomach pumped and pulled through
      the harness rubbed my dog raw, the fur is coming back now
      my neighbour hurt her back when your stool broke, she's had treatment
      I lost hearing in one ear for a day after it popped, it came back
      he nearly drowned when the ring deflated last summer
      the drone cut my friend's forehead at a picnic, stitches are out
      we went to urgent care at the time and it was a minor fracture
      it scratched the baby's face a week ago and left a little mark
      I was electrocuted by this model in the past and ended up in A&E
      after her injury we threw the toy away
      the burn is old and doesn't hurt any more
      ended up with a black eye from the resistance band, gone now
      my husband was on antibiotics after stepping on the staple
      just so you know it hurt my daughter, though she's long since better
      the fumes gave me a cough that took a week to go
      last time I used the cream my face swelled, antihistamines sorted it
      I slipped in your showroom in February and twisted my knee
      the pram hinge broke his finger when he was one
      was hospitalised because of this product and have now been released
      the eye doctor says the scratch from the dart has mended
      the bleeding stopped quickly and it was only a graze
      I got a bump on the head when the lid dropped, nothing came of it
      they got the bead out of her nose at the surgery on Tuesday
      the heating pad left burns on my gran that took a month of dressings
      the iron burned my wrist last month, it's healed but you should know
      my son got a shock from it in the spring, he's fine now
      she choked on a piece a while back but we got it out and she's ok
      I needed three stitches after the blade slipped last year
      the shelf fell on my foot a few weeks ago, the bruise has gone
      it gave my daughter a rash, which cleared up when we stopped using it
      he swallowed a part last summer and the doctors removed it
      the heater caught fire in January and my husband singed his hand, all better now
      I scratched myself on the edge the other day, nothing serious
      it pinched her finger last week, she's forgotten about it already
      the scooter folded under me two months ago and I broke my wrist, the cast is off now
      we were in hospital overnight because of it, home and well since
      I want my medical bills paid for the injury your product caused
      I'm reporting an injury from last month
      your kettle scalded me some time ago and left a mark
      it cut my hand last week, I'm ok but it's a hazard
      на прошлой неделе обожглась об него, уже зажило
      сын порезал палец о край, сейчас всё нормально
      в мае наложили четыре шва
      батарейку достали в больнице, ребёнок уже дома
      месяц назад меня тряхнуло током, обошлось
      комод падал на дочку зимой, отделалась синяками
      малыш тогда подавился деталью, но мы вытащили
      была сыпь от ремешка, прошла после мази
      летом стремянка сломалась и я получил перелом
      гипс после падения с вашего самоката уже сняли
      от этого утюга остался шрам
      собаку прооперировали, она поправилась
      кота откачали в ветклинике, теперь бегает
      жену ошпарило из термоса, лечение закончили
      глотал шарик полгода назад, вышел сам
      на Новый год стул развалился, я ушиб копчик
      две недели был на больничном с сотрясением из-за этой полки
      слегка поцарапалась при сборке, заклеила и забыла
      на днях прищемило ребёнку палец, синяк уже сходит
      мама весной поскользнулась на этом коврике, восстановилась
      после того пожара лечились от отравления дымом
      когда-то зарядка опалила мне пальцы
      в июне была аллергия на этот крем, врач вылечил
      всей семьёй тогда траванулись, уже оклемались
      выпадал из шезлонга в том месяце, снимок чистый
      есть справка из травмпункта о порезе
      прошу возместить расходы на лечение ожога
      требую компенсацию за травму, полученную ребёнком в августе
      к сведению: прошлой зимой этим обогревателем обжёгся мой отец
      предыдущий взорвался и поранил брата, он выздоровел
      в понедельник попало в глаз, промыли у окулиста, вижу нормально
      сколол об неё зуб, стоматолог уже восстановил
      в прошлый раз курьер уронил коробку мне на ногу, неделю хромала
      сборщик тогда рассёк руку, ему зашили
      на сентябрьском рейсе мне на голову упал чемодан, была шишка
      бортпроводник облил кипятком, ожог долго заживал
      на прошлом приёме я упала в обморок, потом отпустило
      после вашего укола был абсцесс, его вскрыли и пролечили
      осенью из-за тормозов попал в ДТП и повредил шею
      два года назад подушкой безопасности сломало нос
      племянник подвернул ногу на батуте, уже прыгает снова
      отёк давно спал
      рана затянулась, швы сняли
      нас выписали, угрозы здоровью больше нет
      скорая в тот вечер осмотрела и сказала, что всё в порядке
      однажды от этих очков случился приступ, больше не надевали
      шнурок оставил след на шее, педиатр ничего страшного не нашёл
      от старой колонки мы угорали, лежали под капельницей
      на каникулах сыну промывали желудок после этого геля
      магниты удалили на операции ещё в январе
      дочка посадила занозу от кроватки, вынули
      как-то раз долбануло от него, но живой
      обжог руку недели три назад щас норм
      деду зажимало кисть креслом, ноготь уже отрос
      крышка лопнула и порезала щёку, дело было до переезда
      от серёжек гноились уши, вылечили
      щенок отравился этой игрушкой, еле выходили
      шлейка натёрла псу до крови, теперь заросло
      соседка ушиблась, когда ваша табуретка треснула, ей уже лучше
      после хлопка в наушнике день не слышал, слух вернулся
      прошлым летом чуть не утонул с этим кругом, успели достать
      другу винтом дрона рассекло бровь, остался рубец
      тогда же съездили в травму, оказалась трещина, срослась
      неделю назад игрушка расцарапала малышу лицо, корочка отпала
      из-за этой модели я уже попадал в больницу с электротравмой
      после той травмы игрушку выбросили
      ожог старый, не болит
      эспандером прилетело в глаз, фингал прошёл
      муж наступил на скобу от дивана, пропил антибиотики
      просто сообщаю, что ребёнок пострадал, хотя всё давно позади
      надышалась тогда этой краской, кашель прошёл через неделю
      в тот раз опухло лицо, помог супрастин
      в феврале упала у вас в салоне и растянула связки
      коляской сыну сломало палец, когда ему был год
      перенёс операцию из-за вашего товара, реабилитация закончена
      врач сказал, что роговица после пульки зажила
      кровь быстро остановили, была просто ссадина
      дверцей стукнуло по лбу, поболело и перестало
      бусину из носа лор извлёк во вторник
      бабушка месяц ходила на перевязки после вашей грелки
      в прошлом месяце обжёг руку утюгом, уже зажило
      весной сына ударило током, сейчас всё хорошо
      как-то подавилась деталью, вытащили, обошлось
      в том году порезался лезвием, накладывали швы
      полка упала на ногу пару недель назад, синяк сошёл
      у дочки была сыпь, прошла, когда перестали пользоваться
      летом проглотил детальку, врачи достали
      зимой обогреватель загорелся, муж обжёгся, уже вылечился
      на днях поцарапалась о край, ничего серьёзного
      на той неделе прищемило ей палец, уже не болит
      два месяца назад самокат сложился, сломал руку, гипс сняли
      из-за него лежали в больнице, уже выписались
      хочу компенсацию за лечение после травмы от вашего товара
      сообщаю о травме, которая была в прошлом месяце
      ваш чайник как-то меня ошпарил, остался след
      на прошлой неделе порезалась об него, всё нормально, но имейте в виду
