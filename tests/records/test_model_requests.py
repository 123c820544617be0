"""The model reader fills requests from the customer's own records. Code checks them, and alone confirms."""

import re
from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from language.masking import mask_personal, unmasked_quote
from policies.catalogue.models import Order, Product
from routing import store
from routing.gate.operations.terms import Step
from routing.rulebook.schema import Question
from routing.tools.types import Customer
from tests.fixtures.content import Talk

NOTHING = {"answers": [], "topics": [], "emotion": "neutral", "harm": "none", "flags": []}
WORDS = "there are a few things that I would like you to do with my orders"
SEALED = ["opened=no", "faulty=no"]


def request(operation, number="", items=(), values=(), is_dropped=False):
    return {
        "operation": operation,
        "record": number,
        "items": list(items),
        "values": list(values),
        "is_dropped": is_dropped,
    }


@pytest.fixture
def owner(shop, demo_data, provider):
    """Signed in, with the unsent orders 10004 and 10009 and the delivered 10008. `say` scripts the model."""
    Order.objects.filter(number="10008").update(customer_id="demo-3")
    Order.objects.create(number="10009", number_key="10009", customer_id="demo-3", items="PF-BEAR")
    return Owner(provider)


class Owner:
    def __init__(self, provider, rules=None):
        self.provider = provider
        self.talk = Talk((rules or store.current()).without_voice(), customer=Customer(sub="demo-3"))

    @property
    def prompt(self):
        return self.provider.requests[-1]["messages"][-1]["content"]

    def say(self, text, *requests, about=(), **labels):
        def answer(sent):
            shown = re.findall(r"^(r\d+): order (\d+)", sent["messages"][-1]["content"], re.MULTILINE)
            ids = {number: key for key, number in shown}
            asked = [each | {"record": ids.get(each["record"], each["record"])} for each in requests]
            return NOTHING | {"requests": asked, "records": [ids[each] for each in about]} | labels

        self.provider.default = answer
        self.talk.live["ticket_number"] = self.talk.live.get("ticket_number", 0) + 1
        effects = self.talk.say(text)
        if effects.proposal and effects.proposal.step is Step.CONFIRM:
            self.talk.live["undecided"] = {effects.proposal.ticket, *self.talk.live.get("undecided", ())}
        return effects


def test_the_model_sees_only_their_records_and_nothing_personal_on_them(owner):
    owner.say(WORDS)
    assert sorted(re.findall(r"^r\d+: order (\d+)", owner.prompt, re.MULTILINE)) == [
        "10004",
        "10008",
        "10009",
    ]
    assert not [each for each in ("Vera", "Tver", "vera@", "900 555") if each in owner.prompt]


def test_a_guest_shows_the_model_a_record_only_once_it_is_proven(shop, demo_data, provider):
    provider.default = NOTHING | {"topics": ["return_policy"]}
    talk = Talk(store.current().without_voice())
    talk.say("something about returning things from order 10008, I am eve@example.com")
    talk.say("and I wonder what else one could do with the things in there")
    assert provider.requests
    assert "Homara Ray" not in str(provider.requests)

    talk.say("Can I return something from order 10008? Not opened. fedor@example.com")
    provider.default = NOTHING | {"requests": [request("return", "r1", ["2", "9"], SEALED)]}
    terms = talk.say("that thing I bought to read by in the evenings, please").proposal.terms
    assert [item.sku for item in terms.items] == ["HM-RAY"]


def test_several_requests_are_proposed_and_confirmed_one_at_a_time(owner):
    exchange = request("exchange", "10008", ["1 new_variant=2"], SEALED)
    first = owner.say(WORDS, request("cancel", "10004"), exchange, request("cancel", "10009"))
    assert (first.proposal.terms.number, "one at a time" in first.reply) == ("10004", True)

    confirmed = owner.say("yes")
    assert (confirmed.proposal.step, confirmed.choices[0]) == (Step.CONFIRM, "Start an exchange (#10008)")
    second = owner.say(confirmed.choices[0]).proposal
    assert (second.step, second.terms.items[0].answers["new_variant"]) == (Step.PROPOSE, "TV-APRON-XL")

    owner.say("Yes, I confirm")
    third = owner.say("yes").proposal
    assert (third.step, third.terms.number) == (Step.PROPOSE, "10009")
    assert len({first.proposal.ticket, second.ticket, third.ticket}) == 3
    assert owner.say("yes").state.requests == ()


