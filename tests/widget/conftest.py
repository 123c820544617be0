import pytest


@pytest.fixture
def page(served, new_page):
    return new_page()
