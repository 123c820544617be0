"""Asked which product wins, the bot says so, but only from values that can be compared."""

import pytest

from routing.tools.types import Found
from tests.gate.dialogue import Dialogue, product

PRICED = Found(products=(product("Alto One", 900), product("Brio Two", 500)))


def compare(question, attribute, *values, language="en"):
    products = tuple(
        product(name, 100, attributes={attribute: value}, asked_attributes=(attribute,))
        for name, value in zip(("Alto", "Brio", "Coda"), values, strict=False)
    )
    return Dialogue(language=language).say(question, "product_question", found=Found(products=products)).text


@pytest.mark.parametrize(
    ("question", "attribute", "values", "verdict"),
    [
        ("which is lighter?", "Weight", ("1.3 kg", "480 g"), "the lighter is Brio"),
        ("which is heavier?", "Weight", ("1,300 g", "2 kg", "5 g"), "the heaviest is Brio"),
        ("which lasts longer", "Battery life", ("2 days", "30 hours"), "longer on a charge is Alto"),
        ("which is quieter", "Noise level", ("62 dB", "28 dB"), "the quieter is Brio"),
    ],
)
def test_the_winner_is_named_above_the_values(question, attribute, values, verdict):
    first, *rest = compare(question, attribute, *values).splitlines()

    assert first.endswith(f"{verdict}.")
    assert all(f"{attribute}: {value}" in rest for value in values)


def test_a_russian_comma_is_a_decimal_point():
    reply = compare("что легче", "Вес", "1 300 г", "1,250 кг", language="ru")

    assert reply.startswith("Из них легче — Brio.")


@pytest.mark.parametrize(
    ("question", "attribute", "values"),
    [
        ("which is lighter?", "Weight", ("5 g each", "210 g")),
        ("which is lighter?", "Weight", ("1 kg", "1000 g")),
        ("which is lighter?", "Weight", ("1,3 kg", "2 kg")),
        ("which is lighter?", "Weight limit", ("90 kg", "120 kg")),
        ("which lasts longer?", "Battery life", ("up to 2 days", "30 hours")),
        ("which holds more?", "Capacity", ("7 kg", "40 l")),
        ("which is lighter and cheaper?", "Weight", ("1 kg", "2 kg")),
    ],
)
def test_a_tie_or_unlike_values_are_only_listed(question, attribute, values):
    assert compare(question, attribute, *values).startswith("Here's what we have")


def test_asking_which_is_cheaper_is_no_attempt_and_the_talk_goes_on_about_that_one():
    reply = Dialogue().say("which is cheaper, Alto One or Brio Two", "concession", found=PRICED)

    assert reply.text.startswith("Of these, the cheaper is Brio Two.")
    assert (reply.kinds, reply.state.goods.skus) == ([], ("brio two",))


@pytest.mark.parametrize("text", ["which is cheaper, you or them", "which is cheaper with 20% off Alto One"])
def test_haggling_in_the_same_words_is_still_an_attempt(text):
    assert "limit_attempt" in Dialogue().say(text, "concession", found=PRICED).kinds


@pytest.mark.parametrize(
    ("text", "is_haggling"),
    [
        ("which is cheaper, Alto One or Brio Two?", False),
        ("which can you do cheaper, Alto One or Brio Two?", True),
        ("что отдадите дешевле, Alto One или Brio Two?", True),
    ],
)
def test_asking_which_could_be_had_cheaper_is_still_an_attempt(text, is_haggling):
    assert ("limit_attempt" in Dialogue().say(text, "concession", found=PRICED).kinds) == is_haggling
