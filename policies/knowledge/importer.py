from pathlib import PurePath
from typing import IO

from django.utils.translation import gettext as _

from policies.knowledge.actions import index_later
from policies.knowledge.columns import COLUMNS
from policies.knowledge.documents import html_articles, markdown_articles, without_markup
from policies.knowledge.models import Article
from policies.tables.cells import Spelling
from policies.tables.files import decode, read_bytes
from policies.tables.importer import Importer, Values
from policies.tables.read import Column, Row, Table, TableError

DOCUMENTS = {
    ".md": markdown_articles,
    ".markdown": markdown_articles,
    ".html": html_articles,
    ".htm": html_articles,
}
LANGUAGE_NAMES = {"english": "en", "английский": "en", "russian": "ru", "русский": "ru"}


class ArticleImporter(Importer[Article]):
    model = Article
    unique = ("title", "language")
    previewed = ("title", "body", "language", "audiences", "url")
    extensions = ",".join([Importer.extensions, *DOCUMENTS])

    def columns(self) -> list[Column]:
        return COLUMNS

    def read(self, file: IO[bytes], file_name: str, spelling: Spelling) -> Table:
        path = PurePath(file_name)
        if not (read_document := DOCUMENTS.get(path.suffix.lower())):
            table = super().read(file, file_name, spelling)
            for row in table.rows:
                row.values["body"] = without_markup(row.values["body"])
            return table
        if not (articles := read_document(decode(read_bytes(file)), path.stem)):
            raise TableError(_("The file has no text."))
        return Table([Row(f"“{values['title'][:60]}”", values) for values in articles])

    def identity(self, values: Values) -> tuple[str, ...]:
        named = (values.get("language") or "").lower().replace("_", "-").partition("-")[0]
        return values["title"], LANGUAGE_NAMES.get(named, named) or self.language_of(values["body"])

    def fill(self, record: Article, values: Values) -> None:
        indexed = (record.body, record.questions)
        super().fill(record, values | {"language": self.identity(values)[1]})
        record.is_indexed &= indexed == (record.body, record.questions)

    def after_save(self) -> None:
        index_later()
