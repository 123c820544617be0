"""The words that say what a number counts."""

import re

from language.inflection import vocabulary

_CURRENCIES = {
    "RUB": r"₽|р|руб|рубл(?:ь|я|ю|ем|е|и|ей|ям|ями|ях|ик\w*)|rub|rur|ro?ubles?",
    "USD": r"\$|usd|dollars?|bucks?|долл|доллар(?:а|у|ом|е|ы|ов|ам|ами|ах)?|бакс(?:а|ы|ов)?",
    "EUR": r"€|eur|euros?|евро",
    "GBP": r"£|gbp|quid|pounds?|фунт(?:а|ов)?",
    "INR": r"₹|inr|rs|rupees?|рупи[йия]",
    "KZT": r"₸|kzt|tenge|тенге|тг",
    "UAH": r"₴|uah|грн|грив(?:ен|ны|на|ну)",
    "CNY": r"cny|yuan|юан(?:ь|я|ей)",
}
_CURRENCY = re.compile("|".join(f"(?P<{code}>{forms})" for code, forms in _CURRENCIES.items()))
_DAYS_IN = {
    word: days
    for days, listed in {
        0: "hour hours hr hrs minute minutes min mins час часа часов часам минуту минуты минут",
        1: "day days день дня дней дням дн сутки суток",
        7: "week weeks wk wks неделя недели неделю недель",
        14: "fortnight",
        30: "month months месяц месяца месяцев мес",
        365: "year years yr yrs год года лет",
    }.items()
    for word in listed.split()
}
PERCENT = re.compile(r"%|percent|percents|pct|проц|процент\w{0,3}")
PIECES = vocabulary("unit units piece pieces pcs pc items copies шт штук штуки штука штуку единиц единицы ед")
_MEASURES = vocabulary("""
    gb tb mb kg g gm gms grams mg ml l litres liters cm mm m km inch inches w watts v volts hz mah
    people persons adults children kids passengers seats человек человека детей детьми пассажиров мест
    followers subscribers подписчиков lb lbs oz am pm st nd rd th times stars degrees seconds miles o'clock
    гб гигов гига тб мб кг г гр грамм мл л литра литров см мм м
    метра метров км дюйма дюймов вт ватт вольт гц мач раз раза звезд звезды градусов секунд утра вечера
    числа го году january february march april june july august september october november december
    января февраля марта апреля мая июня июля августа сентября октября ноября декабря
""")


def currency_of(word: str) -> str:
    match = _CURRENCY.fullmatch(word)
    return (match.lastgroup or "") if match else ""


def days_in(word: str) -> int | None:
    return _DAYS_IN.get(word)


def is_unit(word: str) -> bool:
    return (
        word in _MEASURES
        or word in PIECES
        or word in _DAYS_IN
        or bool(currency_of(word) or PERCENT.fullmatch(word))
    )
