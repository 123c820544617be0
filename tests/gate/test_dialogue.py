from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from policies.schema import Emotion, Harm
from routing.state import Status
from routing.tools.types import Found
from tests.gate.dialogue import NOW, Dialogue, edited, order, product, shop_book


def test_a_narrow_question_gets_its_own_fact():
    reply = Dialogue().say("what does shipping cost", "delivery_info", asked=("DELIVERY_COST",))

    assert reply.text == shop_book().facts["DELIVERY_COST"].text["en"].splitlines()[0]


def test_two_questions_get_two_answers():
    reply = Dialogue().say("warranty, and how to pay?", "warranty", "payment_methods")

    assert reply.brief.slots == ("WARRANTY", "PAYMENT_METHODS")


def test_grief_is_acknowledged_first_and_once():
    dialogue = Dialogue(language="ru")

    assert dialogue.say("гарантия?", "warranty", emotion="bereavement").text.startswith("Примите")
    assert "Примите" not in dialogue.say("оплата?", "payment_methods", emotion="bereavement").text


def test_unsure_asks_once_with_choices_and_takes_a_yes_for_the_first():
    dialogue = Dialogue()

    asked = dialogue.say("the thing", candidates=("warranty", "extraction", "return_policy"))

    assert asked.choices == ("Warranty and repair", "Returns and exchanges", "None of these")
    assert dialogue.say("yes", "smalltalk").topics == ("warranty",)


def test_a_second_miss_brings_a_person():
    dialogue = Dialogue()

    assert [dialogue.say(text).reason for text in ("hmm", "the other")] == [None, "not_understood"]


def test_a_follow_up_keeps_the_topic():
    dialogue = Dialogue()
    dialogue.say("do you deliver", "delivery_info")

    assert dialogue.say("and to Tver?", candidates=("other", "delivery_info")).topics == ("delivery_info",)


def test_an_answer_that_would_be_repeated_brings_a_person_but_not_after_a_long_pause():
    dialogue = Dialogue()
    first = dialogue.say("warranty?", "warranty")
    state = dialogue.state

    assert dialogue.say("Warranty??", "warranty").reason == "repeated"
    dialogue.state, dialogue.live["now"] = state, NOW + timedelta(days=1)
    assert dialogue.say("warranty?", "warranty").text == first.text


def test_rising_distress_brings_a_person():
    dialogue = Dialogue()
    first = dialogue.say("warranty?", "warranty", emotion="distressed")

    assert (first.handoff, first.choices) == (None, ("Talk to a person",))
    assert dialogue.say("how to pay", "payment_methods", emotion="distressed").reason == "distress"


def test_a_third_language_is_told_which_ones_the_bot_speaks():
    reply = Dialogue(language="").say("Wo ist es?", "order_status", foreign=True)

    assert ("English and Русский" in reply.text, reply.choices) == (True, ("Talk to a person",))


def test_a_greeting_gets_no_reply_when_the_question_has_already_arrived():
    assert Dialogue(more_follow=True).say("hi", "smalltalk").text == ""


def test_the_bot_is_silent_while_an_operator_talks_and_answers_while_the_customer_waits():
    assert Dialogue(status=Status.OPERATOR).say("warranty?", "warranty").text == ""
    assert "12-month" in Dialogue(status=Status.WAITING).say("warranty?", "warranty").text


def test_a_pause_or_a_closed_topic_sends_the_message_to_a_person():
    assert Dialogue(paused=True).say("warranty?", "warranty").reason == "paused"
    assert Dialogue(closed_topics={"warranty"}).say("warranty?", "warranty").reason == "topic_closed"


def test_out_of_hours_the_bot_says_when_and_takes_an_address():
    dialogue = Dialogue(now=datetime(2030, 3, 13, 20, tzinfo=UTC), can_mail=True)

    handed_over = dialogue.say("I will sue", "legal")
    dialogue.live["status"] = Status.WAITING

    assert "tomorrow" in handed_over.text
    assert dialogue.say("kim@example.com", "personal_data").reply_email == "kim@example.com"


def test_a_fact_for_another_audience_looks_like_no_fact_at_all():
    hidden = edited(shop_book(), "facts", "WARRANTY_TERMS", audiences=("managers",))
    expired = edited(shop_book(), "facts", "WARRANTY_TERMS", ends_at=NOW)
    unknown = Dialogue().say("anything on bees?", "other")

    for book in (hidden, expired):
        reply = Dialogue(book).say("warranty?", "warranty")
        assert (reply.text, reply.choices) == (unknown.text, unknown.choices)
    assert "12-month" in Dialogue(hidden, customer={"groups": ["managers"]}).say("warranty?", "warranty").text


def test_rules_published_in_mid_dialogue_do_not_break_it():
    dialogue = Dialogue()
    dialogue.say("it came broken", "item_problem")
    kept = {key: topic for key, topic in shop_book().topics.items() if key != "item_problem"}
    dialogue.book = shop_book().model_copy(update={"topics": kept, "questions": {}})

    assert "12-month" in dialogue.say("warranty?", "warranty").text


def test_the_second_one_is_the_second_product_listed():
    dialogue = Dialogue()
    dialogue.say(
        "kettles?", "product_question", found=Found(products=(product("Ao", 900), product("Bo", 990)))
    )

    assert dialogue.say("the second one").lookups[0].fallback_skus == ("bo",)


texts = st.sampled_from(
    [
        "yes",
        "no",
        "Skip",
        "12",
        "ok",
        "never mind",
        "no idea",
        "and to Tver?",
        "bought it on the 31st",
        "order 7001",
        "7001 a@example.com",
        "the third one",
        "40% off",
        "opened it 3 days ago",
        "",
        "Check my case",
        "None of these",
        "Talk to a person",
        "{{EMERGENCY_NUMBER}}",
        "50 units at $900 each",
    ]
)
turns = st.tuples(
    texts | st.text(max_size=20),
    st.lists(st.sampled_from(sorted(shop_book().topics)), max_size=2, unique=True),
    st.fixed_dictionaries(
        {
            "emotion": st.sampled_from(Emotion),
            "harm": st.sampled_from([Harm.NONE] * 9 + list(Harm)),
            "settled": st.booleans(),
            "candidates": st.just(("warranty", "concession")),
            "found": st.sampled_from([None, order(), order(promised_on=NOW.date() - timedelta(days=2))]),
        }
    ),
)


@given(st.lists(turns, min_size=4, max_size=12), st.sampled_from(["en", "ru"]))
def test_any_dialogue_gets_whole_replies_that_hold_none_of_the_customers_words(script, language):
    dialogue = Dialogue(language=language)
    for text, topics, noted in script:
        reply = dialogue.say(text, *topics, **noted)
        assert reply.text.strip()
        assert "{{" not in reply.text
        assert "a@example.com" not in reply.text
        assert "40%" not in reply.text


def test_a_whole_thought_is_not_dropped_because_more_follows():
    reply = Dialogue(more_follow=True).say("the thing that you sent does the other thing")

    assert {"unsure", "unanswered"} & set(reply.kinds)
