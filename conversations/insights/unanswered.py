"""What customers asked that nothing answers, most asked first. The review queue has already grouped them."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, Subquery
from django.utils.translation import gettext as _

from conversations.insights.drafts import Draft, draft_from
from conversations.models import Event, Message
from conversations.review import actions as review
from conversations.review.collecting import masked_text
from conversations.review.models import Item
from conversations.review.queue import assign_groups, can_teach, draft_item, enqueue
from policies.audit import Actor, audit
from policies.knowledge.actions import save_article
from policies.knowledge.documents.blocks import LONGEST_TITLE
from policies.knowledge.models import Article
from policies.search.common_words import telling_stems
from routing.gate.events import EventKind

NEWEST_ITEMS = 3000
GAPS_SHOWN = 10
# Of a group's newest messages, so many are read for its title, its ways to ask and its draft.
ITEMS_READ = 12


@dataclass(frozen=True)
class Gap:
    key: UUID
    askers: int
    title: str
    other_ways: list[str]
    draft: Draft | None


def gaps() -> list[Gap]:
    askers: dict[UUID, dict[object, int]] = defaultdict(dict)
    for pk, group, conversation in _unanswered_items():
        askers[group].setdefault(conversation or pk, pk)
    ranked = sorted(askers, key=lambda group: -len(askers[group]))[:GAPS_SHOWN]
    read = {group: list(askers[group].values())[:ITEMS_READ] for group in ranked}
    stored = Item.objects.select_related("message__conversation").defer("vector")
    items = stored.in_bulk([pk for pks in read.values() for pk in pks])
    members = {group: [items[pk] for pk in pks if pk in items] for group, pks in read.items()}
    return [_gap(group, len(askers[group]), own) for group, own in members.items() if own]


@transaction.atomic
def answer_gap(user: Actor, key: UUID, article: Article) -> None:
    save_article(article)
    audit(user, article, _("Added from the unanswered questions."))
    dismiss_gap(user, key)


def dismiss_gap(user: Actor, key: UUID) -> None:
    review.dismiss(user, [pk for pk, _group, _conversation in _unanswered_items(Q(group=key))])


def queue_question_of(answer_id: int) -> None:
    question = Message.objects.filter(reply=answer_id).select_related("conversation").first()
    if question and (trace := question.trace) and can_teach(trace.triage):
        item = draft_item(masked_text(question), Item.Reason.UNANSWERED, trace.triage, message=question)
        assign_groups([item])
        with transaction.atomic():
            # It may be in the queue already, as a weak guess.
            Item.objects.filter(message=question).delete()
            enqueue([item])


def _unanswered_items(*only: Q) -> list[tuple[int, UUID, UUID | None]]:
    """Newest first. A weak guess that stood, or an offered answer that was tapped, is no gap."""
    events = Event.objects.filter(message=OuterRef("message"), kind=EventKind.UNSURE)
    following = Message.objects.filter(
        conversation=OuterRef("message__conversation"),
        author=Message.Author.CUSTOMER,
        pk__gt=OuterRef("message"),
    ).order_by("pk")
    rows = (
        Item.objects.filter(Q(reason=Item.Reason.UNANSWERED) | Q(message=None) | Exists(events), *only)
        .annotate(
            next_text=Subquery(following.values("text")[:1]),
            next_answer=Subquery(following.values("reply__helpfulness")[:1]),
        )
        .order_by("-pk")
        .values_list(
            *("pk", "group", "message__conversation"),
            *("message__reply__helpfulness", "message__reply__choices", "next_text", "next_answer"),
        )
    )
    return [
        (pk, group, conversation)
        for pk, group, conversation, mark, choices, next_text, next_answer in rows[:NEWEST_ITEMS]
        if mark != Message.Helpfulness.HELPFUL
        and not (next_text in (choices or ()) and next_answer not in (None, Message.Helpfulness.NOT_HELPFUL))
    ]


def _gap(key: UUID, askers: int, items: Collection[Item]) -> Gap:
    texts = list(dict.fromkeys(" ".join(item.text.split())[:LONGEST_TITLE] for item in items))
    shared = Counter(stem for text in texts for stem in set(telling_stems(text)))

    def typicality(text: str) -> float:
        stems = set(telling_stems(text))
        return sum(shared[stem] for stem in stems) / (len(stems) + 1)

    title = max(texts, key=typicality)
    draft = draft_from([item.message for item in items if item.message], shared.keys())
    return Gap(key, askers, title, [text for text in texts if text != title], draft)
