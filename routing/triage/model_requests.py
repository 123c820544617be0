"""Operations that the model reader says a customer asks for. They only fill forms, which the Gate judges."""

from collections.abc import Callable, Iterable, Iterator

from language.masking import unmasked_quote
from routing.rulebook.schema import Question, QuestionKind
from routing.state import Awaits, Item, Pending
from routing.tools.types import PublicItem, PublicOrder
from routing.triage.context.operations import LONGEST_TEXT
from routing.triage.context.utterance import Utterance
from routing.triage.model_form import MOST_REQUESTS, RequestLabels
from routing.triage.model_values import allowed_values, by_number, checked_value, pairs_in
from routing.triage.own_records import Records, topic_of
from routing.triage.reading import Act
from routing.triage.shortlist.rules import first_wording

GUIDE = """records: the ids of the listed records that a question is about
requests: each operation that the last message asks for, answers a question on, alters or takes back. \
One for each operation and record, whole (keep what an open request already holds), in the order to do them. \
None for a mere question, and a confirmed one only to drop it. Requests need no topic.
Its record: an id, or empty if you cannot tell which. Its items: "2", or "2 key=value" with that item's own \
values. Its values: "key=value". Work out from the records what the customer describes ("the cheapest", \
"the same but larger", "the original card"), and leave out what they have not told or want to see the \
choices for: they will be asked. is_dropped: they no longer want this open or confirmed request.
Operations, with their keys:"""
VALUES = {
    QuestionKind.TEXT: "the customer's exact words",
    QuestionKind.VARIANT: "for each item, the number of one of its variants",
    QuestionKind.LISTED: "the number of one that the record lists",
}


def guide_lines(message: Utterance) -> Iterator[str]:
    """The same for every message, so that it can be cached."""
    book, keys = message.book, dict[str, Question]()
    yield GUIDE
    for key, operation in book.operations.items():
        if topic_of(message, key, None):
            asked = _questions(message, key)
            keys |= asked
            yield f"{key} ({operation.title}): {', '.join(asked)}"
    for key, question in keys.items():
        allowed = VALUES.get(question.kind) or allowed_values(question, book.business.default_language)
        if question.kind is QuestionKind.TEXT and question.order_field:
            allowed += f", or {VALUES[QuestionKind.LISTED]}"
        yield f"{key}: {first_wording(question.wording, book.business.default_language)} Values: {allowed}"


def open_requests(message: Utterance) -> list[Pending]:
    """The one under way, and those that wait for it."""
    state, pending = message.state, message.state.pending
    if not pending or pending.awaits is not Awaits.OPERATION:
        return list(state.requests)
    return [pending.model_copy(update={"order_number": state.order.number}), *state.requests]


def open_lines(message: Utterance, records: Records) -> Iterator[str]:
    """In the form that the model answers in."""
    ids = {order.number: key for key, order in records.items()}
    opened = [("Open", each) for each in open_requests(message)]
    for status, request in (*opened, *(("Confirmed", each) for each in message.state.confirmed)):
        key = ids.get(request.order_number, "")
        order = records.get(key)
        items = [
            " ".join([str(item.line + 1), *_told(message, item.answers, order, order.lines[item.line])])
            for item in request.items
            if order and item.line is not None and item.line < len(order.lines)
        ]
        values = list(_told(message, request.answers, order, None))
        yield f"{status} request: {request.operation}; record: {key}; items: {items}; values: {values}"


def requests_of(
    message: Utterance, labels: Iterable[RequestLabels], records: Records, masked: Callable[[str], str]
) -> tuple[tuple[Pending, ...], tuple[Act, ...]] | None:
    """All that are now open, in their order, and what is done about the first. None for no change."""
    before, asked, dropped = open_requests(message), list[Pending](), list[Pending]()
    for label in labels:
        if not (request := _request(message, label, records.get(label.record), masked)):
            continue
        if not label.is_dropped:
            asked = _with_request(asked, request, before)
        elif same := [each for each in (*before, *message.state.confirmed) if _may_be(each, request)]:
            dropped.append(same[0])
    if not (asked or dropped):
        return None
    waiting = [each for each in before if each not in dropped and not any(_is(each, new) for new in asked)]
    shown = [each for each in waiting if each.is_proposed]
    requests = (*shown, *asked, *(each for each in waiting if each not in shown))[:MOST_REQUESTS]
    ticketed = [each for each in dropped if each.ticket]
    if requests and not ticketed:
        return requests, ()
    # A reply takes one step, and what staff have decided is theirs to undo.
    is_late = any(each not in before and each.ticket not in message.live.undecided for each in ticketed)
    act = Act.CALLS_PERSON if is_late or len({each.ticket for each in ticketed}) > 1 else Act.WITHDRAWS
    return ((ticketed or dropped)[0], *requests), (act,)


