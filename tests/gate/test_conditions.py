from datetime import date

import pytest

from routing.rulebook.conditions import gaps_and_overlaps
from tests.gate.dialogue import Dialogue, edited, order, shop_book

ROWS = shop_book().condition_tables["returns"].rows


@pytest.mark.parametrize(
    ("language", "text", "verdict"),
    [
        ("en", "can I return opened headphones received 14 days ago?", "Yes"),
        ("en", "got a kettle 30 days ago and haven't opened it", "Yes"),
        ("en", "opened headphones, came 15 days ago, changed my mind", "No"),
        ("ru", "получил чайник три недели назад, не вскрывал", "Да"),
        ("ru", "вчера получил бритву, вскрыл, не понравилась", "К сожалению, нет"),
    ],
)
def test_a_verdict_on_the_customers_word_says_so(language, text, verdict):
    reply = Dialogue(language=language).say(text, "return_policy")

    assert reply.text.startswith(verdict)
    assert {"en": "going by what you've told me", "ru": "по вашим словам"}[language] in reply.text


def test_only_what_is_missing_is_asked():
    dialogue = Dialogue()

    asked = dialogue.say("can I return an opened shaver received 10 days ago?", "return_policy")

    assert asked.choices == ("It's faulty", "It's fine")
    assert dialogue.say("no", "smalltalk").text.startswith("No")


def test_a_general_question_gets_the_policy_and_an_offer_to_check():
    dialogue = Dialogue()

    assert dialogue.say("what are your return rules", "return_policy").choices == ("Check my case",)
    assert "How many days" in dialogue.say("Check my case").text
    assert "opened" in dialogue.say("25").text
    assert dialogue.say("Still sealed").text.startswith("Yes")


def test_the_verified_order_outweighs_the_customers_word():
    found = order(stage="delivered", delivered_on=date(2030, 1, 5), categories=("electronics",))
    text = "order 7001 kim@example.com came yesterday, unopened, changed my mind"

    assert Dialogue().say(text, "return_policy", found=found).text.startswith("No")


def test_an_uncovered_case_goes_to_a_person():
    book = edited(shop_book(), "condition_tables", "returns", rows=ROWS[:1])

    assert Dialogue(book).say("opened, got it 3 days ago", "return_policy").reason == "no_answer"


def test_gaps_and_overlaps_are_found():
    table = shop_book().condition_tables["returns"]
    widened = ROWS[0].model_copy(update={"when": {"opened": "no", "days": "1-31"}})

    whole = gaps_and_overlaps(shop_book(), table)
    broken = gaps_and_overlaps(shop_book(), table.model_copy(update={"rows": (widened, *ROWS[1:])}))

    assert (whole.gaps, whole.overlaps) == ([], [])
    assert {(gap["opened"], gap["days"]) for gap in broken.gaps} == {("no", "0")}
    assert broken.overlaps == [(1, 7), (1, 8)]
