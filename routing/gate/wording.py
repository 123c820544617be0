"""Fills staff's wordings from the facts that one customer may read."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from policies.schema import Texts
from routing.rulebook.schema import Rulebook
from routing.rulebook.slots import alternatives, fill, fill_without, slots_in
from routing.state import Live, fingerprint


@dataclass(frozen=True)
class Wordings:
    book: Rulebook
    language: str
    live: Live
    # Fingerprints of what earlier replies said, and of what this one says so far.
    heard: Collection[str] = ()
    saying: Collection[str] = ()

    @cached_property
    def facts(self) -> dict[str, Texts]:
        """Only what this customer may read today."""
        now, groups = self.live.now, self.live.customer.groups
        return {key: fact.text for key, fact in self.book.facts.items() if fact.is_shown(now, groups)}

    def first(self, wording: Texts, values: Mapping[str, str] | None = None) -> str:
        """Empty if every alternative lacks a value."""
        return next(iter(self.usable(wording, values)), "")

    def steady(self, wording: Texts, values: Mapping[str, str]) -> str:
        """The same words every time, whatever the customer has heard."""
        return replace(self, heard=(), saying=()).first(wording, values)

    def usable(
        self, wording: Texts, values: Mapping[str, str] | None = None, *, trim: bool = False
    ) -> dict[str, list[str]]:
        """Each alternative whose slots all have a value, filled, with the slots that it used.

        With `trim`, a fact that is whole sentences is left out if the customer has heard it.
        """
        usable = {}
        for text in alternatives(wording.get(self.language, "")):
            filling = {slot: (values or {}).get(slot) or self.value(slot) for slot in slots_in(text)}
            if all(filling.values()):
                old_news = [slot for slot, value in filling.items() if trim and self._is_old_news(value)]
                usable[fill_without(text, filling, old_news) or fill(text, filling)] = list(filling)
        return usable

    def facts_in(self, slots: Collection[str]) -> list[str]:
        return self.book.facts_in(slots, among=self.facts)

    def value(self, slot: str) -> str:
        if slot == "BUSINESS_NAME":
            return self.book.business.name
        if slot == "PROMOTIONS":
            return " ".join(map(self.value, self.facts_in([slot])))
        marks = {
            text: fingerprint(text) for text in alternatives(self.facts.get(slot, {}).get(self.language, ""))
        }
        # Within one reply a fact keeps one wording; in a later one it takes a wording not yet heard.
        return min(
            marks, key=lambda text: (marks[text] not in self.saying, marks[text] in self.heard), default=""
        )

    def _is_old_news(self, value: str) -> bool:
        return value.endswith(".") and fingerprint(value) in (*self.heard, *self.saying)
