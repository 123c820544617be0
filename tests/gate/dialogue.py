"""Drives the readers and the Gate: each test says what the topic classifier and the lookups found."""

from datetime import UTC, date, datetime
from decimal import Decimal
from functools import cache
from types import SimpleNamespace

from language.reading import read_mentions
from routing.gate.decide import decide
from routing.gate.lookups import name_lookups
from routing.gate.turn import Turn
from routing.packs import load_pack
from routing.packs.orders import record_names
from routing.provider.usage import Allowance
from routing.rulebook.slots import fill
from routing.state import DialogueState, Live
from routing.tools.types import Found, PublicItem, PublicOrder, PublicProduct
from routing.triage.local.cues import find_cues
from routing.triage.local.learning import learn
from routing.triage.local.passages import read_passages
from routing.triage.local.training_sets import cue_training_set, guard_topics
from routing.triage.memory import remembering
from routing.triage.read import understand, utterance_of
from routing.triage.records import read_records
from routing.triage.result import Triage
from routing.triage.shortlist.search import Candidate
from routing.triage.summary import reading_of

# A Wednesday, 15:00 in the shop's time zone.
NOW = datetime(2030, 3, 13, 12, tzinfo=UTC)


@cache
def shop_book():
    return load_pack("shop")


def edited(book, section, key=None, **changes):
    held = getattr(book, section)
    changed = held | {key: held[key].model_copy(update=changes)} if key else held.model_copy(update=changes)
    return book.model_copy(update={section: changed})


def order(items=(), **fields):
    fields["lines"] = [PublicItem(name=name) for name in items]
    return Found(
        orders=(
            PublicOrder(**{"number": "7001", "stage": "shipped", "promised_on": date(2030, 3, 15), **fields}),
        )
    )


def product(name, price, **fields):
    return PublicProduct(sku=name.lower(), name=name, price=Decimal(price), in_stock=True, **fields)


@cache
def cue_classifier():
    return learn(cue_training_set(shop_book()))


def cues_in(text):
    passages = read_passages(text)
    return find_cues(cue_classifier(), passages) if any(map(str.isalpha, text)) else ()


class AgreeingSearch:
    """A shortlist of the classifier's own guesses, with no articles."""

    small_topics = ()

    def is_needed(self, message):
        return True

    def for_message(self, message):
        keys = dict.fromkeys([*message.topics, *message.triage.candidates])
        listed = [key for key in keys if key in message.book.topics and key not in guard_topics(message.book)]
        return tuple(
            Candidate(key, message.book.topics[key].title[message.language], 0.15)
            for key in listed
            if key not in message.rejected and message.kind(key) == "ordinary" and not message.is_hidden(key)
        )


class Dialogue:
    def __init__(self, book=None, language="en", **live):
        self.book = book or shop_book()
        self.language = language
        self.live = {"now": NOW, "ticket_number": 41, **live}
        self.state = DialogueState()

    def say(self, text, *topics, found=None, **noted):
        triage = Triage(
            **{"language": self.language, "settled": bool(topics), **noted},
            text=text,
            topics=topics,
            cues=cues_in(text),
            evidence=dict.fromkeys(guard_topics(self.book), 1),
            mentions=read_mentions(text, record_names(self.book)),
        )

        def look_up(lookups):
            return found if found and lookups else Found()

        message = utterance_of(self.book, triage, self.state, Live(**self.live))
        message = understand(message, AgreeingSearch(), look_up, Allowance())
        turn = Turn.of(message, reading_of(message))
        lookups = name_lookups(turn)
        decision = decide(turn, read_records(message, look_up(lookups)))
        reply = fill(decision.brief.approved, decision.values) if decision.brief else ""
        self.state = remembering(decision.state, triage, "", reply) if reply else decision.state
        return SimpleNamespace(
            **dict(decision),
            lookups=lookups,
            text=reply,
            kinds=[event.kind for event in decision.events],
            reason=decision.handoff.reason if decision.handoff else None,
        )


def guess(dialogue, text, *candidates, confidence=0.6, **noted):
    return dialogue.say(
        text, *candidates[:1], settled=False, candidates=candidates, confidence=confidence, **noted
    )
