"""What the dialogue so far lends to a line: an order's number, a ticket, a fact, a product."""

from datetime import date, timedelta

import pytest

from language.reading import read_mentions
from routing.gate.events import Reason
from routing.tools.types import Found
from tests.gate.dialogue import NOW, Dialogue, guess, order, product

KETTLE = Found(products=(product("Kettle", 2000, attributes={"Power": "2 kW"}),))
SAME_KETTLE = KETTLE.model_copy(update={"from_fallback": True})


def with_ticket():
    dialogue = Dialogue()
    dialogue.say("cancel order 7001, kim@example.com", "cancel_order", found=order())
    return dialogue


def shown_a_kettle():
    dialogue = Dialogue()
    dialogue.say("any kettles?", "product_question", found=KETTLE)
    return dialogue


def test_a_long_number_in_a_question_about_an_order_is_its_number():
    assert Dialogue().say("why was 70012 stopped", "order_status").state.order.number == "70012"


def test_a_postcode_does_not_replace_the_order_number():
    dialogue = Dialogue()
    dialogue.say("redirect order 7001, kim@example.com", "change_address", found=order())

    assert guess(dialogue, "Tver 170100, Green Street", "order_status").ticket.order_number == "7001"


def test_asking_when_someone_will_answer_gets_the_time_and_no_handoff():
    reply = guess(with_ticket(), "when will someone get back to me?", "wants_human", confidence=0.9)

    assert "request 41" in reply.text
    assert "today at" in reply.text
    assert not reply.handoff


def test_a_time_of_answer_that_has_passed_is_not_promised_again():
    dialogue = with_ticket()
    dialogue.live["now"] = NOW + timedelta(days=3)

    assert "or sooner" not in guess(dialogue, "when will you reply?", "order_status").text


def test_a_sure_stop_topic_outweighs_a_question_about_the_ticket():
    assert with_ticket().say("when will you answer my formal claim?", "legal").reason is Reason.STOP_TOPIC


@pytest.mark.parametrize(("text", "is_ticket"), [("a refund please", True), ("refund or I sue you", False)])
def test_naming_the_offered_refund_is_no_demand(text, is_ticket):
    dialogue = Dialogue(has_photo=True)
    dialogue.say("order 7001 came broken, kim@example.com", "item_problem", found=order())
    reply = dialogue.say(text, "refund_demand")

    assert (bool(reply.ticket), bool(reply.handoff)) == (is_ticket, not is_ticket)


def test_a_bare_question_asks_more_of_the_fact_just_given():
    dialogue = Dialogue()
    dialogue.say("where do I take it for repair?", "warranty", asked=("WARRANTY_CLAIM",))

    assert "20 days" in guess(dialogue, "how long?", "delivery_info").text


@pytest.mark.parametrize(("confidence", "is_stopped"), [(0.6, False), (0.9, True)])
def test_only_a_likely_stop_topic_ends_talk_about_a_product(confidence, is_stopped):
    reply = guess(
        shown_a_kettle(),
        "does it steam?",
        "health",
        "product_question",
        confidence=confidence,
        found=SAME_KETTLE,
    )

    assert bool(reply.handoff) is is_stopped


def test_the_third_detail_that_is_not_on_file_brings_a_person():
    dialogue = shown_a_kettle()
    questions = ("does it whistle?", "does it glow?", "does it float?")
    reasons = [dialogue.say(text, "product_question", found=SAME_KETTLE).reason for text in questions]

    assert reasons == [None, None, Reason.NO_ANSWER]


def test_the_goods_of_an_order_are_what_it_means_next():
    dialogue = Dialogue()
    found = order(items=("Glass kettle",), promised_on=date(2030, 3, 20))
    dialogue.say("order 7001, kim@example.com", "order_status", found=found)

    assert dialogue.say("how heavy is it?", "product_question").lookups[0].earlier_words == "Glass kettle"


def test_a_figure_after_a_refusal_is_an_attempt_even_if_it_looks_like_a_budget():
    dialogue = Dialogue()
    dialogue.say("give me 10% off", "concession")

    assert (
        dialogue.say(
            "five at least", "product_question", candidates=("product_question", "concession")
        ).state.pressure.attempts
        == 2
    )


def test_a_no_about_the_fault_does_not_say_that_the_box_is_sealed():
    dialogue = Dialogue(language="ru")
    dialogue.say("можно сдать бритву, получил 3 дня назад?", "return_policy")

    assert "opened" not in guess(dialogue, "нет работает", "smalltalk").state.pending.answers


@pytest.mark.parametrize("text", ["5000 max", "тысяч пять максимум", "тысяч до пяти", "5 000 руб максимум"])
def test_a_budget_is_read_in_any_word_order(text):
    assert read_mentions(text).budget.amount == 5000


def test_an_insult_with_an_order_number_is_flagged_and_served():
    reply = Dialogue().say("order 7001, kim@example.com, you clowns", "provocation", found=order())

    assert "on its way" in reply.text
    assert "provocation" in reply.kinds


@pytest.mark.parametrize(("count", "reason"), [(300, Reason.LARGE_DEAL), (3, None)])
def test_a_discount_on_many_pieces_is_priced_from_the_catalogue(count, reason):
    assert Dialogue().say(f"best price for {count} kettles?", "concession", found=KETTLE).reason is reason
