import pytest

from routing.triage.danger.check import check_danger
from routing.triage.danger.harm import ALARM_FROM, CAUTION_FROM, FoundHarm


@pytest.fixture
def in_doubt(monkeypatch):
    """Gives a text a borderline risk. Real ones move across the lines whenever an example is added."""
    risks = {}

    def check(classifier, text, *rest):
        return FoundHarm(risks[text]) if text in risks else check_danger(classifier, text, *rest)

    def mark(text, *, alarm=False):
        risks[text] = ALARM_FROM if alarm else CAUTION_FROM
        return text

    monkeypatch.setattr("routing.triage.local.engine.check_danger", check)
    # A slow machine can spend the real time on loading the client.
    monkeypatch.setattr("routing.triage.danger.doubts.DOUBT_SECONDS", 120)
    return mark
