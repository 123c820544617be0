"""A draft answer from what operators told the customers who asked. No model writes it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import dropwhile
from typing import NamedTuple
from uuid import UUID

from conversations.models import Message
from conversations.review.collecting import personal_details
from language.folding import clean
from language.masking import mask_personal
from language.words import sentences, words
from policies.search.common_words import telling_stems

REPLIES_READ = 3
# Shorter than this, a reply or its opening is a greeting or a "one moment".
LEAST_WORDS = 4


class Draft(NamedTuple):
    text: str
    conversation_id: UUID


def draft_from(questions: Sequence[Message], asked_stems: Collection[str]) -> Draft | None:
    """The reply that is most about the question, and most like what other operators said."""
    replies = [
        (draft, set(telling_stems(draft.text))) for question in questions for draft in _replies(question)
    ]
    said = Counter(stem for _draft, stems in replies for stem in stems)

    def fit(stems: set[str]) -> tuple[int, int]:
        return len(stems.intersection(asked_stems)), sum(said[stem] for stem in stems)

    return max(replies, key=lambda reply: fit(reply[1]))[0] if replies else None


def _replies(question: Message) -> Iterator[Draft]:
    """Without the sentences that name the customer, their order or anyone's contacts."""
    by_operators = question.conversation.messages.filter(
        author=Message.Author.OPERATOR, kind=Message.Kind.PUBLIC, pk__gt=question.pk
    )
    texts = list(by_operators.order_by("pk").values_list("text", flat=True)[:REPLIES_READ])
    details = personal_details(question) if texts else []
    for text in texts:
        impersonal = (it for it in sentences(text) if mask_personal(it, details) == clean(it))
        body = dropwhile(lambda it: len(words(it)) < LEAST_WORDS and it.endswith(("!", ",")), impersonal)
        if len(words(kept := " ".join(body))) >= LEAST_WORDS:
            yield Draft(kept, question.conversation_id)
