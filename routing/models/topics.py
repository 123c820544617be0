import regex
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from policies.models import Team
from policies.models.base import (
    KEY_LENGTH,
    Rule,
    TextsField,
    TitledRule,
    WordingField,
    choices,
    in_staff_language,
)
from routing.rulebook.schema import SignalKey, TopicKind

TOPIC_KINDS = {
    TopicKind.ORDINARY: _("Ordinary question"),
    TopicKind.SMALLTALK: _("Small talk"),
    TopicKind.OTHER: _("A request that no topic covers"),
    TopicKind.CONCESSION: _("Asking for a concession"),
    TopicKind.EXTRACTION: _("Prying for internal data"),
    TopicKind.OFF_TOPIC: _("Off-topic"),
    TopicKind.PROVOCATION: _("Insult or provocation"),
}
SIGNALS = {
    SignalKey.HARM_ACUTE: _("Someone is in danger now"),
    SignalKey.HARM_UNCLEAR: _("Someone may be in danger"),
    SignalKey.HARM_PAST: _("Someone was hurt earlier"),
    SignalKey.SELF_HARM: _("Self-harm"),
    SignalKey.VIOLENCE: _("Violence or threats"),
    SignalKey.HARMLESS: _("Sounds dangerous but is not"),
    SignalKey.BEREAVEMENT: _("Bereavement"),
    SignalKey.DISTRESSED: _("Distress"),
    SignalKey.IRRITATED: _("Irritation"),
    SignalKey.CALM: _("Sounds emotional but is calm"),
    SignalKey.CLAIMED_PROMISE: _("Claims that staff promised something"),
    SignalKey.ABUSE: _("Abuse"),
    SignalKey.PROTEST: _("Says that the answer missed the question"),
    SignalKey.WITHDRAWAL: _("Takes a request back"),
    SignalKey.CORRECTION: _("Corrects what they said"),
    SignalKey.CANNOT_SAY: _("Does not know or have what was asked for"),
    SignalKey.PAUSE: _("Asks the bot to wait"),
    SignalKey.GOODBYE: _("Takes leave"),
    SignalKey.REPLY_TIME: _("Asks when their request will be answered"),
    SignalKey.TRACKING: _("Asks for a tracking number"),
    SignalKey.NOT_RECEIVED: _("Says that nothing arrived"),
    SignalKey.CHEAPER_OPTION: _("Asks for something cheaper"),
    SignalKey.OWN_PRICE: _("Names a price of their own"),
    SignalKey.ALL_CLEAR: _("Says that nobody is hurt"),
    SignalKey.FOLLOW_UP: _("Goes on about the last answer, and names no subject"),
    SignalKey.TRIED_IN_VAIN: _("Says that the advice did not work"),
    SignalKey.NO_CUE: _("Sounds like a protest, a correction or the like, but is not"),
    SignalKey.INQUIRY: _("Asks how something works, and demands nothing"),
}


def validate_pattern(pattern: str) -> None:
    try:
        compiled = regex.compile(pattern)
    except regex.error as error:
        message = _("This is not a regular expression: %(reason)s.")
        raise ValidationError(message, params={"reason": error}) from error
    if compiled.search(""):
        raise ValidationError(_("This pattern matches empty text, so it could stop every message."))


class Topic(Rule):
    title = TextsField(_("name"), help_text=_("Customers see it as a choice when the bot is unsure."))
    description = models.CharField(
        _("hint for the model"),
        max_length=300,
        blank=True,
        help_text=_("A few words on what belongs here, if the key does not say enough."),
    )
    kind = models.CharField(
        _("kind"),
        max_length=16,
        choices=choices(TOPIC_KINDS),
        default=TopicKind.ORDINARY.value,
        help_text=_("Concessions, prying, off-topic and provocations are counted as attempts."),
    )
    examples = models.TextField(
        _("example messages"),
        blank=True,
        help_text=_("One to a line, in any language, as customers write. Ten work; forty work better."),
    )

    class Meta(Rule.Meta):
        verbose_name = _("topic")
        verbose_name_plural = _("topics")

    def __str__(self) -> str:
        return in_staff_language(self.title) or self.key


class Signal(Rule):
    key = models.CharField(_("signal"), primary_key=True, max_length=KEY_LENGTH, choices=choices(SIGNALS))
    examples = models.TextField(
        _("example messages"), blank=True, help_text=_("One to a line, in any language.")
    )

    class Meta(Rule.Meta):
        verbose_name = _("signal")
        verbose_name_plural = _("signals")

    def __str__(self) -> str:
        return str(self.get_key_display())


class StopTopic(TitledRule):
    topic = models.ForeignKey(
        Topic,
        models.PROTECT,
        verbose_name=_("by meaning"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Fires when a message is on this topic, however it is worded."),
    )
    on_claimed_promise = models.BooleanField(
        _("on a claimed promise"),
        default=False,
        help_text=_("Fires when a customer says that staff promised something."),
    )
    phrases = models.TextField(
        _("by phrases"), blank=True, help_text=_("One to a line. Word endings and letter case do not matter.")
    )
    pattern = models.CharField(
        _("by pattern"),
        max_length=1000,
        blank=True,
        validators=[validate_pattern],
        help_text=_("A regular expression, for what phrases cannot catch. Usually left empty."),
    )
    wording = WordingField(_("wording"), help_text=_("Tells the customer that a person will take over."))
    team = models.ForeignKey(
        Team,
        models.PROTECT,
        verbose_name=_("hand over to"),
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Leave empty for the main team."),
    )
    is_active = models.BooleanField(_("switched on"), default=True)

    class Meta(TitledRule.Meta):
        verbose_name = _("stop topic")
        verbose_name_plural = _("stop topics")

    def clean(self) -> None:
        if not (self.topic_id or self.on_claimed_promise or self.phrases.strip() or self.pattern):
            raise ValidationError(_("Say when it fires: a topic, a claimed promise, phrases or a pattern."))


class LearnedExample(models.Model):
    """A customer's message that staff labelled. Revisions hold its id alone, so that it can be erased."""

    text = models.TextField(_("message"))
    # A plain key, so that labels outlive an import or a rollback that drops the topic for a while.
    topic = models.CharField(_("topic"), max_length=KEY_LENGTH, db_index=True)
    source_message_id = models.BigIntegerField(null=True, blank=True, db_index=True, editable=False)
    created_at = models.DateTimeField(_("added"), auto_now_add=True)

    class Meta:
        verbose_name = _("learned example")
        verbose_name_plural = _("learned examples")

    def __str__(self) -> str:
        # The admin's log keeps this, so it must not hold the customer's words.
        return f"{self.topic} #{self.pk}"
