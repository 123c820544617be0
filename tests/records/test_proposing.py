import pytest

from policies.catalogue.models import Order, Product
from routing.gate.operations.terms import Step
from routing.rulebook.schema import Operation, Question
from routing.rulebook.validation import problems
from routing.tools.types import Customer

CANCEL = "Please cancel order 10004, vera@example.com"
RETURN = "Can I return the {} from order 10008? Not opened. fedor@example.com"


def step(effects):
    return effects.proposal and effects.proposal.step


def test_a_proposal_is_built_from_the_proven_record_and_has_a_ticket(talk):
    effects = talk(CANCEL)
    assert effects.reply.startswith("Cancel order 10004 (Homara Rover robot vacuum).")
    assert (step(effects), effects.ticket.order_verified) == (Step.PROPOSE, True)


def test_with_no_proof_there_is_only_a_ticket(talk):
    effects = talk("Please cancel order 10004, eve@example.com")
    assert not effects.proposal
    assert not effects.ticket.order_verified


@pytest.mark.parametrize(
    "text", ["Yes, I confirm", "yes", "yes please, cancel it", "ok", "да, всё верно", "confirm"]
)
def test_a_plain_yes_confirms(talk, text):
    assert step(talk(CANCEL, text)) is Step.CONFIRM


@pytest.mark.parametrize(
    "text",
    [
        "yes but only if it's free",
        "yes?",
        "cancel",
        "don't cancel it",
        "no",
        "hold on",
        "yes, 10001",
        "thanks",
    ],
)
def test_nothing_else_confirms(talk, text):
    assert step(talk(CANCEL, text)) is not Step.CONFIRM


def test_a_no_withdraws_it(talk):
    assert step(talk(CANCEL, "no")) is Step.WITHDRAW


def test_it_survives_a_question_in_between(talk):
    effects = talk(CANCEL, "what are your opening hours?")
    assert "Cancel order 10004" in effects.reply
    assert step(talk(CANCEL, "what are your opening hours?", "yes")) is Step.CONFIRM


def test_a_demand_for_money_still_goes_to_a_person(talk):
    effects = talk(CANCEL, "give me my money back")
    assert effects.handoff
    assert not effects.proposal


@pytest.mark.parametrize(("number", "has_ticket"), [("10001", True), ("10002", False)])
def test_what_the_conditions_rule_out_is_never_proposed(talk, number, has_ticket):
    effects = talk(f"Please cancel order {number}, anna@example.com")
    assert not effects.proposal
    assert bool(effects.ticket) == has_ticket


def test_a_signed_in_customer_is_not_asked_for_a_number(talk):
    assert talk("I want to cancel my order", customer=Customer(sub="demo-3")).proposal.terms.number == "10004"


def test_free_text_is_only_ever_the_answer_to_its_own_question(talk):
    asked = "Change the address on order 10004 to 5 Oak Street please, vera@example.com"
    assert not talk(asked).proposal
    terms = talk(asked, "5 Oak Street, Tver 170100", "no, wrong house", "7 Oak Street").proposal.terms
    assert (terms.number, terms.answers["new_address"]) == ("10004", "7 Oak Street")


@pytest.mark.parametrize("remark", ["oops, house 15, not 5", "15 Oak Street, Tver", "ой, дом 15"])
def test_a_remark_on_a_proposed_address_has_it_asked_for_again(talk, remark):
    proposed = ("Change the address on order 10004, vera@example.com", "5 Oak Street, Tver")
    assert talk(*proposed, remark).state.pending.question == "new_address"
    assert step(talk(*proposed, "one moment", "yes")) is Step.CONFIRM


def test_a_verdict_holds_for_the_item_that_the_record_names_otherwise(talk):
    Order.objects.filter(number="10008").update(items="HM-RAY\nAcme 3000")
    asked = "Can I return the kettle from order 10008? Not opened, got it 4 days ago. fedor@example.com"
    assert talk(asked, "Start the return", "Acme 3000").state.pending.items[0].answers["opened"] == "no"


def test_a_verdict_offers_the_return_and_more_items_can_be_added(talk):
    begun = (RETURN.format("lamp"), "Start the return")
    assert [item.sku for item in talk(*begun).proposal.terms.items] == ["HM-RAY"]
    refused = talk(*begun, "Add another item", "the shaver", "Opened", "It's fine")
    assert "only if they're faulty" in refused.reply
    assert [item.sku for item in refused.proposal.terms.items] == ["HM-RAY"]
    both = talk(*begun, "Add another item", "the shaver", "Still sealed", "yes").proposal
    assert (both.step, len(both.terms.items)) == (Step.CONFIRM, 2)


def test_a_tapped_variant_is_no_danger_whatever_it_is_called(talk):
    Product.objects.filter(sku="TV-APRON-XL").update(options="Print: my house is on fire")
    begun = (RETURN.format("apron"), "Start an exchange")
    (choice,) = [each for each in talk(*begun).choices if "fire" in each]
    effects = talk(*begun, choice)
    assert (step(effects), effects.handoff, "112" in effects.reply) == (Step.PROPOSE, None, False)


def test_an_exchange_offers_only_what_is_in_stock(talk):
    begun = (RETURN.format("apron"), "Start an exchange")
    assert [choice.split()[0] for choice in talk(*begun).choices] == ["S", "XL"]
    assert "L — out of stock." in talk(*begun).reply
    assert not talk(*begun, "L").proposal
    assert talk(*begun, "XL please").proposal.terms.items[0].answers["new_variant"] == "TV-APRON-XL"


def test_an_operation_needs_no_record_and_never_runs_unattended_without_one(talk, edited_rules, shop):
    texts = {
        "wording": {"en": "Call you on {{DAY}}."},
        "result": {"en": "Booked."},
        "button": {"en": "Book a call"},
    }
    lead = Operation(title="Lead", arguments=("day",), moves_money=False, needs_approval=False, **texts)
    route = (
        edited_rules()
        .book.routes["cancel_order"]
        .model_copy(update={"tools": (), "intake": (), "operation": "lead"})
    )
    rules = edited_rules(
        questions={"day": Question(title="Day", kind="date", wording={"en": "Which day?"})},
        operations={"lead": lead},
        routes={"cancel_order": route},
    )
    proposal = talk("Book a call", "tomorrow", "yes", rules=rules).proposal
    assert (proposal.step, proposal.terms.number, proposal.runs_unattended) == (Step.CONFIRM, "", False)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"needs_approval": False, "moves_money": True}, "moves money"),
        ({"wording": {"en": "Do it.", "ru": "Сделать."}}, "NEW_ADDRESS"),
        ({"sets": "email = {new_address}"}, "must set"),
    ],
)
def test_an_unsafe_operation_cannot_be_published(edited_rules, change, fault):
    changed = edited_rules().book.operations["change_address"].model_copy(update=change)
    book = edited_rules(operations={"change_address": changed}).book
    assert any(fault in problem.text for problem in problems(book) if problem.blocking)
