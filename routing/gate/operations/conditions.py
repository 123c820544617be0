"""Whether an operation is allowed. The same code decides before it is proposed and before it runs."""

from collections.abc import Mapping

from routing.gate.cases import is_too_early_or_void
from routing.gate.operations.terms import Terms
from routing.rulebook.conditions import deciding_row, may_go_ahead, next_question, open_rows
from routing.rulebook.schema import (
    ConditionRow,
    Operation,
    Question,
    QuestionKind,
    Sequel,
)
from routing.situation import Situation
from routing.state import Item
from routing.tools.types import PublicOrder, PublicVariant


def ruling(
    situation: Situation,
    operation: Operation,
    order: PublicOrder | None,
    item: Item | None,
    told: Mapping[str, str],
) -> ConditionRow | str | None:
    """The case that holds, or the question to ask first. None if only a person can say."""
    book, table = situation.book, situation.book.table_of(operation)
    told = {**told, **(item.answers if item else {})}
    answers = {key: told[key] for key in table.questions if key in told and book.questions[key].may_be_told}
    if order:
        of_item = order.lines[item.line].options if item and item.line is not None else {}
        answers |= order.options | of_item
    row = deciding_row(book, table, answers, situation.language)
    # Rows that begin with the same words count as one verdict, and may yet differ in what they allow.
    if row and all(other.then is row.then for other in open_rows(book, table, answers)):
        return row
    question = next_question(book, table, answers, situation.language)
    return question if question and book.questions[question].may_be_told else None


def may_allow(situation: Situation, operation: Operation, order: PublicOrder) -> bool:
    """The record alone does not rule it out."""
    is_open = may_go_ahead(situation.book, operation, order.options)
    return is_open and not is_too_early_or_void(situation, situation.book.table_of(operation), order)


def other_variants(order: PublicOrder, item: Item) -> tuple[PublicVariant, ...]:
    return order.lines[item.line].other_variants if item.line is not None else ()


def still_holds(situation: Situation, terms: Terms, order: PublicOrder | None) -> bool:
    """`order` is the record as it is now, or None if it is gone or no longer this customer's."""
    operation = situation.book.operations.get(terms.operation)
    if not operation or (terms.number and not (order and may_allow(situation, operation, order))):
        return False
    if order and not all(is_in(order, item) for item in terms.items):
        return False
    rows = (ruling(situation, operation, order, item, terms.answers) for item in terms.items or (None,))
    return all(isinstance(row, ConditionRow) and row.then is Sequel.OPERATION for row in rows) and all(
        _is_still_on_offer(key, situation.book.questions[key], terms, order) for key in operation.arguments
    )


def is_in(order: PublicOrder, item: Item) -> bool:
    line = order.lines[item.line] if item.line is not None and item.line < len(order.lines) else None
    return line is not None and (line.sku or line.name, line.quantity) == (
        item.sku or item.name,
        item.quantity,
    )


def _is_still_on_offer(key: str, question: Question, terms: Terms, order: PublicOrder | None) -> bool:
    match question.kind:
        case QuestionKind.ITEMS:
            return bool(terms.items)
        case QuestionKind.VARIANT:
            return order is not None and all(
                item.answers.get(key) in [each.sku for each in other_variants(order, item)]
                for item in terms.items
            )
        case QuestionKind.LISTED:
            return order is not None and terms.answers.get(key) in order.listed.get(key, ())
    return key in terms.answers
