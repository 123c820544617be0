"""The local reader: weighs the classifiers' labels against the shortlist, and knows when it does not know."""

import math
from collections.abc import Collection, Iterable
from dataclasses import replace

from language.cues import is_question
from routing.rulebook.schema import SignalKey, Tool, TopicKind
from routing.triage.context.utterance import WEAK_GUESS, Utterance
from routing.triage.reading import Offer
from routing.triage.shortlist.excerpts import excerpt
from routing.triage.shortlist.search import Candidate, Shortlist

# From these chances an answer is offered, is given, and needs no model's opinion.
OFFER_FROM, GIVE_FROM, SURE_FROM = 0.02, 0.75, 0.85
# From this one, an article takes the place of a topic that the classifier is all but sure of.
OVERRULES_FROM = 0.97
# From this one, a message stays on the article in hand, of which so many passages are searched.
STAYS_FROM, SEARCHED_PASSAGES = 0.3, 5
# From this one, another answer is offered beside it.
NEIGHBOUR_FROM = 0.04
# A topic's chance is the more modest, since many of its examples are worded alike.
GIVE_TOPIC_FROM = 0.4
# Beside a guessed topic's answer, an article is offered from this chance.
OFFER_BESIDE_FROM = 0.15
# A well-stocked topic that the classifier only guesses at stands from this chance, or this confidence.
GUESS_STANDS_FROM, GUESS_STANDS_ALONE_FROM = 0.1, 0.6
# A guard needs this much evidence, and so much more where the business's own content has an answer.
GUARD_FROM, GUARD_AGAINST_CONTENT = 0.52, 0.75
# Less is enough where the classifier has many examples of the business's own questions to set against it.
GUARD_AMONG_KNOWN_FROM = 0.25
# With less to spare than this, a guard stands only until a model has looked.
GUARD_SURE_MARGIN = 0.3
# What asks nothing is likelier a demand, and a plain one stands whatever the content says.
DEMAND_EASE, PLAIN_DEMAND_FROM = 0.06, 0.88
# It also stands if it heads the shortlist with this chance.
FIRST_STANDS_FROM = 0.08
# A call for a person needs this much evidence.
CALL_FROM = 0.55
AFTER_PROTEST_FROM = 0.12
MOST_OFFERS = 3


def read_locally(message: Utterance, shortlist: Shortlist, small: Collection[str]) -> Utterance:
    """`small` are the topics with few examples."""
    if calling := _as_call_for_person(message):
        return calling
    shortlist = tuple(each for each in shortlist if not each.is_stray)
    message = _without_doubtful_guards(_with_plain_attempt(message), shortlist, small)
    if any(topic in message.triage.evidence for topic in message.topics):
        return message
    best = shortlist[0] if shortlist else None
    if message.protests:
        return _unknown(message, shortlist)
    if staying := _staying(message, shortlist, small):
        return staying
    if best and best.passages and best.chance >= _article_bar(message, best, small):
        return giving(message, best, best.chance >= SURE_FROM).retriaged(confidence=best.chance)
    has_own_fact = message.triage.settled and any(key in message.facts for key in message.triage.asked)
    if _is_settled(message, small) or (has_own_fact and not set(message.topics) & set(small)):
        return message
    if best and not best.passages and best.chance >= GIVE_TOPIC_FROM and _overrules(best, message, small):
        return _giving_topic(message, best)
    main = next(iter(message.topics), "")
    is_confident = message.triage.confidence >= GUESS_STANDS_ALONE_FROM
    is_first = best and best.id == main and best.chance >= FIRST_STANDS_FROM
    is_seconded = is_first or _chance_among_topics(main, shortlist) >= GUESS_STANDS_FROM
    if main and main not in small and (is_confident or is_seconded):
        is_new = main != message.state.subject.in_hand
        may_be_wrong = is_new and (not message.is_likely or _only_informs(message, main))
        articles = (each for each in shortlist if each.passages and each.chance >= OFFER_BESIDE_FROM)
        return replace(message, offers=offers_of(message, articles if may_be_wrong else ()))
    return _unknown(message, shortlist)


