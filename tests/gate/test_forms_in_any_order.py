"""Customers answer an intake's questions when it suits them, and go on talking after the ticket."""

import pytest

from tests.gate.dialogue import Dialogue, guess, order


def damaged(*messages):
    dialogue = Dialogue()
    dialogue.say("the lamp came dented", "item_problem")
    return dialogue, [dialogue.say(text) for text in messages]


def test_a_photo_alone_does_not_hold_up_the_ticket_and_may_follow_it():
    dialogue, (filed,) = damaged("7001 kim@example.com, I want a replacement")

    assert filed.ticket
    assert filed.text.endswith("attach a photo of what arrived?")
    assert "request 41" in dialogue.say("no photos till tonight", "order_status").text


def test_an_answer_goes_to_the_question_that_it_is_about():
    _, replies = damaged("I lost the number", "I have no picture")

    assert replies[-1].state.pending.question == "remedy"


def test_a_contact_alone_gets_one_request_for_the_number():
    _, replies = damaged("kim@example.com", "7001")

    assert replies[0].text == "What's the order number? It's in your confirmation."
    assert replies[1].state.pending.answers == {"order": "7001"}


def test_a_refund_named_politely_before_it_was_offered_is_the_remedy():
    dialogue, _ = damaged("7001 kim@example.com")

    reply = dialogue.say("no pictures, I would prefer a refund", "refund_demand")

    assert (reply.ticket.answers["Remedy wanted"], reply.handoff) == ("Refund it", None)


def test_taking_leave_files_the_request():
    assert damaged("7001 kim@example.com", "that's all, bye")[1][-1].ticket


@pytest.mark.parametrize(("where", "is_filed"), [("5 Mill Lane", True), ("my new flat", False)])
def test_an_address_in_the_request_is_not_asked_for(where, is_filed):
    reply = Dialogue().say(f"send order 7001 to {where}, kim@example.com", "change_address")

    assert bool(reply.ticket) is is_filed


def test_a_signed_in_customers_only_order_needs_no_number_and_the_number_is_no_address():
    dialogue = Dialogue(customer={"sub": "c1"})

    assert (
        dialogue.say("redirect it", "change_address", found=order()).state.pending.question == "new_delivery"
    )
    assert not dialogue.say("7001", found=order()).ticket
    assert "for order 7001" in dialogue.say("to the office", found=order()).text


@pytest.mark.parametrize("text", ["7001 kim@example.com, when am I paid back?", "when am I paid back?"])
def test_a_question_in_mid_form_is_answered_and_not_filed_as_an_answer(text):
    dialogue = Dialogue()
    dialogue.say("cancel my order", "cancel_order")

    reply = guess(dialogue, text, "payment_methods", asked_of_last=("RETURN_MONEY",))

    assert "within 10 days" in reply.text
    assert bool(reply.ticket) is text.startswith("7001")


def test_a_form_begun_on_a_guess_is_dropped_when_the_customer_ignores_it():
    dialogue = Dialogue()
    guess(dialogue, "noise cancelling", "cancel_order")

    assert dialogue.say("what is the warranty?", "warranty").state.pending is None


def test_remarks_after_a_ticket_make_no_second_one_and_call_no_person():
    dialogue = Dialogue()
    for text in ("cancel my order", "I lost the number", "kim@example.com"):
        dialogue.say(text, "cancel_order")

    replies = [guess(dialogue, text, "product_question") for text in ("order 7001", "it is 7001, the lamp")]

    assert [("41" in reply.text, reply.ticket, reply.handoff) for reply in replies] == [
        (True, None, None)
    ] * 2


def test_when_the_ticket_is_answered_can_be_asked_after_another_subject():
    dialogue = Dialogue()
    dialogue.say("cancel order 7001, kim@example.com", "cancel_order")
    dialogue.say("what is the warranty?", "warranty")

    assert "request 41" in guess(dialogue, "when will you reply?", "contacts_hours").text


def test_not_finding_the_number_is_no_question_about_the_order():
    dialogue, _ = damaged()

    assert "no number to hand" in dialogue.say("the order number escapes me", "order_status").text


def test_asking_whether_it_can_be_done_does_not_file_it_for_the_only_order():
    assert (
        not Dialogue(customer={"sub": "c1"})
        .say("can orders be cancelled?", "cancel_order", found=order())
        .ticket
    )


def test_the_tickets_number_can_be_asked_for():
    dialogue = Dialogue()
    dialogue.say("cancel order 7001, kim@example.com", "cancel_order")

    assert "request 41" in dialogue.say("is there a case number?", "contacts_hours").text
