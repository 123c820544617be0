from datetime import date

from tests.gate.dialogue import Dialogue, order


def cancelling():
    dialogue = Dialogue()
    dialogue.say("cancel my order", "cancel_order")
    return dialogue


def test_a_change_of_subject_is_answered_and_the_request_comes_back():
    dialogue = cancelling()

    detour = dialogue.say("what is the warranty?", "warranty")
    ticket = dialogue.say("7001 kim@example.com").ticket

    assert "12-month" in detour.text
    assert "back to your request" in detour.text
    assert (ticket.topic, ticket.request, ticket.order_number) == ("cancel_order", "cancel my order", "7001")


def test_a_second_change_of_subject_files_the_request_as_it_is():
    dialogue = cancelling()
    dialogue.say("what is the warranty?", "warranty")

    assert dialogue.say("how can I pay?", "payment_methods").ticket.topic == "cancel_order"


def test_a_request_waits_while_another_question_is_open():
    dialogue = cancelling()
    dialogue.say("can I return a kettle that came 20 days ago?", "return_policy")

    reply = dialogue.say("Still sealed")

    assert reply.text.startswith("Yes")
    assert reply.state.pending.topic == "cancel_order"


def test_a_request_taken_back_makes_no_ticket():
    reply = cancelling().say("oh, never mind", "smalltalk")

    assert (reply.ticket, reply.state.pending) == (None, None)


def test_a_request_that_replaces_the_first_leaves_nothing_of_it():
    state = cancelling().say("could you change the address instead?", "change_address").state

    assert (state.pending.topic, state.parked) == ("change_address", None)


def test_a_moment_is_not_an_answer():
    assert cancelling().say("ok, one sec", "smalltalk").state.pending.answers == {}


def test_with_no_order_number_a_contact_is_asked_for_once():
    dialogue = cancelling()

    assert "e-mail" in dialogue.say("I have no number").text
    assert dialogue.say("Skip").ticket


def test_asking_for_a_person_is_never_taken_for_an_answer():
    reply = cancelling().say("get me a human", "wants_human", settled=False, confidence=0.85)

    assert reply.reason == "stop_topic"


def test_one_mistyped_contact_is_one_wrong_try():
    dialogue = Dialogue()
    dialogue.say("order 7001 kim@example.com came cracked", "item_problem")
    dialogue.say("Skip")

    assert dialogue.say("Skip").state.order.misses == 1


def test_a_statement_answers_a_free_question_whatever_triage_makes_of_it():
    dialogue = Dialogue()
    dialogue.say("change the address on order 7001 kim@example.com", "change_address")

    reply = dialogue.say("Saturday at 11, at the shop across the road from my house", "contacts_hours")

    assert (reply.topics, reply.ticket.topic) == (("change_address",), "change_address")


def test_no_photo_is_asked_of_an_order_that_is_overdue():
    dialogue = Dialogue()
    dialogue.say("my parcel is missing", "item_problem")

    reply = dialogue.say("7001 kim@example.com", found=order(promised_on=date(2030, 3, 1)))

    assert (reply.ticket.topic, reply.state.pending) == ("order_status", None)
