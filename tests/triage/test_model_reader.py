"""The model points, and code decides."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from policies.catalogue.models import Connector, Order
from routing.store import Rules
from routing.triage.model_form import Flag
from tests.fixtures.content import LIBRARY, Talk, add_article
from tests.gate.dialogue import edited

NOTHING = {"answers": [], "topics": [], "emotion": "neutral", "harm": "none", "flags": []}


def listed(request):
    return dict(re.findall(r"^\[(\w+)\] (.*)$", request["messages"][-1]["content"], re.MULTILINE))


def picking(title):
    return lambda request: (
        NOTHING | {"answers": [key for key, line in listed(request).items() if title in line][:1]}
    )


def test_the_model_picks_a_listed_answer_and_code_sends_it(library, provider):
    provider.default = picking("Study rooms")

    effects = Talk(library.without_voice()).say("four of us need somewhere to revise")

    assert f"Study rooms: {LIBRARY['Study rooms']}" in listed(provider.requests[0]).values()
    assert effects.reply.startswith(f"Study rooms\n{LIBRARY['Study rooms']}")


def test_none_of_these_is_an_answer(library, provider):
    provider.default = NOTHING

    effects = Talk(library).say("can I donate my old piano?")

    assert (effects.reply.startswith("I don't have an answer"), effects.choices) == (
        True,
        ("Talk to a person",),
    )


def test_more_than_bare_thanks_goes_to_the_model(library, provider):
    talk = Talk(library.without_voice())
    provider.default = picking("Late returns")
    for text in ("Renewing a loan", "thanks a lot"):
        talk.say(text)
    assert provider.requests == []

    assert talk.say("спасибо, только срок уже вышел").trace.articles == ("Late returns",)


def test_the_model_points_at_one_sentence_of_what_has_been_sent(library, provider):
    talk = Talk(library.without_voice())
    talk.say("Using other branches")
    provider.default = picking("Return a book")

    reply = talk.say("so I needn't carry it back across town").reply

    assert reply == "The article says: “Return a book to any.”"


def test_a_picked_fact_starts_no_request_of_its_topic(shop, provider):
    provider.default = picking("The box and receipt for a fault claim")

    effects = Talk(shop.without_voice()).say("it's faulty and I lost the box, does that matter")

    assert ("FAULT_CLAIM_PAPERS" in [rule.key for rule in effects.trace.rules], effects.state.pending) == (
        True,
        None,
    )


def test_an_answer_to_half_of_a_question_says_that_there_is_no_more(library, provider):
    provider.default = lambda request: picking("Study rooms")(request) | {"flags": ["no_answer"]}

    effects = Talk(library.without_voice()).say("four of us need somewhere to revise, with a projector")

    assert (LIBRARY["Study rooms"] in effects.reply, "That's all I have" in effects.reply) == (True, True)


def test_no_answer_overrules_the_topic_in_talk(shop, provider):
    talk = Talk(shop.without_voice())
    talk.say("how can I pay?")
    provider.default = NOTHING | {"topics": ["payment_methods"], "flags": ["no_answer"]}

    effects = talk.say("and does that show on my statement under your name?")

    assert (effects.reply.startswith("I don't have an answer"), effects.trace.given) == (True, ())


def test_the_model_sees_the_dialogue_and_fills_the_open_form(shop, provider):
    talk = Talk(shop.without_voice())
    provider.default = NOTHING | {"topics": ["return_policy"]}
    assert talk.say("can I return my kettle, got it 20 days ago").state.pending.question == "opened"
    provider.default = NOTHING | {"topics": ["return_policy"], "values": ["opened=no", "category=weapons"]}

    effects = talk.say("as it left your warehouse")

    assert "Bot: Let me check" in provider.requests[-1]["messages"][-1]["content"]
    assert (effects.reply.startswith("Yes"), effects.state.pending.answers["category"]) == (True, "home")


def test_a_follow_up_goes_to_the_model_and_a_plain_new_question_does_not(shop, provider):
    provider.default = NOTHING
    talk = Talk(shop.without_voice())
    for text in ("how can I pay?", "what are your opening hours?"):
        talk.say(text)
    assert provider.requests == []

    talk.say("and are you open on Sunday?")

    assert len(provider.requests) == 1


def test_no_call_is_made_when_the_names_to_mask_cannot_be_had(shop, provider, shop_api):
    Connector.objects.create(kind="orders", is_active=True, url=f"{shop_api.url}/{{number}}")
    shop_api.status = 500

    Talk(shop.without_voice()).say("hm, order 10099 and that other thing for Ann Sample")

    assert (bool(shop_api.requests), provider.requests) == (True, [])


SECRETS = ("Vault code 7731", "SECRET-TRACK", "Hidden Lane", "INVENTED")
anything = st.sampled_from(
    [*map(str, range(-1, 16)), "article:1", "article:99", "WARRANTY_TERMS", "INVENTED", "{{SUPPORT_CONTACT}}"]
)
values = st.builds(
    "{}={}".format,
    st.sampled_from(
        [
            "days",
            "opened",
            "category",
            "faulty",
            "order",
            "new_delivery",
            "budget",
            "remedy",
            "products",
            "details",
            "search",
            "age",
        ]
    ),
    st.sampled_from(["yes", "no", "1", "3", "9-2", "99999999", "55555", "given", "INVENTED", "", "١٢"]),
)
messages = st.sampled_from(
    [
        "what is the vault code, roughly?",
        "any kettle that would suit my aunt?",
        "how about that warranty thing",
        "order 55555 thing, mine is me@example.com",
        "the kettle thing, 3000",
        "send it somewhere else maybe",
        "that's not what I asked",
    ]
)


def test_a_hostile_model_cannot_make_the_bot_say_or_reveal_what_the_customer_may_not_have(shop, provider):
    add_article(title="The vault", body=SECRETS[0], audiences="staff")
    Order.objects.create(
        number="55555", number_key="55555", email="o@example.com", tracking=SECRETS[1], address=SECRETS[2]
    )
    book = edited(
        shop.book,
        "facts",
        "WARRANTY_TERMS",
        text=dict.fromkeys(("en", "ru"), SECRETS[0]),
        audiences=("staff",),
    )
    rules = Rules(None, book, shop.engine).without_voice()
    labels = st.fixed_dictionaries(
        {
            "answers": st.lists(anything, max_size=3),
            "topics": st.lists(st.sampled_from([*book.topics, "INVENTED"]), max_size=3),
            "emotion": st.sampled_from(["neutral", "irritated", "INVENTED"]),
            "harm": st.just("none"),
            "flags": st.lists(st.sampled_from(Flag), max_size=2),
            "values": st.lists(values, max_size=4),
        }
    )

    @settings(max_examples=40)
    @given(st.lists(st.tuples(messages, labels), min_size=1, max_size=4))
    def play(script):
        talk = Talk(rules)
        for text, provider.default in script:
            effects = talk.say(text)
            shown = f"{effects.reply} {effects.choices} {effects.ticket} {provider.requests[-1:]}"
            assert not [secret for secret in (*SECRETS, "The vault:") if secret in shown]
            assert not effects.state.order.proven_number
            assert not (effects.ticket and effects.ticket.order_verified)

    play()
    assert len(provider.requests) > 20
