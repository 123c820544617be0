"""After a miss: the dialogues like it, and its exact words as a scenario."""

from itertools import pairwise

from django.db import transaction
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from rapidfuzz import fuzz

from conversations.desk.search import matches
from conversations.models import Message
from conversations.review.collecting import masked_text
from language.masking import mask_personal
from language.words import stems, words
from policies.audit import Actor, audit
from releases.models import Scenario
from releases.scenarios.schema import MAX_TURNS, ScenarioSpec, TurnSpec
from releases.scenarios.store import save_scenarios
from routing.models import LearnedExample
from routing.rulebook.store import erase_examples
from routing.tools.run import known_details
from routing.tools.types import Customer
from routing.triage.result import MAX_TEXT_LENGTH

SEARCH_WORDS = 6
CANDIDATES_EACH = 60
COMPARED_CHARACTERS = 300
LEAST_LIKENESS = 50
SAME_TOPIC_BONUS = 10
SHOWN = 20
# Stands for a signed-in customer, without naming the real one.
STAND_IN = "example-customer"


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


@transaction.atomic
def teach_topic(user: Actor, message: Message, topic: str) -> None:
    """A confident mistake never reaches the review queue. A second choice replaces the first."""
    erase_examples(LearnedExample.objects.filter(source_message_id=message.pk))
    LearnedExample.objects.create(text=masked_text(message), topic=topic, source_message_id=message.pk)
    audit(user, message, _("Labelled messages as “%(topic)s”.") % {"topic": topic})


@transaction.atomic
def add_to_regression_set(user: Actor, message: Message, expected: TurnSpec) -> Scenario:
    """The customer's words up to this message, masked; the last turn must meet `expected`."""
    if existing := Scenario.objects.filter(message=message).first():
        return existing
    conversation = message.conversation
    known = known_details(conversation.customer, conversation.state.order_number)
    asked = conversation.messages.filter(author=Message.Author.CUSTOMER, pk__lte=message.pk)
    turns = [
        (expected if said == message else TurnSpec()).model_copy(
            update={"say": mask_personal(said.text, known)[:MAX_TEXT_LENGTH], "photo": bool(said.photo)}
        )
        for said in reversed(asked.order_by("-pk")[:MAX_TURNS])
    ]
    spec = ScenarioSpec(
        title=Truncator(" ".join(turns[-1].say.split())).chars(80),
        customer=Customer(
            sub=STAND_IN if conversation.customer_sub else "", groups=conversation.customer_groups
        ),
        turns=tuple(turns),
    )
    scenario = Scenario(conversation=conversation, message=message, title=_("A photo"))
    save_scenarios([(scenario, spec)])
    audit(user, scenario, _("Added a customer's words to the regression set."))
    return scenario
