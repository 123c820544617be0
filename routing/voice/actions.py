"""What staff do to drafts. Each takes effect at once, with no publish."""

from django.db import transaction
from django.utils.translation import gettext as _

from policies.audit import Actor, audit
from routing.voice.models import Draft


@transaction.atomic
def approve_draft(user: Actor, draft: Draft) -> bool:
    """It no longer retires. A banned draft stays banned."""
    open_to_approval = Draft.objects.filter(pk=draft.pk, status__in=(Draft.Status.NEW, Draft.Status.RETIRED))
    if is_changed := bool(open_to_approval.update(status=Draft.Status.APPROVED)):
        audit(user, draft, _("Approved."))
    return is_changed


@transaction.atomic
def ban_draft(user: Actor, draft: Draft) -> bool:
    """The same words are banned under every topic, and are refused if the model writes them again."""
    same_words = Draft.objects.filter(digest=draft.digest).exclude(status=Draft.Status.BANNED)
    if is_changed := bool(same_words.update(status=Draft.Status.BANNED)):
        audit(user, draft, _("Banned."))
    return is_changed
