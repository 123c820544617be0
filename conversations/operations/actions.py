"""Every change of a proposal's state. Each leaves an entry in its history."""

from collections.abc import Collection
from functools import partial

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.actions.handoffs import hand_over
from conversations.actions.journal import Refused, add_message, changing
from conversations.channels.adapter import has_own_desk
from conversations.channels.words import phrase
from conversations.models import Conversation, Message, Ticket
from conversations.models.labels import DeskReason
from conversations.operations.models import UNDECIDED, Proposal, ProposalEntry, State
from conversations.operations.tasks import run_proposal
from policies.audit import audit
from policies.catalogue.models.record import number_key
from routing.gate.events import Reason
from routing.gate.operations.terms import ProposalStep, Step

ENDINGS = {
    State.DECLINED: "operation_declined",
    State.FAILED: "operation_failed",
    State.UNKNOWN: "operation_unknown",
}


def take_step(conversation: Conversation, step: ProposalStep, *, was_shown: bool) -> None:
    """What the customer has just done. Call it inside `changing`.

    `was_shown` is false while the bot's replies wait for an operator, who may have changed them.
    """
    ticket = conversation.tickets.filter(pk=step.ticket).select_related("proposal").first()
    proposal = getattr(ticket, "proposal", None)
    if ticket and step.step is Step.PROPOSE:
        is_taken = _propose(ticket, proposal, step)
    elif proposal and step.step is Step.CONFIRM:
        is_taken = _confirm(proposal, step, was_shown)
    else:
        is_taken = proposal is not None and _withdraw(proposal)
    if not is_taken:
        # An operator has overtaken the bot's reply, and has to put it right.
        hand_over(conversation, ticket.team if ticket else conversation.team, DeskReason.OPERATION)


def approve(user: User, proposal: Proposal) -> None:
    with changing(proposal.ticket.conversation):
        _refuse_unless_awaited(proposal)
        _start(proposal, user)
        audit(user, proposal.ticket, _("Approved the operation."))


def decline(user: User, proposal: Proposal) -> None:
    """A person then takes the chat, to say why."""
    with changing(proposal.ticket.conversation):
        _refuse_unless_awaited(proposal)
        end(proposal, [State.CONFIRMED], State.DECLINED, user=user)
        audit(user, proposal.ticket, _("Declined the operation."))


def move(
    proposal: Proposal, before: Collection[State], state: State, user: User | None = None, detail: str = ""
) -> bool:
    """False if the proposal has moved on since it was read, or another worker has taken it over."""
    row = Proposal.objects.filter(pk=proposal.pk, state__in=before, attempts=proposal.attempts)
    attempts = proposal.attempts + (state == State.RUNNING)
    if not row.update(state=state, attempts=attempts, changed_at=timezone.now()):
        return False
    proposal.state, proposal.attempts = state, attempts
    ProposalEntry.objects.create(proposal=proposal, state=state, user=user, detail=detail)
    return True


def end(
    proposal: Proposal, before: Collection[State], state: State, user: User | None = None, detail: str = ""
) -> bool:
    """Tells the customer. Anything but success goes to a person. Call it inside `changing`."""
    if not move(proposal, before, state, user, detail):
        return False
    ticket, terms = proposal.ticket, proposal.terms
    text = terms.result if state == State.DONE else phrase(ENDINGS[state], terms.language)
    approval = proposal.history.exclude(user=None).last()
    add_message(
        ticket.conversation, Message.Author.BOT, text=text, operator=approval.user if approval else None
    )
    if state == State.DONE:
        _resolve(ticket, text, approval.user if approval else None)
    else:
        hand_over(ticket.conversation, ticket.team, DeskReason.OPERATION)
    return True


def _propose(ticket: Ticket, proposal: Proposal | None, step: ProposalStep) -> bool:
    assert step.terms
    terms = step.terms
    if proposal and proposal.state != State.PROPOSED:
        return False
    if not proposal or proposal.terms.summary != terms.summary:
        record = f"{terms.kind} {number_key(terms.number)}".strip()
        fields = {"terms_data": terms.model_dump(mode="json"), "record": record, "changed_at": timezone.now()}
        proposal = Proposal.objects.update_or_create(ticket=ticket, defaults=fields)[0]
        move(proposal, [State.PROPOSED], State.PROPOSED, detail=terms.summary)
        Ticket.objects.filter(pk=ticket.pk).update(answers=step.form, order_number=terms.number)
    return True


def _confirm(proposal: Proposal, step: ProposalStep, was_shown: bool) -> bool:
    terms, ticket = step.terms, proposal.ticket
    # Whoever resolved the ticket meanwhile may have done the thing by hand.
    if not terms or terms.summary != proposal.terms.summary or ticket.resolved_at:
        return False
    if not move(proposal, [State.PROPOSED], State.CONFIRMED):
        return False
    Proposal.objects.filter(pk=proposal.pk).update(terms_data=terms.model_dump(mode="json"))
    others = Proposal.objects.filter(
        ticket__conversation=ticket.conversation_id, record=proposal.record, state__in=UNDECIDED
    )
    for earlier in others.exclude(pk=proposal.pk):
        # A second new address takes the place of the first.
        if proposal.record and earlier.terms.operation == terms.operation and not terms.items:
            _withdraw(earlier)
    if step.runs_unattended and was_shown:
        _start(proposal, None)
    elif has_own_desk(ticket.conversation.channel):
        hand_over(ticket.conversation, ticket.team, Reason.ROUTE)
    return True


def _withdraw(proposal: Proposal) -> bool:
    if is_withdrawn := move(proposal, UNDECIDED, State.WITHDRAWN):
        _resolve(proposal.ticket, str(State.WITHDRAWN.label), None)
    return is_withdrawn


def _start(proposal: Proposal, user: User | None) -> None:
    detail = "" if user else _("The rules let it run on the owner's confirmation.")
    if move(proposal, [State.CONFIRMED], State.APPROVED, user, detail):
        transaction.on_commit(partial(run_proposal.delay, proposal.pk), robust=True)


def _refuse_unless_awaited(proposal: Proposal) -> None:
    if not Proposal.objects.filter(pk=proposal.pk, state=State.CONFIRMED, ticket__resolved_at=None).exists():
        raise Refused(_("This operation is not awaiting approval."))


def _resolve(ticket: Ticket, resolution: str, user: User | None) -> None:
    still_open = Ticket.objects.filter(pk=ticket.pk, resolved_at=None)
    still_open.update(resolved_at=timezone.now(), resolved_by=user, resolution=resolution)
