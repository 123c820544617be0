import pytest

from benchmarks.provider import Fault
from policies.schema import Harm
from routing.gate.state import DialogueState
from routing.provider.usage import Allowance
from routing.rulebook.schema import Rulebook
from routing.tools.types import Customer
from routing.triage import model
from routing.triage.result import Triage, Urgency

BOOK = Rulebook(topics={"delivery": {"title": {"en": "Delivery"}}})
ALARM = Triage(text="the wait is killing me", harm=Harm.ACUTE, hints_danger=True, harm_is_borderline=True)
HARMLESS = {"topics": ["delivery"], "emotion": "neutral", "harm": "none", "flags": []}


@pytest.fixture
def refined(monkeypatch):
    def refine(local=ALARM, seconds=60):
        monkeypatch.setattr(model, "ALARM_SECONDS", seconds)
        return model.refine(BOOK, local, DialogueState(), Customer(), allowance)

    allowance = refine.allowance = Allowance(deadline=float("inf"))
    return refine


def test_a_model_clears_a_borderline_alarm(provider, refined):
    provider.script(HARMLESS)
    found = refined()
    assert (found.harm, found.urgency, found.topics) == (Harm.NONE, Urgency.NORMAL, ("delivery",))
    assert len(refined.allowance.calls) == 1


@pytest.mark.parametrize("doubt", [{"harm": "unclear"}, {"flags": ["self_harm"]}, {"flags": ["violence"]}])
def test_the_alarm_stands_unless_the_model_plainly_denies_it(provider, refined, doubt):
    provider.script(HARMLESS | doubt)
    assert refined().harm is Harm.ACUTE


@pytest.mark.parametrize("fault", [Fault.SERVER_ERROR, Fault.REFUSAL, Fault.HANG])
def test_the_alarm_stands_when_the_model_fails_or_misses_its_short_deadline(provider, refined, fault):
    provider.default = fault
    assert refined(seconds=0.3) == ALARM


def test_clear_danger_is_never_put_to_the_model(provider, refined):
    clear = ALARM.model_copy(update={"harm_is_borderline": False})
    assert refined(clear) == clear
    assert provider.requests == []
