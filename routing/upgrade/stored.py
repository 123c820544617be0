"""Upgrades the draft and the rules in force. Every `migrate` ends with this."""

from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.dispatch import Signal
from django.utils.translation import gettext as _

from routing.models import Revision
from routing.rulebook.draft import read_draft, write_draft
from routing.upgrade.baselines import baseline_of
from routing.upgrade.rules import is_up_to_date, upgraded

# Sent inside the transaction, with the draft as it was (`book`) and the pack as it was (`baseline`).
draft_upgraded = Signal()


def after_migrate(using: str, **_signal: object) -> None:
    if using == DEFAULT_DB_ALIAS and _has_revisions() and _is_fully_migrated():
        upgrade_stored_rules()


@transaction.atomic
def upgrade_stored_rules() -> None:
    """Each is merged by itself, so unpublished edits stay unpublished. Earlier revisions stay as they are."""
    # Servers that start together wait here, and then find the first one's work done.
    Revision.objects.select_for_update().earliest("pk")
    if not is_up_to_date(draft := read_draft()):
        write_draft(None, upgraded(draft))
        if baseline := baseline_of(draft):
            draft_upgraded.send(Revision, book=draft, baseline=baseline)
    live = Revision.objects.latest("pk")
    if not is_up_to_date(live.book):
        # Its engine is trained when it is first needed, so that migrating needs no encoder.
        Revision.objects.create(
            rulebook=upgraded(live.book).model_dump_json(),
            learned_ids=live.learned_ids,
            reason=_("Supportbot was upgraded, and its starter pack with it. Your own edits are kept."),
        )


def _has_revisions() -> bool:
    return Revision._meta.db_table in connection.introspection.table_names() and Revision.objects.exists()


def _is_fully_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())
