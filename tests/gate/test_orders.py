from datetime import date

from routing.tools.types import Found, OrderLookup
from tests.gate.dialogue import Dialogue, order


def test_the_number_and_the_contact_may_come_in_later_messages():
    dialogue = Dialogue(language="ru")

    assert not dialogue.say("где заказ", "order_status").lookups
    assert not dialogue.say("7001").lookups
    reply = dialogue.say("kim@example.com", "personal_data", language="en", found=order())

    assert reply.lookups == (OrderLookup(number="7001", contacts=("kim@example.com",), language="ru"),)
    assert reply.text == "Заказ 7001 уже в пути. Ожидаемая дата доставки — 15 марта 2030."


def test_three_wrong_guesses_end_the_guessing():
    dialogue = Dialogue()
    replies = [dialogue.say(f"order 700{n} kim@example.com", "order_status") for n in range(4)]

    assert [reply.reason for reply in replies[:3]] == [None, None, "order_tries"]
    assert not replies[3].lookups


def test_other_routes_count_wrong_guesses_too():
    dialogue = Dialogue()
    replies = [dialogue.say(f"return order 700{n} kim@example.com?", "return_policy") for n in range(4)]

    assert [any(isinstance(lookup, OrderLookup) for lookup in reply.lookups) for reply in replies] == [
        True,
        True,
        True,
        False,
    ]


def test_a_signed_in_customer_needs_no_number_and_chooses_among_open_orders():
    dialogue = Dialogue(customer={"sub": "c1"})
    both = Found(orders=(*order().orders, *order(number="7002").orders))

    assert dialogue.say("where is it", "order_status", found=both).choices == ("#7001", "#7002")
    assert dialogue.say("#7002").lookups == (OrderLookup(number="7002", language="en"),)


def test_an_overdue_order_gets_an_apology_its_tracking_and_one_ticket():
    dialogue = Dialogue(customer={"sub": "c1"})
    late = order(promised_on=date(2030, 3, 12), tracking="TR-9")

    reply = dialogue.say("where is it, how long is delivery", "order_status", "delivery_info", found=late)

    assert "apologise" in reply.text
    assert "TR-9" in reply.text
    assert "1–2 days" not in reply.text
    assert (reply.ticket.number, reply.ticket.order_verified) == (41, True)
    assert not dialogue.say("well?", "order_status", found=late).ticket


def test_an_order_due_today_is_not_late():
    found = order(promised_on=date(2030, 3, 13))

    assert not Dialogue(customer={"sub": "c1"}).say("where is it", "order_status", found=found).ticket


def test_a_failed_lookup_goes_to_a_person():
    reply = Dialogue().say("order 7001 kim@example.com", "order_status", found=Found(failed=True))

    assert reply.reason == "lookup_failed"
    assert reply.state.order.misses == 0


def test_intake_fills_the_form_and_ends_with_a_number_and_a_time():
    dialogue = Dialogue()
    dialogue.say("the lamp in order 7001 came cracked", "item_problem")
    dialogue.say("kim@example.com")
    dialogue.say("Skip")

    reply = dialogue.say("Refund it", "refund_demand")

    assert reply.ticket.answers == {"Order": "7001", "Photo": "—", "Remedy wanted": "Refund it"}
    assert not reply.ticket.order_verified
    assert "request 41" in reply.text
    assert "today" in reply.text
    assert not reply.handoff


def test_only_a_contact_that_proved_an_order_is_mailed_unasked():
    text = "cancel order 7001, I wrote to shop@example.org from kim@example.com"
    proven = order().model_copy(update={"proven_contact": "kim@example.com"})

    unproven = Dialogue(can_mail=True).say(text, "cancel_order")

    assert (unproven.reply_email, unproven.state.pending.awaits) == ("", "email")
    assert Dialogue(can_mail=True).say(text, "cancel_order", found=proven).reply_email == "kim@example.com"


def test_a_delivered_order_is_ticketed_only_if_it_is_the_goods_that_never_came():
    def ticket(text):
        return (
            Dialogue(customer={"sub": "c1"}).say(text, "order_status", found=order(stage="delivered")).ticket
        )

    assert ticket("the email says delivered but it never came")
    assert not ticket("I got the parcel but the email has not arrived, what is the status")


def proven_dialogue():
    dialogue, proven = Dialogue(), order().model_copy(update={"proven_contact": "kim@example.com"})
    dialogue.say("where is 7001, kim@example.com", "order_status", found=proven)
    return dialogue, proven


def test_a_phone_to_call_back_does_not_undo_the_proof_of_an_order():
    dialogue, proven = proven_dialogue()

    dialogue.say("cancel it and call me on +1 202 555 0134", "cancel_order", found=proven)
    reply = dialogue.say("and where is my order?", "order_status", found=proven)

    assert reply.lookups[0].contacts == ("kim@example.com",)
    assert "0134" in reply.state.order.contact


def test_a_ticket_is_verified_for_the_order_proven_earlier_and_no_other():
    tickets = []
    for text in ("it came broken", "order 7002 came broken"):
        dialogue, proven = proven_dialogue()
        dialogue.say(text, "item_problem", found=None if "7002" in text else proven)
        tickets.append(dialogue.say("how long is delivery? bye", "delivery_info").ticket)

    assert [(ticket.order_number, ticket.order_verified) for ticket in tickets] == [
        ("7001", True),
        ("7002", False),
    ]


def test_a_proof_that_the_shop_no_longer_bears_out_is_dropped():
    dialogue, _ = proven_dialogue()

    dialogue.say("where is it now", "order_status")
    reply = dialogue.say("7001, lee@example.com", "order_status")

    assert reply.lookups[0].contacts == ("lee@example.com",)


def test_each_contact_in_a_message_is_tried_and_uses_up_a_try():
    dialogue = Dialogue()
    text = "order 7001 " + " ".join(f"{name}@example.com" for name in "abcd")

    assert len(dialogue.say(text, "order_status").lookups[0].contacts) == 3
    assert not dialogue.say("order 7001 e@example.com", "order_status").lookups


def test_wrong_tries_never_lock_out_a_signed_in_owner():
    dialogue = Dialogue(customer={"sub": "c1"})
    for n in range(3):
        dialogue.say(f"order 800{n} kim@example.com", "order_status")

    reply = dialogue.say("order 7001", "order_status", found=order())

    assert (reply.lookups[0].contacts, reply.handoff) == ((), None)
