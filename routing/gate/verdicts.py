"""A yes or no on the customer's own case, from a condition table."""

from routing.gate.cases import on_file, told_case
from routing.gate.events import EventKind, Reason
from routing.gate.facts import facts_asked, say_facts_asked_too
from routing.gate.reply import Reply
from routing.rulebook.conditions import deciding_row, next_question
from routing.rulebook.schema import ConditionRow, OrderField, QuestionKind, Route
from routing.rulebook.slots import sentences_of
from routing.state import SKIPPED, Awaits, Pending, fingerprint
from routing.tools.types import Found
from routing.triage.reading import Act


def give_verdict(reply: Reply, topic: str, route: Route, found: Found) -> bool:
    """False when the question is a general one, for the route's own wording to answer."""
    turn, book, table_key = reply.turn, reply.turn.book, route.condition_table or ""
    table = book.condition_tables[table_key]
    case = told_case(turn, topic, found)
    recorded = on_file(turn, topic, case, found)
    answers = case.answers | recorded
    decided = deciding_row(book, table, answers, turn.language)
    is_settled = bool(case.answers and decided)
    if not (
        is_settled or turn.continued(Awaits.CONDITION, topic) or _is_own_case(reply, route, case, recorded)
    ):
        return False
    reply.used("condition_tables", table_key)
    if decided:
        _pronounce(reply, case, decided, on_word=[key for key in case.answers if key not in recorded])
        say_facts_asked_too(reply, route)
    elif question := next_question(book, table, answers, turn.language):
        if turn.continues or turn.does(Act.ASKS_OPENLY):
            say_facts_asked_too(reply, route)
        _ask_for(reply, route, case, question)
    else:
        reply.event(EventKind.UNANSWERED, table_key)
        reply.phrase("dont_know")
        reply.hand_over(Reason.NO_ANSWER)
    return True


def offer_verdict(reply: Reply, topic: str, found: Found) -> None:
    case = told_case(reply.turn, topic, found)
    reply.await_answer(case.model_copy(update={"choices": {reply.label("check_my_case"): SKIPPED}}))


def _is_own_case(reply: Reply, route: Route, case: Pending, recorded: dict[str, str]) -> bool:
    """ "Can I return my kettle?" is, and "what are the rules for kettles?" is not."""
    turn, told = reply.turn, reply.turn.reading.case
    names_a_date = any(turn.book.questions[key].kind is QuestionKind.DAYS for key in case.answers)
    has_the_thing = (case.answers and told.is_own) or len(recorded) > 1
    asks_yes_or_no = told.asks_yes_or_no and set(facts_asked(reply, route)).isdisjoint(route.facts)
    return bool(
        len(case.answers) > 1 or names_a_date or case.order_number or (has_the_thing and asks_yes_or_no)
    )


def _pronounce(reply: Reply, case: Pending, row: ConditionRow, *, on_word: list[str]) -> None:
    """A verdict is known by its first sentence. While that stands, only what is new in it is said."""
    first, *rest = sentences_of(reply.wordings.first(row.wording)) or [""]
    unfilled = row.wording.get(reply.turn.language, "")
    if case.verdict == fingerprint(first) and reply.phrase("verdict_same", once=True):
        for sentence in filter(reply.is_new, rest if reply.is_new(unfilled) else ()):
            reply.add(sentence)
    else:
        reply.say(row.wording, trim=True)
        _say_grounds(reply, case, [key for key in on_word if key in row.when])
    reply.said += map(fingerprint, [*rest, unfilled])
    if row.handoff_team:
        reply.hand_over(Reason.ROUTE, row.handoff_team)
    # The yes or no comes before any other answer. The case is kept, for "oh, but I did open it".
    reply.answers = {reply.slot: reply.answers.get(reply.slot, []), **reply.answers}
    reply.await_answer(case.model_copy(update={"asked_for_contact": False, "verdict": fingerprint(first)}))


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


def _ask_for(reply: Reply, route: Route, case: Pending, key: str) -> None:
    turn, before = reply.turn, reply.turn.state.pending
    if not turn.continues:
        reply.phrase("verdict_lead_in", once=True)
    has_proof = turn.contacts or turn.live.customer.sub
    if case.order_number and not (has_proof or case.asked_for_contact):
        reply.phrase("order_ask_contact")
        skip = {reply.label("skip"): SKIPPED}
        reply.await_answer(case.model_copy(update={"asked_for_contact": True, "choices": skip}))
        return
    others = {name: answer for name, answer in case.answers.items() if name != key}
    is_stuck = (
        turn.continues
        and before
        and before.question == key
        and others.items() <= before.answers.items()
        and not (turn.reading.mentions.order_number or turn.reading.mentions.contacts)
    )
    if is_stuck and turn.state.pressure.misses:
        reply.hand_over(Reason.NOT_UNDERSTOOD)
        return
    # Someone who cannot say, or cannot say more exactly, at least learns the rule.
    cannot_say = turn.does(Act.CANNOT_SAY) or key in case.answers
    if is_stuck and not (cannot_say and reply.say(route.wording, once=True)):
        reply.phrase("verdict_needs_answer")
    reply.ask(case, key)
    if is_stuck:
        reply.count_miss(Reason.NOT_UNDERSTOOD)
