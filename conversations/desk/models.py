from typing import Any

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models.sql.compiler import SQLCompiler
from django.utils.translation import gettext_lazy as _

from conversations.models import Message
from policies.models.base import WordingField


class SavedReply(models.Model):
    title = models.CharField(_("name"), max_length=200, help_text=_("Operators find the reply by it."))
    wording = WordingField(
        _("text"),
        help_text=_(
            "Name a published fact, such as {{RETURN_POLICY}}, and today's text of it is filled in. "
            "{{OPERATOR_NAME}} is the operator's first name."
        ),
    )

    class Meta:
        ordering = ["title"]
        verbose_name = _("saved reply")
        verbose_name_plural = _("saved replies")

    def __str__(self) -> str:
        return self.title


class StemsField(models.TextField):
    """Stems with spaces between them, in a column that the database searches by word."""

    def db_type(self, connection: BaseDatabaseWrapper) -> str:
        return "tsvector" if connection.vendor == "postgresql" else "text"


@StemsField.register_lookup
class HasAll(models.Lookup):
    lookup_name = "has_all"
    prepare_rhs = False

    def as_sqlite(self, compiler: SQLCompiler, connection: BaseDatabaseWrapper) -> tuple[str, list[Any]]:
        column, _params = self.process_lhs(compiler, connection)
        return f"{column} MATCH %s", [" ".join(f'"{stem}"' for stem in self.rhs)]

    def as_postgresql(self, compiler: SQLCompiler, connection: BaseDatabaseWrapper) -> tuple[str, list[Any]]:
        column, _params = self.process_lhs(compiler, connection)
        return f"{column} @@ %s::tsquery", [" & ".join(self.rhs)]


@StemsField.register_lookup
class HasPrefix(models.Lookup):
    lookup_name = "has_prefix"

    def as_sqlite(self, compiler: SQLCompiler, connection: BaseDatabaseWrapper) -> tuple[str, list[Any]]:
        column, _params = self.process_lhs(compiler, connection)
        return f"{column} MATCH %s", [f'"{self.rhs}"*']

    def as_postgresql(self, compiler: SQLCompiler, connection: BaseDatabaseWrapper) -> tuple[str, list[Any]]:
        column, _params = self.process_lhs(compiler, connection)
        return f"{column} @@ %s::tsquery", [f"{self.rhs}:*"]


class SearchEntry(models.Model):
    """A message's words: an FTS5 table on SQLite, a GIN index on PostgreSQL. Erased with the message."""

    message = models.OneToOneField(
        Message, models.CASCADE, related_name="+", primary_key=True, db_column="rowid"
    )
    stems = StemsField()

    class Meta:
        default_permissions = ()
        permissions = [("export_journals", "Can export the journals")]

    def __str__(self) -> str:
        return f"#{self.pk}"
