from django.db import transaction
from django.utils.translation import gettext as _

from policies.audit import Actor, audit
from supportbot.onboarding.models import Checklist


@transaction.atomic
def set_dismissed(user: Actor, is_dismissed: bool) -> None:
    checklist, _is_new = Checklist.objects.update_or_create(pk=1, defaults={"is_dismissed": is_dismissed})
    audit(user, checklist, _("Hid the checklist.") if is_dismissed else _("Brought the checklist back."))
