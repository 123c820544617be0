import pytest

from tests.fixtures.rules import load_into_draft


@pytest.fixture
def install(db):
    """`install("dealer")` loads its demo data and scenarios, and gives its rules."""
    return load_into_draft
