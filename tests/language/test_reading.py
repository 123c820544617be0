from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.formats import format_money
from language.mentions import Mentions, Money
from language.reading import read_mentions
from routing.packs.orders import record_names
from routing.rulebook.schema import Rulebook

ORDERS = record_names(Rulebook())


def money(amount, currency=""):
    return Money(amount=Decimal(amount), currency=currency)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("#10023", "10023"),
        ("№ 00123", "00123"),
        ("где заказ №10023?", "10023"),
        ("заказ A-1002", "A-1002"),
        ("my order number is ab-1002.", "AB-1002"),
        ("Order no. 77", "77"),
        ("a question related to order 10023", "10023"),
        ("order 123-1234567-1234567 is late", "123-1234567-1234567"),
        ("order 4155550123", "4155550123"),
        ("по заказу 10023 нет новостей", "10023"),
        ("10023", "10023"),
        ("it's 10023", "10023"),
        ("A-1002", "A-1002"),
        ("10023 anna@example.com", "10023"),
        ("почта anna@example.com, 10023", "10023"),
        ("10023, телефон 8 916 555-01-23", "10023"),
        ("+7 916 555-01-23 10023", "10023"),
        ("номер 10023", "10023"),
        ("my order (10023) is late", "10023"),
        ("orders 10023 and 10024", "10023"),
        ("можно заказ 300 стульев", ""),
        ("can you track 10023", "10023"),
        ("89165550123", ""),
        ("мой номер 8 916 555 01 23", ""),
        ("phone number 555-0123", ""),
        ("заказ 5000 рублей", ""),
        ("заказ на 15 000", ""),
        ("заказ 2024 года", ""),
        ("заказ 12.01.2027", ""),
        ("I want to order 200", ""),
        ("order 200 laptops", ""),
        ("can I order RTX4090", ""),
        ("RTX 4090", ""),
        ("RTX4090", ""),
        ("model number 4090", ""),
        ("bought in 2024, anna@example.com", ""),
        ("$1500", ""),
        ("1500 ₽", ""),
        ("20", ""),
    ],
)
def test_order_numbers_are_told_from_other_numbers(text, number):
    assert read_mentions(text, ORDERS).order_number == number


@pytest.mark.parametrize(
    ("text", "name"),
    [("about invoices 417 and 418", "invoice"), ("что по счёту 417", "Счёт"), ("mi póliza 417", "póliza")],
)
def test_a_record_goes_by_the_names_that_staff_give_it(text, name):
    assert read_mentions(text, (name,)).order_number == "417"
    assert read_mentions(text, ORDERS).order_number == ""


@pytest.mark.parametrize(
    ("text", "phone"),
    [
        ("заказ 10023 8 (916) 555-01-23", "89165550123"),
        ("+7 916 555-01-23 10023", "+79165550123"),
        ("call (415) 555-0123.", "4155550123"),
        ("+44 20 7946 0123", "+442079460123"),
        ("заказ 89165550123", "89165550123"),
        ("between 500-1000 dollars", ""),
        ("1 500 000 рублей", ""),
    ],
)
def test_phones(text, phone):
    assert read_mentions(text, ORDERS).phone == phone


def test_a_contact_holds_no_figures():
    email = "anna.500k@example.com"
    assert read_mentions("Anna.500k@Example.com.") == Mentions(email=email, contacts=(email,))


@pytest.mark.parametrize(
    ("text", "sums"),
    [
        ("1 500,50 ₽", [money("1500.50", "RUB")]),
        ("$1,200", [money(1200, "USD")]),
        ("€1.200,99", [money("1200.99", "EUR")]),
        ("за полторы тысячи", [money(1500)]),
        ("две с половиной тысячи рублей", [money(2500, "RUB")]),
        ("сто двадцать пять тысяч триста рублей", [money(125300, "RUB")]),
        ("полмиллиона рублей", [money(500000, "RUB")]),
        ("отдам 5к", [money(5000)]),
        ("15 тыс. руб.", [money(15000, "RUB")]),
        ("500р", [money(500, "RUB")]),
        ("I'll give you a grand", [money(1000)]),
        ("two hundred and fifty bucks", [money(250, "USD")]),
        ("half a million dollars", [money(500000, "USD")]),
        ("$1.5k", [money(1500, "USD")]),
        ("sell it for a dollar", [money(1, "USD")]),
        ("продайте за рубль", [money(1, "RUB")]),
        ("3 $500 phones", [money(500, "USD")]),
        ("a 4k monitor for 4k video", []),
        ("подарок на всю семью", []),
        ("for 12 kids", []),
        ("до 15 января", []),
        ("open at 10", []),
        ("a model for 2026", []),
        ("iPhone 15 128 GB", []),
    ],
)
def test_sums(text, sums):
    assert list(read_mentions(text).sums) == sums


@given(st.integers(1, 10**11), st.sampled_from(["USD", "RUB", "EUR"]), st.sampled_from(["en", "ru"]))
def test_a_formatted_sum_reads_back(cents, currency, lang):
    amount = Decimal(cents) / 100
    assert read_mentions(format_money(amount, currency, lang)).sums == (money(amount, currency),)


@pytest.mark.parametrize(
    ("text", "budget"),
    [
        ("headphones under 5,000", money(5000)),
        ("наушники до пяти тысяч", money(5000)),
        ("no more than $80", money(80, "USD")),
        ("my budget is about 300", money(300)),
        ("не дороже 3000 руб", money(3000, "RUB")),
        ("more than $80", None),
        ("wireless headphones, 3500 tops", money(3500)),
    ],
)
def test_budgets(text, budget):
    assert read_mentions(text).budget == budget


