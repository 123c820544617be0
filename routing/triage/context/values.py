"""The values for the staff's questions, read from a customer's words."""

from collections.abc import Iterable
from functools import lru_cache

from language import cues
from language.contacts import PHONE
from language.days_ahead import days_ahead, names_coming_date
from language.elapsed import days_since_anything, days_since_receipt
from language.hedges import belies, is_hedged, may_have_ended, with_plain_denials
from language.reading import read_mentions
from language.statements import stated_phrases
from language.words import PhraseMatch, find_phrases, stems, words
from policies.schema import lines
from routing.rulebook.schema import Option, OrderField, Question, QuestionKind, SignalKey
from routing.situation import Situation
from routing.triage.context.utterance import Utterance

# Marks a phrase whose denial proves nothing: a thing that was "never used" may still have been opened.
ONE_WAY = "+"


def told_values(message: Utterance, keys: Iterable[str], text: str = "") -> dict[str, str]:
    """The answers given unasked, as in "opened headphones received 20 days ago"."""
    # A model's values are of this message, and not of an earlier one.
    given, text = {} if text else message.values, text or message.triage.text
    said = {
        key: given.get(key) or _named(message, message.book.questions[key], text, was_asked=False)
        for key in keys
    }
    return {key: answer for key, answer in said.items() if answer}


def goods_in(message: Situation, text: str) -> set[str]:
    """The things that a text names, by the staff's phrases for each category."""
    questions = (q for q in message.book.questions.values() if q.order_field is OrderField.CATEGORY)
    phrases = [phrase for q in questions for option in q.options for phrase in lines(option.phrases)]
    return {match.phrase for match in find_phrases(cues.without_what_it_is_for(text), phrases)}


def replied(message: Utterance, question: Question) -> str | None:
    """An answer to the question just asked, where a bare "no" or "12" is enough."""
    text, agrees = message.triage.text, message.triage.mentions.agrees
    if answer := _named(message, question, text, was_asked=True):
        return answer
    if question.kind is QuestionKind.DAYS:
        # Beside any other word, the number may not be a count of days.
        said = words(text)
        return str(int(said[0])) if len(said) == 1 and said[0].isdecimal() and len(said[0]) <= 3 else None
    is_ambiguous = message.state.pending and message.state.pending.is_one_of_several
    if agrees is None or is_ambiguous or message.shows(SignalKey.CANNOT_SAY):
        return None
    if _decides_verdict(message, question) and (
        belies(text, agrees=agrees) or _told(message, question, text)
    ):
        return None
    key = _option_saying(question, agrees)
    if key is None:
        return None
    # In "no, it works fine" the no may belong to the words after it, not to the question asked.
    rivals = [
        (other, same) for other in message.book.questions.values() if (same := _option_saying(other, agrees))
    ]
    if any(_named_option(message, other, text) == same for other, same in rivals):
        return None
    return None if _speaks_of_another(message, question, [other for other, _same in rivals]) else key


def _option_saying(question: Question, agrees: bool) -> str | None:
    """The option that a bare yes or no picks, by its key or by a title that begins with the same word."""
    by_key = (option.key for option in question.options if option.key == ("yes" if agrees else "no"))
    by_title = (
        option.key
        for option in question.options
        if agrees in (_agreement(title) for title in option.title.values())
    )
    return next(by_key, None) or next(by_title, None)


@lru_cache(maxsize=512)
def _agreement(title: str) -> bool | None:
    return read_mentions(title).agrees


def _speaks_of_another(message: Utterance, question: Question, rivals: list[Question]) -> bool:
    """The only other word in "no, works" is from another yes-or-no question's phrases."""
    rest = set(stems(message.triage.text)[1:])
    return len(rest) == 1 and not rest <= _stems_in(question) and any(rest <= _stems_in(q) for q in rivals)


def _stems_in(question: Question) -> set[str]:
    phrases = (phrase for option in question.options for phrase in lines(option.phrases))
    return set(stems(" ".join(phrase for phrase in phrases if not phrase.startswith(ONE_WAY))))


def _named(message: Utterance, question: Question, text: str, *, was_asked: bool) -> str | None:
    match question.kind:
        case QuestionKind.CHOICE:
            return _named_option(message, question, text)
        case QuestionKind.DAYS:
            return _named_days(message, question, text, was_asked)
        case QuestionKind.ORDER:
            return message.triage.mentions.order_number or None
        case QuestionKind.TEXT:
            return text if _holds_free_answer(message, question, text) else None
    return None


def _holds_free_answer(message: Utterance, question: Question, text: str) -> bool:
    """A free question's phrases show where its answer is, as "street" does beside a house number."""
    phrases = [phrase for option in question.options for phrase in lines(option.phrases)]
    figures = (word for word in words(PHONE.sub(" ", text)) if word[0].isdecimal())
    return bool(find_phrases(text, phrases)) and any(
        w != message.triage.mentions.order_number for w in figures
    )


def _named_days(message: Utterance, question: Question, text: str, was_asked: bool) -> str | None:
    """A range, written as in a condition table, where the words give no exact number."""
    if question.looks_ahead:
        ahead = days_ahead(text, message.today, was_asked=was_asked)
        return None if ahead is None else str(ahead)
    if not question.order_field and names_coming_date(text, message.today):
        # Nothing says which way this question counts, so a date is not taken for last year's.
        return None
    is_of_receipt = question.order_field is OrderField.DAYS_SINCE_DELIVERY
    read = days_since_receipt if is_of_receipt else days_since_anything
    # "Sorry, I meant 6 days" answers the question again.
    pending = message.state.pending
    is_correction = bool(
        pending and pending.has_verdict and message.shows(SignalKey.CORRECTION) and message.is_short
    )
    days = read(text, message.today, was_asked=was_asked or is_correction)
    if not days:
        return None
    return str(days.least) if days.least == days.most else f"{days.least}-{days.most or ''}"


def _named_option(message: Utterance, question: Question, text: str) -> str | None:
    told = _told(message, question, text)
    # Words that point both ways settle nothing, so the bot asks.
    return told.pop() if len(told) == 1 else None


def _told(message: Utterance, question: Question, text: str) -> set[str | None]:
    """The options that the words point to, with None for words that cannot be relied on."""
    text, is_strict = cues.without_doubts(text), _decides_verdict(message, question)
    if question.order_field is OrderField.CATEGORY:
        text = cues.without_what_it_is_for(text)
    elif is_strict:
        text = with_plain_denials(text)
    wishes_too = not is_strict and question.order_field is not OrderField.CATEGORY
    stated = stated_phrases(text, _all_phrases(message), wishes_too=wishes_too)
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


def _decides_verdict(message: Utterance, question: Question) -> bool:
    """A form is read by a person, so "maybe a refund" is answer enough there."""
    asked = (key for table in message.book.condition_tables.values() for key in table.questions)
    return question.order_field is not OrderField.CATEGORY and any(
        message.book.questions[key] is question for key in asked
    )


def _all_phrases(message: Utterance) -> str:
    return "\n".join(
        option.phrases for question in message.book.questions.values() for option in question.options
    )
