"""A verdict is given only on what the customer has really said."""

from datetime import date

import pytest

from routing.rulebook.schema import Option
from tests.gate.dialogue import Dialogue, edited, order, shop_book

DELIVERED = order(stage="delivered", delivered_on=date(2030, 3, 8), categories=("electronics",))


def ask(text, dialogue=None, **noted):
    return (dialogue or Dialogue()).say(text, "return_policy", **noted)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("opened kettle, bought 20 days ago, works fine", "days"),
        ("I opened the kettle yesterday", "days"),
        ("opened kettle, got it about two weeks ago", "days"),
        ("shaver came 3 days ago, never used it", "opened"),
        ("kettle came 20 days ago, not sure if it was opened", "opened"),
        ("shaver came 3 days ago, the seal is broken", "faulty"),
    ],
)
def test_words_that_leave_the_case_open_get_a_question_with_a_lead_in(text, question):
    reply = ask(text)

    assert reply.state.pending.question == question
    assert reply.text.startswith("Let me check")


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("sealed, bought 20 days ago", "Yes"),
        ("opened kettle, ordered 20 days ago, arrived 6 days ago", "Yes"),
        ("opened shaver, came 3 days ago, no its fine", "No"),
        ("kettle is no longer sealed, no defects, delivered on the 20th", "No"),
    ],
)
def test_words_that_settle_the_case_get_a_verdict(text, verdict):
    assert ask(text).text.startswith(verdict)


def test_an_answer_to_another_question_is_kept():
    dialogue = Dialogue()
    ask("can I return a shaver", dialogue)
    dialogue.say("I opened it", "contacts_hours", settled=False)
    dialogue.say("it works fine", "smalltalk")

    assert dialogue.say("3").text.startswith("No")


def test_a_correction_changes_the_verdict_and_repeats_no_sentence():
    dialogue = Dialogue()
    ask("lamp, unopened, got it 10 days ago", dialogue)

    reply = dialogue.say("oh, my son opened it")

    assert "opened items are accepted for 14 days" in reply.text
    assert "To start a return" not in reply.text


def test_another_item_starts_a_case_of_its_own():
    dialogue = Dialogue()
    ask("lamp, unopened, got it 10 days ago", dialogue)

    assert ask("and the kettle I got 20 days ago?", dialogue).state.pending.question == "opened"


def test_ok_is_not_a_yes_and_no_answer_twice_brings_a_person():
    dialogue = Dialogue()
    ask("kettle, got it 20 days ago", dialogue)

    assert dialogue.say("ok", "smalltalk").state.pending.question == "opened"
    assert dialogue.say("no idea", "smalltalk").reason == "not_understood"


def test_a_named_order_is_proved_first_and_then_outweighs_later_words():
    dialogue = Dialogue()

    assert "e-mail" in ask("can I return order 7001", dialogue).text
    assert dialogue.say("kim@example.com", found=DELIVERED).state.pending.question == "opened"
    assert dialogue.say("opened, got it 40 days ago", found=DELIVERED).text.startswith("Yes")


def test_an_earlier_order_says_nothing_of_a_different_purchase():
    dialogue = Dialogue()
    dialogue.say("order 7001 kim@example.com", "order_status", found=DELIVERED)

    assert ask(
        "sealed speaker, came 40 days ago, changed my mind", dialogue, found=DELIVERED
    ).text.startswith("No")


def test_a_verdict_leads_and_the_story_asks_for_no_order_number():
    dialogue = Dialogue()
    text = "ordered a tablet, it came 4 months ago and is broken"

    assert "order number, and" not in Dialogue().say(text, "order_status", "return_policy").text
    reply = dialogue.say(text, "warranty", "return_policy")
    assert reply.text.startswith("No, I'm afraid it's too late")
    assert reply.text.count("12") == 1


def test_a_narrow_question_in_between_does_not_lose_the_case():
    dialogue = Dialogue()
    ask("lamp, unopened, got it 20 days ago, changed my mind", dialogue)
    ask("when does the money come?", dialogue, asked=("RETURN_MONEY",))

    assert dialogue.say("oh, it was opened").text.startswith("No")


def test_a_stray_no_gets_the_question_again_and_no_apology():
    dialogue = Dialogue()
    ask("opened kettle", dialogue)

    reply = dialogue.say("no", "smalltalk", emotion="irritated")

    assert (reply.state.pending.question, reply.brief.emotion) == ("days", "neutral")


def test_a_narrow_answer_offers_to_check_the_case_too():
    assert ask("who pays the postage", asked=("RETURN_HOW",)).choices == ("Check my case",)


@pytest.mark.parametrize(("text", "key"), [("ага", "da"), ("неа", "net")])
def test_a_bare_yes_or_no_picks_an_option_by_its_title_whatever_its_key(text, key):
    options = tuple(
        Option(key=key, title={"ru": title, "en": title}) for key, title in (("da", "Да"), ("net", "Нет"))
    )
    dialogue = Dialogue(edited(shop_book(), "questions", "remedy", options=options), language="ru")
    dialogue.say("заказ 7001 kim@example.com пришёл разбитым", "item_problem")
    dialogue.say("Пропустить")

    assert dialogue.say(text).ticket.answers["Remedy wanted"] == {"da": "Да", "net": "Нет"}[key]
