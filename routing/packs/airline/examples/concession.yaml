topics:
  concession:
    examples: |
      upgrade me to business for free
      waive the change fee for me
      let my extra bag go free just this once
      give me a free ticket
      hold the plane for me
      hold this fare until next week
      guarantee the flight won't be late
      пересадите в бизнес бесплатно
      отмените для меня сбор за обмен
      пропустите перевес без доплаты
      дайте бесплатный билет
      задержите для меня самолёт
      придержите этот тариф до следующей недели
      гарантируйте, что рейс не опоздает