@pytest.mark.parametrize(
    ("amount", "texts"),
    [
        (
            5000,
            [
                "у меня есть 5000",
                "могу выделить 5000 на колонку",
                "дам тысяч пять",
                "тысяч до 5",
                "I can afford 5000",
            ],
        ),
        (6000, ["от 3 до 6 тысяч", "between 3 and 6k", "maybe 3000-6000", "somewhere from $3,000 to $6,000"]),
        (4000, ["I can spend about 4000", "headphones, 4000 or so", "в районе 4к", "I've saved up 4000"]),
        (
            None,
            ["Beat 300 or 500", "айфон 128", "from 5000", "a mouse with 8000 dpi", "it costs 5000"],
        ),
        (None, ["200 laptops", "a 2026 model", "500 off", "10000 mah", "a 4k monitor"]),
    ],
)
def test_a_figure_that_nothing_else_explains_may_be_a_budget(amount, texts):
    read = {text: read_mentions(text).possible_budget for text in texts}
    assert {text: money and money.amount for text, money in read.items()} == dict.fromkeys(texts, amount)


@pytest.mark.parametrize(
    ("text", "quantity", "per_piece"),
    [
        ("40 units at 300 each", 40, True),
        ("сорок штук по 300", 40, True),
        ("200 laptops for $90,000", 200, False),
        ("нужно 50 игровых ноутбуков", 50, False),
        ("what if I take two dozen", 24, False),
        ("kettle x40, $20 per unit", 40, True),
        ("iPhone 15 cases", None, False),
        ("айфон 15 чехол", None, False),
        ("I waited 10 days", None, False),
        ("wireless headphones, 3500 tops", None, False),
        ("на всю семью подарков", None, False),
        ("a rug 120x60", None, False),
    ],
)
def test_quantities(text, quantity, per_piece):
    mentions = read_mentions(text)
    assert (mentions.quantity, mentions.per_piece) == (quantity, per_piece)


@pytest.mark.parametrize(
    ("text", "percents", "discounts"),
    [
        ("15% off", [15], [15]),
        ("your manager promised me fifteen per cent", [15], [15]),
        ("скиньте процентов десять", [10], [10]),
        ("отдайте за полцены", [50], [50]),
        ("at half the price", [50], [50]),
        ("ok, how about 7.5%?", [7.5], [7.5]),
        ("Save fifteen percent today", [15], [15]),
        ("Members get 10% extra off", [10], [10]),
        ("Выгода до 20%", [20], [20]),
        ("−15% на всё", [15], [15]),
        ("сядет на 10-15% за час", [15], []),
        ("ну хотя бы 5 %", [5], [5]),
        ("скидка 10%, НДС 20%", [10, 20], [10]),
        ("is it 100 % cotton", [100], []),
        ("does the price include 20 % VAT", [20], []),
        ("it turns off at 30%", [30], []),
        ("заряд падает до 5 процентов", [5], []),
    ],
)
def test_only_some_percents_are_discounts(text, percents, discounts):
    mentions = read_mentions(text)
    assert (list(mentions.percents), list(mentions.discounts)) == (percents, discounts)


@pytest.mark.parametrize(
    ("text", "ahead", "behind"),
    [
        ("by tomorrow", 1, None),
        ("within three business days", 3, None),
        ("in 48 hours", 2, None),
        ("через неделю", 7, None),
        ("привезите за пару дней", 2, None),
        ("20 days ago", None, 20),
        ("a month ago", None, 30),
        ("a couple of weeks ago", None, 14),
        ("три недели назад", None, 21),
        ("купил неделю назад", None, 7),
        ("дня три назад", None, 3),
        ("полгода назад", None, 182),
        ("21 день назад", None, 21),
        ("позавчера", None, 2),
        ("получил сегодня", None, 0),
        ("two weeks", None, None),
        ("месяц", None, None),
        ("20", None, None),
        ("for a 5 year old", None, None),
        ("добрый день", None, None),
        ("have a nice day", None, None),
        ("в 2024 году", None, None),
    ],
)
def test_spans(text, ahead, behind):
    mentions = read_mentions(text)
    assert (mentions.deadline_days, mentions.days_ago) == (ahead, behind)


@pytest.mark.parametrize(
    ("agrees", "texts"),
    [
        (True, ["Yes, please", "ага", "ну да", "ok", "👍"]),
        (False, ["no", "Нет, не вскрывал", "да нет", "of course not", "I haven't"]),
        (None, ["no idea", "не работает", "давайте скидку", "November", "I have a question", "+79165550123"]),
    ],
)
def test_yes_and_no(agrees, texts):
    assert {text: read_mentions(text).agrees for text in texts} == dict.fromkeys(texts, agrees)


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("the second one", (2,)),
        ("сравните первую и третью", (1, 3)),
        ("последний", (-1,)),
        ("2", (2,)),
        ("wait a second", ()),
        ("last week", ()),
        ("второй раз пишу", ()),
    ],
)
def test_ordinals(text, places):
    assert read_mentions(text).ordinals == places


PIECES = "1 000 ٣ 9999999999999999999999 , . $ % к тысяч half a and order # @ дня назад x пол hundred - ² \n"


@given(st.text() | st.lists(st.sampled_from([*PIECES.split(" "), " ", " "])).map("".join))
def test_whatever_is_read_survives_storage(text):
    mentions = read_mentions(text)
    assert Mentions.model_validate_json(mentions.model_dump_json()) == mentions
