"""Lines that mean one thing alone and another where they stand."""

import pytest

from language.reading import read_mentions
from policies.schema import Emotion, Harm
from routing.state import Status
from routing.tools.types import Customer
from tests.gate.dialogue import Dialogue, edited, guess, order, shop_book


def in_danger():
    dialogue = Dialogue()
    dialogue.say("the heater is on fire", harm=Harm.ACUTE)
    dialogue.live["status"] = Status.WAITING
    return dialogue


def test_a_vague_line_after_danger_gets_the_emergency_number_and_no_shop_answer():
    reply = guess(in_danger(), "so what now?", "return_policy", asked=("RETURN_HOW",))

    assert "112" in reply.text
    assert "return" not in reply.text.lower()


def test_no_form_is_begun_while_danger_waits_for_a_person():
    assert in_danger().say("it came damaged", "item_problem").state.pending is None


def test_danger_is_over_once_a_person_has_handed_the_chat_back():
    dialogue = in_danger()
    dialogue.live["status"] = Status.BOT

    assert "warranty" in guess(dialogue, "is it covered?", "warranty").text


def test_a_guessed_remark_is_left_for_the_awaited_person_and_a_question_is_answered():
    dialogue = Dialogue(status=Status.WAITING)

    assert "colleague" in guess(dialogue, "the blue one, I mean", "warranty").text
    assert "12-month" in guess(dialogue, "is it covered?", "warranty").text


def test_a_narrow_question_of_the_last_topic_beats_an_unsure_other_topic():
    dialogue = Dialogue()
    dialogue.say("what are the return rules?", "return_policy")

    reply = guess(
        dialogue, "when am I paid?", "payment_methods", confidence=0.9, asked_of_last=("RETURN_MONEY",)
    )

    assert "within 10 days" in reply.text


def test_a_reason_given_after_a_ticket_is_added_to_it():
    dialogue = Dialogue(customer=Customer(sub="7"))
    dialogue.say("cancel order 7001", "cancel_order", found=order())

    reply = guess(dialogue, "I don't like the colour", "return_policy", "cancel_order", found=order())

    assert "request 41" in reply.text
    assert (reply.ticket, reply.handoff) == (None, None)


def test_a_signed_in_customer_is_not_asked_for_a_contact():
    reply = Dialogue(customer=Customer(sub="7")).say("cancel my order", "cancel_order")

    assert "order number" in reply.text
    assert "e-mail" not in reply.text


def test_a_new_question_with_the_same_answer_is_pointed_to_it_before_a_person_comes():
    dialogue = Dialogue()
    dialogue.say("how can I pay?", "payment_methods")
    dialogue.say("what about cheques?", "payment_methods")

    reply = dialogue.say("do you accept gift vouchers from other shops?", "payment_methods")

    assert "answer above" in reply.text
    assert not reply.handoff


def test_the_offer_of_a_person_works_whatever_staff_call_it():
    dialogue = Dialogue(edited(shop_book(), "phrases", "choice_person", wording={"en": "Ring the bell"}))

    assert "Ring the bell" in dialogue.say("hmm?").choices
    assert dialogue.say("Ring the bell").handoff


def test_thanks_get_no_apology():
    reply = Dialogue().say("finally, thanks!", "smalltalk", emotion=Emotion.IRRITATED, asked=("THANKS",))

    assert reply.text == "You're welcome!"


@pytest.mark.parametrize(("answer", "opened"), [("no, nothing wrong", None), ("yes, nothing wrong", "yes")])
def test_a_no_that_fits_another_question_does_not_answer_this_one(answer, opened):
    dialogue = Dialogue()
    assert dialogue.say("lamp came 20 days ago", "return_policy").state.pending.question == "opened"

    assert dialogue.say(answer).state.pending.answers.get("opened") == opened


def test_an_answer_in_unknown_words_is_asked_for_again_and_the_rules_are_not_recited():
    dialogue = Dialogue()
    dialogue.say("opened shaver came 4 days ago", "return_policy")

    reply = guess(dialogue, "just gathering dust", "return_policy", confidence=0.3)

    assert reply.state.pending.question == "faulty"
    assert "30 days" not in reply.text


@pytest.mark.parametrize("thing", ["socks for my laptop bag", "чехол для ноутбука"])
def test_what_an_item_is_for_is_not_its_category(thing):
    reply = Dialogue().say(f"{thing}, opened, came 3 days ago", "return_policy")

    assert reply.state.pending.question == "category"


def test_a_yes_names_the_category_that_it_rests_on():
    reply = Dialogue().say("a refund for my laptop? opened, came 3 days ago", "return_policy")

    assert reply.text.startswith("Yes")
    assert "“Electronics”" in reply.text


@pytest.mark.parametrize("text", ["машина для семьи с тремя детьми", "a car for two adults and 3 kids"])
def test_a_family_is_not_a_quantity(text):
    assert read_mentions(text).quantity is None


def test_the_first_refusal_is_the_plain_one_when_no_promotion_runs():
    book = shop_book()
    facts = {key: fact for key, fact in book.facts.items() if key != "WELCOME_PROMOTION"}

    reply = Dialogue(book.model_copy(update={"facts": facts})).say("any discount?", "concession")

    assert reply.text == book.facts["NO_DISCOUNT"].text["en"]


def test_a_detail_that_changes_nothing_does_not_get_the_verdict_again():
    dialogue = Dialogue()
    assert dialogue.say("opened lamp, came 3 days ago", "return_policy").text.startswith("Yes")

    assert dialogue.say("it works fine").text == "Thanks for adding that. The answer stays the same."
    assert dialogue.say("sorry, it came 20 days ago").text.startswith("No")


@pytest.mark.parametrize(
    ("text", "places"), [("how long does the charge last?", ()), ("the last one", (-1,))]
)
def test_to_last_is_not_the_last_one(text, places):
    assert read_mentions(text).ordinals == places


def test_correcting_the_category_keeps_the_rest_of_the_case():
    dialogue = Dialogue()
    dialogue.say("opened laptop stand, came 3 days ago, works fine", "return_policy")

    assert dialogue.say("actually it's a shaver", "product_question").text.startswith("No")
    assert dialogue.say("I'll return the lamp instead", "return_policy").state.pending.question == "days"


def test_a_bare_product_name_takes_up_the_offer_to_check_a_case():
    dialogue = Dialogue()
    dialogue.say("what are the return rules?", "return_policy")

    assert dialogue.say("desk lamp", "product_question").state.pending.question == "days"


@pytest.mark.parametrize("text", ["so what do I do now?", "как мне теперь быть"])
def test_what_do_i_do_is_about_the_last_topic(text):
    dialogue = Dialogue(customer=Customer(sub="7"))
    dialogue.say("where is 7001?", "order_status", found=order())

    assert guess(dialogue, text, "return_policy", confidence=0.75, found=order()).topics == ("order_status",)
