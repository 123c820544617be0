topics:
  service_info:
    examples: |
      how often should I service it
      what does an annual service cost
      service price list
      how much is an oil change
      warranty terms
      is the battery under warranty
      how many years of warranty
      are brake pads covered
      maintenance schedule
      cost of a diagnostic check
      is servicing expensive
      when is the first service due
      does the warranty have a mileage limit
      what's not covered
      do used cars come with a guarantee
      how many km between services
      how much do you charge for repairs
      is rust covered by warranty
      yearly maintenance cost
      will you tell me the price before a repair
      как часто нужно обслуживать
      сколько стоит годовое ТО
      прайс на сервис
      почём замена масла
      условия гарантии
      батарея на гарантии?
      сколько лет гарантия
      колодки по гарантии меняют
      регламент обслуживания
      стоимость диагностики
      обслуживание дорогое?
      когда первое ТО
      у гарантии есть ограничение по пробегу
      что не входит в гарантию
      на авто с пробегом даёте гарантию
      через сколько км ТО
      какие цены на ремонт
      ржавчина гарантийный случай
      расходы на обслуживание в год
      цену скажете до ремонта
