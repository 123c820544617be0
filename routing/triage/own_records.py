"""The records that a customer has proved to be theirs, as the model reader is shown them."""

from collections.abc import Iterator, Mapping

from language.words import stems
from routing.rulebook.conditions import may_go_ahead
from routing.rulebook.schema import QuestionKind, Tool
from routing.tools.run import LookUp
from routing.tools.types import OrderLookup, PublicOrder, PublicVariant
from routing.triage.context.utterance import Utterance
from routing.triage.model_values import numbered
from routing.triage.records import with_answers

# Of all the records together. Those of the items that the dialogue names come first.
MOST_VARIANTS = 120

Records = Mapping[str, PublicOrder]


def own_records(message: Utterance, look_up: LookUp) -> Records:
    """By the ids that the model is given. No guess is tried here: only what is signed for, or proven."""
    found = (order for lookup in _lookups(message) for order in look_up([lookup]).orders)
    orders = {(order.kind, order.number): with_answers(message, order) for order in found}
    shown = _with_variants_on_offer(message, list(orders.values()))
    return {f"r{place}": order for place, order in enumerate(shown, start=1)}


def topic_of(message: Utterance, operation: str, order: PublicOrder | None) -> str | None:
    """The one whose route leads to this operation, on this kind of record."""
    leading = (key for key in message.book.topics if operation in message.operations(key))
    if not order:
        return next(leading, None)
    looking_up = (key for key in leading if Tool.ORDER_STATUS in message.tools(key))
    return next((key for key in looking_up if message.record_kind_of([key]) == order.kind), None)


def operations_on(message: Utterance, order: PublicOrder) -> list[str]:
    """Those that the record alone does not rule out. The Gate decides."""
    book = message.book
    return [
        key
        for key, operation in book.operations.items()
        if topic_of(message, key, order) and may_go_ahead(book, operation, order.options)
    ]


def record_lines(message: Utterance, records: Records) -> Iterator[str]:
    book, language = message.book, message.language
    for key, order in records.items():
        kind, allowed = book.record_kind(order.kind), operations_on(message, order)
        arguments = {each for operation in allowed for each in book.operations[operation].arguments}
        yield "; ".join(
            [
                f"{key}: {order.kind} {order.number}",
                kind.stage(order.stage).title.get(language, order.stage),
                *(f"{name}: {value}" for name, value in order.details.items()),
                f"allows: {', '.join(allowed) or 'nothing'}",
                *(f"{name}: {numbered(each)}" for name, each in order.listed.items() if name in arguments),
            ]
        )
        for place, line in enumerate(order.lines, start=1):
            paid = f", paid {line.price}" if line.price else ""
            instead = f"; variants: {numbered(map(_priced, line.variants))}" if line.variants else ""
            yield f"item {place}: {line.name}{paid}{instead}"


def _lookups(message: Utterance) -> Iterator[OrderLookup]:
    proof, language = message.state.order, message.language
    kinds = dict.fromkeys(
        message.record_kind_of([key])
        for key in message.book.topics
        if Tool.ORDER_STATUS in message.tools(key)
    )
    for kind in kinds if message.live.customer.sub else ():
        yield OrderLookup(kind=kind, language=language)
        if number := message.triage.mentions.order_number:
            yield OrderLookup(kind=kind, language=language, number=number)
    if proof.proven_number and proof.kind in kinds:
        yield OrderLookup(
            kind=proof.kind,
            language=language,
            number=proof.proven_number,
            contacts=(proof.proven_contact,),
            is_proven=True,
            proofs=message.book.record_kind(proof.kind).proofs,
        )


def _with_variants_on_offer(message: Utterance, orders: list[PublicOrder]) -> list[PublicOrder]:
    book = message.book
    said = set(
        stems(" ".join([message.triage.text, *(" ".join(each) for each in message.state.talk.recent)]))
    )
    exchangeable = [
        line
        for order in orders
        if any(book.asks_for(key, QuestionKind.VARIANT) for key in operations_on(message, order))
        for line in order.lines
    ]
    offers, room = {}, MOST_VARIANTS
    for line in sorted(exchangeable, key=lambda line: -len(said.intersection(stems(line.name)))):
        if len(line.other_variants) <= room:
            offers[line.sku], room = line.other_variants, room - len(line.other_variants)
    return [
        order.model_copy(
            update={
                "lines": tuple(
                    line.model_copy(update={"variants": offers.get(line.sku, ())}) for line in order.lines
                )
            }
        )
        for order in orders
    ]


def _priced(variant: PublicVariant) -> str:
    return f"{variant.label}, {variant.price}"
