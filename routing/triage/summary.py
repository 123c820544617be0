"""Puts an understood message into typed values. After this, nothing reads its words."""

from datetime import date

from language import cues
from language.dates import days_until
from language.days_ahead import lead_time
from language.words import words
from policies.schema import Emotion, Harm
from routing.rulebook.schema import QuestionKind, SignalKey, Tool, TopicKind
from routing.state import fingerprint
from routing.triage.context.cases import told_case
from routing.triage.context.order_details import deadline_asked
from routing.triage.context.own_goods import product_lookup
from routing.triage.context.utterance import Utterance
from routing.triage.context.values import told_values
from routing.triage.reading import Act, Certainty, Detail, Reading
from routing.triage.stop_phrases import worded_stop_topic

FRAGMENT_WORDS = 3
QUESTION_LETTERS = 500


def reading_of(message: Utterance) -> Reading:
    triage, pending = message.triage, message.continues
    is_tap = bool(pending and pending.question and words(triage.text) in map(words, pending.choices))
    # An option of the staff's own form, such as the remedy "A refund", is no demand. Nor is a title.
    is_staffs_word = is_tap or bool(message.passages and message.is_plain_answer)
    earlier, case = told_case(message)
    mentions = triage.mentions
    if mentions.deadline_days is None and any(
        message.kind(key) is TopicKind.CONCESSION for key in message.topics
    ):
        mentions = mentions.model_copy(update={"deadline_days": days_until(triage.text, message.today)})
    keeps_question = message.protests or (message.is_plain_answer and (pending or message.passages))
    return Reading(
        language=message.language,
        is_foreign=triage.foreign,
        acts=_acts(message),
        certainty=Certainty.SURE
        if triage.is_sure
        else Certainty.LIKELY
        if message.is_likely
        else Certainty.GUESS,
        topics=message.topics,
        facts=tuple(dict.fromkeys(triage.asked)),
        passages=message.passages,
        excerpt=message.excerpt,
        details=_details(message),
        offers=message.offers,
        products=product_lookup(message),
        continues=pending,
        values={} if is_tap else earlier | _values(message),
        case=case,
        waiting=message.waiting,
        records=message.records,
        mentions=mentions,
        order_number="" if message.ticket_number else message.order_number,
        ticket_number=message.ticket_number,
        deadline=deadline_asked(message),
        lead_times=_lead_times(message),
        worded_stop_topic=None
        if is_staffs_word
        else worded_stop_topic(message.book, {triage.text, triage.typed}),
        emotion=Emotion.NEUTRAL if _only_sounds_irritated(message) else triage.emotion,
        harm=triage.harm,
        is_caution=triage.caution and triage.harm is Harm.NONE and not message.gives_all_clear,
        danger=triage.danger,
        urgency=triage.urgency,
        is_abusive=triage.abusive,
        claims_promise=triage.claimed_promise and not is_tap,
        note=triage.text,
        question=((keeps_question and message.state.subject.question) or triage.text)[:QUESTION_LETTERS],
        rejected=message.rejected,
    )


def words_mark(text: str) -> str:
    return fingerprint(" ".join(words(text)))


def _acts(message: Utterance) -> frozenset[Act]:
    text, said = message.triage.text, words(message.triage.text)
    is_smalltalk = all(message.kind(topic) is TopicKind.SMALLTALK for topic in message.topics)
    holds = {
        Act.ASKS: cues.is_question(text),
        Act.ASKS_OPENLY: cues.asks_openly(text),
        Act.FOLLOWS_UP: message.is_follow_up or message.stays_on_article,
        Act.CHOOSES: message.is_plain_answer,
        Act.GIVES_DETAILS: cues.only_gives_details(text),
        Act.CANNOT_SAY: message.shows(SignalKey.CANNOT_SAY),
        Act.CORRECTS: message.shows(SignalKey.CORRECTION),
        Act.ADDS: cues.adds(text),
        Act.PROTESTS: message.protests,
        Act.LEANS: message.leans,
        Act.TRIED: message.shows(SignalKey.TRIED_IN_VAIN),
        Act.WITHDRAWS: message.shows(SignalKey.WITHDRAWAL),
        Act.REPEATS: words_mark(text) == message.state.talk.last_words,
        Act.CALLS_PERSON: message.taps("choice_person"),
        Act.GIVES_ALL_CLEAR: message.gives_all_clear,
        Act.LEAVES: message.shows(SignalKey.GOODBYE),
        Act.SAYS_LITTLE: is_smalltalk and bool(message.topics or len(said) <= FRAGMENT_WORDS),
    }
    return frozenset(act for act, does in holds.items() if does) | message.acts


def _details(message: Utterance) -> frozenset[Detail]:
    text = message.triage.text
    asks_price, asks_when = cues.asks_price_or_stock(text), cues.asks_when(text)
    asks_how_long = (
        asks_when and cues.is_bare_question(text) and any(map(message.takes_request, message.topics))
    )
    holds = {
        Detail.PRICE: asks_price,
        Detail.TRACKING: message.shows(SignalKey.TRACKING),
        Detail.WHEN: asks_when,
        Detail.REPLY_TIME: message.shows(SignalKey.REPLY_TIME) or asks_how_long,
        Detail.NOT_RECEIVED: message.shows(SignalKey.NOT_RECEIVED),
        Detail.MORE: message.is_short and not asks_price,
    }
    return frozenset(detail for detail, is_asked in holds.items() if is_asked)


def _lead_times(message: Utterance) -> dict[str, tuple[date, date]]:
    keys = (key for topic in message.topics for key in message.lead_times(topic))
    stated = {key: lead_time(message.facts[key].get(message.language, ""), message.today) for key in keys}
    return {key: days for key, days in stated.items() if days}


def _values(message: Utterance) -> dict[str, str]:
    keys = [key for topic in message.topics for key in message.questions(topic)]
    values = told_values(message, keys)
    if message.continues and cues.speaks_of_photo(message.triage.text):
        photos = (key for key in keys if message.book.questions[key].kind is QuestionKind.PHOTO)
        values |= dict.fromkeys(photos, message.triage.text)
    return values


def _only_sounds_irritated(message: Utterance) -> bool:
    """ "Sorry for the trouble" is no answer to "thanks, that worked!", nor to a plain question of fact."""
    text, topics = message.triage.text, message.topics
    if message.emotion is not Emotion.IRRITATED:
        return False
    if message.protests or {message.kind(topic) for topic in topics} == {TopicKind.SMALLTALK}:
        return True
    is_heated = message.triage.abusive or "!" in text or "??" in text
    only_asks = all(
        Tool.SEARCH_ARTICLES in message.tools(key) and not message.takes_request(key) for key in topics
    )
    return only_asks and not is_heated
