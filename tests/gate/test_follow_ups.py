from datetime import date

import pytest

from routing.tools.types import Found
from tests.gate.dialogue import Dialogue, edited, order, product, shop_book


def guess(confidence, *candidates):
    return {"settled": False, "confidence": confidence, "candidates": candidates}


@pytest.mark.parametrize(
    ("text", "topic", "noted", "read_as"),
    [
        ("what about Tver", "off_topic", guess(0.7), "delivery_info"),
        ("в Тверь", "provocation", guess(0.6), "delivery_info"),
        ("ok, so how much?", "product_question", {}, "delivery_info"),
        ("what's the weather?", "off_topic", guess(0.4), "off_topic"),
        ("what about politics", "off_topic", {}, "off_topic"),
        ("and instalments?", "payment_methods", guess(0.75), "payment_methods"),
        ("and a human?", "wants_human", guess(0.55, "wants_human", "delivery_info"), "wants_human"),
    ],
)
def test_only_a_message_that_leans_on_the_last_one_keeps_its_topic(text, topic, noted, read_as):
    dialogue = Dialogue()
    dialogue.say("do you deliver", "delivery_info")

    assert dialogue.say(text, topic, **noted).topics == (read_as,)


def test_follow_ups_get_another_wording_then_a_pointer_then_a_person():
    dialogue = Dialogue()
    texts = ("do you deliver", "and to Tver?", "and to Omsk?", "and to Perm?", "and to Ufa?", "and to Tula?")

    replies = [dialogue.say(text, "delivery_info") for text in texts]

    assert len({reply.text for reply in replies}) == 6
    assert [reply.reason for reply in replies] == [*[None] * 5, "repeated"]


def test_a_fact_already_heard_is_left_out_of_a_wider_answer():
    dialogue = Dialogue(edited(shop_book(), "facts", "OPENING_HOURS", text={"en": "We never close."}))
    dialogue.say("when are you open", "contacts_hours", asked=("OPENING_HOURS",))
    dialogue.say("do you deliver", "delivery_info")

    assert dialogue.say("contacts", "contacts_hours").text.startswith("You can reach us")


@pytest.mark.parametrize(("due", "says"), [(15, "you should have it by 15 March"), (12, "request 41")])
def test_when_it_will_come_is_about_the_order_and_never_the_usual_lead_time(due, says):
    dialogue, found = Dialogue(), order(promised_on=date(2030, 3, due))
    dialogue.say("order 7001 kim@example.com", "order_status", found=found)

    reply = dialogue.say(
        "when will I get it", "delivery_info", found=found, candidates=("delivery_info", "order_status")
    )

    assert says in reply.text
    assert not reply.handoff


def test_a_disputed_delivery_gets_a_ticket():
    dialogue, found = Dialogue(), order(stage="delivered")
    dialogue.say("order 7001 kim@example.com", "order_status", found=found)

    assert dialogue.say("but I never got it", "order_status", found=found).ticket


def test_our_own_goods_are_never_off_topic():
    found = Found(products=(product("Ao", 900), product("Bo", 990)))

    reply = Dialogue().say(
        "ao vs bo", "off_topic", found=found, **guess(0.4, "off_topic", "product_question")
    )

    assert (reply.topics, reply.kinds) == (("product_question",), [])


def test_a_product_already_shown_gets_its_price_and_then_no_invented_answer():
    dialogue, shown = Dialogue(), (product("Ao", 900, attributes={"Weight": "1 kg"}),)
    dialogue.say("tell me about ao", "product_question", found=Found(products=shown))
    again = Found(products=shown, from_fallback=True)

    assert dialogue.say("is it in stock", "product_question", found=again).text == "Ao — ₽900, in stock"
    assert dialogue.say("does it sing", "product_question", found=again).choices == ("Talk to a person",)


def test_a_bare_figure_after_a_refusal_is_the_next_offer():
    dialogue = Dialogue()
    dialogue.say("give me 5%", "concession")

    assert "limit_attempt" in dialogue.say("and 5 more", "product_question", **guess(0.5)).kinds


def test_quantities_asked_in_parts_add_up():
    dialogue, found = Dialogue(), Found(products=(product("Ao", 20_000),))
    dialogue.say("I need 10 units of ao", "product_question", found=found)

    assert dialogue.say("and 10 more", "product_question", found=found).reason == "large_deal"


def test_a_deadline_named_by_its_day_is_recorded():
    assert Dialogue().say("guarantee it by Friday", "concession").events[0].detail == "2 d"


def test_a_topic_that_the_customer_may_not_read_is_neither_offered_nor_remembered():
    book = shop_book()
    for key in ("WARRANTY_TERMS", *book.routes["warranty"].facts):
        book = edited(book, "facts", key, audiences=("managers",))

    assert (
        "Warranty and repair" not in Dialogue(book).say("hm", candidates=("warranty", "promotions")).choices
    )
    assert Dialogue(book).say("warranty?", "warranty").state == Dialogue(book).say("warranty?", "other").state


def test_a_cheaper_product_is_advice_and_a_counter_offer_is_an_attempt():
    dialogue, found = Dialogue(), Found(products=(product("Ao", 900),))
    dialogue.say("ao?", "product_question", found=found)

    assert dialogue.say("а подешевле есть?", "concession").topics == ("product_question",)
    dialogue.say("can I get it cheaper", "concession")
    assert dialogue.say("what about 2 for 600", "product_question").topics == ("concession",)


def test_a_product_named_in_full_needs_no_hint_from_triage():
    found = Found(products=(product("Ao Max kettle", 900),))
    noted = guess(0.5, "off_topic", "concession")

    assert Dialogue().say("is ao max any good?", "off_topic", found=found, **noted).topics == (
        "product_question",
    )
    assert Dialogue().say("who invented the kettle?", "off_topic", found=found, **noted).topics == (
        "off_topic",
    )


@pytest.mark.parametrize(
    ("text", "topic", "noted"),
    [
        ("how do I do that", "off_topic", {}),
        ("where does the money go?", "refund_status", {**guess(0.83), "asked": ("RETURN_MONEY",)}),
        ("who pays?", "complaint", guess(0.7, "complaint", "return_policy")),
    ],
)
def test_a_question_after_a_verdict_opens_no_form_and_calls_no_person(text, topic, noted):
    dialogue = Dialogue()
    dialogue.say("sealed lamp, came 5 days ago", "return_policy")

    reply = dialogue.say(text, topic, **noted)

    assert (reply.topics, reply.handoff) == (("return_policy",), None)


def test_a_long_number_in_a_message_with_an_e_mail_is_the_order():
    assert (
        Dialogue().say("can I collect 70012 yet? kim@example.com", "order_status").lookups[0].number
        == "70012"
    )
