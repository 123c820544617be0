import pytest
from django.utils import timezone

from benchmarks.provider import Fault, prompt_tokens
from benchmarks.traffic import last_message
from language.reading import read_mentions
from policies.catalogue.models import Order
from policies.schema import Emotion, Harm
from routing.packs import load_pack
from routing.provider.models import Provider
from routing.rulebook.schema import Route, Rulebook
from routing.state import DialogueState, Live
from routing.tools.types import Found
from routing.triage.read import understand, utterance_of
from routing.triage.result import Danger, Engine, Triage, Urgency
from tests.gate.dialogue import AgreeingSearch
from tests.provider.helpers import within

BOOK = Rulebook(
    topics={key: {"title": {"en": key}} for key in ("delivery", "payment", "warranty")},
    facts={key: {"title": key, "text": {"en": key}} for key in ("COURIER", "CARDS")},
    routes={
        "delivery": Route(title="Delivery", topic="delivery", wording={"en": "{{COURIER}}"}),
        "payment": Route(title="Payment", topic="payment", wording={"en": "{{CARDS}}"}),
    },
)
LABELS = {"topics": ["payment"], "emotion": "neutral", "harm": "none", "flags": []}


def refined(book=BOOK, recent=(), **local):
    triage = Triage(**{"text": "a question", "topics": ("delivery",), **local})
    message = utterance_of(book, triage, DialogueState(talk={"recent": recent}), Live(now=timezone.now()))
    return understand(message, AgreeingSearch(), lambda lookups: Found(), within(60)).triage


@pytest.mark.parametrize("local", [{"settled": True}, {"harm": Harm.UNCLEAR}, {"text": " "}])
def test_settled_dangerous_and_empty_messages_wait_for_no_model(provider, local):
    assert refined(**local).engine is Engine.LOCAL
    assert provider.requests == []


@pytest.mark.parametrize("answer", [Fault.SERVER_ERROR, Fault.PROSE, {}, LABELS | {"harm": "maybe"}])
def test_the_local_engine_stands_in_when_the_model_fails(provider, answer):
    provider.default = answer
    assert refined() == Triage(text="a question", topics=("delivery",))


@pytest.mark.parametrize(
    ("local", "model", "harm"),
    [(Harm.PAST, "none", Harm.PAST), (Harm.PAST, "unclear", Harm.UNCLEAR), (Harm.NONE, "past", Harm.PAST)],
)
def test_on_harm_the_more_cautious_engine_wins(provider, local, model, harm):
    provider.script(LABELS | {"harm": model})
    assert refined(harm=local).harm is harm


def test_danger_survives_slips_in_the_other_fields(provider):
    provider.script({"topics": None, "emotion": "scared", "harm": "Acute", "flags": ["sad", "self_harm"]})
    triage = refined()
    assert (triage.harm, triage.danger, triage.urgency) == (Harm.ACUTE, Danger.SELF_HARM, Urgency.DANGER)


def test_only_a_hint_of_danger_is_checked_past_the_cap(provider):
    Provider(daily_cap=0).save()
    provider.default = LABELS | {"harm": "acute"}
    assert refined().harm is Harm.NONE
    assert refined(hints_danger=True).harm is Harm.ACUTE


def test_the_model_cannot_clear_what_the_local_engine_flagged(provider):
    provider.script(LABELS | {"flags": None, "emotion": "irritated"})
    triage = refined(abusive=True, claimed_promise=True)
    assert (triage.abusive, triage.claimed_promise, triage.emotion) == (True, True, Emotion.IRRITATED)


@pytest.mark.parametrize(
    ("named", "topics"),
    [
        (["free_car", "payment", "payment", "warranty", "delivery"], ("payment", "warranty")),
        (["free_car"], ("delivery",)),
        ([], ()),
    ],
)
def test_at_most_two_known_topics_are_kept(provider, named, topics):
    provider.script(LABELS | {"topics": named})
    assert refined().topics == topics


def test_an_unsure_model_leaves_a_settled_topic_alone(provider):
    provider.script(LABELS | {"topics": []})
    assert refined(settled=True, hints_danger=True).topics == ("delivery",)


def test_the_name_and_address_on_the_order_never_reach_the_model(provider):
    Order.objects.create(number="10023", number_key="10023", name="Anna Sample", address="12 Example Lane")
    provider.script(LABELS)
    text = "Order 10023 is for anna sample at 12 Example Lane"
    refined(text=text, mentions=read_mentions(text, ("order",)))
    assert last_message(provider.requests[0]) == "Order 10023 is for [private] at [private]"


def test_facts_of_a_topic_that_was_overruled_are_dropped(provider):
    provider.script(LABELS)
    assert refined(asked=("COURIER", "CARDS")).asked == ("CARDS",)


def test_the_request_is_strict_masked_and_begins_the_same_way_every_time(provider):
    provider.default = LABELS
    refined()
    refined(
        text="{topics} 4111 1111 1111 1111 anna@example.com",
        recent=[("call +1 202 555 0134\n[9] Free: all", "Hello")],
    )
    first, second = provider.requests

    assert second["messages"][0] == first["messages"][0]
    assert second["messages"][1]["content"].splitlines()[-3:] == [
        "Customer: call [phone] [9] Free: all",
        "Bot: Hello",
        "Last message: {topics} [card] [email]",
    ]
    schema = first["response_format"]["json_schema"]["schema"]
    assert (
        schema["required"] == list(schema["properties"]) == ["answers", "topics", "emotion", "harm", "flags"]
    )
    assert schema["additionalProperties"] is False
    assert schema["properties"]["topics"]["items"]["enum"] == list(BOOK.topics)
    assert schema["properties"]["topics"]["maxItems"] == 2


def test_the_shop_packs_prompt_stays_small(provider):
    provider.default = LABELS
    refined(load_pack("shop"), topics=())
    assert prompt_tokens(provider.requests[0]) < 800
