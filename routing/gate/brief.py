"""What the Gate decides: the Brief for the Voice, and the effects besides the reply."""

from policies.schema import Emotion, Frozen
from routing.gate.events import Event, Handoff, Ticket
from routing.gate.operations.terms import ProposalStep
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import VoiceMode
from routing.state import DialogueState


class Brief(Frozen):
    """All that the Voice is told. It words around the slots and never sees what fills them."""

    language: str
    persona: str
    emotion: Emotion
    topics: tuple[str, ...]
    mode: VoiceMode
    # Each must be used once, in this order. Each stands for whole sentences.
    slots: tuple[str, ...]
    # The plain reply: sent in approved mode, and whenever a draft fails.
    approved: str
    # Only the first reply of a dialogue may greet.
    may_greet: bool = True


class Decision(Frozen):
    # None when the bot stays silent, as it does while an operator talks.
    brief: Brief | None
    values: dict[str, str] = {}
    choices: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    handoff: Handoff | None = None
    ticket: Ticket | None = None
    proposal: ProposalStep | None = None
    events: tuple[Event, ...] = ()
    # Given by the customer so that a reply can be mailed. It proves nothing.
    reply_email: str = ""
    rules: tuple[RuleRef, ...] = ()
    state: DialogueState
