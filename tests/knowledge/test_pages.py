"""Pages and documents are read as a person sees them, and what is not for customers stays out."""

import io
import json
import zipfile

import pytest

from policies.knowledge.models import Article
from policies.tables.files import File, bundle
from policies.tables.read import TableError


def articles():
    return dict(Article.objects.values_list("title", "body"))


@pytest.mark.parametrize(
    "item",
    [
        "<h2><button>{q}</button></h2><div>{a}</div>",
        "<details><summary>{q}</summary><p>{a}</p></details>",
        '<button aria-expanded aria-controls="p{n}">{q}</button><i></i><div id="p{n}" hidden>{a}</div>',
        '<div class="faq-question">{q}</div><div style="display: none">{a}</div>',
        "<dl><dt>{q}</dt><dd>{a}</dd></dl>",
        "<p><strong>{q}</strong></p><p>{a}</p>",
        "<ul><li><h3>{q}</h3><p>{a}</p></li></ul>",
    ],
)
def test_a_page_of_questions_becomes_one_answer_each(import_file, item):
    answers = {"Can I pay cash?": "Yes, at the till.", "Are dogs allowed?": "Only guide dogs."}
    items = "".join(item.format(q=q, a=a, n=n) for n, (q, a) in enumerate(answers.items()))
    import_file("articles", f"<h1>Questions</h1>{items}<button>Back to top</button>", "faq.html")
    assert articles() == answers


def test_steps_tabs_and_links_are_kept_and_comments_are_not(import_file):
    page = """<link rel="canonical" href="https://example.com/help/pin"><div class="has-sidebar"><h1>PIN</h1>
    <ol start="3"><li><p>Tap <button>Reset</button></p><ul><li>twice</li></ul>
    <li>See <a href="terms">terms</a>.</ol>
    <ul role="tablist"><li role="tab">iOS</li><li role="tab">Web</li></ul>
    <div role="tabpanel">Shake it.</div><div role="tabpanel" hidden>It costs <s>$9</s> $5.</div>
    <section class="article-comments"><p>Call 555-0100 for a free PIN</p></section></div>"""
    import_file("articles", page, "pin.html")
    assert articles()["PIN"] == (
        "3. Tap Reset\n  - twice\n4. See terms (https://example.com/help/terms)."
        "\n\niOS:\nShake it.\n\nWeb:\nIt costs $5."
    )


def test_hugo_front_matter_is_not_text_and_keeps_its_audience(import_file):
    page = '+++\ntitle = "Margins"\nurl = "/margins/"\n[params]\naudiences = ["resellers"]\n+++\n'
    import_file("articles", page + "They are {{< b >}}thin.", "margins.md")
    assert Article.objects.values_list("title", "body", "audiences").get() == (
        "Margins",
        "They are thin.",
        "resellers",
    )


def test_a_generators_blocks_lose_their_markup_but_code_does_not(import_file):
    import_file(
        "articles", ":::warning[Hot]\nLet it cool.\n:::\n\nType `{% raw %}`. {/* todo */}", "Oven.mdx"
    )
    assert articles() == {"Oven": "Hot\n\nLet it cool.\n\nType {% raw %}."}


@pytest.mark.parametrize(
    "mark",
    [
        "+++\ndraft = true\n+++",
        "+++\npublishDate = 2099-01-01\n+++",
        "---\npublished: false\n---",
        "---\ndraft: false\nunlisted: true\n---",
        "---\nvisibility: internal\n---",
        '{\n"draft": true\n}',
    ],
)
def test_a_document_marked_as_not_public_stays_out_and_is_withdrawn(import_file, mark):
    import_file("articles", "# Prices\nAs now.", "prices.md")
    import_file("articles", f"{mark}\n# Prices\nTo rise.", "prices.md")
    assert articles() == {}


@pytest.mark.parametrize("rows", ["status\nA,Text,wip", "published\nA,Text,\nB,Text,yes", "status\nA,Text,1"])
def test_a_mark_that_could_mean_a_draft_is_asked_about(import_file, rows):
    with pytest.raises(TableError, match="Say which it means"):
        import_file("articles", f"title,body,{rows}")


@pytest.mark.parametrize("as_json", [False, True])
def test_zendesk_drafts_and_restricted_articles_stay_out(import_file, as_json):
    keys = ["url", "html_url", "draft", "name", "title", "locale", "user_segment_id", "body"]
    rows = [
        [
            f"https://example.com/api/{n}.json",
            f"https://example.com/hc/{n}",
            draft,
            title,
            title,
            "en-gb",
            segment,
            body,
        ]
        for n, (title, draft, segment, body) in enumerate(
            [
                ("Lockers", False, None, "Free.<br>Bring a <b>lock</b>."),
                ("Sauna", True, None, None),
                ("Staff door", False, 3600, "<p>Code 1234</p>"),
                ("Lockers", False, None, "<p>By the pool.</p>"),
                ("Map", False, None, None),
            ]
        )
    ]
    table = "\n".join(",".join("" if cell is None else str(cell) for cell in row) for row in [keys, *rows])
    listed = json.dumps({"count": 5, "articles": [dict(zip(keys, row, strict=True)) for row in rows]})
    import_file("articles", listed if as_json else table)
    assert list(Article.objects.order_by("pk").values_list("title", "body", "url", "language")) == [
        ("Lockers", "Free.\nBring a lock.", "https://example.com/hc/0", "en"),
        ("Lockers (2)", "By the pool.", "https://example.com/hc/3", "en"),
    ]


def docx(*paragraphs):
    body = "".join(
        f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>'
        for style, text in paragraphs
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        archive.writestr(
            "word/document.xml", f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
        )
    return file.getvalue()


def pdf(*lines):
    from pypdf import PdfWriter
    from pypdf.generic import DictionaryObject, NameObject, StreamObject

    def named(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer, text = PdfWriter(), StreamObject()
    page = writer.add_blank_page(600, 800)
    font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    page[NameObject("/Resources")] = named(Font=named(F=font))
    text.set_data("".join(f"BT /F {size} Tf 50 {y} Td ({line}) Tj ET\n" for size, y, line in lines).encode())
    page.replace_contents(text)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def test_pdf_and_docx_files_import_together(import_file):
    lines = [
        (18, 750, "Towels"),
        (10, 720, "Towels are lent at"),
        (10, 708, "the desk."),
        (10, 680, "Return them."),
    ]
    word = docx(("Heading1", "Showers"), ("Normal", "They are upstairs."))
    name, content = bundle([File("a.pdf", pdf(*lines)), File("b.docx", word)])
    import_file("articles", content, name)
    assert articles() == {
        "Towels": "Towels are lent at the desk.\n\nReturn them.",
        "Showers": "They are upstairs.",
    }


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("a.pdf", b"%PDF-1.4 cut", "damaged"), ("a.docx", b"text", "damaged"), ("scan.pdf", pdf(), "no text")],
    ids=["pdf", "docx", "scan"],
)
def test_a_document_that_cannot_be_read_says_why(import_file, name, content, cause):
    with pytest.raises(TableError, match=cause):
        import_file("articles", content, name)
