from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from policies.audit import Actor
from routing.models import Revision
from routing.packs import load_pack
from routing.rulebook.draft import write_draft
from routing.rulebook.schema import Rulebook
from routing.store import freeze, trained
from routing.upgrade.baselines import remember

# Sent inside the transaction, with `name` and `user`, so that demo data and scenarios arrive with the rules.
pack_installed = Signal()


def install_pack(user: Actor, name: str) -> Revision:
    """Make a starter pack the draft, and publish it."""
    rules = trained(load_pack(name))
    with transaction.atomic():
        start_from_pack(user, name, rules.book)
        return freeze(user, rules, _("Installed the starter pack “%(name)s”.") % {"name": name})


@transaction.atomic
def start_from_pack(user: Actor, name: str, book: Rulebook) -> None:
    """Replace the draft and leave the published rules as they are."""
    remember(book)
    write_draft(user, book)
    pack_installed.send(Rulebook, name=name, user=user)
