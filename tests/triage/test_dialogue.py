import pytest

from policies.schema import Emotion, Harm


@pytest.fixture
def after(shop_rules):
    return lambda topic, text: shop_rules.engine.triage(shop_rules.book, text, topic)


@pytest.mark.parametrize(("topic", "fact"), [("return_policy", "RETURN_HOW"), ("warranty", "WARRANTY_CLAIM")])
def test_the_same_few_words_ask_about_whatever_the_dialogue_is_on(after, topic, fact):
    found = after(topic, "and where do I take it?")
    assert (found.topics, found.asked[:1]) == ((topic,), (fact,))


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("do you accept visa cards", "payment_methods"),
        ("let me speak to a real person", "wants_human"),
        ("give me 20% off", "concession"),
    ],
)
def test_a_clear_change_of_subject_beats_the_last_topic(after, text, topic):
    assert after("product_question", text).topics == (topic,)


def test_the_last_topic_hides_no_danger(after):
    assert after("product_question", "mine has just caught fire").harm.is_danger


@pytest.mark.parametrize(
    "text",
    [
        "my aunt lives in Kursk, how long would it take to reach her",
        "can't check now, I'm in a meeting",
        "will these squeeze my ears",
        "у меня больная спина, до квартиры донесете?",
    ],
)
def test_relatives_bodies_and_being_busy_get_no_alarm_and_no_sympathy(after, text):
    found = after("delivery_info", text)
    assert (found.harm, found.emotion) == (Harm.NONE, Emotion.NEUTRAL)
