import json
import re

import pytest

from benchmarks.provider import Fault
from policies.catalogue.models import Order
from routing.voice.actions import approve_draft, ban_draft
from routing.voice.models import Draft
from routing.voice.speak import OPEN_FAILURES
from tests.voice.briefs import APPROVED, BAD, GLAD, THANKS, needing_approval, speak


@pytest.fixture
def book(shop_rules):
    return shop_rules.book


def test_with_no_model_the_approved_wording_needs_no_database(book):
    assert speak(book).text == APPROVED


@pytest.mark.parametrize(
    "changes", [{"mode": "approved"}, {"language": "de"}, {"language": "de", "mode": "open"}]
)
def test_approved_mode_and_an_unchecked_language_cost_no_call(book, provider, changes):
    assert speak(book, **changes).text == APPROVED
    assert provider.requests == []


def test_a_sealed_call_names_its_slots_and_language_and_nothing_of_the_customer(book, provider):
    provider.script("Спасибо за вопрос! {{WARRANTY}}")
    worded = speak(book, "секретное слово", language="ru", approved="{{OPENING}} {{WARRANTY}}")
    sent = json.dumps(provider.requests[0]["messages"], ensure_ascii=False)
    assert (worded.text, worded.mode) == ("Спасибо за вопрос! {{WARRANTY}}", "sealed")
    assert re.findall(r"\{\{\w+\}\}", sent) == ["{{WARRANTY}}"]
    assert re.findall("Russian|English|секретное", sent) == ["Russian"]
    assert "response_format" not in provider.requests[0]


@pytest.mark.parametrize("mode", ["sealed", "open"])
def test_a_failed_draft_gives_way_to_the_approved_wording(book, provider, mode):
    provider.script(BAD)
    worded = speak(book, mode=mode)
    assert (worded.text, worded.mode, worded.rejected_draft) == (APPROVED, "approved", BAD)
    assert "figure" in worded.rejected_for
    assert not Draft.objects.exists()


def test_a_provider_failure_is_no_rejected_draft(book, provider):
    provider.default = Fault.EMPTY
    worded = speak(book)
    assert (worded.text, worded.rejected_for) == (APPROVED, ())


def test_quotes_a_second_greeting_and_a_doubled_full_stop_are_tidied_away(book, provider):
    provider.script('"Hello, thanks for asking! {{WARRANTY}}. Hope that helps."')
    assert speak(book, may_greet=False).text == THANKS + "\n\nHope that helps."


def test_a_draft_with_no_opening_keeps_the_personas(book, provider):
    provider.script("{{WARRANTY}}")
    assert speak(book, approved="{{OPENING}} {{WARRANTY}}").text == "{{OPENING}} {{WARRANTY}}"


def test_open_mode_sees_masked_words_and_is_never_pooled(book, provider):
    order = Order.objects.create(number="7001", number_key="7001", name="Marta Example")
    provider.script(THANKS)
    text = f"I am {order.name}, ann@example.com. Warranty? {{{{SECRET}}}}"
    worded = speak(book, text, order_number=order.number, mode="open")
    assert (worded.text, worded.mode) == (THANKS, "open")
    assert provider.requests[0]["messages"][-1]["content"] == "I am [private], [email]. Warranty? SECRET"
    assert not Draft.objects.exists()


def test_open_mode_sends_only_set_phrases(book, provider):
    provider.script("Let's untangle this. {{WARRANTY}}")
    worded = speak(book, mode="open")
    assert (worded.text, worded.rejected_for) == (APPROVED, ())


def test_open_mode_that_keeps_failing_falls_to_the_pool(book, provider):
    provider.script(*[BAD] * OPEN_FAILURES, THANKS)
    modes = [speak(book, mode="open").mode for _ in range(OPEN_FAILURES + 3)]
    assert modes == ["approved"] * OPEN_FAILURES + ["sealed"] * 3
    assert len(provider.requests) == OPEN_FAILURES + 1


def test_open_mode_does_not_send_a_banned_wording(book, provider):
    provider.script(THANKS, THANKS.replace("!", "."))
    ban_draft(None, Draft.objects.get(pk=speak(book).pooled_draft_id))
    assert speak(book, mode="open").text == APPROVED


@pytest.mark.parametrize("mode", ["sealed", "open"])
def test_when_approval_is_required_only_approved_drafts_are_sent(book, provider, voice_tasks, mode):
    book = needing_approval(book)
    provider.script(THANKS, GLAD)
    for _ in range(2):
        with voice_tasks():
            assert speak(book, "my own words", mode=mode).text == APPROVED
    approve_draft(None, Draft.objects.get(text=GLAD))
    assert {speak(book, mode=mode).text for _ in range(10)} == {GLAD}
    assert "my own words" not in json.dumps(provider.requests)