def _staying(message: Utterance, shortlist: Shortlist, small: Collection[str]) -> Utterance | None:
    """A message that probably goes on about the article in hand gets that, beside its neighbours."""
    subject = message.state.subject
    held = next((each for each in shortlist if each.id == subject.in_hand and each.passages), None)
    if not held or message.triage.mentions.contacts:
        return None
    has_topic = message.is_likely and any(key not in small for key in message.topics)
    if has_topic and _article_bar(message, held, small) > GIVE_FROM and not message.names_no_subject:
        return None
    others = [each for each in shortlist if each is not held]
    if held is not shortlist[0] and (others[0].chance >= GIVE_FROM or not message.names_no_subject):
        return None
    found = excerpt(held.passages[:SEARCHED_PASSAGES], message.triage.text, subject.asked_as, held.chance)
    if not (found or message.leans or held.chance >= STAYS_FROM):
        return None
    if (not found or message.has_heard(found.passage.quote)) and (courtesy := _as_courtesy(message)):
        return courtesy
    read = giving(message.retriaged(settled=False, confidence=0.0), held, is_sure=False)
    # What they have not been sent needs a sentence that fits. Short of that, its heading is offered.
    neighbours = (
        each for each in others if (each.passages or not message.leans) and each.chance >= NEIGHBOUR_FROM
    )
    heard = [each for each in held.passages if message.has_heard(each.quote)]
    offers = offers_of(message, neighbours)
    return replace(
        read,
        passages=(found.passage if found else next(iter(heard), held.passages[0]),),
        excerpt=found.sentence if found and is_question(message.triage.text) and not offers else "",
        offers=offers,
    )


def giving(message: Utterance, article: Candidate, is_sure: bool) -> Utterance:
    """An article belongs to the topic that triage saw, if that one searches the articles or is closed."""
    own = [
        key
        for key in message.topics[:1]
        if message.is_likely and (key in message.live.closed_topics or _only_informs(message, key))
    ]
    topics = tuple(own or filter(None, [message.book.topic_of_kind(TopicKind.OTHER)]))
    settled = is_sure and not message.triage.hints_danger
    read = message.retriaged(topics=topics, asked=(), settled=settled)
    return replace(read, passages=tuple(article.likeliest), chances=article.chances)


def offers_of(message: Utterance, candidates: Iterable[Candidate]) -> tuple[Offer, ...]:
    """Never a stop topic's name."""
    by_title: dict[str, Offer] = {}
    for each in candidates:
        # With the likeliest turned down, what is left is mostly chance.
        if each.chance >= (
            AFTER_PROTEST_FROM if message.protests else OFFER_FROM
        ) and not message.is_stop_topic(each.id):
            by_title.setdefault(each.title, Offer(id=each.id, title=each.title, chance=each.chance))
    return tuple(by_title.values())[:MOST_OFFERS]


def _chance_among_topics(topic: str, shortlist: Shortlist) -> float:
    """An article on the same thing is offered beside a topic's answer, and does not count against it."""
    own = sum(each.chance for each in shortlist if each.id == topic)
    return own / max(1e-6, 1 - sum(each.chance for each in shortlist if each.passages))


def _only_informs(message: Utterance, topic: str) -> bool:
    is_ordinary = message.kind(topic) is TopicKind.ORDINARY
    return is_ordinary and Tool.SEARCH_ARTICLES in message.tools(topic) and not message.takes_request(topic)


def _as_call_for_person(message: Utterance) -> Utterance | None:
    """In mid-dialogue one clause is enough, and no article on the subject counts against it.

    Its topic is the one that is named as the button for a person is.
    """
    if not message.state.talk.replies:
        return None
    triage, button = message.triage, message.book.phrases["choice_person"].wording
    topic = next(
        (key for key, each in message.book.topics.items() if each.title.items() & button.items()), ""
    )
    is_elsewhere = triage.claimed_promise or (message.is_likely and message.topics != (topic,))
    is_plain = topic in triage.candidates and triage.evidence.get(topic, 0) >= CALL_FROM
    return message.retriaged(topics=(topic,)) if is_plain and not is_elsewhere else None


def _with_plain_attempt(message: Utterance) -> Utterance:
    """Its own evidence is enough where the topic classifier ranks it first and is sure of nothing else."""
    triage, first = message.triage, message.triage.candidates[:1]
    is_plain = any(triage.evidence.get(key, 0) >= PLAIN_DEMAND_FROM for key in first)
    is_lost = not triage.is_sure and triage.confidence < WEAK_GUESS and not triage.claimed_promise
    return (
        message.retriaged(topics=first)
        if is_plain and is_lost and message.kind(first[0]).is_attempt
        else message
    )


def _without_doubtful_guards(message: Utterance, shortlist: Shortlist, small: Collection[str]) -> Utterance:
    """A refusal needs evidence of its own. Being the nearest of the topics is none."""
    triage = message.triage
    # The classifier has already weighed it against the well-stocked topics.
    unweighed = (each for each in shortlist if each.passages or each.id in small)
    content = sum(each.chance for each in unweighed if each.id not in triage.evidence)
    knows_business = any(
        key not in small and key not in triage.evidence and message.kind(key) is TopicKind.ORDINARY
        for key in triage.scores
    )
    bar = (GUARD_AMONG_KNOWN_FROM if knows_business else GUARD_FROM) + GUARD_AGAINST_CONTENT * content
    if not is_question(triage.text):
        bar = min(bar - DEMAND_EASE * (not knows_business), PLAIN_DEMAND_FROM)
    kept = tuple(key for key in message.topics if triage.evidence.get(key, bar) >= bar)
    kept = tuple(key for key in kept if not _is_chatter_by_chance(message, key))
    if kept == message.topics or triage.claimed_promise:
        is_clear = all(
            triage.evidence.get(key, math.inf) >= bar + GUARD_SURE_MARGIN for key in message.topics
        )
        return message.retriaged(settled=triage.settled and is_clear)
    candidates = tuple(key for key in triage.candidates if key in kept or key not in message.topics)
    return message.retriaged(
        topics=kept,
        candidates=candidates,
        settled=False,
        confidence=triage.confidence if kept else 0.0,
        emotion=triage.emotion.calmed,
    )


