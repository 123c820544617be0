"""A yes or no on the customer's own case, from a condition table."""

from policies.records.schema import Phase
from routing.gate.cases import is_too_early_or_void, on_file, record_of, told_case, with_item
from routing.gate.events import EventKind, Reason
from routing.gate.facts import facts_asked, say_facts_asked_too
from routing.gate.operations.offers import offer_operations
from routing.gate.record_wording import say_stage
from routing.gate.reply import Reply
from routing.rulebook.conditions import deciding_row, next_question, open_questions
from routing.rulebook.schema import ConditionRow, OrderField, QuestionKind, Route, Sequel
from routing.rulebook.slots import sentences_of
from routing.state import SKIPPED, Awaits, Item, Pending, fingerprint
from routing.tools.types import Found, PublicOrder
from routing.triage.reading import Act


def give_verdict(reply: Reply, topic: str, route: Route, found: Found) -> bool:
    """False when the question is a general one, for the route's own wording to answer."""
    turn, book, table_key = reply.turn, reply.turn.book, route.condition_table or ""
    table = book.condition_tables[table_key]
    case = told_case(turn, topic, found)
    is_asked = turn.continued(Awaits.CONDITION, topic) or turn.reading.case.is_own
    if case.items and (is_asked or any(len(item.answers) > 1 for item in case.items)):
        reply.used("condition_tables", table_key)
        _judge_each(reply, route, case, found)
        return True
    case, goods = case.model_copy(update={"items": ()}), turn.reading.case.goods
    order = record_of(turn, case, goods, found)
    if order and _is_not_for_table(reply, route, case, order):
        return True
    recorded = on_file(turn, topic, case, goods, found)
    decided = deciding_row(book, table, case.answers | recorded, turn.language)
    is_settled = bool(case.answers and decided)
    if not (
        is_settled or turn.continued(Awaits.CONDITION, topic) or _is_own_case(reply, route, case, recorded)
    ):
        return False
    reply.used("condition_tables", table_key)
    if decided:
        _pronounce(reply, case, decided, on_word=[key for key in case.answers if key not in recorded])
        if decided.then is Sequel.OPERATION:
            offer_operations(reply, (Item(name="", goods=tuple(sorted(goods)), answers=case.answers),), order)
        say_facts_asked_too(reply, route)
    else:
        _ask_or_give_up(reply, route, case, recorded)
    return True


def _is_not_for_table(reply: Reply, route: Route, case: Pending, order: PublicOrder) -> bool:
    """The record's stage is the answer, unless the customer has had the goods and the record lags behind."""
    turn = reply.turn
    is_meant = case.order_number or (turn.reading.case.is_own and turn.reading.case.asks_yes_or_no)
    has_had_it = any(turn.book.questions[key].kind is QuestionKind.DAYS for key in case.answers)
    table = turn.book.condition_tables[route.condition_table or ""]
    if not (is_meant and is_too_early_or_void(turn, table, order)):
        return False
    if has_had_it and not (order.phase is Phase.VOID and case.order_number):
        return False
    say_stage(reply, order)
    if order.phase is Phase.VOID:
        reply.phrase("verdict_not_applicable")
        reply.offer_person()
    else:
        reply.say(route.wording, once=True)
    return True


def _judge_each(reply: Reply, route: Route, case: Pending, found: Found) -> None:
    """A verdict for each thing that is settled, and then a question on the first that is not."""
    turn, items, table = reply.turn, case.items, reply.turn.book.condition_tables[route.condition_table or ""]
    waiting = []
    for place, item in enumerate(case.items):
        if item.is_settled:
            continue
        own = case.model_copy(update={"answers": item.answers, "item": place, "request": item.name})
        order = record_of(turn, own, item.goods, found)
        recorded = on_file(turn, case.topic or "", own, item.goods, found)
        row = deciding_row(turn.book, table, item.answers | recorded, turn.language)
        if order and order.phase is Phase.VOID and case.order_number:
            say_stage(reply, order)
            reply.phrase("verdict_not_applicable")
        elif row:
            reply.slot = f"VERDICT_{place + 1}"
            reply.add(f"{item.label} {reply.wordings.first(row.wording)}")
            if row.handoff_team:
                reply.hand_over(Reason.ROUTE, row.handoff_team)
        else:
            waiting.append((own, recorded))
            continue
        items, last = (
            with_item(items, place, is_settled=True, is_allowed=bool(row and row.then is Sequel.OPERATION)),
            own,
        )
    reply.slot = "ANSWER"
    if waiting:
        own, recorded = waiting[0]
        _ask_or_give_up(reply, route, own.model_copy(update={"items": items}), recorded)
    else:
        reply.phrase("verdict_on_word", once=True)
        reply.await_answer(last.model_copy(update={"items": items, "asked_for_contact": False}))
        offer_operations(reply, tuple(item for item in items if item.is_allowed), order)


def _ask_or_give_up(reply: Reply, route: Route, case: Pending, recorded: dict[str, str]) -> None:
    turn, table_key = reply.turn, route.condition_table or ""
    table = turn.book.condition_tables[table_key]
    if question := next_question(turn.book, table, case.answers | recorded, turn.language):
        if turn.continues or turn.does(Act.ASKS_OPENLY):
            say_facts_asked_too(reply, route)
        _ask_for(reply, route, case, question, open_questions(turn.book, table, case.answers | recorded))
    else:
        reply.event(EventKind.UNANSWERED, table_key)
        reply.phrase("dont_know")
        reply.hand_over(Reason.NO_ANSWER)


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


def _ask_for(reply: Reply, route: Route, case: Pending, key: str, open_keys: list[str]) -> None:
    turn, before = reply.turn, reply.turn.state.pending
    if not (turn.continues or case.items):
        reply.phrase("verdict_lead_in", once=True)
    has_proof = turn.contacts or turn.live.customer.sub
    if case.order_number and not (has_proof or case.asked_for_contact):
        reply.phrase(reply.turn.record_phrase("ask_contact"))
        skip = {reply.label("skip"): SKIPPED}
        reply.await_answer(case.model_copy(update={"asked_for_contact": True, "choices": skip}))
        return
    others = {name: answer for name, answer in case.answers.items() if name != key}
    is_stuck = (
        turn.continues
        and before
        and (before.question, before.item) == (key, case.item)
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
    if not reply.ask_all(case, list(dict.fromkeys([key, *open_keys]))):
        reply.ask(case, key)
    if is_stuck:
        reply.count_miss(Reason.NOT_UNDERSTOOD)
