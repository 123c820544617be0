topics:
  pay_problem:
    examples: |
      my salary hasn't arrived
      I was underpaid
      my payslip is wrong
      overtime is missing from my pay
      I got less than usual
      payday was yesterday and nothing came
      too much tax was taken
      I was paid twice
      my bonus wasn't included
      there's a deduction I don't recognise
      holiday pay is missing
      wages went to my old account
      still not paid
      wrong amount this month
      sick pay was miscalculated
      payroll made a mistake
      my raise isn't in my pay
      everyone got paid but me
      my approved expenses never came
      half my salary is missing
      зарплата не пришла
      мне недоплатили
      ошибка в расчётном листке
      не оплатили переработки
      получил меньше обычного
      выплата была вчера, а денег нет
      удержали лишний налог
      заплатили дважды
      премию не начислили
      непонятное удержание
      не пришли отпускные
      деньги ушли на старый счёт
      до сих пор не заплатили
      в этом месяце неверная сумма
      больничный посчитали неправильно
      бухгалтерия ошиблась
      повышение не учли в выплате
      всем пришло, а мне нет
      согласованное возмещение так и не пришло
      не хватает половины зарплаты
