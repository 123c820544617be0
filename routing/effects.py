"""What the pipeline returns. Only the answering task commits it."""

from policies.schema import Frozen
from routing.gate.events import Event, Handoff, Ticket
from routing.gate.operations.terms import ProposalStep
from routing.provider.usage import ModelCall
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import VoiceMode
from routing.state import DialogueState
from routing.triage.labels import Label
from routing.triage.result import Triage


class Worded(Frozen):
    """The Voice's result. Its slots are not filled yet."""

    text: str
    # The mode that was really used.
    mode: VoiceMode = VoiceMode.APPROVED
    pooled_draft_id: int | None = None
    rejected_draft: str = ""
    rejected_for: tuple[str, ...] = ()


class Trace(Frozen):
    """Why the bot said it. Staff see this; customers never do."""

    revision: int | None
    triage: Triage
    # After the dialogue's context is applied, so "yes" has the topic that it answers.
    topics: tuple[str, ...] = ()
    # The titles of the articles quoted.
    articles: tuple[str, ...] = ()
    # Answers' ids: those given, and those offered to tap.
    given: tuple[str, ...] = ()
    offered: tuple[str, ...] = ()
    label: Label | None = None
    rules: tuple[RuleRef, ...] = ()
    voice: Worded | None = None
    model_calls: tuple[ModelCall, ...] = ()


class Effects(Frozen):
    # Empty when the bot stays silent.
    reply: str
    choices: tuple[str, ...] = ()
    handoff: Handoff | None = None
    ticket: Ticket | None = None
    proposal: ProposalStep | None = None
    events: tuple[Event, ...] = ()
    reply_email: str = ""
    state: DialogueState
    trace: Trace
