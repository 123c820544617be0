"""Each answer's title and ways to ask, put to the whole pipeline with no model."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from conversations.insights.models import Miss
from policies.knowledge.models import Article, audience_names
from policies.schema import Harm, article_id, is_article_id, lines
from routing.effects import Effects
from routing.gate.events import EventKind
from routing.live import snapshot
from routing.pipeline import respond
from routing.provider.usage import Allowance
from routing.rulebook.links import rule_url
from routing.rulebook.names import title_of
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook, Tool, TopicKind
from routing.state import DialogueState
from routing.store import Rules
from routing.tools.types import Customer

WAYS_ASKED = 4


class Cause(models.TextChoices):
    DANGER = "danger", _("It is taken for a report of harm. Word it differently.")
    STOP_TOPIC = "stop_topic", _("A stop topic catches it.")
    CLOSED = "closed", _("Its topic is closed.")
    REFUSED = "refused", _("It is refused.")
    OTHER_ANSWER = (
        "other_answer",
        _("It gets another answer. Merge the two, or add ways to ask that tell them apart."),
    )
    NOT_SEARCHED = "not_searched", _("Articles are not searched. Give this row the article tool.")
    ONLY_OFFERED = "only_offered", _("It is only offered as a button. Add more ways to ask.")
    FOREIGN = "foreign", _("It is in a language that the bot does not speak.")
    NOT_UNDERSTOOD = "not_understood", _("It is not understood. Add more ways to ask.")


class Case(NamedTuple):
    answer: str
    title: str
    questions: list[str]
    # Those of a customer who may read it.
    groups: list[str]


def cases(book: Rulebook) -> Iterator[Case]:
    groups = sorted({group for fact in book.facts.values() for group in fact.audiences})
    for key, topic in book.topics.items():
        if topic.kind is TopicKind.ORDINARY:
            questions = [*topic.title.values(), *lines(topic.examples)[:WAYS_ASKED]]
            yield Case(key, title_of(book, "topics", key), questions, groups)
    articles = Article.objects.order_by("pk").values_list("pk", "title", "questions", "audiences")
    for pk, title, ways, audiences in articles:
        yield Case(
            article_id(pk), title, [title, *lines(ways)[:WAYS_ASKED]], sorted(audience_names(audiences))
        )


def ask(rules: Rules, case: Case) -> Miss | None:
    """Unsaved. None if every question gets the answer."""
    live = snapshot(paused=False, customer=Customer(groups=tuple(case.groups)))
    failures = []
    for question in case.questions:
        effects = respond(rules, question, DialogueState(), live, Allowance(deadline=0))
        if not _is_reached(case, effects, live.closed_topics):
            cause, title, url = _cause(rules.book, case, effects, live.closed_topics)
            failures.append({"question": question, "cause": cause, "title": title, "url": url})
    if not failures:
        return None
    is_offered = any(failure["cause"] == Cause.ONLY_OFFERED for failure in failures)
    is_unreachable = len(failures) == len(case.questions) and not is_offered
    return Miss(
        title=case.title, url=answer_url(case.answer), is_unreachable=is_unreachable, questions=failures
    )


def answer_url(answer: str) -> str:
    if is_article_id(answer):
        return reverse("admin:knowledge_article_change", args=[answer.partition(":")[2]])
    return rule_url(RuleRef(section="topics", key=answer))


def _is_reached(case: Case, effects: Effects, closed: frozenset[str]) -> bool:
    """A topic may be meant to end in a stop topic or with a person."""
    trace = effects.trace
    is_meant = case.answer in trace.topics and case.answer not in closed and not trace.articles
    return case.answer in trace.given or is_meant


def _cause(book: Rulebook, case: Case, effects: Effects, closed: frozenset[str]) -> tuple[Cause, str, str]:
    """With the title and page of what stood in the way."""

    def rule(section: str, key: str) -> tuple[str, str]:
        return title_of(book, section, key), rule_url(RuleRef(section=section, key=key))

    trace = effects.trace
    topic = next(iter(trace.topics), "")
    kind = book.topics[topic].kind if topic else TopicKind.OTHER
    fallback = book.route_for(book.topic_of_kind(TopicKind.OTHER), trace.triage.emotion, Harm.NONE)
    if trace.triage.harm is not Harm.NONE:
        return Cause.DANGER, "", ""
    if stop := next((event.detail for event in effects.events if event.kind is EventKind.STOP_TOPIC), ""):
        return Cause.STOP_TOPIC, *rule("stop_topics", stop)
    if topic in closed:
        return Cause.CLOSED, title_of(book, "topics", topic), reverse("admin:routing_closedtopic_changelist")
    if is_article_id(case.answer) and fallback and Tool.SEARCH_ARTICLES not in book.routes[fallback].tools:
        return Cause.NOT_SEARCHED, *rule("routes", fallback)
    if case.answer in trace.offered:
        return Cause.ONLY_OFFERED, "", ""
    if trace.articles:
        return Cause.OTHER_ANSWER, trace.articles[0], answer_url(trace.given[0])
    if trace.triage.foreign:
        return Cause.FOREIGN, "", ""
    if kind is TopicKind.OTHER:
        return Cause.NOT_UNDERSTOOD, "", ""
    is_answer = kind in (TopicKind.ORDINARY, TopicKind.SMALLTALK)
    return Cause.OTHER_ANSWER if is_answer else Cause.REFUSED, *rule("topics", topic)
