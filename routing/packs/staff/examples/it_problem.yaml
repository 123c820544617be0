topics:
  it_problem:
    examples: |
      my laptop won't turn on
      VPN is down
      I can't log in
      printer isn't working
      need access to the shared drive
      my account is locked
      email isn't syncing
      wifi keeps dropping
      I need a new monitor
      install software for me
      computer is very slow
      open an IT ticket
      my screen is cracked
      forgot my password
      I lost my work phone
      headset mic is dead
      can't get into the staff portal
      clicked a suspicious link
      two-factor codes don't arrive
      spilled coffee on my keyboard
      blue screen again
      need a licence for the design tool
      ноутбук не включается
      не работает впн
      не могу войти в систему
      принтер не печатает
      нужен доступ к общему диску
      учётку заблокировали
      почта не синхронизируется
      вайфай отваливается
      нужен новый монитор
      установите мне программу
      компьютер тормозит
      создайте заявку в ИТ
      треснул экран
      забыл пароль
      потерял рабочий телефон
      микрофон в гарнитуре сдох
      не пускает на портал
      нажал на подозрительную ссылку
      не приходят коды подтверждения
      залил клавиатуру кофе
      опять синий экран
      нужна лицензия на редактор
