"""Triage by a language model, for the messages that the local engine is not sure of."""

from language.masking import mask_personal
from policies.schema import Harm
from routing.provider.client import is_configured, parse
from routing.provider.doubts import doubted_topics
from routing.provider.usage import Allowance
from routing.rulebook.schema import Rulebook
from routing.state import DialogueState
from routing.tools.run import details_to_mask
from routing.tools.types import Customer
from routing.triage.local.engine import urgency_of
from routing.triage.local.training_sets import offered_facts
from routing.triage.model_form import Flag, Labels, labels_for, prompt
from routing.triage.result import Danger, Engine, Triage


def refine(
    book: Rulebook,
    local: Triage,
    state: DialogueState,
    customer: Customer,
    allowance: Allowance,
    force: bool = False,
) -> Triage:
    """`local` itself when no model is set, needed or answering. `force` asks about a settled message too."""
    # Danger that the local engine has found never waits for a model.
    if not is_configured() or local.harm.is_danger or not local.text.strip():
        return local
    if local.settled and not (force or local.hints_danger) and doubted_topics().isdisjoint(local.topics):
        return local
    known = details_to_mask(customer, local.mentions.order_number or state.order_number)
    messages = prompt(book, mask_personal(local.typed, known), state.topic)
    labels = parse(messages, labels_for(tuple(book.topics)), allowance, past_cap=local.hints_danger)
    return _merged(book, local, labels) if labels else local


def _merged(book: Rulebook, local: Triage, labels: Labels) -> Triage:
    topics = tuple(key for key in labels.topics if key in book.topics)[:2]
    if not topics and (labels.topics or local.settled):
        # An empty list says "unsure", which overrules only a guess. Made-up keys say nothing.
        topics = local.topics
    harm = max(local.harm, labels.harm, key=list(Harm).index)
    offered = {key for topic in topics for key in offered_facts(book, topic)}
    return local.model_copy(
        update={
            "engine": Engine.MODEL,
            "topics": topics,
            "candidates": tuple(dict.fromkeys(topics + local.candidates)),
            "settled": local.settled and topics[:1] == local.topics[:1],
            "emotion": labels.emotion,
            "harm": harm,
            "danger": _danger(labels, local),
            "urgency": urgency_of(harm, labels.emotion),
            "asked": tuple(key for key in local.asked if key in offered),
            "abusive": local.abusive or Flag.ABUSE in labels.flags,
            "claimed_promise": local.claimed_promise or Flag.CLAIMED_PROMISE in labels.flags,
        }
    )


def _danger(labels: Labels, local: Triage) -> Danger:
    if Flag.SELF_HARM in labels.flags:
        return Danger.SELF_HARM
    return Danger.VIOLENCE if Flag.VIOLENCE in labels.flags else local.danger
