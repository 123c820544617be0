"""What staff teach the bot from customers' messages."""

from collections.abc import Collection, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from conversations.actions.journal import Refused
from conversations.models import Message
from conversations.review.collecting import masked_text
from conversations.review.models import ChatImport, Item
from conversations.review.tasks import import_chats
from language.masking import mask_personal
from policies.audit import Actor, audit
from routing.models import LearnedExample
from routing.rulebook.draft import draft_book, mark_edited
from routing.store import erase_examples


@transaction.atomic
def teach(user: Actor, item_ids: Collection[int], topic: str) -> int:
    """They become examples of the topic at the next publish. Returns how many left the queue."""
    if topic not in draft_book().topics:
        raise Refused(_("Choose a topic for the messages first."))
    items = _take(user, item_ids, _("Labelled messages as “%(topic)s”.") % {"topic": topic})
    sources = {item.text: item.message_id for item in items}
    known = set(LearnedExample.objects.filter(topic=topic, text__in=sources).values_list("text", flat=True))
    if LearnedExample.objects.bulk_create(
        LearnedExample(text=text, topic=topic, source_message_id=source)
        for text, source in sources.items()
        if text not in known
    ):
        mark_edited()
    return len(items)


@transaction.atomic
def teach_message(user: Actor, message: Message, topic: str) -> None:
    """A confident mistake never reaches the queue. A second choice replaces the first."""
    Item.objects.filter(message=message).delete()
    erase_examples(LearnedExample.objects.filter(source_message_id=message.pk))
    LearnedExample.objects.create(text=masked_text(message), topic=topic, source_message_id=message.pk)
    audit(user, message, _("Labelled messages as “%(topic)s”.") % {"topic": topic})


@transaction.atomic
def dismiss(user: Actor, item_ids: Collection[int]) -> int:
    return len(_take(user, item_ids, _("Dismissed messages from the review queue.")))


@transaction.atomic
def start_import(user: Actor, file_name: str, texts: Sequence[str]) -> ChatImport:
    job = ChatImport.objects.create(
        user_id=user.pk if user else None,
        file_name=file_name,
        total=len(texts),
        texts=[mask_personal(text) for text in texts],
    )
    audit(user, job, _("Imported past chats."))
    transaction.on_commit(lambda: import_chats.delay(job.pk), robust=True)
    return job


def _take(user: Actor, item_ids: Collection[int], what: str) -> list[Item]:
    """Leaves out those that a colleague has decided on meanwhile."""
    chosen = Item.objects.filter(pk__in=item_ids)
    items = list(chosen.select_for_update().order_by("pk"))
    if items:
        audit(user, items[0], what)
        chosen.delete()
    return items
