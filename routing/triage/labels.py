"""What an exchange teaches the shortlist."""

from policies.schema import Frozen, Harm, is_article_id
from routing.rulebook.schema import TopicKind
from routing.triage.context.utterance import Utterance
from routing.triage.result import Engine

# A longer message is a story, which no other customer will tell alike.
LONGEST_QUESTION = 300


class Label(Frozen):
    question: str
    answer: str
    is_tap: bool


def label_of(message: Utterance, given: tuple[str, ...]) -> Label | None:
    """`given` are the ids of the answers that the reply gave."""
    subject, triage = message.state.subject, message.triage
    if len(given) != 1 or message.harm is not Harm.NONE or triage.caution:
        return None
    (answer,) = given
    if not is_article_id(answer) and (
        message.kind(answer) is not TopicKind.ORDINARY or message.needs_person(answer)
    ):
        return None
    is_tap = message.is_plain_answer and answer in subject.offered and answer != subject.in_hand
    # Later in a dialogue the model reads more than the message, so its words alone would be a false example.
    is_reading = triage.engine is Engine.MODEL and not (
        subject.given or subject.offered or message.state.pending
    )
    question = subject.question if is_tap else triage.text
    is_usable = (is_tap or is_reading) and 0 < len(question) <= LONGEST_QUESTION
    return Label(question=question, answer=answer, is_tap=is_tap) if is_usable else None
