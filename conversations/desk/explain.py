"""A trace in plain words. Show it with `{% include "desk/explanation.html" with stages=... %}`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from conversations.desk.faults import in_plain_words
from conversations.desk.titles import event_detail
from conversations.models import Event, labels
from policies.schema import Harm
from routing.effects import Trace, Worded
from routing.gate.events import Event as GateEvent
from routing.provider.usage import ModelCall
from routing.rulebook.draft import SECTIONS
from routing.rulebook.links import rule_url
from routing.rulebook.names import title_of
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook, VoiceMode
from routing.triage.result import Engine, Triage


@dataclass(frozen=True)
class Line:
    text: str
    label: str = ""
    url: str = ""
    is_warning: bool = False
    is_quote: bool = False


@dataclass(frozen=True)
class Stage:
    title: str
    lines: list[Line]


def explain(trace: Trace, book: Rulebook, events: Iterable[Event | GateEvent] = ()) -> list[Stage]:
    """`book` only gives the rules their names."""
    facts = [_rule(book, rule) for rule in trace.rules if rule.section == "facts"]
    stages = [
        Stage(_("Danger check"), [_danger(trace.triage)]),
        Stage(_("What it understood"), list(_understood(trace, book))),
        Stage(_("What decided"), list(_decided(trace, book))),
        Stage(_("What it recorded"), [_event(book, event) for event in events]),
        Stage(_("Facts it used"), facts),
        Stage(_("How it was worded"), list(_worded(trace.voice))),
        Stage(_("Model calls"), [_call(call) for call in trace.model_calls] or [Line(_("None."))]),
    ]
    return [stage for stage in stages if stage.lines]


def _danger(triage: Triage) -> Line:
    if triage.harm is Harm.NONE:
        return Line(_("No sign that anyone is hurt or in danger."))
    label = str(labels.harms()[triage.harm])
    if triage.harm.is_danger:
        return Line(_("This overrides every other rule."), label, is_warning=True)
    return Line(_("This goes to the safety team, whatever the topic."), label, is_warning=True)


def _understood(trace: Trace, book: Rulebook) -> Iterator[Line]:
    triage = trace.triage
    for key in trace.topics:
        yield _rule(book, RuleRef(section="topics", key=key))
    if not trace.topics:
        yield Line(_("It could not tell the topic."))
        for key in triage.candidates:
            yield _rule(book, RuleRef(section="topics", key=key), _("Perhaps"))
    elif trace.topics != triage.topics:
        yield Line(_("The earlier messages or a figure in this one helped to tell the topic."))
    for title in trace.articles:
        yield Line(title, _("Article"))
    yield Line(str(labels.emotions()[triage.emotion]), _("Emotion"))
    if triage.abusive:
        yield Line(_("The message holds an insult."), is_warning=True)
    if triage.claimed_promise:
        yield Line(_("The customer says that staff promised something."), is_warning=True)
    if triage.foreign:
        yield Line(_("It is in a language that the bot does not speak."))
    if triage.engine is Engine.MODEL:
        yield Line(_("The language model"), _("Read by"))
    else:
        sure = {"percent": round(triage.confidence * 100)}
        yield Line(_("The local engine, %(percent)d%% sure") % sure, _("Read by"))


def _decided(trace: Trace, book: Rulebook) -> Iterator[Line]:
    # The rules that fix the outcome come before those that only add a sentence or a tone.
    for rule in sorted(trace.rules, key=lambda rule: rule.section in ("phrases", "personas")):
        if rule.section != "facts":
            yield _rule(book, rule)
    revision = _("The unpublished draft") if trace.revision is None else str(trace.revision)
    yield Line(revision, _("Rules revision"))


def _worded(voice: Worded | None) -> Iterator[Line]:
    if voice is None:
        yield Line(_("The bot stayed silent."))
        return
    if voice.rejected_for:
        yield Line(in_plain_words(voice.rejected_for), _("The reply check rejected a draft"), is_warning=True)
        yield Line(voice.rejected_draft, _("The customer never saw this"), is_quote=True)
    if voice.mode is VoiceMode.APPROVED:
        yield Line(_("Your own wording was sent. No model wrote any of it."))
        return
    if voice.mode is VoiceMode.SEALED:
        yield Line(_("A model wrote the courtesy around your wording, without seeing the customer's words."))
    else:
        yield Line(_("A model wrote the courtesy around your wording, after reading the customer's words."))
    yield Line(voice.text, _("Its draft passed the reply check"), is_quote=True)


def _event(book: Rulebook, event: Event | GateEvent) -> Line:
    kind, detail = str(labels.event_kinds().get(event.kind, event.kind)), event_detail(book, event)
    return Line(detail, kind) if detail else Line(kind)


def _call(call: ModelCall) -> Line:
    purpose = _("Reading the message") if call.purpose == "triage" else _("Wording the reply")
    figures = {**dict(call), "tokens": call.input_tokens + call.output_tokens}
    if call.error:
        text = _("%(model)s failed after %(milliseconds)d ms: %(error)s")
    else:
        text = _("%(model)s, %(milliseconds)d ms, tokens: %(tokens)d")
    return Line(text % figures, purpose, is_warning=bool(call.error))


def _rule(book: Rulebook, rule: RuleRef, label: str = "") -> Line:
    section = capfirst(str(SECTIONS[rule.section]._meta.verbose_name))
    if not rule.key:
        return Line(section, url=rule_url(rule))
    return Line(title_of(book, rule.section, rule.key), label or section, rule_url(rule))
