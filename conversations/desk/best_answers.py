"""The shortlist's best answers to what the customer has lately asked, ready for an operator to insert."""

from django.utils import timezone

from conversations.models import Conversation, Message
from policies.schema import Emotion, Harm
from routing.gate.wording import Wordings
from routing.state import Live
from routing.store import Rules
from routing.triage.read import utterance_of
from routing.triage.shortlist.questions import Search
from routing.triage.shortlist.search import Candidate

SHOWN = 3
# The last message is often only "a person, please", and the question came before it.
LATEST_MESSAGES = 3
LEAST_CHANCE = 0.1


def best_answers(rules: Rules, conversation: Conversation) -> list[tuple[str, str]]:
    """Titles and texts, the latest question's first. Only what this customer may read is offered."""
    live, titles = Live(now=timezone.now(), customer=conversation.customer), dict[str, str]()
    read = conversation.messages.filter(trace_data__isnull=False).exclude(text="").order_by("-pk")
    for message in read[:LATEST_MESSAGES]:
        for title, text in _answers_to(rules, message, live):
            titles.setdefault(text, title)
    return [(title, text) for text, title in titles.items()][:SHOWN]


def _answers_to(rules: Rules, message: Message, live: Live) -> list[tuple[str, str]]:
    trace = message.trace
    assert trace
    asked = utterance_of(rules.book, trace.triage, message.conversation.state, live)
    wordings = Wordings(rules.book, asked.language, live)
    likely = [
        each for each in Search(rules.engine).for_question(asked, message.text) if each.chance >= LEAST_CHANCE
    ]
    return [(each.title, text) for each in likely if (text := _text_of(each, wordings))]


def _text_of(answer: Candidate, wordings: Wordings) -> str:
    if answer.passages:
        return f"{answer.passages[0].text}\n{answer.passages[0].url}".strip()
    book = wordings.book
    route = book.routes.get(book.route_for(answer.id, Emotion.NEUTRAL, Harm.NONE) or "")
    # A route that takes a request only promises what the bot would do next.
    own = route.wording if route and not route.intake else {}
    return next(
        filter(None, (wordings.first(wordings.facts[key] if key else own) for key in answer.facts)), ""
    )
