"""What an article is made of, under the names that a table's headers or a document's front matter use."""

from policies.tables.read import Column

COLUMNS = [
    Column("title", ("question", "заголовок", "название", "вопрос", "вопросы"), required=True),
    Column("body", ("answer", "answers", "text", "content", "ответ", "ответы", "текст"), required=True),
    Column("questions", ("other ways to ask", "другие вопросы")),
    Column("language", ("lang", "язык")),
    Column("url", ("link", "ссылка")),
    Column("audiences", ("audience", "groups", "only for groups", "группы", "аудитория")),
]
