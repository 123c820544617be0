"""Which articles a page makes."""

from policies.knowledge.indexing import index_all_waiting
from policies.knowledge.models import Article

LEAD = "Members may leave a car in the yard while they are in the building. " * 6
QUESTIONS = "## Is it free?\nFor two hours.\n\n## Where do I pay?\nAt the gate.\n"


def imported(import_file, page, name="page.md"):
    import_file("articles", page, name)
    return list(Article.objects.order_by("pk").values_list("title", "part_of", "body"))


def test_a_page_of_questions_gives_one_article_each_and_says_what_they_are_part_of(import_file):
    assert imported(import_file, f"# Parking\n\n{QUESTIONS}") == [
        ("Is it free?", "Parking", "For two hours."),
        ("Where do I pay?", "Parking", "At the gate."),
    ]


def test_an_article_whose_headings_are_questions_stays_whole(import_file):
    ((title, part_of, body),) = imported(import_file, f"# Parking\n\n{LEAD}\n\n{QUESTIONS}")

    assert (title, part_of, body.endswith("# Where do I pay?\n\nAt the gate.")) == ("Parking", "", True)


def test_a_link_above_the_title_makes_no_article(import_file):
    page = "[Back to the site](https://example.com)\n\n# Parking\n\nIn the yard."

    assert imported(import_file, page) == [("Parking", "", "In the yard.")]


def test_a_note_above_the_title_belongs_to_its_article(import_file):
    page = "---\ntitle: Parking\n---\nClosed in May.\n\n# Parking\n\nIn the yard."

    assert imported(import_file, page) == [("Parking", "", "Closed in May.\n\nIn the yard.")]


def test_a_table_of_contents_is_left_out(import_file):
    page = "# Parking\n\n## Contents\n\n* TOC\n{:toc}\n\n- [Cars](#cars)\n- [Bikes](#bikes)\n\nIn the yard."

    assert imported(import_file, page) == [("Parking", "", "In the yard.")]


def test_a_generators_placeholder_goes_and_one_in_a_sentence_stays(import_file):
    tags = "{{ tabs | markdownify }}\n\n{% embed\n  height=300 /%}"
    page = "# Letters\n\n" + tags + "\n\nType {{ name }} to greet someone."

    assert imported(import_file, page) == [("Letters", "", "Type {{ name }} to greet someone.")]


def test_no_markup_is_left_of_a_picture_or_under_a_tag(import_file):
    pictures = "![Map](<yard map (1).png>)\n\n![Gate](gate.png){width=400px}"
    page = f'# Parking\n\n{pictures}\n\n<div class="note">\nIt is **free**.\n</div>'

    assert imported(import_file, page) == [("Parking", "", "It is free.")]


def test_an_answer_is_found_by_what_it_is_part_of(import_file, library, shortlist):
    rows = "Is it free?,Yes.,Parking\nIs there a charge?,No.,Cloakroom\nDo I pay?,No.,Wi-Fi"
    import_file("articles", f"title,body,part_of\n{rows}")
    index_all_waiting()

    best = shortlist("do I pay to leave my coat in the cloakroom")[0]

    assert best.title == "Is there a charge?"


def test_text_in_an_anchor_or_in_links_to_other_files_is_kept(import_file):
    page = '# Renewal\n\nIt is free.\n\n<a name="x">Not for reserved books.</a>\n\n- [The form](form.pdf)'

    assert imported(import_file, page)[0][2] == "It is free.\n\nNot for reserved books.\n\n- The form"


def test_importing_again_keeps_what_staff_said_an_article_is_part_of(import_file):
    import_file("articles", "# Fees\n\nNone.", "page.md")
    Article.objects.update(part_of="Parking")

    assert imported(import_file, "# Fees\n\nNone at all.") == [("Fees", "Parking", "None at all.")]
