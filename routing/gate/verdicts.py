"""A yes or no on the customer's own case, from a condition table."""

from language.words import find_phrases
from policies.schema import lines
from routing.gate.answers import volunteered
from routing.gate.brief import EventKind, Reason
from routing.gate.conditions import open_rows
from routing.gate.hours import local_time
from routing.gate.reply import Reply
from routing.gate.state import Awaits, Pending
from routing.gate.tickets import ask
from routing.rulebook.schema import ConditionTable, OrderField, Question, QuestionKind
from routing.tools.types import Found, PublicOrder


def give_verdict(reply: Reply, topic: str, table_key: str, found: Found) -> bool:
    """False when the question is a general one, for the route's own wording to answer."""
    turn = reply.turn
    table = turn.book.condition_tables[table_key]
    claimed = _claimed(reply, topic, table)
    on_file = _on_file(reply, table, claimed, found)
    answers = claimed | on_file
    rows = open_rows(turn.book, table, answers)
    decided = next((row for row in rows if row.when.keys() <= answers.keys()), None)
    names_a_date = any(turn.book.questions[key].kind is QuestionKind.DAYS for key in claimed)
    is_own_case = len(claimed) > 1 or names_a_date or (on_file and turn.triage.mentions.order_number)
    if not (turn.continued(Awaits.CONDITION, topic) or is_own_case or (claimed and decided)):
        return False
    reply.used("condition_tables", table_key)
    if decided:
        reply.say(decided.wording)
        if decided.when.keys() - on_file.keys():
            reply.phrase("verdict_on_word", once=True)
        if decided.handoff_team:
            reply.hand_over(Reason.ROUTE, decided.handoff_team)
    elif rows:
        missing = next(
            key for key in table.questions if key not in answers and any(key in row.when for row in rows)
        )
        ask(reply, Pending(awaits=Awaits.CONDITION, topic=topic, answers=claimed), missing)
    else:
        reply.event(EventKind.UNANSWERED, table_key)
        reply.phrase("dont_know")
        reply.hand_over(Reason.NO_ANSWER)
    return True


def offer_verdict(reply: Reply, topic: str, table_key: str) -> None:
    claimed = _claimed(reply, topic, reply.turn.book.condition_tables[table_key])
    choices = {reply.label("check_my_case"): ""}
    reply.await_answer(Pending(awaits=Awaits.CONDITION, topic=topic, answers=claimed, choices=choices))


def _claimed(reply: Reply, topic: str, table: ConditionTable) -> dict[str, str]:
    turn = reply.turn
    pending = turn.continued(Awaits.CONDITION, topic)
    questions = {key: turn.book.questions[key] for key in table.questions}
    said = {key: volunteered(question, turn.triage) for key, question in questions.items()}
    if pending and turn.is_plain_answer and turn.triage.text in pending.choices:
        said = {}
    earlier = pending.answers if pending else {}
    just_asked = {pending.question: earlier[pending.question]} if pending and pending.question else {}
    answers = earlier | {key: answer for key, answer in said.items() if answer} | just_asked
    return {key: answer for key, answer in answers.items() if key in questions}


def _on_file(reply: Reply, table: ConditionTable, claimed: dict[str, str], found: Found) -> dict[str, str]:
    turn = reply.turn
    if not (found.orders and turn.order_number):
        return {}
    questions = {key: turn.book.questions[key] for key in table.questions}
    values = {
        key: value
        for key, question in questions.items()
        if (value := _read(reply, question, found.orders[0]))
    }
    names_other_goods = any(
        questions[key].order_field is OrderField.CATEGORY and claimed.get(key, value) != value
        for key, value in values.items()
    )
    # An order from earlier in the dialogue says nothing about a different purchase.
    return {} if names_other_goods and not turn.triage.mentions.order_number else values


def _read(reply: Reply, question: Question, order: PublicOrder) -> str | None:
    if question.order_field is OrderField.DAYS_SINCE_DELIVERY and order.delivered_on:
        today = local_time(reply.turn.book, reply.turn.live.now).date()
        return str(max(0, (today - order.delivered_on).days))
    if question.order_field is OrderField.CATEGORY:
        options = {_option_for(question, category) for category in order.categories}
        return options.pop() if len(options) == 1 else None
    return None


def _option_for(question: Question, category: str) -> str | None:
    by_key = (option.key for option in question.options if option.key == category.casefold())
    by_words = (option.key for option in question.options if find_phrases(category, lines(option.phrases)))
    return next(by_key, None) or next(by_words, None)
