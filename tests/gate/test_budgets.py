import pytest

from routing.tools.types import Found
from tests.gate.dialogue import Dialogue, guess, product

SHOWN = Found(products=(product("Alto", 7000), product("Brio", 9000)))


def budget(reply):
    return next((lookup.budget for lookup in reply.lookups if hasattr(lookup, "budget")), None)


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("у меня есть 5000", 5000),
        ("от 3 до 6 тысяч", 6000),
        ("between 3 and 6k", 6000),
        ("I can spend about 4000", 4000),
    ],
)
def test_a_budget_holds_in_the_question_or_after_it(text, amount):
    dialogue = Dialogue()

    assert budget(dialogue.say(f"headphones, {text}", "product_question", found=SHOWN)) == amount
    assert budget(guess(dialogue, text, "payment_methods", found=SHOWN)) == amount


@pytest.mark.parametrize("text", ["would you take 3000", "is it still 7000?", "40 units at 300 each"])
def test_a_price_offered_or_checked_is_no_budget(text):
    dialogue = Dialogue()
    dialogue.say("headphones", "product_question", found=SHOWN)

    assert budget(dialogue.say(text, "product_question", found=SHOWN)) is None
