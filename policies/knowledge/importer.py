from collections import Counter

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from policies.knowledge.actions import index_later
from policies.knowledge.columns import COLUMNS, ZENDESK
from policies.knowledge.documents.files import READERS, read_documents
from policies.knowledge.documents.markdown import plain_cells
from policies.knowledge.indexing import index_all_waiting
from policies.knowledge.models import Article
from policies.knowledge.titles import longer_titles
from policies.tables.files import File, parse_within_limits
from policies.tables.importer import Importer, Values
from policies.tables.read import Choices, Column, Row, Table
from policies.tables.sheets import Sheet
from policies.tables.visibility import VISIBILITY_COLUMNS

DOCUMENTS = (*READERS, ".zip")
LANGUAGE_NAMES = {"english": "en", "английский": "en", "russian": "ru", "русский": "ru"}
# Of a document. It tells apart articles with one title.
FILE = Column("file", title=gettext_lazy("File"))


class ArticleImporter(Importer[Article]):
    model = Article
    unique = ("title", "language")
    extensions = ",".join([Importer.extensions, *DOCUMENTS])
    layouts = (ZENDESK,)

    def columns(self) -> list[Column]:
        return COLUMNS

    def file_columns(self) -> list[Column]:
        return [*COLUMNS, *VISIBILITY_COLUMNS, FILE]

    def sheet(self, file: File, choices: Choices) -> Sheet:
        if file.suffix not in DOCUMENTS:
            return super().sheet(file, choices)
        return parse_within_limits(
            len(file.content), read_documents, file, choices.encoding, timezone.localdate()
        )

    def tidy(self, table: Table) -> None:
        from_cells = [row.values for row in table.rows if "body" in row.values and not table.is_plain_text]
        if cells := [(values["body"], values.get("url") or "") for values in from_cells]:
            bodies = parse_within_limits(sum(len(body) for body, _url in cells), plain_cells, cells)
            for values, body in zip(from_cells, bodies, strict=True):
                values["body"] = body
        with_text = [row for row in table.rows if row.is_withheld or row.values.get("body") != ""]
        if empty := len(table.rows) - len(with_text):
            table.notes.append(_("Articles with only pictures were left out: %(count)d.") % {"count": empty})
        table.rows = with_text
        self._tell_apart([row for row in with_text if not row.is_withheld])

    def _tell_apart(self, rows: list[Row]) -> None:
        """A help centre may have one title on several pages, and an article's title must be its own."""
        titles = Counter(self.identity(row.values) for row in rows)
        taken = set(titles)
        first_urls: dict[tuple[str, ...], str | None] = {}
        for _place, values, _is_withheld in rows:
            identity, page = self.identity(values), values.get("part_of") or values.get(FILE.key)
            is_elsewhere = first_urls.setdefault(identity, values.get("url")) != values.get("url")
            if titles[identity] > 1 and (page or is_elsewhere):
                longer = longer_titles(values["title"], page)
                values["title"] = next(title for title in longer if (title, identity[1]) not in taken)
                taken.add(self.identity(values))

    def identity(self, values: Values) -> tuple[str, ...]:
        named = (values.get("language") or "").lower().replace("_", "-").partition("-")[0]
        text = values.get("body") or values["title"]
        return values["title"], LANGUAGE_NAMES.get(named, named) or self.language_of(text)

    def fill(self, record: Article, values: Values) -> None:
        indexed = (record.body, record.questions, record.part_of)
        own = {key: value for key, value in values.items() if key != FILE.key}
        super().fill(record, own | {"language": self.identity(values)[1]})
        record.is_indexed &= indexed == (record.body, record.questions, record.part_of)

    def removable(self) -> QuerySet[Article]:
        """A help site keeps its own articles in step."""
        return Article.objects.filter(finding__isnull=True)

    def finish_here(self) -> None:
        index_all_waiting()

    def after_save(self) -> None:
        index_later()
