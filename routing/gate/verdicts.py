"""A yes or no on the customer's own case, from a condition table."""

from language.cues import says_what_it_is
from language.words import find_phrases
from policies.schema import lines
from routing.gate.answers import named_answers
from routing.gate.brief import EventKind, Reason
from routing.gate.conditions import lies_within, open_rows, unsettled
from routing.gate.context import Turn
from routing.gate.reply import Reply
from routing.gate.state import SKIPPED, Awaits, Pending
from routing.rulebook.schema import ConditionRow, ConditionTable, OrderField, Question, QuestionKind
from routing.tools.types import Found, PublicOrder


def give_verdict(reply: Reply, topic: str, table_key: str, found: Found) -> bool:
    """False when the question is a general one, for the route's own wording to answer."""
    turn, book = reply.turn, reply.turn.book
    table = book.condition_tables[table_key]
    case = _case(turn, topic, table)
    on_file = _on_file(turn, table, case, found)
    answers = case.answers | on_file
    rows = open_rows(book, table, answers)
    decided = next((row for row in rows if not unsettled(book, row, answers)), None)
    names_a_date = any(book.questions[key].kind is QuestionKind.DAYS for key in case.answers)
    is_own_case = len(case.answers) > 1 or names_a_date or case.order_number or (case.answers and decided)
    if not (is_own_case or turn.continued(Awaits.CONDITION, topic)):
        return False
    reply.used("condition_tables", table_key)
    if decided:
        _pronounce(reply, case, decided, on_word=[key for key in decided.when if key not in on_file])
    elif rows:
        needed = set().union(*(unsettled(book, row, answers) for row in rows))
        _ask_for(reply, case, next(key for key in table.questions if key in needed))
    else:
        reply.event(EventKind.UNANSWERED, table_key)
        reply.phrase("dont_know")
        reply.hand_over(Reason.NO_ANSWER)
    return True


def offer_verdict(reply: Reply, topic: str, table_key: str) -> None:
    case = _case(reply.turn, topic, reply.turn.book.condition_tables[table_key])
    reply.await_answer(case.model_copy(update={"choices": {reply.label("check_my_case"): SKIPPED}}))


def _pronounce(reply: Reply, case: Pending, row: ConditionRow, *, on_word: list[str]) -> None:
    if not (_only_adds_detail(reply.turn, case) and reply.phrase("verdict_same", once=True)):
        reply.say(row.wording, trim=True)
        _say_grounds(reply, case, on_word)
    if row.handoff_team:
        reply.hand_over(Reason.ROUTE, row.handoff_team)
    # The yes or no comes before any other answer. The case is kept, for "oh, but I did open it".
    reply.answers = {reply.slot: reply.answers.get(reply.slot, []), **reply.answers}
    reply.await_answer(case.model_copy(update={"asked_for_contact": False}))


def _only_adds_detail(turn: Turn, case: Pending) -> bool:
    """Nothing that the last verdict rested on has changed. A contact might open the order's own record."""
    before = turn.continued(Awaits.CONDITION, case.topic)
    if not (before and before.has_verdict) or turn.triage.mentions.contacts:
        return False
    return before.order_number == case.order_number and before.answers.items() < case.answers.items()


def _say_grounds(reply: Reply, case: Pending, on_word: list[str]) -> None:
    """A category is read from any thing that the customer named, so they are told which was taken."""
    for key in on_word:
        question = reply.turn.book.questions[key]
        if question.order_field is OrderField.CATEGORY:
            titles = {option.key: option.title[reply.turn.language] for option in question.options}
            reply.phrase("verdict_on_category", {"CATEGORY": titles.get(case.answers[key], "")}, once=True)
            return
    if on_word:
        reply.phrase("verdict_on_word", once=True)


def _ask_for(reply: Reply, case: Pending, key: str) -> None:
    turn, before = reply.turn, reply.turn.state.pending
    if not turn.continues:
        reply.phrase("verdict_lead_in", once=True)
    has_proof = turn.contacts or turn.live.customer.sub
    if (
        case.order_number
        and turn.book.questions[key].order_field
        and not (has_proof or case.asked_for_contact)
    ):
        reply.phrase("order_ask_contact")
        skip = {reply.label("skip"): SKIPPED}
        reply.await_answer(case.model_copy(update={"asked_for_contact": True, "choices": skip}))
        return
    others = {name: answer for name, answer in case.answers.items() if name != key}
    is_stuck = (
        turn.continues and before and before.question == key and others.items() <= before.answers.items()
    )
    if is_stuck and turn.state.misses:
        reply.hand_over(Reason.NOT_UNDERSTOOD)
        return
    if is_stuck:
        reply.phrase("verdict_needs_answer")
    reply.ask(case, key)
    if is_stuck:
        reply.count_miss(Reason.NOT_UNDERSTOOD)


def _case(turn: Turn, topic: str, table: ConditionTable) -> Pending:
    """What the customer has said of this case so far. Their latest word counts."""
    pending = turn.continued(Awaits.CONDITION, topic)
    said = {} if pending and turn.triage.text in pending.choices else named_answers(turn, table.questions)
    named_order = turn.order_number if turn.order_number == turn.triage.mentions.order_number else ""
    if not pending or _is_about_other_goods(turn, pending, said):
        return Pending(awaits=Awaits.CONDITION, topic=topic, answers=said, order_number=named_order)
    answers = {key: answer for key, answer in pending.answers.items() if key in table.questions}
    for key, answer in said.items():
        is_days = turn.book.questions[key].kind is QuestionKind.DAYS
        is_looser = is_days and key in answers and lies_within(answers[key], answer)
        if not is_looser and not (key == pending.question and key in answers):
            answers[key] = answer
    known = {"answers": answers, "order_number": named_order or pending.order_number}
    return pending.model_copy(update={"question": "", "choices": {}, **known})


def _is_about_other_goods(turn: Turn, pending: Pending, said: dict[str, str]) -> bool:
    """After a verdict, any thing that is named may be another one, even of the same kind."""
    if pending.has_verdict and turn.triage.mentions.order_number not in ("", pending.order_number):
        return True
    return not says_what_it_is(turn.triage.text) and any(
        pending.has_verdict or pending.answers.get(key, answer) != answer
        for key, answer in said.items()
        if turn.book.questions[key].order_field is OrderField.CATEGORY
    )


def _on_file(turn: Turn, table: ConditionTable, case: Pending, found: Found) -> dict[str, str]:
    if not (found.orders and turn.order_number):
        return {}
    questions = {key: turn.book.questions[key] for key in table.questions}
    values = {
        key: value for key, question in questions.items() if (value := _read(turn, question, found.orders[0]))
    }
    agrees = all(
        lies_within(value, case.answers[key])
        if questions[key].kind is QuestionKind.DAYS
        else value == case.answers[key]
        for key, value in values.items()
        if key in case.answers
    )
    # An order from earlier in the dialogue says nothing about a different purchase.
    return values if agrees or case.order_number else {}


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
