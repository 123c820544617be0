from uuid import uuid4

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from conversations.models import Ticket
from policies.catalogue.models.connections import WithSecretHeader
from policies.models.base import KEY_LENGTH
from routing.gate.operations.terms import Terms
from routing.state import DialogueState

LONGEST_CALL_SECONDS = 30


class State(models.TextChoices):
    PROPOSED = "proposed", _("Not confirmed by the customer")
    CONFIRMED = "confirmed", _("Awaits approval")
    WITHDRAWN = "withdrawn", _("Withdrawn by the customer")
    DECLINED = "declined", _("Declined")
    APPROVED = "approved", _("Approved")
    RUNNING = "running", _("Running")
    DONE = "done", _("Done")
    FAILED = "failed", _("Not done")
    UNKNOWN = "unknown", _("Outcome unknown: check your system")


UNDECIDED = (State.PROPOSED, State.CONFIRMED)
UNDER_WAY = (State.APPROVED, State.RUNNING)


class Proposal(models.Model):
    ticket = models.OneToOneField(Ticket, models.CASCADE, primary_key=True, related_name="proposal")
    state = models.CharField(max_length=16, choices=State, default=State.PROPOSED)
    terms_data = models.JSONField()
    # Its kind and number. Empty for an operation on no record.
    record = models.TextField(blank=True, db_index=True)
    idempotency_key = models.UUIDField(default=uuid4)
    attempts = models.PositiveSmallIntegerField(default=0)
    # The call may have reached the business's system.
    was_sent = models.BooleanField(default=False)
    changed_at = models.DateTimeField()

    class Meta:
        verbose_name = _("proposal")
        verbose_name_plural = _("proposals")
        indexes = [models.Index(fields=["state", "ticket"], name="proposal_by_state")]
        constraints = [
            # So that each one's conditions are checked against what the last has left.
            models.UniqueConstraint(
                fields=["record"],
                condition=models.Q(state="running") & ~models.Q(record=""),
                name="one_run_a_record",
            )
        ]

    def __str__(self) -> str:
        return f"#{self.pk}"

    @property
    def terms(self) -> Terms:
        return Terms.model_validate(self.terms_data)

    @property
    def has_call(self) -> bool:
        return Call.objects.filter(operation=self.terms.operation).exists()

    @property
    def is_with_the_bot(self) -> bool:
        """Its ticket is settled by approving or declining, and not by hand."""
        return self.state in (State.CONFIRMED, *UNDER_WAY)


def undecided_tickets(state: DialogueState) -> frozenset[int]:
    tickets = {state.proposal.ticket, *(each.ticket for each in state.confirmed)} - {0}
    if not tickets:
        return frozenset()
    return frozenset(
        Proposal.objects.filter(pk__in=tickets, state__in=UNDECIDED).values_list("pk", flat=True)
    )


class ProposalEntry(models.Model):
    """One step of a proposal, for the audit."""

    proposal = models.ForeignKey(Proposal, models.CASCADE, related_name="history")
    state = models.CharField(max_length=16, choices=State)
    # Empty for the customer and the bot.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True)
    detail = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.get_state_display()


class Call(WithSecretHeader):
    """How an operation reaches the business's system. It is no rule, since it holds a secret."""

    operation = models.CharField(_("operation"), max_length=KEY_LENGTH, unique=True)
    method = models.CharField(
        _("method"),
        max_length=6,
        default="POST",
        choices=[(each, each) for each in ("POST", "PUT", "PATCH", "DELETE")],
    )
    url = models.CharField(
        _("address"),
        max_length=500,
        help_text=_("It may hold {number}: https://shop.example.com/api/orders/{number}/cancel."),
    )
    body_mapping = models.TextField(
        _("body"),
        blank=True,
        help_text=_("One to a line, yours = ours: “skus = items[].sku”. Empty sends all that the bot has."),
    )
    timeout_seconds = models.FloatField(
        _("wait at most, seconds"),
        default=10,
        validators=[MinValueValidator(0.1), MaxValueValidator(LONGEST_CALL_SECONDS)],
    )
    honours_keys = models.BooleanField(
        _("your system honours Idempotency-Key"),
        default=False,
        help_text=_(
            "Then a call with no answer is sent again. Otherwise it is never repeated, and a person checks."
        ),
    )

    class Meta:
        verbose_name = _("operation's call")
        verbose_name_plural = _("operations' calls")

    def __str__(self) -> str:
        return self.operation
