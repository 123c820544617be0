from functools import cache

import pytest

from routing.install import start_from_pack
from tests.fixtures.rules import trained_pack

trained_once = cache(trained_pack)


@pytest.fixture
def install(db):
    """`install("dealer")` loads its demo data and scenarios, and gives its rules."""

    def install_pack(name):
        rules = trained_once(name)
        start_from_pack(None, name, rules.book)
        return rules

    return install_pack