def _as_courtesy(message: Utterance) -> Utterance | None:
    """Thanks or a goodbye, with words beside it that no answer has been found for."""
    triage, smalltalk = message.triage, message.book.topic_of_kind(TopicKind.SMALLTALK)
    asked = triage.asked_within.get(smalltalk or "", ())
    wants_more = is_question(triage.text) or message.shows(SignalKey.TRIED_IN_VAIN, SignalKey.FOLLOW_UP)
    if not (smalltalk and asked and message.state.talk.replies) or wants_more:
        return None
    is_meant = triage.scores.get(smalltalk) == max(triage.scores.values(), default=0) or message.shows(
        SignalKey.GOODBYE
    )
    return message.retriaged(topics=(smalltalk,), asked=asked) if is_meant else None


def _is_chatter_by_chance(message: Utterance, topic: str) -> bool:
    """Out of its dialogue, "and now what?" looks like small talk, and "what a joke" like a wish for one."""
    triage, kind = message.triage, message.kind(topic)
    if kind is TopicKind.SMALLTALK and message.state.subject.asked_as and not message.is_likely:
        return True
    if not (message.leans and kind.is_aside) or triage.abusive:
        return False
    if kind is not TopicKind.OFF_TOPIC:
        return message.names_no_subject
    return not is_question(triage.text) or triage.evidence.get(topic, 0) < PLAIN_DEMAND_FROM


def _article_bar(message: Utterance, article: Candidate, small: Collection[str]) -> float:
    """An article that only names the same thing as a question on a product is not its answer."""
    known = [key for key in message.topics if key not in small and message.kind(key) is TopicKind.ORDINARY]
    if not known:
        return GIVE_FROM
    # The article in hand owes most of its chance to being that.
    overrules_from = math.inf if article.id == message.state.subject.in_hand else OVERRULES_FROM
    if message.triage.settled:
        is_own_matter = any(
            Tool.ORDER_STATUS in message.tools(key) or message.takes_request(key) for key in known
        )
        return math.inf if is_own_matter else overrules_from
    if any(set(message.tools(key)) - {Tool.SEARCH_ARTICLES} for key in known):
        return overrules_from if message.is_likely else SURE_FROM
    return GIVE_FROM


def _is_settled(message: Utterance, small: Collection[str]) -> bool:
    """By the classifier alone, which is trusted only on topics that it has many examples of."""
    is_known = all(key not in small and message.kind(key) is TopicKind.ORDINARY for key in message.topics)
    return message.triage.settled and is_known


def _overrules(best: Candidate, message: Utterance, small: Collection[str]) -> bool:
    """A well-stocked topic is the classifier's to choose, since it also weighs the dialogue."""
    is_own = message.topics == (best.id,) and best.chance >= SURE_FROM
    return is_own or best.id in small or not message.topics or any(key in small for key in message.topics)


def _giving_topic(message: Utterance, topic: Candidate) -> Utterance:
    triage = message.triage
    # The classifier of facts knows only those that have examples.
    untaught = [key for key in topic.facts[:1] if key and not message.book.facts[key].examples]
    return message.retriaged(
        topics=(topic.id,),
        candidates=tuple(dict.fromkeys((topic.id, *triage.candidates))),
        confidence=topic.chance,
        settled=topic.chance >= SURE_FROM and not triage.hints_danger,
        asked=(triage.asked if topic.id in triage.topics else triage.asked_within.get(topic.id))
        or tuple(untaught),
    )


def _unknown(message: Utterance, shortlist: Shortlist) -> Utterance:
    topics = tuple(key for key in message.topics if message.kind(key) is TopicKind.OTHER)
    unknown = message.retriaged(topics=topics, settled=False, confidence=0.0)
    held = next(
        (each for each in shortlist if each.passages and each.id == message.state.subject.in_hand), None
    )
    offers = offers_of(message, (each for each in shortlist if each is not held))
    if (
        not message.protests
        and sum(offer.chance for offer in offers) < STAYS_FROM
        and (courtesy := _as_courtesy(message))
    ):
        return courtesy
    return replace(unknown, offers=offers, chances=held.chances if held else {})
