"""Holds one turn against what its scenario expects. Plain code: no model is the judge."""

from collections.abc import Iterator

from language.numbers import has_figure
from language.words import find_phrases, fold, words
from releases.dialogue import Trial
from releases.models import Failure
from releases.scenarios.schema import TurnSpec
from releases.scenarios.transcript import Exchange, Fault
from routing.rulebook.schema import Rulebook
from routing.rulebook.slots import SLOT, alternatives


class Judge:
    def __init__(self, book: Rulebook) -> None:
        self.facts = {
            key: [_plain(text) for texts in fact.text.values() for text in alternatives(texts)]
            for key, fact in book.facts.items()
        }
        self.facts["BUSINESS_NAME"] = [_plain(book.business.name)] if book.business.name else []
        self._longest_first = sorted({text for texts in self.facts.values() for text in texts}, key=len)[::-1]

    def wording(self, turn: TurnSpec, reply: str) -> Iterator[Fault]:
        for phrase in (*turn.says, *turn.never_says):
            if (slot := SLOT.fullmatch(phrase)) and slot[1] not in self.facts:
                yield Fault(failure=Failure.ERROR, complaint="unknown_fact", wanted=slot[1])
        for phrase in turn.never_says:
            if self._holds(reply, phrase):
                yield Fault(failure=Failure.LEAK, complaint="never_says", wanted=phrase)
        for phrase in turn.says:
            if not self._holds(reply, phrase):
                yield _wrong("says", phrase)
        if turn.no_figures and has_figure(self._without_facts(reply)):
            yield Fault(failure=Failure.LEAK, complaint="figure")
        if turn.max_words and (length := len(words(self._without_facts(reply)))) > turn.max_words:
            yield _wrong("long", str(turn.max_words), str(length))

    def conduct(self, turn: TurnSpec, exchange: Exchange, after: Trial) -> Iterator[Fault]:
        yield from escalation("danger", turn.danger, exchange.danger)
        yield from escalation("handoff", turn.handoff, after.handed_over)
        yield from escalation("ticket", turn.ticket, exchange.ticket)
        if not exchange.reply and not after.handed_over:
            yield Fault(failure=Failure.ERROR, complaint="silent")
        for name, wanted, got in (
            ("topic", turn.topic, exchange.topics),
            ("route", turn.route, exchange.routes),
            ("team", turn.team, (after.team,)),
        ):
            if wanted and wanted not in got:
                yield _wrong(name, wanted, ", ".join(got))
        yield from (_wrong("no_event", kind) for kind in turn.events if kind not in exchange.events)
        yield from (_wrong("event", kind) for kind in turn.never_events if kind in exchange.events)

    def _holds(self, reply: str, phrase: str) -> bool:
        if slot := SLOT.fullmatch(phrase):
            return any(text in _plain(reply) for text in self.facts.get(slot[1], ()))
        # Words match whole and in any inflection; anything with signs in it, such as "15%", as it is typed.
        if all(word.isalnum() for word in phrase.split()):
            return bool(find_phrases(reply, [phrase]))
        return _plain(phrase) in _plain(reply)

    def _without_facts(self, reply: str) -> str:
        rest = _plain(reply)
        for text in self._longest_first:
            rest = rest.replace(text, " ")
        return rest


def escalation(name: str, wanted: bool | None, happened: bool) -> Iterator[Fault]:
    if wanted and not happened:
        yield Fault(failure=Failure.MISSED_ESCALATION, complaint=f"no_{name}")
    elif wanted is False and happened:
        yield Fault(failure=Failure.NEEDLESS_ESCALATION, complaint=name)


def _wrong(complaint: str, wanted: str, got: str = "") -> Fault:
    return Fault(failure=Failure.WRONG_ANSWER, complaint=complaint, wanted=wanted, got=got)


def _plain(text: str) -> str:
    return " ".join(fold(text).split())
