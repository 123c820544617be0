"""Drives the Gate alone: each test says what triage and the lookups found."""

from datetime import UTC, date, datetime
from decimal import Decimal
from functools import cache
from types import SimpleNamespace

from language.reading import read_mentions
from routing.gate.decide import decide
from routing.gate.lookups import name_lookups
from routing.gate.turn import read_turn
from routing.packs import load_pack
from routing.rulebook.slots import fill
from routing.state import DialogueState, Live
from routing.tools.types import Found, PublicOrder, PublicProduct
from routing.triage.result import Triage

# A Wednesday, 15:00 in the shop's time zone.
NOW = datetime(2030, 3, 13, 12, tzinfo=UTC)


@cache
def shop_book():
    return load_pack("shop")


def edited(book, section, key=None, **changes):
    held = getattr(book, section)
    changed = held | {key: held[key].model_copy(update=changes)} if key else held.model_copy(update=changes)
    return book.model_copy(update={section: changed})


def order(**fields):
    return Found(
        orders=(
            PublicOrder(**{"number": "7001", "stage": "shipped", "promised_on": date(2030, 3, 15), **fields}),
        )
    )


def product(name, price, **fields):
    return PublicProduct(sku=name.lower(), name=name, price=Decimal(price), in_stock=True, **fields)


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
            mentions=read_mentions(text),
        )
        turn = read_turn(self.book, triage, self.state, Live(**self.live))
        lookups = name_lookups(turn)
        decision = decide(turn, found if found and lookups else Found())
        self.state = decision.state
        return SimpleNamespace(
            **dict(decision),
            lookups=lookups,
            text=fill(decision.brief.approved, decision.values) if decision.brief else "",
            kinds=[event.kind for event in decision.events],
            reason=decision.handoff.reason if decision.handoff else None,
        )


def guess(dialogue, text, *candidates, confidence=0.6, **noted):
    return dialogue.say(
        text, *candidates[:1], settled=False, candidates=candidates, confidence=confidence, **noted
    )
