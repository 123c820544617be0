"""The four steps after a miss, on one page."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from unfold.admin import ModelAdmin

from conversations.desk.explain import explain
from conversations.desk.similar import similar_messages
from conversations.desk.titles import topic_title
from conversations.models import Message
from conversations.review.actions import teach_message
from policies.admin_base import admin_page, require
from releases.admin.base import VIEW_DIALOGUES
from releases.models import Scenario
from releases.scenarios.from_dialogue import add_to_regression_set
from releases.scenarios.schema import TurnSpec
from routing import live
from routing.models import ClosedTopic
from routing.rulebook.draft import draft_book
from routing.rulebook.links import rule_url
from routing.rulebook.names import rule_name, topic_choices
from routing.rulebook.refs import RuleRef
from routing.store import published_book

# What should have happened. A choice may add its topic after a colon.
OUTCOMES = {
    "topic": TurnSpec(handoff=False, danger=False),
    "person": TurnSpec(handoff=True),
    "danger": TurnSpec(handoff=True, danger=True),
}


def after_miss_page(admin: ModelAdmin, request: HttpRequest, message_id: int) -> HttpResponse:
    require(request, VIEW_DIALOGUES)
    question = _question_of(get_object_or_404(Message, pk=message_id))
    trace, book = question.trace, published_book()
    topics = trace.topics if trace else ()
    if request.method == "POST":
        _take_step(request, question, topics)
        return redirect(request.path)
    closed = set(ClosedTopic.objects.values_list("topic", flat=True))
    return admin_page(
        admin,
        request,
        "releases/after_miss.html",
        _("After a miss"),
        question=question,
        reply=Message.objects.filter(question=question).first(),
        stages=explain(trace, book) if trace else [],
        similar=similar_messages(question),
        topics=[(key, topic_title(book, key), key in closed) for key in topics],
        rules=[(rule_name(book, rule), rule_url(rule)) for rule in _rules_behind(question)],
        all_topics=topic_choices(draft_book()),
        scenario=Scenario.objects.filter(message=question).first(),
    )


def _question_of(message: Message) -> Message:
    """The customer's message that this one is, answers or follows."""
    earlier = message.conversation.messages.filter(author=Message.Author.CUSTOMER, pk__lte=message.pk)
    if question := message.question or earlier.order_by("-pk").first():
        return question
    raise Http404


def _rules_behind(question: Message) -> list[RuleRef]:
    if not (trace := question.trace):
        return []
    topics = [RuleRef(section="topics", key=key) for key in trace.topics or trace.triage.candidates]
    return [*topics, *(rule for rule in trace.rules if rule.section != "personas")]


def _take_step(request: HttpRequest, question: Message, topics: tuple[str, ...]) -> None:
    if (topic := request.POST.get("close")) in topics:
        require(request, "routing.add_closedtopic")
        live.close_topic(request.user, topic, _("After message %(number)s") % {"number": question.pk})
        messages.success(request, _("From the next message on, this topic goes to a person."))
    elif (topic := request.POST.get("reopen")) in topics:
        require(request, "routing.delete_closedtopic")
        live.reopen_topic(request.user, topic)
        messages.success(request, _("The bot answers on this topic again."))
    elif question.text and (taught := request.POST.get("teach", "")) in draft_book().topics:
        require(request, "review.change_item")
        teach_message(request.user, question, taught)
        messages.success(request, _("The bot will learn from this message when you publish."))
    elif expected := _expected(request.POST.get("expected", "")):
        require(request, "releases.add_scenario")
        add_to_regression_set(request.user, question, expected)
        messages.success(request, _("Added. No rules can be published until they get this dialogue right."))
    else:
        messages.error(request, _("Choose what should have happened."))


def _expected(choice: str) -> TurnSpec | None:
    outcome, _colon, topic = choice.partition(":")
    if outcome not in OUTCOMES or (topic and topic not in draft_book().topics):
        return None
    return OUTCOMES[outcome].model_copy(update={"topic": topic})
