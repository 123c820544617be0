"""Collects what the Gate decides to say and do for one message."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from policies.schema import Texts
from routing.gate.events import Event, EventKind, Handoff, Reason, Ticket
from routing.gate.operations.terms import ProposalStep
from routing.gate.turn import Turn
from routing.gate.wording import Wordings
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import QuestionKind, VoiceMode
from routing.state import Awaits, DialogueState, Pending, Status, fingerprint
from routing.triage.reading import Act
from routing.triage.result import Urgency

MODES = list(VoiceMode)


@dataclass
class Reply:
    turn: Turn
    # The sentences of each answer, by the slot that will stand for it.
    answers: dict[str, list[str]] = field(default_factory=dict)
    slot: str = "ANSWER"
    # The most guarded mode of the routes used. With no route, staff's wording goes out as it is.
    mode: VoiceMode | None = None
    persona: str | None = None
    choices: tuple[str, ...] = ()
    events: list[Event] = field(default_factory=list)
    rules: list[RuleRef] = field(default_factory=list)
    handoff: Handoff | None = None
    ticket: Ticket | None = None
    proposal: ProposalStep | None = None
    reply_email: str = ""
    pending: Pending | None = None
    said: list[str] = field(default_factory=list)
    # The ids of the answers given, and of those offered to tap.
    given: list[str] = field(default_factory=list)
    offered: list[str] = field(default_factory=list)
    fact: str = ""
    # A caution kept products or promotions back.
    is_withheld: bool = False

    @cached_property
    def state(self) -> DialogueState:
        """The next one. `turn.state` stays as the message found it."""
        return self.turn.state.model_copy(deep=True)

    @cached_property
    def wordings(self) -> Wordings:
        turn = self.turn
        return Wordings(turn.book, turn.language, turn.live, heard=turn.state.talk.said, saying=self.said)

    def is_new(self, text: str) -> bool:
        return not self.turn.has_heard(text)

    @property
    def avoids_repeats(self) -> bool:
        """A repeated answer would bring a person; once one is called, repeating is all that is left."""
        return self.turn.live.status is not Status.WAITING

    def say(
        self,
        wording: Texts,
        values: Mapping[str, str] | None = None,
        *,
        once: bool = False,
        trim: bool = False,
    ) -> bool:
        """Add the first alternative not yet heard. With `once`, add nothing if all were."""
        usable = self.wordings.usable(wording, values, trim=trim)
        heard = {mark: order for order, mark in enumerate(self.turn.state.talk.said)}
        text = min(usable, key=lambda text: heard.get(fingerprint(text), -1), default=None)
        if text is None or (once and not self.is_new(text)):
            return False
        self.add(text)
        for slot in self.wordings.facts_in(usable[text]):
            self.used("facts", slot)
            self.said.append(fingerprint(self.wordings.value(slot)))
        return True

    def add(self, text: str) -> None:
        if fingerprint(text) not in self.said:
            self.answers.setdefault(self.slot, []).append(text)
            self.said.append(fingerprint(text))

    def phrase(self, key: str, values: Mapping[str, str] | None = None, *, once: bool = False) -> bool:
        phrase = self.turn.book.phrases.get(key)
        if not phrase or not self.say(phrase.wording, values, once=once):
            return False
        self.used("phrases", key)
        return True

    def label(self, key: str) -> str:
        """A standard phrase as a choice or a part of a line, rather than a sentence to say."""
        return self.wordings.first(self.turn.book.phrases[key].wording)

    def used(self, section: str, key: str) -> None:
        self.rules.append(RuleRef(section=section, key=key))

    def event(self, kind: EventKind, detail: str = "") -> None:
        if all(event.kind is not kind for event in self.events):
            self.events.append(Event(kind=kind, detail=detail))

    def limit_mode(self, mode: VoiceMode) -> None:
        self.mode = min(self.mode or mode, mode, key=MODES.index)

    def await_answer(self, pending: Pending) -> None:
        self.pending = pending
        self.choices = tuple(pending.choices)

    def ask(self, pending: Pending, key: str, more_choices: dict[str, str] | None = None) -> None:
        """One of the staff's questions, with its options to tap."""
        question = self.turn.book.questions[key]
        options = question.options if question.kind is QuestionKind.CHOICE else ()
        choices = {option.title[self.turn.language]: option.key for option in options}
        self._name_item(pending)
        live = self.turn.live
        needs_no_contact = question.kind is QuestionKind.ORDER and (live.customer.sub or live.mailbox)
        if not (needs_no_contact and self.phrase(self.turn.record_phrase("ask_number"))):
            self.say(question.wording)
        self.used("questions", key)
        self.await_answer(
            pending.model_copy(
                update={
                    "question": key,
                    "choices": choices | (more_choices or {}),
                    "is_one_of_several": False,
                }
            )
        )

    def ask_all(self, pending: Pending, keys: list[str]) -> bool:
        """By mail, where each round may take a day. False if they are to be asked one at a time."""
        if not self.turn.live.mailbox or len(keys) < 2:
            return False
        self._name_item(pending)
        lines = [self.label("ask_all")]
        for key in keys:
            question = self.turn.book.questions[key]
            options = question.options if question.kind is QuestionKind.CHOICE else ()
            titles = " / ".join(
                each.title[self.turn.language] for each in options if each.key not in ("yes", "no")
            )
            words = (
                self.label(self.turn.record_phrase("ask_number"))
                if question.kind is QuestionKind.ORDER
                else self.wordings.first(question.wording)
            )
            lines.append(f"- {words} ({titles})" if titles else f"- {words}")
            self.used("questions", key)
        self.add("\n".join(lines))
        self.limit_mode(VoiceMode.APPROVED)
        self.await_answer(
            pending.model_copy(update={"question": keys[0], "choices": {}, "is_one_of_several": True})
        )
        return True

    def _name_item(self, pending: Pending) -> None:
        if len(pending.items) > 1 and pending.item < len(pending.items):
            self.answers.setdefault(self.slot, []).append(pending.items[pending.item].label)

    def team(self, named: str | None = None) -> str:
        return named or self.turn.book.business.default_team or ""

    def hand_over(self, reason: Reason, team: str | None = None) -> None:
        if not self.handoff:
            urgency = self.turn.reading.urgency
            urgency = Urgency.DANGER if reason is Reason.DANGER else min(urgency, Urgency.HIGH)
            self.handoff = Handoff(team=self.team(team), reason=reason, urgency=urgency)
            self.limit_mode(VoiceMode.APPROVED)

    def count_miss(self, reason: Reason, allowed: int = 1) -> None:
        """A miss offers a person, and one more in a row than `allowed` calls one."""
        misses = self.turn.state.pressure.misses + 1
        self.state.pressure.misses = misses if misses <= allowed else 0
        if misses > allowed:
            self.hand_over(reason)
        else:
            self.offer_person()

    def have_nothing_new(self) -> None:
        """The answer would be the same again. A new message is told so; the same one brings a person."""
        turn = self.turn
        is_new = turn.does(Act.FOLLOWS_UP) or not turn.does(Act.REPEATS)
        phrase = "tried_in_vain" if turn.does(Act.TRIED) else "already_answered"
        has_neighbours = turn.reading.offers and not turn.does(Act.REPEATS)
        # What asks nothing may as well be thanks, so its reply suits both.
        is_remark = not turn.does(Act.ASKS, Act.TRIED, Act.REPEATS, Act.PROTESTS)
        if (
            (is_remark and self.phrase("remark", once=True))
            or (has_neighbours and self.phrase("see_neighbours"))
            or (is_new and self.phrase(phrase, once=True))
        ):
            self.offer_person()
        else:
            self.phrase("handoff_repeated", once=True)
            self.hand_over(Reason.REPEATED)

    def admit_no_more(self) -> None:
        """After what they have heard before, which may not hold what the follow-up asks."""
        self.phrase("nothing_more")
        self.offer_person()

    def offer(self, choice: str) -> None:
        self.choices = tuple(dict.fromkeys((*self.choices, self.label(choice))))

    @property
    def offers_person(self) -> bool:
        return self.label("choice_person") in self.choices

    def offer_person(self) -> None:
        self.offer("choice_person")

    def ask_for_email(self) -> None:
        if not self.turn.live.can_mail or self.turn.live.reply_email:
            return
        # Any other address in the chat may be a typo or a stranger's, and the mail opens the whole chat.
        proven = self.state.order.proven_contact
        if "@" in proven:
            self.reply_email = proven
        elif self.phrase("ask_email", once=True):
            self.pending = Pending(awaits=Awaits.EMAIL)
