import pytest


@pytest.fixture(autouse=True)
def no_pause_before_a_retry(monkeypatch):
    monkeypatch.setattr("routing.provider.exchange.RETRY_PAUSE", 0)
