"""The model points at a product and its attribute, or says what to search for. Code writes the card."""

import re

import pytest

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


def test_it_picks_one_of_those_shown_and_the_attribute(talk, provider):
    talk.say("do you have kettles?")
    provider.default = reading("details=Capacity,Purchase price", product="Homara Mini")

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
