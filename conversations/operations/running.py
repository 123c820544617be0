"""Runs an approved proposal at most once, whichever worker dies and whenever."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.actions.journal import changing
from conversations.operations.actions import end, move
from conversations.operations.calling import Outcome, payload_of, send
from conversations.operations.models import Call, Proposal, State
from conversations.operations.tasks import LEASE
from policies.catalogue.connector import PLACEHOLDER, active_connector, read_mapping
from policies.catalogue.importers import record_importer
from policies.catalogue.models import Record
from policies.catalogue.models.record import number_key
from policies.schema import Emotion, Harm
from routing.gate.operations.conditions import still_holds
from routing.gate.operations.terms import Terms
from routing.rulebook.checks.operations import SETTABLE
from routing.rulebook.hours import local_time
from routing.rulebook.schema import Operation, Rulebook
from routing.situation import Situation
from routing.state import DialogueState, Live
from routing.store import current_book
from routing.tools.run import Lookups
from routing.tools.types import OrderLookup
from routing.triage.records import with_answers

MOST_ATTEMPTS = 3


def run(ticket_number: int) -> None:
    """Safe to call twice, or side by side."""
    proposal = Proposal.objects.select_related("ticket__conversation").filter(pk=ticket_number).first()
    if not (proposal and _claim(proposal)):
        return
    book, terms = current_book(), proposal.terms
    operation, call = (
        book.operations.get(terms.operation),
        Call.objects.filter(operation=terms.operation).first(),
    )
    outcome = _attempt(proposal, book, operation, call)
    if outcome is None:
        return
    with changing(proposal.ticket.conversation):
        if outcome.state == State.DONE and operation and _is_ours(proposal):
            stored = _change_record(operation, terms)
            # With no call, the stored record is all that changes.
            outcome = outcome if call else stored
        end(proposal, [State.RUNNING], outcome.state, detail=outcome.detail)


def _is_ours(proposal: Proposal) -> bool:
    return Proposal.objects.filter(pk=proposal.pk, state=State.RUNNING, attempts=proposal.attempts).exists()


def _claim(proposal: Proposal) -> bool:
    is_abandoned = proposal.state == State.RUNNING and proposal.changed_at < timezone.now() - LEASE
    try:
        with transaction.atomic():
            if not move(proposal, [State.RUNNING if is_abandoned else State.APPROVED], State.RUNNING):
                return False
    except IntegrityError:
        # Another operation on this record is running. The sweeper comes back to this one.
        return False
    proposal.refresh_from_db(fields=["was_sent"])
    return True


def _attempt(
    proposal: Proposal, book: Rulebook, operation: Operation | None, call: Call | None
) -> Outcome | None:
    """None leaves it to the sweeper, or to the worker that has taken it over."""
    is_repeat = proposal.was_sent
    may_repeat = bool(call and call.honours_keys) and proposal.attempts <= MOST_ATTEMPTS
    if is_repeat and not (operation and may_repeat):
        return Outcome(State.UNKNOWN, _("The call was sent, and no answer was recorded."))
    if not operation or proposal.attempts > MOST_ATTEMPTS:
        return Outcome(State.FAILED, _("It could not be started."))
    # The first call may itself have changed the record, so a repeat is not checked again.
    if not is_repeat and (obstacle := _obstacle(proposal, book, operation, call)):
        return Outcome(State.FAILED, obstacle)
    if not call:
        return Outcome(State.DONE)
    if not Proposal.objects.filter(pk=proposal.pk, attempts=proposal.attempts).update(was_sent=True):
        return None
    outcome = send(call, proposal, payload_of(proposal, operation))
    if is_repeat and outcome.state == State.FAILED:
        # "Already cancelled" may be the first call's doing.
        return Outcome(State.UNKNOWN, outcome.detail)
    return (
        None
        if outcome.state == State.UNKNOWN and may_repeat and proposal.attempts < MOST_ATTEMPTS
        else outcome
    )


def _obstacle(proposal: Proposal, book: Rulebook, operation: Operation, call: Call | None) -> str:
    terms, customer = proposal.terms, proposal.ticket.conversation.customer
    is_unattended = not proposal.history.filter(state=State.APPROVED, detail="").exists()
    if is_unattended and not (
        operation.runs_unattended and (call or (operation.sets and not active_connector(terms.kind)))
    ):
        return _("It needs a person: it has no call to make, or the rules now ask for an approval.")
    if operation.moves_money and _repeats_earlier(proposal):
        return _("The same operation has already run on this record.")
    order, now = None, timezone.now()
    then = now - timedelta((local_time(book, now).date() - terms.day).days)
    situation = Situation(
        book=book,
        state=DialogueState(),
        live=Live(now=then),
        language=terms.language,
        emotion=Emotion.NEUTRAL,
        harm=Harm.NONE,
    )
    if terms.number:
        contacts = (terms.contact,) if terms.contact else ()
        lookup = OrderLookup(number=terms.number, contacts=contacts, language=terms.language, kind=terms.kind)
        # With no address, the check is not counted as a guess.
        found = Lookups(customer.model_copy(update={"address_key": ""}))([lookup])
        if found.failed:
            return _("The record could not be read, so its conditions could not be checked.")
        order = with_answers(situation, found.orders[0]) if found.orders else None
    return "" if still_holds(situation, terms, order) else _("Its conditions no longer hold.")


def _repeats_earlier(proposal: Proposal) -> bool:
    """Two chats must not refund one thing twice."""
    terms = proposal.terms
    earlier = Proposal.objects.filter(record=proposal.record, state__in=[State.DONE, State.UNKNOWN]).exclude(
        record=""
    )
    lines = {item.line for item in terms.items}
    return any(
        lines.intersection(item.line for item in other.items) if lines else other.operation == terms.operation
        for other in (each.terms for each in earlier)
    )


def _change_record(operation: Operation, terms: Terms) -> Outcome:
    record = (
        Record.objects.select_for_update()
        .filter(kind=terms.kind, number_key=number_key(terms.number))
        .first()
    )
    changes = {
        name: PLACEHOLDER.sub(lambda key: terms.answers.get(key[1], ""), value)
        for name, value in read_mapping(operation.sets)
    }
    if record and changes:
        own = {name: changes.pop(name) for name in SETTABLE if name in changes}
        try:
            record_importer(terms.kind).build(
                {"stage": record.stage, **own, "details": changes}, record
            ).save()
        except ValidationError as error:
            return Outcome(State.FAILED, " ".join(error.messages))
    return Outcome(State.DONE)
