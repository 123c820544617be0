topics:
  bereavement_fare:
    examples: |
      do you have bereavement fares
      my father passed away and I need to fly home
      is there a discount for travelling to a funeral
      compassionate fare
      My aunt died last night. What are my options for a ticket?
      can I get the bereavement rate after I've flown
      I already booked, can the funeral fare be applied now
      can I pay full price today and get the difference back later for bereavement
      how do I apply for the bereavement discount
      we lost my brother, need flights for the burial
      reduced fare for a death in the family?
      how many days do I have to submit a bereavement claim
      I flew to my mum's funeral last month, can I get part of the fare back
      does the bereavement policy work retroactively
      grandpa's funeral is on Friday, any special price
      my wife has died abroad and I have to get there
      should I book first or ask for the compassionate rate first
      who qualifies for bereavement travel
      havent booked yet, going to a memorial service for my sister
      so I can just send the death certificate after the trip and be reimbursed?
      bereavment fair pls
      just say that I can apply for the funeral rate later
      what documents do I need for the bereavement fare
      do you need a death certificate
      what proof of the death do you ask for
      is a funeral home letter enough
      is there a cheaper ticket when a parent has died
      my cousin passed, do you have lower prices for that
      anything less expensive for people going to a funeral
      есть ли траурный тариф
      умер отец, нужно срочно лететь домой
      есть скидка на перелёт на похороны
      льготный билет в связи со смертью родственника
      Ночью не стало тёти. Как быть с билетом?
      можно получить траурный тариф после перелёта
      билет уже оплачен, пересчитаете по тарифу для похорон
      куплю сейчас по полной цене, а разницу из-за похорон вернёте потом?
      как оформить скидку по утрате близкого
      погиб брат, летим хоронить
      особая цена при смерти в семье бывает
      в какой срок подать заявление на траурный тариф
      в прошлом месяце летала на похороны мамы, часть стоимости вернут?
      траурная скидка действует задним числом
      в пятницу похороны дедушки, есть льготы
      скончалась жена, мне надо вылететь
      сначала брать билет или сначала просить траурный тариф
      кому положен тариф в связи с утратой
      билета пока нет, лечу проститься с умершей сестрой
      то есть свидетельство о смерти пришлю после поездки и мне компенсируют?
      просто подтвердите, что похоронный тариф можно оформить позже
      какие документы нужны для траурного тарифа
      нужно ли свидетельство о смерти
      чем подтвердить смерть родственника
      справка из больницы подойдёт
      есть что-то подешевле, если умер близкий
      для тех, кто летит на похороны, билеты дешевле?
