"""Reading the answers to the staff's questions from a customer's words."""

from collections.abc import Iterable

from language import cues
from language.contacts import PHONE
from language.elapsed import days_since_anything, days_since_receipt
from language.hedges import belies, is_hedged, may_have_ended, with_plain_denials
from language.statements import stated_phrases
from language.words import PhraseMatch, find_phrases, stems, words
from policies.schema import lines
from routing.gate.context import Turn
from routing.rulebook.schema import Option, OrderField, Question, QuestionKind

# Marks a phrase whose denial proves nothing: a thing that was "never used" may still have been opened.
ONE_WAY = "+"


def named_answers(turn: Turn, keys: Iterable[str], text: str = "") -> dict[str, str]:
    """The answers given unasked, as in "opened headphones received 20 days ago"."""
    text = text or turn.triage.text
    said = {key: _named(turn, turn.book.questions[key], text, was_asked=False) for key in keys}
    return {key: answer for key, answer in said.items() if answer}


def goods_in(turn: Turn, text: str) -> set[str]:
    """The things that a text names, by the staff's phrases for each category."""
    questions = (q for q in turn.book.questions.values() if q.order_field is OrderField.CATEGORY)
    phrases = [phrase for q in questions for option in q.options for phrase in lines(option.phrases)]
    return {match.phrase for match in find_phrases(cues.without_what_it_is_for(text), phrases)}


def replied(turn: Turn, question: Question) -> str | None:
    """An answer to the question just asked, where a bare "no" or "12" is enough."""
    text, agrees = turn.triage.text, turn.triage.mentions.agrees
    if answer := _named(turn, question, text, was_asked=True):
        return answer
    if question.kind is QuestionKind.DAYS:
        # Beside any other word, the number may not be a count of days.
        said = words(text)
        return str(int(said[0])) if len(said) == 1 and said[0].isdecimal() and len(said[0]) <= 3 else None
    if agrees is None or cues.doubts(text):
        return None
    if _decides_verdict(turn, question) and (belies(text, agrees=agrees) or _told(turn, question, text)):
        return None
    key = "yes" if agrees else "no"
    # In "no, it works fine" the no may belong to the words after it, not to the question asked.
    if any(_named_option(turn, other, text) == key for other in turn.book.questions.values()):
        return None
    if _speaks_of_another(turn, question, key):
        return None
    return key if any(option.key == key for option in question.options) else None


def _speaks_of_another(turn: Turn, question: Question, key: str) -> bool:
    """The only other word in "no, works" is from another yes-or-no question's phrases."""
    rest = set(stems(turn.triage.text)[1:])
    rivals = (
        other for other in turn.book.questions.values() if any(option.key == key for option in other.options)
    )
    return len(rest) == 1 and not rest <= _stems_in(question) and any(rest <= _stems_in(q) for q in rivals)


def _stems_in(question: Question) -> set[str]:
    phrases = (phrase for option in question.options for phrase in lines(option.phrases))
    return set(stems(" ".join(phrase for phrase in phrases if not phrase.startswith(ONE_WAY))))


def _named(turn: Turn, question: Question, text: str, *, was_asked: bool) -> str | None:
    match question.kind:
        case QuestionKind.CHOICE:
            return _named_option(turn, question, text)
        case QuestionKind.DAYS:
            return _named_days(turn, question, text, was_asked)
        case QuestionKind.ORDER:
            return turn.triage.mentions.order_number or None
        case QuestionKind.TEXT:
            return text if _holds_free_answer(turn, question, text) else None
    return None


def _holds_free_answer(turn: Turn, question: Question, text: str) -> bool:
    """A free question's phrases show where its answer is, as "street" does beside a house number."""
    phrases = [phrase for option in question.options for phrase in lines(option.phrases)]
    figures = (word for word in words(PHONE.sub(" ", text)) if word[0].isdecimal())
    return bool(find_phrases(text, phrases)) and any(w != turn.triage.mentions.order_number for w in figures)


def _named_days(turn: Turn, question: Question, text: str, was_asked: bool) -> str | None:
    """A range, written as in a condition table, where the words give no exact number."""
    is_of_receipt = question.order_field is OrderField.DAYS_SINCE_DELIVERY
    read = days_since_receipt if is_of_receipt else days_since_anything
    # "Sorry, I meant 6 days" answers the question again.
    pending = turn.state.pending
    is_correction = bool(pending and pending.has_verdict and cues.corrects(text) and turn.is_short)
    days = read(text, turn.today, was_asked=was_asked or is_correction)
    if not days:
        return None
    return str(days.least) if days.least == days.most else f"{days.least}-{days.most or ''}"


def _named_option(turn: Turn, question: Question, text: str) -> str | None:
    told = _told(turn, question, text)
    # Words that point both ways settle nothing, so the bot asks.
    return told.pop() if len(told) == 1 else None


def _told(turn: Turn, question: Question, text: str) -> set[str | None]:
    """The options that the words point to, with None for words that cannot be relied on."""
    text, is_strict = cues.without_doubts(text), _decides_verdict(turn, question)
    if question.order_field is OrderField.CATEGORY:
        text = cues.without_what_it_is_for(text)
    elif is_strict:
        text = with_plain_denials(text)
    wishes_too = not is_strict and question.order_field is not OrderField.CATEGORY
    stated = stated_phrases(text, _all_phrases(turn), wishes_too=wishes_too)
    firm, hedged, past = set[str | None](), set[str | None](), set[str | None]()
    for option in question.options:
        own = lines(option.phrases) if stated else ()
        for match in (match for match in stated if match.phrase in own):
            if not (key := _meant(question, option, match)):
                continue
            if is_strict and is_hedged(text, match):
                hedged.add(key)
            elif is_strict and key == "no" and may_have_ended(text, match):
                past.add(key)
            else:
                firm.add(key)
    # "It was sealed, I opened it" is a yes. "Sealed, or maybe opened" is nothing.
    is_unclear = hedged - firm - {"no"} or (not firm and (hedged or past))
    return firm | {None} if is_unclear else firm


def _meant(question: Question, option: Option, match: PhraseMatch) -> str | None:
    if not match.negated:
        return option.key
    if len(question.options) != 2 or match.phrase.startswith(ONE_WAY):
        return None
    return next(other.key for other in question.options if other is not option)


def _decides_verdict(turn: Turn, question: Question) -> bool:
    """A form is read by a person, so "maybe a refund" is answer enough there."""
    asked = (key for table in turn.book.condition_tables.values() for key in table.questions)
    return question.order_field is not OrderField.CATEGORY and any(
        turn.book.questions[key] is question for key in asked
    )


def _all_phrases(turn: Turn) -> str:
    return "\n".join(
        option.phrases for question in turn.book.questions.values() for option in question.options
    )
