"""An operation shows the customer all that it would do, and moves no money without a person."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from policies.catalogue.connector import PLACEHOLDER, read_mapping
from routing.rulebook.checks.fault import Fault
from routing.rulebook.schema import Operation, QuestionKind, Rulebook, Sequel
from routing.rulebook.slots import alternatives, slot_for, slots_in

NO_ARGUMENTS = (QuestionKind.ORDER, QuestionKind.PHOTO)
ONLY_ARGUMENTS = (QuestionKind.DATE, QuestionKind.ITEMS, QuestionKind.VARIANT, QuestionKind.LISTED)
SETTABLE = ("stage", "name", "address")


def check(book: Rulebook) -> Iterator[Fault]:
    for key, operation in book.operations.items():
        if set(operation.arguments) <= book.questions.keys():
            faults = (*_arguments(book, operation), *_changes(book, operation), *_approval(book, operation))
            yield from (Fault("operations", key, text) for text in faults)
    for key, route in book.routes.items():
        if any(
            book.questions[each].kind in ONLY_ARGUMENTS for each in route.intake if each in book.questions
        ):
            yield Fault("routes", key, _("One of its questions is of a kind that only an operation can ask."))


def _arguments(book: Rulebook, operation: Operation) -> Iterator[str]:
    kinds = [book.questions[key].kind for key in operation.arguments]
    wordings = [each for text in operation.wording.values() for each in alternatives(text)]
    for key in operation.arguments:
        question = book.questions[key]
        if question.kind in NO_ARGUMENTS:
            yield _("Remove “%(question)s”: a number or a photo is no argument.") % {
                "question": question.title
            }
        elif any(slot_for(key) not in slots_in(text) for text in wordings):
            yield _("The proposal must show {{%(slot)s}} in every language.") % {"slot": slot_for(key)}
        if question.kind is QuestionKind.LISTED and not question.order_field:
            yield _("Say which field of the record lists the answers to “%(question)s”.") % {
                "question": question.title
            }
    if kinds.count(QuestionKind.ITEMS) > 1 or (
        QuestionKind.VARIANT in kinds and QuestionKind.ITEMS not in kinds
    ):
        yield _("Ask which items once, and ask for a variant only with them.")


def _changes(book: Rulebook, operation: Operation) -> Iterator[str]:
    kinds = book.record_kinds.values()
    settable = [*SETTABLE, *(field.key for kind in kinds for field in kind.fields)]
    stages = {stage.key for kind in kinds for stage in kind.stages}
    for name, value in read_mapping(operation.sets):
        is_known = name in settable and (name != "stage" or value in stages)
        if not (is_known and set(PLACEHOLDER.findall(value)) <= set(operation.arguments)):
            text = _("“%(line)s” must set one of %(fields)s to a stage, a text or an {argument}.")
            yield text % {"line": f"{name} = {value}", "fields": ", ".join(settable)}


def _approval(book: Rulebook, operation: Operation) -> Iterator[str]:
    if operation.moves_money and not operation.needs_approval:
        yield _("An operation that moves money always needs a person's approval.")
    table = book.condition_tables.get(operation.condition_table or "")
    if table and all(row.then is not Sequel.OPERATION for row in table.rows):
        yield _("No case of its condition table allows it.")
