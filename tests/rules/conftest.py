import pytest

from routing.packs import load_pack
from routing.rulebook.draft import write_draft


@pytest.fixture(scope="session")
def book():
    return load_pack("shop")


@pytest.fixture
def draft(db, book):
    """The shop pack in the admin's tables, not published."""
    write_draft(None, book)
    return book
