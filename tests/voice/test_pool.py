import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from routing import store
from routing.live import snapshot
from routing.pipeline import respond
from routing.state import DialogueState, fingerprint
from routing.voice import pool, tasks
from routing.voice.actions import approve_draft, ban_draft
from routing.voice.models import Draft, Pool
from tests.voice.briefs import APPROVED, BAD, DETAILS, GLAD, THANKS, speak


@pytest.fixture
def book(shop_rules):
    return shop_rules.book


def changed(book, section, key, **changes):
    rules = getattr(book, section)
    return book.model_copy(update={section: rules | {key: rules[key].model_copy(update=changes)}})


def courteous(request):
    task = request["messages"][-1]["content"]
    thanks = "Спасибо за вопрос! " if "Russian" in task else "Thanks for asking! "
    return thanks + " ".join(re.findall(r"\{\{\w+\}\}", task))


def test_a_pool_fills_in_the_background_and_then_costs_two_queries_and_no_call(
    book, provider, voice_tasks, django_assert_num_queries
):
    provider.script(THANKS, GLAD, DETAILS)
    calls = []
    for _ in range(2 * pool.USES_A_DRAFT + 1):
        with voice_tasks():
            speak(book)
        calls.append(len(provider.requests))
    assert calls == [*[1] * pool.USES_A_DRAFT, *[2] * pool.USES_A_DRAFT, 3]
    with voice_tasks(), django_assert_num_queries(2 * 50):
        assert {speak(book).text for _ in range(50)} == {THANKS, GLAD, DETAILS}
    assert len(provider.requests) == pool.POOL_SIZE


def test_a_sentence_is_not_heard_twice(book, provider, voice_tasks):
    provider.script(THANKS, GLAD)
    heard = (fingerprint("Thanks for asking!"),)
    with voice_tasks():
        assert (speak(book).text, speak(book, said=heard).text) == (THANKS, APPROVED)
    assert {speak(book, said=heard).text for _ in range(10)} == {GLAD}
    assert speak(book, said=(*heard, fingerprint("Happy to help."))).text == APPROVED


@pytest.mark.parametrize(("is_approved", "last"), [(False, APPROVED), (True, THANKS)])
def test_a_draft_retires_unless_approved(book, provider, is_approved, last):
    provider.script(THANKS)
    draft = Draft.objects.get(pk=speak(book).pooled_draft_id)
    if is_approved:
        approve_draft(None, draft)
    assert {speak(book).text for _ in range(pool.MAX_USES - 1)} == {THANKS}
    assert speak(book).text == last


def test_a_banned_wording_is_gone_at_once_and_never_returns_under_any_topic(book, provider):
    provider.script(THANKS, "thanks for asking. {{WARRANTY}}", "Thanks for asking! {{RETURNS}}")
    draft = Draft.objects.get(pk=speak(book).pooled_draft_id)
    ban_draft(None, draft)
    assert not approve_draft(None, draft)
    assert speak(book).text == APPROVED
    assert speak(book, topics=("return_policy",), slots=("RETURNS",)).text == APPROVED
    assert len(provider.requests) == 3


@pytest.mark.parametrize(
    ("section", "key", "changes", "expected"),
    [
        ("personas", "friendly", {"description": "A formal assistant."}, GLAD),
        ("routes", "warranty", {"facts": ()}, GLAD),
        ("routes", "delivery_info", {"facts": ()}, THANKS),
    ],
)
def test_only_its_own_persona_or_route_empties_a_pool(book, provider, section, key, changes, expected):
    provider.script(THANKS, GLAD)
    speak(book)
    assert speak(changed(book, section, key, **changes)).text == expected


def test_a_brief_that_keeps_failing_rests_and_is_tried_again_later(book, provider):
    provider.default = BAD
    for _ in range(20):
        speak(book)
    assert len(provider.requests) == 3
    provider.default = THANKS
    Pool.objects.update(next_call_at=timezone.now())
    assert speak(book).text == THANKS


def test_a_model_that_repeats_itself_is_not_asked_on_every_message(book, provider, voice_tasks):
    provider.default = THANKS
    for _ in range(pool.USES_A_DRAFT + 20):
        with voice_tasks():
            assert speak(book).text == THANKS
    assert len(provider.requests) == 4


def test_misses_at_the_same_time_make_one_call(transactional_db, book, provider):
    def miss():
        try:
            return speak(book).text
        finally:
            connection.close()

    def answer_after_the_others(request):
        with ThreadPoolExecutor(8) as threads:
            others.extend(threads.map(lambda _: miss(), range(40)))
        return THANKS

    others = []
    provider.default = answer_after_the_others
    assert speak(book).text == THANKS
    assert (others, len(provider.requests)) == ([APPROVED] * 40, 1)


def test_publishing_retires_outdated_drafts_and_prefills_what_the_gate_will_ask_for(
    shop, provider, voice_tasks
):
    provider.default = courteous
    outdated = speak(changed(shop.book, "personas", "friendly", description="Old.")).pooled_draft_id
    with voice_tasks():
        store.freeze(None, shop, "Again.")
    assert Draft.objects.get(pk=outdated).status == Draft.Status.RETIRED
    effects = respond(shop, "Какая у вас гарантия на товары?", DialogueState(), snapshot())
    assert effects.reply.startswith("Спасибо за вопрос!")
    assert "voice" not in [call.purpose for call in effects.trace.model_calls]


def test_old_retired_drafts_are_purged_and_banned_ones_kept(book, provider, voice_tasks):
    provider.script(THANKS, GLAD)
    with voice_tasks():
        speak(book), speak(book, said=(fingerprint("Thanks for asking!"),))
    Draft.objects.update(status=Draft.Status.RETIRED, written_at=timezone.now() - timedelta(days=31))
    ban_draft(None, Draft.objects.get(text=GLAD))
    tasks.purge_retired_drafts()
    assert [draft.text for draft in Draft.objects.all()] == [GLAD]
