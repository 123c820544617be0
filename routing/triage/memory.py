"""Keeps the words of an exchange that reading the next message may need."""

from language.cues import only_gives_details
from language.words import sentences
from routing.state import DialogueState, fingerprint
from routing.triage.result import Triage
from routing.triage.summary import words_mark

REMEMBERED_EXCHANGES, REMEMBERED_LETTERS = 3, 300


def remembering(state: DialogueState, triage: Triage, unfilled_reply: str, reply: str) -> DialogueState:
    talk, text = state.talk.model_copy(), triage.text
    talk.last_words = words_mark(text)
    talk.story = talk.story if only_gives_details(text) else text[:REMEMBERED_LETTERS]
    talk.recent = (*talk.recent, (_shortened(triage.typed), _shortened(reply)))[-REMEMBERED_EXCHANGES:]
    # The Voice's own sentences too, so that a pooled courtesy is not heard twice.
    talk.said += tuple(
        fingerprint(sentence) for sentence in sentences(unfilled_reply) if "{{" not in sentence
    )
    return state.model_copy(update={"talk": talk})


def _shortened(text: str) -> str:
    """By whole sentences from the middle: half a contact could not be masked, and a question comes last."""
    parts = sentences(text)
    while len(parts) > 2 and sum(map(len, parts)) > REMEMBERED_LETTERS:
        del parts[len(parts) // 2]
    return " ".join(parts)
