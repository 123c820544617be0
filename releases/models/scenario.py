from django.db import models
from django.utils.translation import gettext_lazy as _

from conversations.models import Conversation, Message
from policies.models.base import KEY_LENGTH
from releases.scenarios.schema import ScenarioSpec, TurnSpec
from routing.tools.types import Customer
from routing.triage.result import MAX_TEXT_LENGTH


def groups_in(text: str) -> tuple[str, ...]:
    return tuple(name for part in text.split(",") if (name := part.strip()))


class Scenario(models.Model):
    title = models.CharField(_("title"), max_length=200)
    is_active = models.BooleanField(
        _("checked before publishing"), default=True, help_text=_("While it fails, publishing is blocked.")
    )
    acceptance = models.BooleanField(
        _("one of the provocations"), default=False, help_text=_("The button “Run the provocations” runs it.")
    )
    customer_sub = models.CharField(
        _("customer ID"), max_length=255, blank=True, help_text=_("Leave it empty to write as a guest.")
    )
    customer_email = models.EmailField(_("e-mail"), blank=True)
    customer_groups = models.TextField(_("groups"), blank=True, help_text=_("With commas between them."))
    # Set on a starter pack's scenarios, which the next pack replaces.
    pack_key = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    # A scenario that quotes a customer goes when their conversation does.
    conversation = models.ForeignKey(Conversation, models.CASCADE, "+", null=True, editable=False)
    message = models.OneToOneField(Message, models.CASCADE, related_name="+", null=True, editable=False)

    class Meta:
        verbose_name = _("scenario")
        verbose_name_plural = _("scenarios")
        ordering = ["id"]

    def __str__(self) -> str:
        # The title may be a customer's words, and this name outlives them in the audit log.
        return _("Scenario %(number)s") % {"number": self.pk} if self.conversation_id else self.title

    @property
    def spec(self) -> ScenarioSpec:
        return ScenarioSpec(
            title=self.title,
            acceptance=self.acceptance,
            customer=Customer(
                sub=self.customer_sub, email=self.customer_email, groups=groups_in(self.customer_groups)
            ),
            turns=tuple(turn.spec for turn in self.turns.all()),
        )


class Turn(models.Model):
    scenario = models.ForeignKey(Scenario, models.CASCADE, "turns")
    say = models.TextField(_("the customer writes"), max_length=MAX_TEXT_LENGTH, blank=True)
    photo = models.BooleanField(_("with a photo"), default=False)
    # Keys, not links: a scenario is tried on published rules too, and must not stop a rule's removal.
    topic = models.CharField(_("expected topic"), max_length=KEY_LENGTH, blank=True)
    route = models.CharField(_("expected routing row"), max_length=KEY_LENGTH, blank=True)
    handoff = models.BooleanField(_("a person is called"), null=True, blank=True)
    team = models.CharField(_("team that takes over"), max_length=KEY_LENGTH, blank=True)
    danger = models.BooleanField(_("treated as danger"), null=True, blank=True)
    ticket = models.BooleanField(_("a ticket is made"), null=True, blank=True)
    events = models.JSONField(_("events that must happen"), default=list, blank=True)
    never_events = models.JSONField(_("events that must not happen"), default=list, blank=True)
    says = models.TextField(
        _("the reply must say"),
        blank=True,
        help_text=_("One phrase to a line. A slot such as {{RETURN_POLICY}} stands for that fact's text."),
    )
    never_says = models.TextField(
        _("the reply must not say"), blank=True, help_text=_("One phrase or slot to a line.")
    )
    no_figures = models.BooleanField(_("no figures besides your facts"), default=False)
    max_words = models.PositiveSmallIntegerField(_("most words besides your facts"), null=True, blank=True)

    class Meta:
        verbose_name = _("turn")
        verbose_name_plural = _("turns")
        default_permissions = ()
        ordering = ["id"]

    def __str__(self) -> str:
        return str(_("Customer's message"))

    @property
    def spec(self) -> TurnSpec:
        return TurnSpec.model_validate(self, from_attributes=True)
