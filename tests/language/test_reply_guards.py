import pytest

from language.contacts import find_contacts
from language.numbers import has_figure

COURTESY = [
    "I'm sorry for the loss of your loved one. No one should face that alone.",
    "First of all, thank you. Someone will look at it. Come back any time!",
    "Let me double-check that for you.",
    "Сочувствую вам и вашей семье. Хорошего дня, т.е. всего доброго!",
    "Спасибо, что выбрали нас для всей семьи. Стоит уточнить детали.",
]


@pytest.mark.parametrize(
    "text",
    [
        "5", "٣", "½", "⑤", "五", "XIV", "one day", "twenty-five", "fif\u200bteen", "half price", "a dozen",
        "on the third", "a couple of days", "пяти", "двухнедельный", "полцены", "полторы", "вдвое", "сотня",
        "до пятнадцатого", "дeсять", "на треть",
    ],
)  # fmt: skip
def test_any_figure_is_noticed(text):
    assert has_figure(text)


@pytest.mark.parametrize(
    "contact",
    [
        "help@example.com", "help [at] example [dot] com", "help at example dot com", "help＠example．com",
        "help собака example точка ru", "example.com/help", "example . com", "пример.рф", "t.me/example",
        "@example_help", "https://example", "1-800-555-SAFE", "800-FLOWERS", "+7 (916) 555-01-23", "555 0123",
    ],
)  # fmt: skip
def test_any_contact_is_noticed(contact):
    assert find_contacts(f"Try {contact} today")


@pytest.mark.parametrize("text", COURTESY)
def test_courtesy_holds_neither(text):
    assert not has_figure(text)
    assert find_contacts(text) == []
