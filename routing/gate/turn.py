"""One Reading with its dialogue: everything that the Gate decides from, but for the lookups."""

from dataclasses import dataclass

from policies.records.schema import RecordKind
from routing.rulebook.record_phrases import phrase_key
from routing.situation import Situation
from routing.state import Awaits, Pending, fingerprint
from routing.triage.reading import Act, Certainty, Detail, Reading


@dataclass(frozen=True, kw_only=True)
class Turn(Situation):
    reading: Reading

    @classmethod
    def of(cls, situation: Situation, reading: Reading) -> "Turn":
        return cls(
            book=situation.book,
            state=situation.state,
            live=situation.live,
            language=reading.language,
            emotion=reading.emotion,
            harm=reading.harm,
            reading=reading,
        )

    @property
    def topics(self) -> tuple[str, ...]:
        return self.reading.topics

    @property
    def continues(self) -> Pending | None:
        return self.reading.continues

    @property
    def order_number(self) -> str:
        return self.reading.order_number

    @property
    def record_kind(self) -> str:
        return self.record_kind_of(self.topics)

    @property
    def kind_rules(self) -> RecordKind:
        return self.book.record_kind(self.record_kind)

    def record_phrase(self, name: str) -> str:
        return phrase_key(self.book, self.record_kind, name)

    @property
    def is_likely(self) -> bool:
        return self.reading.certainty >= Certainty.LIKELY

    def does(self, *acts: Act) -> bool:
        return not self.reading.acts.isdisjoint(acts)

    def wants(self, detail: Detail) -> bool:
        return detail in self.reading.details

    def continued(self, awaits: Awaits, topic: str | None) -> Pending | None:
        pending = self.continues
        return pending if pending and (pending.awaits, pending.topic) == (awaits, topic) else None

    def values_for(self, topic: str) -> dict[str, str]:
        return {key: value for key, value in self.reading.values.items() if key in self.questions(topic)}

    @property
    def has_proven_order(self) -> bool:
        """Earlier in the dialogue. A later contact, such as a phone to call back, does not undo that."""
        return bool(self.order_number) and self.order_number == self.state.order.proven_number

    @property
    def proof_mark(self) -> str:
        return fingerprint(f"{self.order_number} {self.contacts}")

    @property
    def contacts(self) -> tuple[str, ...]:
        """Those in this message, or else the one remembered. Mail proves only where its reply goes."""
        if self.live.mailbox:
            return (self.live.mailbox,)
        remembered = self.state.order.contact
        return self.reading.mentions.contacts or ((remembered,) if remembered else ())