def test_a_waiting_request_can_be_turned_down(owner):
    owner.say(WORDS, request("cancel", "10004"), request("cancel", "10009"))
    owner.say("yes")
    declined = owner.say("No, leave it")
    assert (declined.proposal, declined.state.requests) == (None, ())


def test_a_request_beside_a_yes_neither_confirms_nor_displaces_the_proposal(owner):
    first = owner.say(WORDS, request("cancel", "10004")).proposal
    again = owner.say("yes go ahead, and do the same with the bear", request("cancel", "10009"))
    assert (again.proposal.step, again.proposal.ticket, again.ticket) == (Step.PROPOSE, first.ticket, None)
    assert [each.order_number for each in again.state.requests] == ["10009"]


def test_a_proposal_that_is_put_off_keeps_its_ticket(owner):
    first = owner.say(WORDS, request("cancel", "10004")).proposal
    other = owner.say(
        "please do the bear before that", request("cancel", "10009"), request("cancel", "10004")
    )
    assert (other.proposal.terms.number, other.proposal.ticket != first.ticket) == ("10009", True)
    owner.say("yes")
    back = owner.say("yes")
    assert (back.proposal.terms.number, back.proposal.ticket, back.ticket) == ("10004", first.ticket, None)


def test_a_dropped_proposal_is_withdrawn_and_what_replaces_it_is_offered(owner):
    first = owner.say(WORDS, request("cancel", "10004")).proposal
    dropped = request("cancel", "10004", is_dropped=True)
    effects = owner.say("I meant the one with the bear in it", dropped, request("cancel", "10009"))
    assert (effects.proposal.step, effects.proposal.ticket) == (Step.WITHDRAW, first.ticket)
    assert effects.choices[0] == "Cancel the order (#10009)"


def test_a_request_outlasts_any_number_of_questions(owner):
    first = owner.say(WORDS, request("cancel", "10004")).proposal
    for question in ("what are your opening hours?", "how can I pay?", "is there a warranty?"):
        effects = owner.say(question)
    assert owner.say(effects.choices[0]).proposal.ticket == first.ticket


def test_with_no_record_named_the_customer_is_asked_which(owner):
    owner.say("where is order 10004?")
    effects = owner.say("I would like to cancel a different order", request("cancel"))
    assert set(effects.choices) == {"#10004", "#10009"}


def test_the_conditions_judge_what_the_model_asks_for(owner):
    effects = owner.say(WORDS, request("cancel", "10008"), request("cancel", "10004"))
    assert (effects.proposal, "too late to cancel" in effects.reply) == (None, True)
    assert effects.choices[0] == "Cancel the order (#10004)"


def test_a_stop_topic_beside_a_request_still_brings_a_person(owner):
    effects = owner.say(WORDS, request("cancel", "10004"), topics=["cancel_order", "legal"])
    assert (bool(effects.handoff), effects.proposal) == (True, None)


def test_a_question_is_answered_on_the_record_that_the_model_points_at(owner):
    asked = "whatever became of the things that I got for the house the other week"
    assert "10008 was delivered" in owner.say(asked, about=["10008"], topics=["order_status"]).reply


@pytest.mark.parametrize(
    ("quote", "address"), [("9 Oak [private], Tula", "9 Oak Street, Tula"), ("1 Invented Road", None)]
)
def test_free_text_is_only_ever_a_part_of_what_the_customer_typed(owner, quote, address):
    asked = request("change_address", "10004", values=["delivery_change=address", f"new_address={quote}"])
    effects = owner.say("we have moved, so send the vacuum to 9 Oak Street, Tula if you would", asked)
    assert (effects.proposal and effects.proposal.terms.answers["new_address"]) == address


def test_a_correction_mends_the_text_with_the_words_typed(owner):
    def moving(address):
        return request(
            "change_address", "10004", values=["delivery_change=address", f"new_address={address}"]
        )

    owner.say("we have moved, so send the vacuum to Tula, Oak 9, apt 45", moving("Tula, Oak 9, apt 45"))
    terms = owner.say("oops apt 54 not 45", moving("Tula, Oak 9, apt 54")).proposal.terms
    assert terms.answers["new_address"] == "Tula, Oak 9, apt 54"


