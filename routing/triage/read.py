"""Triage, from a message's labels to its Reading."""

from dataclasses import replace

from language.cues import is_elliptical, is_question, refers_back
from language.detect import likely_language
from language.words import words
from policies.schema import Harm, is_article_id
from routing.provider.client import is_configured
from routing.provider.doubts import doubted_topics
from routing.provider.usage import Allowance
from routing.rulebook.schema import Rulebook, TopicKind
from routing.situation import still_valid
from routing.state import DialogueState, Live, Status
from routing.tools.run import LookUp
from routing.triage import taps
from routing.triage.context.codes import with_codes_read
from routing.triage.context.own_goods import (
    product_guess,
    product_lookup,
    with_model_numbers_read,
    with_products_found,
)
from routing.triage.context.steps import in_context
from routing.triage.context.utterance import STRONG_GUESS, Utterance
from routing.triage.local_reader import read_locally
from routing.triage.model_products import cards_for, is_plain_lookup
from routing.triage.model_reader import read_with_model
from routing.triage.own_records import own_records
from routing.triage.result import Triage
from routing.triage.sections import as_section, with_sections
from routing.triage.shortlist.questions import Search
from routing.triage.shortlist.search import Shortlist

COURTESY_WORDS = 4


def utterance_of(book: Rulebook, triage: Triage, state: DialogueState, live: Live) -> Utterance:
    state = still_valid(book, state, live)
    signs = (triage.language, state.language or likely_language(triage.text))
    spoken = [code for code in signs if code in book.languages]
    return Utterance(
        book=book,
        state=state,
        live=live,
        language=spoken[0] if spoken else book.business.default_language,
        emotion=triage.emotion,
        harm=triage.harm,
        triage=triage,
        topics=tuple(key for key in triage.topics if key in book.topics),
    )


def understand(message: Utterance, search: Search, look_up: LookUp, allowance: Allowance) -> Utterance:
    # The second is a tap on the all-clear button.
    if message.harm.is_danger or message.is_plain_answer:
        return message
    return with_sections(as_section(message) or _read(message, search, look_up, allowance))


def _read(message: Utterance, search: Search, look_up: LookUp, allowance: Allowance) -> Utterance:
    """The local reader's understanding when it is measurably sure, and else the model's."""
    if (chosen := taps.chosen_answer(message)) is not None:
        return taps.as_chosen(message, chosen, search)
    if titled := taps.as_titled_topic(message):
        return _without_hidden_topics(titled)
    message = with_model_numbers_read(with_codes_read(message, look_up))
    shortlist = search.for_message(message) if search.is_needed(message) else ()
    if shortlist and shortlist[0].is_named and not _answers_form(message):
        return taps.as_titled_article(message, shortlist[0], search)

    local = read_locally(message, shortlist, search.small_topics) if message.harm is Harm.NONE else message
    read = in_context(local)
    if _needs_model(read, look_up):
        listed, records = _for_model(message, shortlist, search), own_records(message, look_up)
        if by_model := read_with_model(local, listed, records, allowance, cards_for(local, look_up)):
            read = by_model if by_model.harm.is_danger else in_context(by_model)
    if product_guess(read):
        read = with_products_found(read, look_up([product_lookup(read)]))
    return _without_hidden_topics(read)


def _for_model(message: Utterance, shortlist: Shortlist, search: Search) -> Shortlist:
    """With the article in hand even after a protest, which may be against one passage of it."""
    subject, shortlist = message.state.subject, shortlist or search.for_message(message)
    if not is_article_id(subject.in_hand) or any(each.id == subject.in_hand for each in shortlist):
        return shortlist
    found = search.for_question(message, f"{subject.asked_as}\n{message.triage.text}", [subject.in_hand])
    return (*shortlist, *(each for each in found if each.id == subject.in_hand))


def _answers_form(message: Utterance) -> bool:
    pending = message.state.pending
    return bool(pending and message.triage.text in pending.choices)


def _needs_model(message: Utterance, look_up: LookUp) -> bool:
    """A tapped choice or an order number needs none. A hint of danger always gets a second look."""
    triage, book = message.triage, message.book
    if not (is_configured() and triage.text.strip()):
        return False
    if triage.hints_danger:
        return True
    if message.live.status is Status.OPERATOR:
        return False
    is_on_products = any(map(message.shows_products, message.topics)) and not message.passages
    if is_on_products and not (_answers_form(message) or is_plain_lookup(message, look_up)):
        return True
    if message.is_plain_answer:
        return False
    filtered = (TopicKind.OFF_TOPIC, TopicKind.PROVOCATION)
    is_unfiltered = not book.limits.input_filter and any(
        message.kind(key) in filtered for key in message.topics
    )
    # What may be an answer to the open question, in words that no phrase caught, is the model's to read.
    asked, answered = message.state.pending, message.continues.answers if message.continues else {}
    is_unread = asked and asked.question and asked.question not in answered and not is_question(triage.text)
    is_doubted = not doubted_topics().isdisjoint(message.topics)
    is_unsure = not triage.settled or message.protests or is_unfiltered or is_unread or is_doubted
    return bool(is_unsure or _goes_on(message) or _may_be_request(message))


def _goes_on(message: Utterance) -> bool:
    """The classifiers see the words alone, and not which passage or fact a follow-up needs."""
    held, text = message.state.subject.in_hand, message.triage.text
    leans = message.leans or is_elliptical(text) or refers_back(text) or held in message.topics
    asks_more = any(message.kind(key) is TopicKind.ORDINARY for key in message.topics)
    # Thanks outweigh the rest of a message, which may be "but it is gone again".
    is_courtesy = any(message.kind(key) is TopicKind.SMALLTALK for key in message.topics)
    may_hide_more = is_courtesy and len(words(text)) > COURTESY_WORDS
    return bool(held and (message.passages or (asks_more and leans) or may_hide_more))


def _may_be_request(message: Utterance) -> bool:
    """A topic does not say which record and items are meant, nor how many requests there are."""
    state = message.state
    if not (message.live.customer.sub or state.order.proven_number):
        return False
    close = [key for key in message.triage.candidates[:2] if key in message.book.topics]
    topics = (*message.topics, *(() if message.is_short else (*close, state.topic)))
    is_vague = message.book.operations and not message.is_short and message.triage.confidence < STRONG_GUESS
    return bool(state.requests or message.live.undecided or is_vague) or any(map(message.operations, topics))


def _without_hidden_topics(message: Utterance) -> Utterance:
    """What a customer may not read must look like something that is not on file."""
    other = message.book.topic_of_kind(TopicKind.OTHER) or ""
    topics = (
        other if message.kind(key) is TopicKind.ORDINARY and message.is_hidden(key) else key
        for key in message.topics
    )
    return replace(message, topics=tuple(dict.fromkeys(filter(None, topics))))
