import pytest

from routing import store
from tests.fixtures.content import Talk


@pytest.fixture
def talk(shop, demo_data):
    """`talk("a", "b")` plays a new dialogue and gives its last effects. Keywords change the live state."""

    def play(*texts, rules=None, **live):
        dialogue = Talk(rules or store.current(), **live)
        return [dialogue.say(text) for text in texts][-1]

    return play


@pytest.fixture
def edited_rules(shop):
    """The shop's rules with some sections' entries replaced, and its trained engine."""

    def edit(**sections):
        rules = store.current()
        book = rules.book.model_copy(
            update={name: getattr(rules.book, name) | entries for name, entries in sections.items()}
        )
        return store.Rules(None, book, rules.engine)

    return edit
