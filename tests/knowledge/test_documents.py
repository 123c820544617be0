import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.knowledge.models import Article
from policies.knowledge.passages import PASSAGE_CHARACTERS, split_passages
from policies.tables.read import TableError

MARKDOWN = """---
audiences: [hr, managers]
---
# Leave

Ask **two weeks** ahead.
See [the form](https://example.com/form).

## Moving it

1. Write to us
2. Wait

# Больничный

Сообщите в тот же день.
"""
HTML = """<html lang="en-GB"><head><title>Parking</title><link rel="canonical" href="https://example.com/p"></head>
<body><nav>Menu</nav><!-- draft --><script>track()</script><p hidden>Old</p>
<p>It is <b>free</b> &amp;
open.</p><ul><li><p>Cars</p></li><li>Bikes</li></ul><table><tr><td>Day</td><td>Free</td></tr></table></body></html>"""


def test_markdown_gives_a_plain_article_for_each_top_heading(import_file):
    import_file("articles", MARKDOWN.replace("\n", "\r\n").encode("cp1251"), "help.MD")
    leave = "Ask two weeks ahead. See the form (https://example.com/form).\n\n"
    leave += "# Moving it\n\n1. Write to us\n2. Wait"
    assert list(Article.objects.order_by("pk").values_list("title", "body", "language", "audiences")) == [
        ("Leave", leave, "en", "hr, managers"),
        ("Больничный", "Сообщите в тот же день.", "ru", "hr, managers"),
    ]


def test_html_gives_only_what_a_reader_sees(import_file):
    import_file("articles", HTML, "page.html")
    article = Article.objects.get(title="Parking", language="en", url="https://example.com/p")
    assert article.body == "It is free & open.\n\n- Cars\n- Bikes\n\nDay — Free"


def test_front_matter_that_cannot_be_read_stops_the_import(import_file):
    with pytest.raises(TableError, match="between the --- lines"):
        import_file("articles", "---\naudiences: [hr\n---\nSalaries", "pay.md")


def test_importing_again_without_audiences_keeps_an_article_restricted(import_file):
    import_file("articles", "title,text,groups\nPay,On the tenth,hr")
    import_file("articles", "title,text\nPay,On the fifth")
    assert Article.objects.get().audiences == "hr"


@given(st.lists(st.sampled_from(["word " * 30, "x" * 900, "End. ", "List:", "\n", "\n\n"]), max_size=30))
def test_passages_are_short_verbatim_and_lose_nothing(parts):
    body = "".join(parts)
    passages = [text for _heading, texts in split_passages(body) for text in texts]
    assert all(text in body and 0 < len(text) <= PASSAGE_CHARACTERS for text in passages)
    assert "".join("".join(passages).split()) == "".join(body.split())


@pytest.mark.parametrize("key", ["audience", "Groups", "аудитория"])
def test_front_matter_limits_the_audience_under_any_name_that_a_table_takes(import_file, key):
    import_file("articles", f"---\n{key}: hr\n---\nSalaries", "pay.md")
    assert Article.objects.get().audiences == "hr"
