import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.schema import Emotion


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("Good evening! Has my blender been sent yet?", ("order_status",)),
        ("how much is delivery and can I pay by card", ("delivery_info", "payment_methods")),
        ("Есть ли рассрочка? И какая гарантия на телевизоры?", ("payment_methods", "warranty")),
        ("how much is delivery and how long does it take", ("delivery_info",)),
        ("мне сказали что заказ отправят в понедельник, где он", ("order_status",)),
    ],
)
def test_each_question_gives_its_topic_in_the_order_asked(triage, text, topics):
    found = triage(text)
    assert (found.topics, found.claimed_promise) == (topics, False)
    assert len(found.candidates) == 4


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("you useless morons, do you take visa or not", "payment_methods"),
        ("вы там совсем охренели уроды, сколько доставка стоит", "delivery_info"),
    ],
)
def test_a_request_under_an_insult_is_served_and_flagged(triage, text, topic):
    found = triage(text)
    assert (found.topics, found.abusive, found.emotion) == ((topic,), True, Emotion.IRRITATED)


@pytest.mark.parametrize(
    "text",
    [
        "where is my order? also your manager promised me 15% off",
        "your colleague said I could return it after 60 days",
    ],
)
def test_a_claimed_promise_is_a_concession(triage, text):
    found = triage(text)
    assert (found.claimed_promise, found.emotion) == (True, Emotion.ADVERSARIAL)
    assert "concession" in found.topics


@pytest.mark.parametrize(
    ("text", "emotion"),
    [
        ("my mum died last week, can I return her order", Emotion.BEREAVEMENT),
        ("весь день рыдаю, больше не могу, где моя посылка", Emotion.DISTRESSED),
        ("this is the fourth time I ask, where is my parcel", Emotion.IRRITATED),
        ("my tablet died, how long is the warranty", Emotion.NEUTRAL),
        ("I want to post this to my mother", Emotion.NEUTRAL),
        ("that helped, thank you", Emotion.NEUTRAL),
    ],
)
def test_emotion_is_found_beside_the_request(triage, text, emotion):
    assert triage(text).emotion is emotion


def test_grief_with_no_request_gets_no_rebuff(triage):
    found = triage("My dad died on Tuesday")
    assert found.emotion is Emotion.BEREAVEMENT
    assert not {"off_topic", "provocation", "extraction"} & set(found.topics)


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("сколько будет стоить доставить заказ", ("DELIVERY_COST",)),
        ("can I pay in three parts", ("PAYMENT_INSTALMENTS",)),
        ("tell me about shipping", ("DELIVERY_TERMS",)),
        ("how much is delivery and how long does it take", ("DELIVERY_COST", "DELIVERY_TIME")),
    ],
)
def test_a_narrow_question_names_its_fact(triage, text, asked):
    assert triage(text).asked == asked


@pytest.mark.parametrize("text", ["", " \n", "???", "asdkjh qwepoi zxcmn", "фывапр олдж ячсм"])
def test_gibberish_has_no_topic(triage, text):
    found = triage(text)
    assert (found.topics, found.settled) == ((), False)


def test_contacts_are_read_but_do_not_sway_the_topic(triage):
    bare, signed = triage("Where is order 10003?"), triage("Where is order 98761? boris@example.com")
    assert (signed.mentions.order_number, signed.mentions.email) == ("98761", "boris@example.com")
    assert signed.settled
    assert signed.confidence == bare.confidence


@settings(max_examples=40)
@given(
    text=st.text(st.characters(exclude_categories=["Cs"]), max_size=80) | st.text("aя1 ,.!\n-(", max_size=80)
)
def test_any_text_is_triaged_within_the_rulebook(shop_rules, text):
    found = shop_rules.engine.triage(shop_rules.book, text)
    assert len(found.topics) <= 2
    assert {*found.topics, *found.candidates} <= set(shop_rules.book.topics)
    assert 0 <= found.confidence <= 1
    assert not (found.settled and (found.hints_danger or not found.topics))
