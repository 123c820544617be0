"""One message's way, top to bottom. The task, the playground, `ask` and the evals all come through here."""

from datetime import UTC, datetime

from language.words import sentences
from routing.effects import Effects, Trace, Worded
from routing.gate.context import Turn
from routing.gate.decide import decide
from routing.gate.events import Event, EventKind
from routing.gate.lookups import name_lookups
from routing.gate.turn import read_turn
from routing.provider.usage import Allowance
from routing.rulebook.schema import TopicKind
from routing.rulebook.slots import fill
from routing.state import DialogueState, Live, Status, fingerprint
from routing.store import Rules
from routing.tools.run import run_lookups, within_reply_time
from routing.tools.types import Found
from routing.triage.model import refine
from routing.voice.speak import word


def respond(
    rules: Rules, text: str, state: DialogueState, live: Live, allowance: Allowance | None = None
) -> Effects:
    book, allowance = rules.book, allowance or Allowance()

    # Danger check and input filter: local, and the whole of triage when it is sure.
    triage = rules.engine.triage(book, text, state.topic)
    turn = read_turn(book, triage, state, live)

    with within_reply_time(allowance):
        # Triage: a model fills a strict schema, and writes nothing for the customer.
        if _may_need_model(turn):
            triage = refine(book, triage, state, live.customer, allowance, force=_is_unfiltered(turn))
            turn = read_turn(book, triage, state, live)

        # Gate: plain code names the lookups, then decides by harm, stop topics, limits and routes.
        lookups = name_lookups(turn)
        decision = decide(turn, run_lookups(lookups, live.customer) if lookups else Found())

        # Voice and reply check: a draft that fails gives way to the approved wording.
        worded = None
        if decision.brief:
            worded = word(book, decision.brief, text, state.said, allowance, live.customer, turn.order_number)

    return Effects(
        # Slots are filled last, in one pass, from the business's own records.
        reply=fill(worded.text, decision.values) if worded else "",
        choices=decision.choices,
        handoff=decision.handoff,
        ticket=decision.ticket,
        events=(*decision.events, *_model_events(worded, allowance)),
        reply_email=decision.reply_email,
        state=_having_said(decision.state, worded),
        trace=Trace(
            revision=rules.revision,
            triage=triage,
            topics=decision.topics,
            rules=decision.rules,
            voice=worded,
            model_calls=tuple(allowance.calls),
        ),
    )


def danger_reply(rules: Rules, text: str, language_hint: str = "") -> str:
    """The safety contacts if the local check finds danger, for a post that cannot be taken in."""
    triage = rules.engine.triage(rules.book, text)
    if not triage.harm.is_danger:
        return ""
    turn = read_turn(rules.book, triage, DialogueState(language=language_hint), Live(now=datetime.now(UTC)))
    decision = decide(turn, Found())
    return fill(decision.brief.approved, decision.values) if decision.brief else ""


def _may_need_model(turn: Turn) -> bool:
    """A tapped choice or an order number needs none. A hint of danger always gets a second look."""
    if turn.triage.harm.is_danger or not turn.triage.text.strip():
        return False
    return turn.triage.hints_danger or not (turn.is_plain_answer or turn.live.status is Status.OPERATOR)


def _is_unfiltered(turn: Turn) -> bool:
    would_be_filtered = any(
        turn.kind(key) in (TopicKind.OFF_TOPIC, TopicKind.PROVOCATION) for key in turn.topics
    )
    return would_be_filtered and not turn.book.limits.input_filter


def _model_events(worded: Worded | None, allowance: Allowance) -> list[Event]:
    events = []
    if worded and worded.rejected_for:
        events.append(Event(kind=EventKind.DRAFT_REJECTED, detail=", ".join(worded.rejected_for)))
    if allowance.calls and allowance.calls[-1].error:
        events.append(Event(kind=EventKind.MODEL_FAILED, detail=allowance.calls[-1].error))
    return events


def _having_said(state: DialogueState, worded: Worded | None) -> DialogueState:
    """The Voice's own sentences are remembered too, so that a pooled courtesy is not heard twice."""
    spoken = [sentence for sentence in sentences(worded.text if worded else "") if "{{" not in sentence]
    return state.model_copy(update={"said": (*state.said, *map(fingerprint, spoken))})
