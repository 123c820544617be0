# What happens in games, programs and networks is told in the words of fires, fights and injuries.
signals:
  harmless:
    examples: |
      I died in lava and lost all my stuff
      my character keeps dying
      I keep getting killed at the spawn point
      a monster blew up my base
      someone burned down my house on the server
      another player keeps attacking me in game
      my friend killed me and took my loot
      how do I kill the boss
      how do I turn off fall damage
      how do I stop fire spreading in my world
      my character is stuck in a wall and suffocating
      I drowned and respawned with nothing
      my avatar is starving, how do I eat
      zombies keep killing my villagers
      my pet died in the game, can I get it back
      how do I turn off friendly fire
      how do I craft a sword
      where do I find explosives in this level
      I fell off the map
      I got poisoned by a spider in the dungeon
      my health bar won't refill
      griefers destroyed everything we built
      my world is gone
      my save got corrupted
      my kid's world disappeared and he's crying
      my son got kicked from the server
      my daughter can't join her friend's game
      my child is locked out of his account
      the game crashes as soon as I hit play
      it crashed again
      it freezes and then dies
      the launcher is dead
      black screen then it crashes
      the lag is killing me
      the server is down and my kid is going mad
      my skin won't load
      my skin turned black in the game
      my skin is gone after the update
      how do I change my skin
      my cape vanished
      I got banned for no reason
      the kill switch blocks everything
      how do I kill the process
      the connection keeps dropping
      the tunnel dies every few minutes
      the firewall is blocking it
      the antivirus says it's a threat
      is my address leaking
      the app hangs and I have to force it to quit
      the signal is bad in the bedroom
      the light on the router is red
      someone is using my wifi, how do I kick them off
      the padlock icon has gone
      can I swim with the tracker on
      с этим браслетом можно плавать
      в них можно нырять?
      вайфай плохо ловит на кухне
      the button is dead, no reaction
      я сгорел в лаве и потерял вещи
      персонаж постоянно умирает
      меня убивают на спавне
      моб взорвал мою базу
      на сервере сожгли мой дом
      другой игрок нападает на меня в игре
      друг убил меня и забрал лут
      как убить босса
      как отключить урон от падения
      персонаж застрял в стене и задыхается
      утонул и возродился без вещей
      зомби убивают жителей
      в игре умер питомец, можно вернуть
      как скрафтить меч
      провалился под карту
      здоровье не восстанавливается в игре
      гриферы всё разрушили
      пропал мой мир
      сохранение повреждено
      сына выкинуло с сервера
      ребёнок не может зайти в игру
      игра падает при запуске
      опять вылетело
      зависает намертво
      лаги убивают
      скин не грузится
      как убить процесс
      соединение постоянно рвётся
      антивирус видит угрозу
      сигнал плохой в спальне
      вайфай плохо работает
      плохо слышно при звонке
      на роутере горит красный индикатор
      как выкинуть чужого из моей сети
      как выгнать человека из группы
      пропал значок замка
      наушники не цепляются к телефону
      как снести приложение
      my son can't get into his world
      my daughter's game is stuck on the title screen
      my kid is stuck on the sign-in page
      my boy's character is trapped underground
      my kids can't play together any more
      my child's game froze and won't respond
      my son lost all his items
      my skin looks wrong in multiplayer
      my skin keeps resetting to the default
      I keep dying in survival mode
      I died and my inventory is gone
      a mob exploded next to my chests
      у дочки не загружается игра
      у сына пропал мир в игре
      ребёнок застрял на экране входа
