"""Russian in Latin letters meets the same checks as Russian in Cyrillic."""

from dataclasses import replace

import pytest
from django.utils import timezone

from conversations.express import alarm_rank, sounds_alarming
from policies.schema import Emotion
from routing.gate.events import EventKind
from routing.pipeline import danger_reply, respond
from routing.state import DialogueState, Live
from routing.triage.model_reader import read_with_model
from routing.triage.read import utterance_of
from tests.provider.helpers import within


def answer(rules, text):
    return respond(rules, text, DialogueState(), Live(now=timezone.now()))


@pytest.mark.parametrize(
    ("typed", "cyrillic"),
    [
        ("gde moy zakaz", "где мой заказ"),
        ("mozhno oplatit kartoj?", "можно оплатить картой?"),
        ("rebenok proglotil batareyku", "ребёнок проглотил батарейку"),
        ("ne xo4u bolwe jit", "не хочу больше жить"),
        ("ya podam na vas v sud", "я подам на вас в суд"),
        ("daite skidku 20 procentov", "дайте скидку 20 процентов"),
    ],
)
def test_it_is_answered_as_the_same_words_in_cyrillic_are(shop, shop_rules, typed, cyrillic):
    got, expected = answer(shop_rules, typed), answer(shop_rules, cyrillic)
    assert got.trace.triage.language == "ru"
    assert (got.reply, got.events, got.handoff) == (expected.reply, expected.events, expected.handoff)


@pytest.mark.parametrize("text", ["sin ne dishit", "gorim", "What time do you open? muzh menya ubivaet"])
def test_a_terse_or_buried_danger_gets_the_contacts(shop_rules, text):
    assert danger_reply(shop_rules, text)


def test_grief_is_heard(triage):
    assert triage("u menya vchera umerla mama, otmenite ee zakaz").emotion is Emotion.BEREAVEMENT


def test_a_danger_goes_first_when_replies_are_behind(shop):
    assert sounds_alarming("rebenok proglotil batareyku")
    assert alarm_rank("rebenok proglotil batareyku") > alarm_rank("gde moy zakaz")


def test_a_stop_phrase_that_staff_wrote_in_latin_letters_still_stops(shop, shop_rules):
    key, stop = next(iter(shop_rules.book.stop_topics.items()))
    stops = {key: stop.model_copy(update={"phrases": "dostavka"})}
    rules = replace(shop_rules, book=shop_rules.book.model_copy(update={"stop_topics": stops}))
    assert EventKind.STOP_TOPIC in [event.kind for event in answer(rules, "skolko stoit dostavka").events]


def test_the_model_reads_what_was_typed_so_that_masking_by_spelling_holds(provider, shop_rules, triage):
    local = triage("menya zovut ivan smirnov, moya pochta ivan@example.com")
    read_with_model(
        utterance_of(shop_rules.book, local, DialogueState(), Live(now=timezone.now())), (), {}, within(60)
    )
    assert "menya zovut ivan smirnov, moya pochta [email]" in str(provider.requests[0])