def _with_request(asked: list[Pending], request: Pending, before: list[Pending]) -> list[Pending]:
    """It keeps the ticket of the open one that it alters, and a second mention adds its items."""
    if earlier := next((each for each in asked if _is(each, request)), None):
        items = {item.line: item for item in (*earlier.items, *request.items)}
        merged = earlier.model_copy(update={"items": tuple(items.values())})
        return [merged if each is earlier else each for each in asked]
    taken = [each.ticket for each in asked]
    same = next(
        (each for each in before if _is(each, request) and each.ticket not in filter(None, taken)), None
    )
    return [
        *asked,
        request.model_copy(update={"request": same.request, "ticket": same.ticket} if same else {}),
    ]


def _is(held: Pending, new: Pending) -> bool:
    """One that is held with no record may be getting it now."""
    return held.operation == new.operation and held.order_number in ("", new.order_number)


def _may_be(held: Pending, dropped: Pending) -> bool:
    return _is(held, dropped) or _is(dropped, held)


def _questions(message: Utterance, operation: str) -> dict[str, Question]:
    """Those that the customer's word can answer, but for which items it is."""
    book, rules = message.book, message.book.operations[operation]
    conditions = (key for key in book.table_of(rules).questions if book.questions[key].may_be_told)
    questions = {key: book.questions[key] for key in (*conditions, *rules.arguments)}
    return {key: each for key, each in questions.items() if each.kind is not QuestionKind.ITEMS}


def _request(
    message: Utterance, label: RequestLabels, order: PublicOrder | None, masked: Callable[[str], str]
) -> Pending | None:
    book = message.book
    operation = next((key for key in book.operations if key.lower() == label.operation), "")
    if not (topic := topic_of(message, operation, order)):
        return None
    questions, arguments = _questions(message, operation), book.operations[operation].arguments
    held = [text for each in open_requests(message) for text in each.answers.values()]
    typed = [message.triage.typed, *(asked for asked, _reply in message.state.talk.recent), *held]

    def answers(values: Iterable[str], line: PublicItem | None = None) -> dict[str, str]:
        given, checked = pairs_in(values), {}
        for key, question in questions.items():
            value = given.get(key.lower(), "")
            checked[key] = by_number(_offered(key, question, order, line), value) or (
                _quoted(value, typed, masked)
                if question.kind is QuestionKind.TEXT
                else checked_value(message, question, value)
            )
        return {key: value for key, value in checked.items() if value}

    lines = list(enumerate(order.lines)) if order and book.asks_for(operation, QuestionKind.ITEMS) else []
    # What the whole request has one of. The rest is each item's own.
    shared = {
        key
        for key, question in questions.items()
        if not lines or (key in arguments and question.kind is not QuestionKind.VARIANT)
    }
    items = {}
    for number, *own in filter(None, map(str.split, label.items or ["1"] * (len(lines) == 1))):
        if picked := by_number(lines, number):
            place, line = picked
            told = {
                key: each for key, each in answers([*label.values, *own], line).items() if key not in shared
            }
            items[place] = Item(
                name=line.name, line=place, sku=line.sku, quantity=line.quantity, answers=told
            )
    return Pending(
        awaits=Awaits.OPERATION,
        topic=topic,
        operation=operation,
        order_number=order.number if order else "",
        answers={key: value for key, value in answers(label.values).items() if key in shared},
        items=tuple(items[place] for place in sorted(items)),
        request=message.triage.text,
    )


def _quoted(value: str, typed: list[str], masked: Callable[[str], str]) -> str:
    """Free text is the customer's own: the model only picks the words."""
    if value.isdecimal() and value != typed[0].strip():
        return ""
    quotes = (unmasked_quote(value, text, masked) for text in typed)
    # "Flat 54, not 45" mends a text with words from another message.
    own = {word.strip(",") for text in typed for word in text.split()}
    mended = " ".join(value.split()) if own.issuperset(word.strip(",") for word in value.split()) else ""
    return next((text for text in (*quotes, mended) if 0 < len(text) <= LONGEST_TEXT), "")


def _offered(key: str, question: Question, order: PublicOrder | None, line: PublicItem | None) -> list[str]:
    if question.kind is QuestionKind.VARIANT:
        return [variant.sku for variant in line.variants] if line else []
    return list(order.listed.get(key, ())) if order else []


def _told(
    message: Utterance, answers: dict[str, str], order: PublicOrder | None, line: PublicItem | None
) -> Iterator[str]:
    for key, answer in answers.items():
        offered = _offered(key, message.book.questions[key], order, line)
        yield f"{key}={offered.index(answer) + 1 if answer in offered else answer}"