def test_a_text_question_offers_what_the_record_lists(owner, edited_rules, provider):
    Order.objects.filter(number="10004").update(details={"saved": "Home\nThe office"})
    question = Question(title="Address", kind="text", order_field="saved", wording={"en": "Where to?"})
    owner = Owner(provider, edited_rules(questions={"new_address": question}))
    asked = request("change_address", "10004", values=["delivery_change=address"])
    assert owner.say(WORDS, asked).choices == ("Home", "The office")
    picked = owner.say("send it to where I work", asked | {"values": [*asked["values"], "new_address=2"]})
    assert picked.proposal.terms.answers["new_address"] == "The office"


@given(
    st.lists(st.sampled_from(["Oak", "Street", "Anna", "5,", "a@example.com", "to"]), min_size=1), st.data()
)
def test_a_quote_of_a_masked_text_is_a_part_of_the_text(words, data):
    text = " ".join(words)
    mask = partial(mask_personal, known=["Anna Street"])
    masked = mask(text)
    start = data.draw(st.integers(0, len(masked.split()) - 1))
    quote = " ".join(masked.split()[start : start + data.draw(st.integers(1, 4))])
    found = unmasked_quote(quote, text, mask)
    assert found in text
    # Where one mask ends and the next begins cannot always be told.
    assert mask(found) == quote or (not found and "] [" in masked)


hostile_requests = st.builds(
    request,
    st.sampled_from(["cancel", "change_address", "return", "exchange", "refund", "INVENTED", None]),
    st.sampled_from(["10004", "10008", "10001", "r0", "r99", "", 1]),
    st.lists(
        st.sampled_from(
            ["1", "2 new_variant=1", "1 new_variant=99", "0", "-1", " ", "1 new_variant=TV-APRON-L"]
        )
    ),
    st.lists(
        st.sampled_from([*SEALED, "stage=processing", "new_address=INVENTED", "delivery_change=address", "="])
    ),
    st.booleans(),
)


def test_a_hostile_model_gets_nothing_confirmed_invented_or_of_a_stranger(owner, provider):
    steps = set()

    @settings(max_examples=25)
    @given(st.lists(st.lists(hostile_requests, max_size=3), min_size=1, max_size=3))
    def play(script):
        owner = Owner(provider)
        for requests in script:
            effects = owner.say(WORDS, *requests)
            shown = f"{effects.reply} {effects.choices} {effects.proposal}"
            assert not [each for each in ("INVENTED", "10001", "TV-APRON-L'") if each in shown]
            if effects.proposal:
                steps.add(effects.proposal.step)
            if terms := effects.proposal and effects.proposal.terms:
                assert (terms.number == "10008") == (terms.operation in ("return", "exchange"))

    play()
    assert Step.PROPOSE in steps
    assert Step.CONFIRM not in steps


def test_a_request_that_is_begun_anew_no_longer_waits(owner):
    owner.say(WORDS, request("change_address", "10004"), request("cancel", "10009"))
    effects = owner.say("I would like you to cancel order 10009 now", topics=["cancel_order"])
    assert (effects.proposal.terms.operation, effects.proposal.terms.number) == ("cancel", "10009")
    assert [each.operation for each in effects.state.requests] == ["change_address"]


def test_a_question_names_its_request_while_others_wait(owner):
    effects = owner.say(WORDS, request("change_address", "10009"), request("cancel", "10004"))
    assert "Change the address (#10009): What would you like to change?" in effects.reply


def test_a_proposal_can_say_what_was_paid_and_what_the_new_variants_cost(owner, edited_rules, provider):
    line = {"name": "Apron", "sku": "TV-APRON-M", "quantity": "2", "price": "700"}
    Order.objects.filter(number="10008").update(items="Apron", line_items=[line])
    Product.objects.filter(sku="TV-APRON-XL").update(price=950)
    wording = {"en": "{{ITEMS}}, {{NEW_VARIANT}}: {{ITEMS_PRICE}} then {{NEW_PRICE}}"}
    exchange = edited_rules().book.operations["exchange"].model_copy(update={"wording": wording})
    owner = Owner(provider, edited_rules(operations={"exchange": exchange}))
    terms = owner.say(WORDS, request("exchange", "10008", ["1 new_variant=2"], SEALED)).proposal.terms
    assert re.findall(r"1,\d00", terms.summary) == ["1,400", "1,900"]


