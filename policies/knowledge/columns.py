"""What an article is made of, under the names that a table's headers or a document's front matter use."""

from collections.abc import Iterator

from policies.tables.columns import Column
from policies.tables.layouts import Converted, Layout, Source

COLUMNS = [
    Column("title", ("question", "заголовок", "название", "вопрос", "вопросы"), required=True),
    Column("body", ("answer", "answers", "text", "content", "ответ", "ответы", "текст"), required=True),
    Column("questions", ("other ways to ask", "другие вопросы")),
    Column("part_of", ("часть страницы",)),
    Column("language", ("lang", "язык"), fallbacks=("locale",)),
    Column("url", ("link", "ссылка")),
    Column("audiences", ("audience", "groups", "only for groups", "группы", "аудитория")),
]


def _zendesk_articles(rows: list[Source]) -> Iterator[Converted]:
    for row in rows:
        # An article of only attachments has no body, and is left out like one of only pictures.
        yield row, {"url": row.get("page"), "body": "<p></p>" if row.get("body") == "" else row.get("body")}


# Its `url` is the API's address for the article.
ZENDESK = Layout("Zendesk", {"page": "html_url", "api": "url", "body": "body"}, ("page",), _zendesk_articles)
