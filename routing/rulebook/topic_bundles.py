"""An answer is a topic, the fact that answers it, and the routing row that joins the two."""

from enum import StrEnum

from django.db import transaction
from django.utils.translation import gettext as _

from policies.audit import Actor, audit
from policies.models import Business, Fact
from policies.models.base import in_staff_language
from policies.schema import FactKind, Texts
from routing.models import Route, Topic
from routing.rulebook.draft import SECTIONS, read_draft
from routing.rulebook.keys import key_from
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook, Tool, TopicKind, VoiceMode
from routing.rulebook.slots import SLOT, slots_in
from routing.rulebook.walk import RESERVED_SLOTS, users_of

# Stands for the new fact in a wording, since staff do not know its slot name yet.
ANSWER_SLOT = "ANSWER"


class Then(StrEnum):
    NOTHING = ""
    PERSON = "person"
    TICKET = "ticket"


# With the search allowed, an article that fits the question closely is quoted in place of the general answer.
TOOLS = {Then.NOTHING: [Tool.SEARCH_ARTICLES], Then.PERSON: [], Then.TICKET: [Tool.CREATE_TICKET]}


@transaction.atomic
def add_answer(
    user: Actor,
    title: Texts,
    examples: str,
    answer: Texts,
    wording: Texts,
    then: Then = Then.NOTHING,
    kind: FactKind = FactKind.TEXT,
) -> Route:
    taken = {key.lower() for key in (ANSWER_SLOT, *RESERVED_SLOTS)}
    for model in (Topic, Fact, Route):
        taken.update(key.lower() for key in model.objects.values_list("key", flat=True))
    name = in_staff_language(title)
    key = key_from(title.get("en", name), taken)
    slot = "{{" + key.upper() + "}}"

    def worded(language: str) -> str:
        return SLOT.sub(
            lambda found: slot if found[1] == ANSWER_SLOT else found[0], wording.get(language, slot)
        )

    topic = Topic.objects.create(key=key, title=title, examples=examples)
    fact = Fact.objects.create(key=key.upper(), title=name, text=answer, kind=kind)
    route = Route.objects.create(
        key=key,
        title=name,
        topic=topic,
        wording={language: worded(language) for language in answer},
        tools=TOOLS[then],
        handoff_team=Business.load().default_team if then else None,
        voice_mode=VoiceMode.APPROVED if wording else VoiceMode.SEALED,
    )
    for rule in (topic, fact, route):
        audit(user, rule, _("Added with an answer."))
    return route


def other_halves(book: Rulebook, rule: RuleRef) -> list[RuleRef]:
    """The facts that answer a topic, or the topics that a fact answers."""
    if rule.section not in ("topics", "facts"):
        return []
    pairs = [
        (RuleRef(section="topics", key=route.topic), RuleRef(section="facts", key=key))
        for route in book.routes.values()
        if route.topic
        for key in (*slots_in(" ".join(route.wording.values())), *route.facts)
        if key in book.facts
    ]
    return list(dict.fromkeys(half for pair in pairs if rule in pair for half in pair if half != rule))


def tables_beside(book: Rulebook, rule: RuleRef) -> list[RuleRef]:
    """The condition tables that judge single cases of the policy which this fact states."""
    return [
        RuleRef(section="condition_tables", key=route.condition_table)
        for route in book.routes.values()
        if route.condition_table and rule.section == "facts"
        if rule.key in slots_in(" ".join(route.wording.values()))
    ]


def parts_of_answer(book: Rulebook, topic: str) -> list[RuleRef]:
    """The topic with its rows and the facts that only they use. Empty if the topic is more than an answer."""
    own = RuleRef(section="topics", key=topic)
    rows = users_of(book, own)
    is_plain = all(row.section == "routes" and book.routes[row.key].harm is None for row in rows)
    if not (rows and is_plain and book.topics[topic].kind is TopicKind.ORDINARY):
        return []
    facts = (RuleRef(section="facts", key=key) for key in book.facts)
    only_theirs = [fact for fact in facts if (users := users_of(book, fact)) and set(users) <= set(rows)]
    return [*rows, own, *only_theirs]


@transaction.atomic
def delete_answer(user: Actor, topic: str) -> None:
    for part in parts_of_answer(read_draft(), topic):
        rule = SECTIONS[part.section]._default_manager.get(pk=part.key)
        audit(user, rule, _("Deleted with an answer."))
        rule.delete()
