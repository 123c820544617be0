"""An operation's form: its record, its items and its answers so far."""

from dataclasses import dataclass

from language.formats import format_money
from routing.gate.cases import with_item
from routing.gate.operations.conditions import is_in, other_variants
from routing.gate.turn import Turn
from routing.rulebook.schema import Operation, QuestionKind
from routing.state import Item, Pending
from routing.tools.types import PublicOrder
from routing.triage.reading import Act

FEW_VARIANTS = 3


@dataclass
class Form:
    turn: Turn
    pending: Pending
    order: PublicOrder | None

    @property
    def operation(self) -> Operation:
        return self.turn.book.operations[self.pending.operation]

    @property
    def items_question(self) -> str:
        return next((key for key in self.operation.arguments if self.kind(key) is QuestionKind.ITEMS), "")

    def kind(self, key: str) -> QuestionKind:
        return self.turn.book.questions[key].kind

    def change(self, **changes: object) -> None:
        self.pending = self.pending.model_copy(update=changes)

    def take_answers(self) -> None:
        """Free text counts only as the answer to its own question, since it is sent on as it stands."""
        pending, turn = self.pending, self.turn
        if turn.reading.waiting is not None:
            # It came with its answers, and the message's other words may be about another request.
            order = self.order
            self.change(items=tuple(item for item in pending.items if order and is_in(order, item)))
            return
        told = {
            key: value for key, value in turn.values_for(pending.topic or "").items() if self._is_unasked(key)
        }
        answers = pending.answers | told
        if pending.question in pending.answers:
            answers[pending.question] = pending.answers[pending.question]
        if pending.is_proposed and turn.does(Act.CORRECTS) and not (told or self._names_an_item()):
            # Nothing shows what is wrong, so whatever was typed is asked for again.
            answers = {key: answer for key, answer in answers.items() if self._is_unasked(key)}
        if not (self.items_question and self.order):
            self.change(answers=answers, items=pending.items if self.items_question else ())
            return
        asked = {key: answers.pop(key) for key in list(answers) if self._is_of_each_item(key)}
        items = pending.items
        if pending.question and self._is_of_each_item(pending.question):
            items = with_item(items, pending.item, answers=items[pending.item].answers | asked)
        # Until one is picked, what the verdict was told is kept for it.
        unpicked = tuple(item for item in items if item.line is None)
        items = self._picked(self.order, items, answers.pop(self.items_question, "")) or unpicked
        if len(items) == 1:
            items = with_item(items, 0, answers=items[0].answers | asked | self._named_variant(items[0]))
        self.change(answers=answers, items=items)

    def choices(self, key: str, item: Item | None = None) -> dict[str, str] | None:
        """None for a question that has no choices from the record."""
        lines, currency = self.order.lines if self.order else (), self.turn.book.business.currency
        match self.kind(key):
            case QuestionKind.ITEMS:
                names, taken = [line.name for line in lines], {each.line for each in self.pending.items}
                return {
                    name if names.count(name) == 1 else f"{name} ({place + 1})": str(place)
                    for place, name in enumerate(names)
                    if place not in taken
                }
            case QuestionKind.VARIANT:
                variants = other_variants(self.order, item) if self.order and item else []
                return {
                    f"{each.label} — {format_money(each.price, currency, self.turn.language)}": each.sku
                    for each in sorted(variants, key=lambda each: not each.is_named)
                }
            case QuestionKind.LISTED | QuestionKind.TEXT:
                listed = {value: value for value in (self.order.listed.get(key, ()) if self.order else ())}
                return listed if self.kind(key) is QuestionKind.LISTED else listed or None
        return None

    def sold_out(self, item: Item) -> list[str]:
        """The labels of the variants that cannot be offered: those that were asked for, or else a few."""
        line = self.order.lines[item.line] if self.order and item.line is not None else None
        lacking = (
            [each for each in line.variants if not each.in_stock and each.sku != line.sku] if line else []
        )
        named = [each.label for each in lacking if each.is_named]
        return named or [each.label for each in lacking if len(lacking) <= FEW_VARIANTS]

    def _names_an_item(self) -> bool:
        return bool(self.items_question and self.order and any(line.is_named for line in self.order.lines))

    def _is_unasked(self, key: str) -> bool:
        return self.kind(key) in (QuestionKind.CHOICE, QuestionKind.DAYS)

    def _is_of_each_item(self, key: str) -> bool:
        is_condition = (
            key in self.turn.book.table_of(self.operation).questions and key not in self.operation.arguments
        )
        return is_condition or self.kind(key) is QuestionKind.VARIANT

    def _picked(self, order: PublicOrder, before: tuple[Item, ...], tapped: str) -> tuple[Item, ...]:
        """By a tap, by name, by the things that a verdict was given on, or for being the only one."""
        lines, pending = order.lines, self.pending
        held = [item.line for item in before if item.line is not None]
        named = [place for place, line in enumerate(lines) if line.is_named]
        judged = [
            place
            for place, line in enumerate(lines)
            for item in before
            if line.goods.intersection(item.goods)
        ]
        if tapped:
            places = [*held, *map(int, tapped.split(","))]
        elif held and pending.question == self.items_question:
            places = [*held, *named]
        elif held and pending.is_proposed and not self.turn.does(Act.CONFIRMS, Act.ASKS):
            places = [*held, *named] if self.turn.does(Act.ADDS) else named or held
        else:
            places = (
                held
                or (named if set(named) < set(judged) else [])
                or judged
                or named
                or [0] * (len(lines) == 1)
            )
        places = sorted({place for place in places if place < len(lines)})
        return tuple(self._item(order, place, before, is_only=len(places) == 1) for place in places)

    def _item(self, order: PublicOrder, place: int, before: tuple[Item, ...], *, is_only: bool) -> Item:
        line = order.lines[place]
        same = (
            item
            for item in before
            if item.line == place
            or (item.line is None and line.goods.intersection(item.goods))
            # The verdict was on a thing that the record calls something else.
            or (item.line is None and is_only and order.goods.isdisjoint(item.goods))
        )
        answers = next((item.answers for item in same), {})
        return Item(name=line.name, line=place, sku=line.sku, quantity=line.quantity, answers=answers)

    def _named_variant(self, item: Item) -> dict[str, str]:
        named = [each.sku for each in other_variants(self.order, item) if each.is_named] if self.order else []
        keys = (key for key in self.operation.arguments if self.kind(key) is QuestionKind.VARIANT)
        is_open = self.pending.is_proposed and not self.turn.does(Act.CONFIRMS, Act.ASKS)
        return {
            key: named[0]
            for key in keys
            if len(named) == 1 and (is_open or key not in item.answers) and key != self.pending.question
        }
