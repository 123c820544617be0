"""The dialogues in which others asked much the same."""

from itertools import pairwise

from rapidfuzz import fuzz

from conversations.desk.search import matches
from conversations.models import Message
from language.words import stems, words

SEARCH_WORDS = 6
CANDIDATES_EACH = 60
COMPARED_CHARACTERS = 300
LEAST_LIKENESS = 50
SAME_TOPIC_BONUS = 10
SHOWN = 20


def similar_messages(message: Message) -> list[Message]:
    """The closest message of each other dialogue, closest first. A fixed number of bounded queries."""
    text = message.text[:COMPARED_CHARACTERS]
    # Long words are the rare ones, and pairs of them reach further back than one alone.
    telling = sorted(dict.fromkeys(words(text)), key=len, reverse=True)[:SEARCH_WORDS]
    queries = {text, *telling, *map(" ".join, pairwise(telling))}
    ids = {pk for query in queries for pk in matches(query).values_list("pk", flat=True)[:CANDIDATES_EACH]}
    if message.topic:
        on_topic = Message.objects.filter(topic=message.topic).order_by("-pk")
        ids.update(on_topic.values_list("pk", flat=True)[:CANDIDATES_EACH])
    own = " ".join(stems(text))

    def likeness(other: Message) -> float:
        theirs = " ".join(stems(other.text[:COMPARED_CHARACTERS]))
        bonus = SAME_TOPIC_BONUS if message.topic and other.topic == message.topic else 0
        return (fuzz.token_set_ratio(own, theirs) + fuzz.token_sort_ratio(own, theirs)) / 2 + bonus

    candidates = Message.objects.filter(pk__in=ids).only(
        "text", "topic", "author", "conversation", "created_at"
    )
    scores = {
        other: likeness(other)
        for other in candidates
        if other.author == Message.Author.CUSTOMER and other.conversation_id != message.conversation_id
    }
    closest: dict[object, Message] = {}
    for other in sorted(scores, key=lambda other: (-scores[other], -other.pk)):
        if scores[other] >= LEAST_LIKENESS:
            closest.setdefault(other.conversation_id, other)
    return list(closest.values())[:SHOWN]
