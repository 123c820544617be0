"""One message's way, top to bottom. The task, the playground, `ask` and the evals all come through here."""

from datetime import UTC, datetime

from routing.effects import Effects, Trace, Worded
from routing.gate.brief import Decision
from routing.gate.decide import decide
from routing.gate.events import Event, EventKind
from routing.gate.lookups import name_lookups
from routing.gate.turn import Turn
from routing.provider.usage import Allowance
from routing.rulebook.slots import fill
from routing.state import DialogueState, Live
from routing.store import Rules
from routing.tools.run import Lookups, within_reply_time
from routing.tools.types import Found
from routing.triage.context.utterance import Utterance
from routing.triage.danger.doubts import weigh_danger
from routing.triage.labels import label_of
from routing.triage.memory import remembering
from routing.triage.read import understand, utterance_of
from routing.triage.records import read_records
from routing.triage.shortlist.questions import Search
from routing.triage.summary import reading_of
from routing.voice.speak import word


def respond(
    rules: Rules, text: str, state: DialogueState, live: Live, allowance: Allowance | None = None
) -> Effects:
    book, allowance = rules.book, allowance or Allowance()
    search, look_up = Search(rules.engine), Lookups(live.customer)

    # The danger check, the classifiers' labels, and the contacts and figures that code spots.
    message = utterance_of(book, rules.engine.triage(book, text, state.topic), state, live)

    with within_reply_time(allowance):
        # The business's own content or a model may lower a doubtful alarm to a caution.
        message = weigh_danger(message, search, look_up, allowance)

        # Triage: a reader picks from the shortlist, and the dialogue becomes one typed Reading.
        message = understand(message, search, look_up, allowance)
        turn = Turn.of(message, reading_of(message))

        # The Gate: plain code names the lookups, then decides by harm, stop topics, limits and routes.
        decision = decide(turn, read_records(message, look_up(name_lookups(turn))))

        # The Voice and the reply check: a draft that fails gives way to the approved wording.
        worded = None
        if decision.brief:
            said = message.state.talk.said
            worded = word(book, decision.brief, text, said, allowance, live.customer, turn.order_number)

    # Slots are filled last, in one pass, from the business's own records.
    reply = fill(worded.text, decision.values) if worded else ""
    subject = decision.state.subject if worded else None
    return Effects(
        reply=reply,
        choices=decision.choices,
        handoff=decision.handoff,
        ticket=decision.ticket,
        proposal=decision.proposal,
        events=(*decision.events, *_model_events(worded, allowance)),
        reply_email=decision.reply_email,
        state=remembering(decision.state, message.triage, worded.text, reply) if worded else decision.state,
        trace=Trace(
            revision=rules.revision,
            triage=message.triage,
            topics=decision.topics,
            articles=tuple(
                {each.title: None for each in message.passages if subject and each.article in subject.given}
            ),
            given=subject.given if subject else (),
            offered=subject.offered if subject else (),
            label=label_of(message, subject.given) if subject else None,
            rules=decision.rules,
            voice=worded,
            model_calls=tuple(allowance.calls),
        ),
    )


def danger_reply(rules: Rules, text: str, language_hint: str = "", *, is_journaled: bool = False) -> str:
    """The safety contacts if the local check finds danger, for a message that cannot go the usual way."""
    triage = rules.engine.triage(rules.book, text)
    if not triage.harm.is_danger:
        return ""
    live = Live(now=datetime.now(UTC), is_journaled=is_journaled)
    return harm_reply(utterance_of(rules.book, triage, DialogueState(language=language_hint), live))[0]


def harm_reply(message: Utterance) -> tuple[str, Decision]:
    """For a message that tells of harm, which needs no reader, lookup or Voice."""
    decision = decide(Turn.of(message, reading_of(message)), Found())
    return fill(decision.brief.approved, decision.values) if decision.brief else "", decision


def _model_events(worded: Worded | None, allowance: Allowance) -> list[Event]:
    events = []
    if worded and worded.rejected_for:
        events.append(Event(kind=EventKind.DRAFT_REJECTED, detail=", ".join(worded.rejected_for)))
    if allowance.calls and allowance.calls[-1].error:
        events.append(Event(kind=EventKind.MODEL_FAILED, detail=allowance.calls[-1].error))
    return events
