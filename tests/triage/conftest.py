import pytest

from routing.triage.local import cache


@pytest.fixture
def triage(shop_rules):
    return lambda text: shop_rules.engine.triage(shop_rules.book, text)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_dir", lambda: tmp_path / "cache")
    return tmp_path / "cache" / "triage"
