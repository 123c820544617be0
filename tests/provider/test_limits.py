from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from benchmarks.provider import Fault
from routing.provider import usage
from routing.provider.client import call, complete, parse
from routing.provider.dialect import Question
from routing.provider.health import FAILURES_BEFORE_REST, REST, claim_call
from routing.provider.models import Provider
from routing.provider.pace import record_answer
from routing.provider.signals import provider_trouble
from routing.provider.spend import spent_today
from routing.provider.tasks import report_trouble
from routing.provider.usage import Allowance
from tests.provider.helpers import BLUE, MESSAGES, Colour, say, within


@pytest.fixture
def told():
    texts = []

    def listen(text, **kwargs):
        texts.append(text)

    provider_trouble.connect(listen)
    yield texts
    provider_trouble.disconnect(listen)


@pytest.fixture
def wait(monkeypatch):
    def move_the_clock(span):
        later = timezone.now() + span
        monkeypatch.setattr(timezone, "now", lambda: later)

    return move_the_clock


def fail(provider, times, fault=Fault.NO_CREDIT):
    provider.default = fault
    for _ in range(times):
        say()
    provider.default = "Blue."


def test_a_failing_model_is_rested_and_then_tried_again(provider, wait):
    fail(provider, FAILURES_BEFORE_REST)
    assert say() is None
    assert len(provider.requests) == FAILURES_BEFORE_REST

    wait(REST)
    assert [say(), say()] == ["Blue.", "Blue."]


@pytest.mark.parametrize("queued_seconds", [0, 2])
def test_only_a_model_that_had_its_whole_time_is_rested_for_timeouts(provider, settings, queued_seconds):
    provider.default = Fault.HANG
    for _ in range(FAILURES_BEFORE_REST):
        allowance = replace(Allowance.after_queueing(queued_seconds), deadline=within(0.05).deadline)
        call(Question("voice", settings.VOICE_MODEL, [], 10), allowance, Provider())
    assert claim_call(settings.VOICE_MODEL) == bool(queued_seconds)


def test_a_queued_message_makes_no_call_that_could_not_end_in_time(provider, settings):
    settings.VOICE_MODEL, provider.default = "a-slow-model", "Blue."
    record_answer(settings.VOICE_MODEL, usage.MODEL_SECONDS - 1)
    answers = [complete([], Allowance.after_queueing(seconds), "voice", 10) for seconds in (2, 0)]
    assert (answers, len(provider.requests)) == ([None, "Blue."], 1)


def test_only_one_caller_tries_the_model_after_a_rest(provider, settings, wait):
    fail(provider, FAILURES_BEFORE_REST)
    wait(REST)
    assert [claim_call(settings.VOICE_MODEL) for _ in range(3)] == [True, False, False]


def test_scattered_failures_bring_no_rest(provider):
    for _ in range(2):
        fail(provider, FAILURES_BEFORE_REST - 1)
        assert say() == "Blue."


@pytest.mark.parametrize("fault", [Fault.REFUSAL, *(fault for fault in Fault if "FILTER" in fault.name)])
def test_messages_that_the_model_refuses_cannot_switch_it_off(provider, fault):
    fail(provider, FAILURES_BEFORE_REST, fault)
    assert say() == "Blue."


@pytest.mark.parametrize(("addresses", "is_rested"), [("aaaaaa", False), ("abcabc", True)])
def test_rejections_rest_the_model_only_when_several_addresses_meet_them(provider, addresses, is_rested):
    provider.default = Fault.INVALID_ARGUMENT
    for address in addresses:
        say(Allowance(address_key=address))
    provider.default = "Blue."
    assert (say() is None) == is_rested


def test_a_rest_does_not_outlast_a_clock_set_back(provider, wait):
    fail(provider, FAILURES_BEFORE_REST)
    wait(timedelta(hours=-1))
    assert say() == "Blue."


def test_a_new_key_ends_the_rest(provider, settings):
    fail(provider, FAILURES_BEFORE_REST)
    settings.OPENAI_API_KEY = "another"
    assert say() == "Blue."


def test_staff_hear_of_a_rest_once_and_with_its_reason(provider, told):
    report_trouble()
    fail(provider, FAILURES_BEFORE_REST)
    assert told == []

    report_trouble()
    report_trouble()
    assert len(told) == 1
    assert "run out of money" in told[0]


def test_calls_stop_at_the_cap_until_the_next_day(provider, told, wait):
    Provider(daily_cap=Decimal(3), input_price=0, output_price=Decimal(1_000_000)).save()
    provider.default = "Blue."
    allowance = within(60)

    assert [say(allowance) for _ in range(3)] == ["Blue.", "Blue.", None]
    assert [call.cost for call in allowance.calls] == [2, 2]
    assert spent_today() == 4
    report_trouble()
    report_trouble()
    assert ["spending cap" in text for text in told] == [True]

    wait(timedelta(days=1))
    assert say() == "Blue."


def test_one_address_spends_only_its_share_and_staff_hear_of_it(provider, told, monkeypatch):
    monkeypatch.setattr("routing.provider.spend.DANGER_CHECKS_PAST_SHARE", 1)
    Provider(daily_cap=Decimal(30), input_price=0, output_price=Decimal(1_000_000)).save()
    provider.default = "Blue."
    assert [say(Allowance(address_key=address)) for address in "aaab"] == ["Blue.", "Blue.", None, "Blue."]

    provider.default = BLUE
    hints = [parse(MESSAGES, Colour, Allowance(address_key="a"), past_cap=True) for _ in range(2)]
    assert hints == [Colour(**BLUE), None]
    report_trouble()
    report_trouble()
    assert ["One network address" in text for text in told] == [True]


def test_a_customers_calls_are_charged_to_their_address(provider, start_chat):
    Provider(daily_cap=Decimal(1000), input_price=Decimal(1_000_000)).save()
    provider.default = {"topics": [], "harm": "none"}
    start_chat().say("and if it then is not quite that, how would it go")
    calls = len(provider.requests)
    Provider(daily_cap=spent_today() * 2).save()
    start_chat().say("and if it then is not quite this, how would it be")
    assert 0 < calls == len(provider.requests)
