"""The model points at a product and its attribute, or says what to search for. Code writes the card."""

import re
from unittest.mock import patch

import pytest

from routing.triage.local.engine import LocalEngine
from tests.fixtures.content import Talk
from tests.triage.test_model_reader import NOTHING


@pytest.fixture
def talk(shop, demo_data):
    return Talk(shop.without_voice())


def reading(*values, product="", flags=()):
    def answer(request):
        listed = re.findall(rf"^(\d+)\. [^;]*{product}", request["messages"][-1]["content"], re.MULTILINE)
        picked = [f"products={listed[0]}"] if product else []
        return NOTHING | {"topics": ["product_question"], "flags": list(flags), "values": [*values, *picked]}

    return answer


def test_its_search_words_replace_the_customers(talk, provider):
    provider.default = reading("search=steel kettle")

    reply = talk.say("I'd like a kettle, and plastic must not touch the water").reply

    assert (reply.startswith("Tavola Steel"), "Homara" in reply) == (True, False)


def test_a_childs_age_narrows_gift_ideas(talk, provider):
    provider.default = reading("search=gift", "age=4")

    reply = talk.say("what could I give my niece, she turns four in May").reply

    assert ("Pufflo" in reply, "kettle" in reply, "Kubiko" in reply) == (True, False, False)


@pytest.mark.parametrize(("age", "first", "absent"), [(10, "Kubiko Rally", "kettle"), (60, "1. ", "Pufflo")])
def test_gift_ideas_suit_an_older_child_and_an_adult(talk, provider, age, first, absent):
    provider.default = reading("search=gift", f"age={age}")

    reply = talk.say("I need a present and have no idea what").reply

    assert (first in reply.splitlines()[1], absent in reply) == (True, False)


def test_a_caution_does_not_hold_back_a_card_where_the_model_sees_no_harm(talk, provider):
    talk.say("do you have kettles?")
    provider.default = reading("details=Capacity", product="Homara Mini")
    cautioned = {"caution": True, "hints_danger": True, "settled": False}
    triage = LocalEngine.triage

    with patch.object(LocalEngine, "triage", lambda *args: triage(*args).model_copy(update=cautioned)):
        reply = talk.say("how many mugs of tea from the cheapest").reply

    assert ("0.8 l" in reply, "112" in reply) == (True, True)


def test_it_picks_one_of_those_shown_and_the_attribute(talk, provider):
    talk.say("do you have kettles?")
    provider.default = reading("details=Capacity,Purchase price", "search=none", product="Homara Mini")

    reply = talk.say("how many mugs of tea from the cheapest").reply

    assert reply == "Homara Mini electric kettle — capacity: 0.8 l."


def test_what_the_card_does_not_say_is_admitted(talk, provider):
    talk.say("Kubiko Rally")
    provider.default = reading(product="Kubiko Rally", flags=["no_answer"])

    effects = talk.say("batteries included?")

    assert effects.reply.startswith("This is all that I have on file")
    assert effects.choices == ("Talk to a person",)


@pytest.mark.parametrize(
    "text", ["do you have kettles?", "how much is the Aurio Wave?", "Aurio Wave weight?"]
)
def test_a_plain_lookup_needs_no_model(talk, provider, text):
    assert (talk.say(text).trace.given, provider.requests) == (("product_question",), [])
