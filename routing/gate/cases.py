"""What is known of the customer's own case: from their words, their order and the catalogue."""

from language import cues
from language.words import find_phrases
from policies.schema import lines
from routing.gate.answers import goods_in, named_answers
from routing.gate.context import Turn
from routing.rulebook.conditions import lies_within
from routing.rulebook.schema import ConditionTable, OrderField, Question, QuestionKind
from routing.state import Awaits, Pending
from routing.tools.types import Found, PublicOrder

# A shorter word of a product's name, such as "Dot", is as likely an everyday one.
SHORTEST_NAME_WORD = 4


def told_case(turn: Turn, topic: str, table: ConditionTable, found: Found) -> Pending:
    """What the customer has said of this case so far. Their latest word counts."""
    pending, text = turn.continued(Awaits.CONDITION, topic), turn.triage.text
    said = {} if pending and text in pending.choices else named_answers(turn, table.questions)
    named_order = turn.order_number if turn.order_number == turn.triage.mentions.order_number else ""
    if not pending or _is_about_other_goods(turn, pending, said):
        story = "" if turn.state.topic == topic else _story(turn)
        answers = named_answers(turn, table.questions, story) if story else {}
        pending = Pending(
            awaits=Awaits.CONDITION, topic=topic, answers=answers, request=f"{story}\n{text}".strip()
        )
    answers = _from_catalogue(turn, table, found)
    answers |= {key: answer for key, answer in pending.answers.items() if key in table.questions}
    for key, answer in said.items():
        is_days = turn.book.questions[key].kind is QuestionKind.DAYS
        is_looser = is_days and key in answers and lies_within(answers[key], answer)
        if not is_looser and not (key == pending.question and key in pending.answers):
            answers[key] = answer
    known = {
        "answers": answers,
        "order_number": named_order or pending.order_number,
        "request": text if goods_in(turn, text) else pending.request,
    }
    return pending.model_copy(update={"question": "", "choices": {}, **known})


def _story(turn: Turn) -> str:
    """The message before, if it told of the goods that "can I return it?" now asks about."""
    story, now = turn.state.story, goods_in(turn, turn.triage.text)
    before = goods_in(turn, story)
    return story if len(before) == 1 and now <= before and not cues.is_question(story) else ""


def _is_about_other_goods(turn: Turn, pending: Pending, said: dict[str, str]) -> bool:
    """After a verdict, any thing but the one named before is another, even of the same kind."""
    text = turn.triage.text
    names_other_order = turn.triage.mentions.order_number not in ("", pending.order_number)
    if pending.has_verdict and (names_other_order or cues.names_another(text)):
        return True
    is_same_thing = goods_in(turn, text) == goods_in(turn, pending.request) and not cues.is_elliptical(text)
    return not (is_same_thing or cues.says_what_it_is(text)) and any(
        pending.has_verdict or pending.answers.get(key, answer) != answer
        for key, answer in said.items()
        if turn.book.questions[key].order_field is OrderField.CATEGORY
    )


def _from_catalogue(turn: Turn, table: ConditionTable, found: Found) -> dict[str, str]:
    """The category of goods that the customer named by brand or model."""
    text = cues.without_what_it_is_for(turn.triage.text)
    names = (word for product in found.products for word in product.name.split())
    if found.from_fallback or not find_phrases(text, (w for w in names if len(w) >= SHORTEST_NAME_WORD)):
        return {}
    categories = tuple(product.category for product in found.products)
    return _values(turn, table, PublicOrder(number="", stage="delivered", categories=categories))


def on_file(turn: Turn, table: ConditionTable, case: Pending, found: Found) -> dict[str, str]:
    """What the verified order says. One from earlier in the dialogue says nothing of a different purchase."""
    if not (found.orders and turn.order_number):
        return {}
    order = found.orders[0]
    values = _values(turn, table, order)
    named = goods_in(turn, case.request)
    holds_goods = not order.items or named <= goods_in(turn, "\n".join(order.items))
    agrees = all(
        lies_within(value, case.answers[key])
        if turn.book.questions[key].kind is QuestionKind.DAYS
        else value == case.answers[key]
        for key, value in values.items()
        if key in case.answers
    )
    return values if (agrees and holds_goods) or case.order_number else {}


def _values(turn: Turn, table: ConditionTable, order: PublicOrder) -> dict[str, str]:
    read = {key: _read(turn, turn.book.questions[key], order) for key in table.questions}
    return {key: value for key, value in read.items() if value}


def _read(turn: Turn, question: Question, order: PublicOrder) -> str | None:
    if question.order_field is OrderField.DAYS_SINCE_DELIVERY and order.delivered_on:
        return str(max(0, (turn.today - order.delivered_on).days))
    if question.order_field is OrderField.CATEGORY:
        options = {_option_for(question, category) for category in order.categories}
        return options.pop() if len(options) == 1 else None
    return None


def _option_for(question: Question, category: str) -> str | None:
    by_key = (option.key for option in question.options if option.key == category.casefold())
    by_words = (option.key for option in question.options if find_phrases(category, lines(option.phrases)))
    return next(by_key, None) or next(by_words, None)
