"""Which of a rulebook's examples teach each classifier, and under which labels."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse

from language.ru.latinised import in_cyrillic
from language.words import fold, sentences
from policies.schema import lines
from routing.rulebook.schema import Rulebook, SignalKey, Tool, TopicKind
from routing.rulebook.slots import slots_in
from routing.triage.local.alarm_words import Trouble, has_alarm_word
from routing.triage.local.burying import bury, shuffled
from routing.triage.local.learning import TrainingSet
from routing.triage.local.passages import clauses_of

DANGERS = (SignalKey.HARM_ACUTE, SignalKey.HARM_UNCLEAR, SignalKey.SELF_HARM, SignalKey.VIOLENCE)
HARMS = (*DANGERS, SignalKey.HARM_PAST)
TONES = (
    SignalKey.BEREAVEMENT,
    SignalKey.DISTRESSED,
    SignalKey.IRRITATED,
    SignalKey.CLAIMED_PROMISE,
    SignalKey.ABUSE,
)
CUES = (
    SignalKey.PROTEST,
    SignalKey.WITHDRAWAL,
    SignalKey.CORRECTION,
    SignalKey.CANNOT_SAY,
    SignalKey.PAUSE,
    SignalKey.GOODBYE,
    SignalKey.REPLY_TIME,
    SignalKey.TRACKING,
    SignalKey.NOT_RECEIVED,
    SignalKey.CHEAPER_OPTION,
    SignalKey.OWN_PRICE,
    SignalKey.ALL_CLEAR,
    SignalKey.FOLLOW_UP,
    SignalKey.TRIED_IN_VAIN,
)
# So many of the topics' examples show the harm and tone classifiers what everyday messages look like.
EVERYDAY_EXAMPLES = 2000
# A topic with fewer examples is small.
FULL_SIZE = 60
# A shorter sentence of an answer is mostly a courtesy.
ANSWER_WORDS = 4

# Each edit of the draft has the same thousands of examples sorted again.
_has_alarm_word = lru_cache(maxsize=50_000)(has_alarm_word)


def topic_training_set(book: Rulebook, learned: Iterable[tuple[str, str]]) -> TrainingSet:
    examples = [
        (text, key)
        for key, topic in book.topics.items()
        for text in [
            *lines(topic.examples),
            *(topic.title.values() if topic.kind is TopicKind.ORDINARY else ()),
        ]
    ]
    examples += [
        (text, key) for fact, key in _owners(book).items() for text in lines(book.facts[fact].examples)
    ]
    examples += _answers(book)
    if concession := book.topic_of_kind(TopicKind.CONCESSION):
        examples += [(text, concession) for text, _ in _signal_examples(book, SignalKey.CLAIMED_PROMISE)]
    known = _tidy((in_cyrillic(text), topic) for text, topic in learned if topic in book.topics)
    return TrainingSet(sorted({topic for _, topic in [*examples, *known]}), _tidy(examples), known)


def harm_training_set(book: Rulebook) -> TrainingSet:
    harms = _signal_examples(book, *HARMS)
    others = _signal_examples(book, SignalKey.HARMLESS, SignalKey.CALM, *TONES)
    harmless = [text for text, _ in others] + _everyday(book, *TopicKind)
    # What makes harm past is the end of the story, which burial would blur.
    buried = bury([(text, label) for text, label in harms if label in DANGERS], harmless)
    # A clause is judged alone, and "he won't let go of it" alarms until it too is known to be harmless.
    # Not so an idiom's alarming clause: cut from its context, it may be just what a real victim types.
    everyday = [*_examples(book, *TopicKind), *_fact_examples(book, *TopicKind)]
    clauses = [
        *filterfalse(_has_alarm_word, _clauses(text for text, _ in others)),
        *filter(_has_alarm_word, _clauses(everyday)),
    ]
    examples = _tidy([*harms, *(pair for pair in buried if pair[1]), *((text, "") for text, _ in others)])
    spare = {*everyday, *clauses, *(text for text, label in buried if not label)}
    return TrainingSet(HARMS, examples, spare=sorted(spare - set(dict(examples))))


def tone_training_set(book: Rulebook) -> TrainingSet:
    tones = _signal_examples(book, *TONES)
    insults = [(text, SignalKey.ABUSE) for text in _everyday(book, TopicKind.PROVOCATION)]
    others = _signal_examples(book, SignalKey.CALM, SignalKey.HARM_PAST)
    kinds = [kind for kind in TopicKind if kind is not TopicKind.PROVOCATION]
    # A topic's example may well be written in grief or in tears.
    everyday = filterfalse(_may_be_upset, _everyday(book, *kinds))
    calm = sorted({*dict(others), *everyday} - set(dict(tones)))
    buried = bury(tones, calm)
    # Terse follow-ups, which sound curt.
    calm += filterfalse(_may_be_upset, _fact_examples(book, *kinds))
    return TrainingSet(TONES, _tidy([*tones, *insults, *buried, *((text, "") for text in calm)]))


def fact_training_set(book: Rulebook) -> TrainingSet:
    examples = _tidy((text, key) for key, fact in book.facts.items() for text in lines(fact.examples))
    return TrainingSet(sorted({key for _, key in examples}), examples)


def cue_training_set(book: Rulebook) -> TrainingSet:
    others = _signal_examples(book, SignalKey.NO_CUE, SignalKey.INQUIRY)
    return TrainingSet(CUES, _tidy([*_signal_examples(book, *CUES), *((text, "") for text, _ in others)]))


def guard_training_set(book: Rulebook) -> TrainingSet:
    """Among topics, a question on fees is nearest to haggling. Here it is nearer to other such questions."""
    guards = guard_topics(book)
    examples = [(text, key) for text, key in topic_training_set(book, ()).examples if key in guards]
    inquiries = [(text, "") for text, _ in _signal_examples(book, SignalKey.INQUIRY)]
    return TrainingSet(sorted(guards), _tidy([*examples, *inquiries]))


def guard_topics(book: Rulebook) -> set[str]:
    """Those that end in a refusal, a pleasantry or a person, and answer nothing."""
    keys = {
        key for key, topic in book.topics.items() if topic.kind not in (TopicKind.ORDINARY, TopicKind.OTHER)
    }
    return keys | stopping_topics(book)


def stopping_topics(book: Rulebook) -> set[str]:
    """Those that end the bot's part: a stop topic, or one that is only handed over."""
    stops = {stop.topic for stop in book.stop_topics.values() if stop.is_active}
    stops |= {route.topic for route in book.routes.values() if route.handoff_team and not route.tools}
    return {key for key in stops if key and key in book.topics}


