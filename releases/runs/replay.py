"""Recent real dialogues, answered by the published rules and by the draft, to list what would change."""

from collections.abc import Iterator

from conversations.models import Conversation, Message
from releases.dialogue import Trial
from releases.models import Result
from releases.scenarios.transcript import Exchange, Transcript, dump
from routing.provider.usage import Allowance
from routing.store import Rules, current

DIALOGUES = 100
TURNS = 10


def recent_dialogues() -> list[Conversation]:
    # Bounded, so that a flood of chats with no message cannot make it scan.
    latest = Message.objects.order_by("-pk").values_list("conversation_id", flat=True)[
        : DIALOGUES * TURNS * 2
    ]
    ids = list(dict.fromkeys(latest))[:DIALOGUES]
    return list(Conversation.objects.filter(pk__in=ids).order_by("-updated_at"))


def replay(draft: Rules, dialogues: list[Conversation]) -> Iterator[Result]:
    """A result for each dialogue, holding only the turns that differ."""
    new_rules, old_rules = draft.without_voice(), current().without_voice()
    for conversation in dialogues:
        asked = conversation.messages.filter(author=Message.Author.CUSTOMER).order_by("pk")
        turns = list(asked.values_list("text", "photo")[:TURNS])
        # With no address, a replayed wrong guess at an order is not counted against the customer.
        trial = Trial(customer=conversation.customer.model_copy(update={"address_key": ""}))
        pairs = zip(_answers(new_rules, trial, turns), _answers(old_rules, trial, turns), strict=True)
        changed = [(new, old) for new, old in pairs if _outcome(new) != _outcome(old)]
        yield Result(
            conversation=conversation,
            transcript=dump([new for new, _old in changed]),
            other_transcript=dump([old for _new, old in changed]),
        )


def _answers(rules: Rules, trial: Trial, turns: list[tuple[str, str]]) -> Transcript:
    transcript = []
    for text, photo in turns:
        # No time for a model, so a replay is free and sends no customer's words anywhere.
        effects, trial = trial.say(rules, text, bool(photo), Allowance(deadline=0))
        transcript.append(Exchange.of(text, bool(photo), effects))
    return transcript


def _outcome(exchange: Exchange) -> tuple[object, ...]:
    return exchange.reply, exchange.choices, exchange.handoff, exchange.team, exchange.ticket