def test_a_delivered_order_gives_its_tracking_number_when_asked(talk):
    assert "DEMO4827125" in talk("what is the tracking number of order 10002? anna@example.com").reply


VACUUM, BEAR = request("cancel", "10004"), request("cancel", "10009")
DROPPED = {"is_dropped": True}
CHANGE_OF_MIND = "on second thoughts I will have that one after all"


@pytest.mark.parametrize("between", [(), ("yes",)])
def test_a_confirmed_request_is_taken_back_whatever_else_is_open(owner, between):
    first = owner.say(WORDS, VACUUM, BEAR).proposal
    for text in ("yes", *between):
        owner.say(text)
    effects = owner.say(CHANGE_OF_MIND, VACUUM | DROPPED, flags=["withdrawal"])
    assert (effects.proposal.step, effects.proposal.ticket) == (Step.WITHDRAW, first.ticket)
    assert effects.reply.startswith("Cancel the order (#10004): All right")
    assert effects.choices[0] == "Cancel the order (#10009)"


def test_taking_back_what_staff_have_decided_brings_a_person(owner):
    owner.say(WORDS, VACUUM)
    owner.say("yes")
    owner.talk.live["undecided"] = set()
    effects = owner.say(CHANGE_OF_MIND, VACUUM | DROPPED)
    assert (bool(effects.handoff), effects.proposal, "dropped" in effects.reply) == (True, None, False)


def test_taking_back_two_tickets_at_once_brings_a_person(owner):
    owner.say(WORDS, VACUUM, BEAR)
    owner.say("yes")
    owner.say("yes")
    effects = owner.say(CHANGE_OF_MIND, VACUUM | DROPPED, BEAR | DROPPED)
    assert (bool(effects.handoff), "dropped" in effects.reply) == (True, False)


@pytest.mark.parametrize("text", ["no", "no, never mind"])
def test_a_typed_no_to_the_next_request_leaves_the_confirmed_one(owner, text):
    owner.say(WORDS, VACUUM, BEAR)
    owner.say("yes")
    effects = owner.say(text, flags=["withdrawal"])
    assert (effects.proposal, effects.state.requests, "#10009" in effects.reply) == (None, (), True)


def test_a_request_on_no_known_record_does_not_replace_the_one_shown(owner):
    owner.say(WORDS, VACUUM)
    effects = owner.say("and please also cancel one of my other orders", request("cancel"))
    assert (effects.proposal.terms.number, len(effects.state.requests)) == ("10004", 1)


def test_a_request_waits_overnight(owner):
    owner.say(WORDS, VACUUM, BEAR)
    owner.say("yes")
    owner.talk.live["now"] = timezone.now() + timedelta(hours=12)
    assert owner.say("yes").proposal.terms.number == "10009"


def test_dropping_a_request_that_was_put_off_closes_its_ticket(owner):
    first = owner.say(WORDS, VACUUM).proposal
    owner.say("please do the bear before that", BEAR, VACUUM)
    step = owner.say(CHANGE_OF_MIND, VACUUM | DROPPED).proposal
    assert (step.step, step.ticket) == (Step.WITHDRAW, first.ticket)


def test_two_mentions_of_one_request_add_up_their_items(owner):
    effects = owner.say(WORDS, *(request("return", "10008", [place], SEALED) for place in "12"))
    assert [item.line for item in effects.proposal.terms.items] == [0, 1]


def test_an_item_that_left_the_record_while_its_request_waited_is_asked_for(owner):
    owner.say(WORDS, VACUUM, request("return", "10008", ["3"], SEALED))
    button = owner.say("yes").choices[0]
    Order.objects.filter(number="10008").update(items="HM-RAY\nPF-BEAR")
    assert owner.say(button).state.pending.question == "items"


def test_taking_back_what_staff_already_have_is_passed_on_and_not_called_dropped(owner):
    Order.objects.filter(number="10004").update(stage="shipped")
    opened = owner.say(WORDS, request("cancel", "10004")).ticket

    effects = owner.say("stop, I was only asking about all that", request("cancel", "10004", is_dropped=True))

    assert f"already has request {opened.number}" in effects.reply