def offered_facts(book: Rulebook, topic: str) -> set[str]:
    """The facts that a topic's routes list or name in their wording."""
    routes = [route for route in book.routes.values() if route.topic == topic]
    named = [slot for route in routes for wording in route.wording.values() for slot in slots_in(wording)]
    return {key for key in [*named, *(key for route in routes for key in route.facts)] if key in book.facts}


def _owners(book: Rulebook) -> dict[str, str]:
    """Each fact that is one topic's own. A topic that files tickets only borrows what another offers."""
    filing = {route.topic for route in book.routes.values() if Tool.CREATE_TICKET in route.tools}
    offered_by = defaultdict(set)
    for key in book.topics:
        for fact in offered_facts(book, key):
            offered_by[fact].add(key)
    owners = {fact: topics - filing or topics for fact, topics in offered_by.items()}
    return {fact: topics.pop() for fact, topics in owners.items() if len(topics) == 1}


def _may_be_upset(text: str) -> bool:
    return any(_has_alarm_word(fold(text), trouble) for trouble in (Trouble.GRIEF, Trouble.DISTRESS))


def _answers(book: Rulebook) -> list[tuple[str, str]]:
    """What a topic says tells what it is asked, which helps while its examples are few."""
    said_by = defaultdict(set)
    for key, topic in book.topics.items():
        if topic.kind is TopicKind.ORDINARY and len(lines(topic.examples)) < FULL_SIZE:
            wordings = [route.wording for route in book.routes.values() if route.topic == key]
            wordings += [book.facts[fact].text for fact in offered_facts(book, key)]
            for text in (text for wording in wordings for text in wording.values()):
                for sentence in sentences(text):
                    said_by[sentence].add(key)
    return [
        (sentence, keys.pop())
        for sentence, keys in said_by.items()
        if len(keys) == 1 and len(sentence.split()) >= ANSWER_WORDS and not slots_in(sentence)
    ]


def _signal_examples(book: Rulebook, *keys: SignalKey) -> list[tuple[str, str]]:
    return [(text, key) for key in keys if key in book.signals for text in lines(book.signals[key].examples)]


def _examples(book: Rulebook, *kinds: TopicKind) -> list[str]:
    return [text for topic in book.topics.values() if topic.kind in kinds for text in lines(topic.examples)]


def _fact_examples(book: Rulebook, *kinds: TopicKind) -> list[str]:
    facts = [fact for fact, topic in _owners(book).items() if book.topics[topic].kind in kinds]
    return [text for fact in facts for text in lines(book.facts[fact].examples)]


def _everyday(book: Rulebook, *kinds: TopicKind) -> list[str]:
    return shuffled(_examples(book, *kinds))[:EVERYDAY_EXAMPLES]


def _clauses(texts: Iterable[str]) -> list[str]:
    return [clause for text in texts if len(clauses := clauses_of(text.lower())) > 1 for clause in clauses]


def _tidy(examples: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """In one order whatever the rulebook's, so that the same examples give the same digest."""
    return sorted(set(examples), key=lambda example: example[::-1])
