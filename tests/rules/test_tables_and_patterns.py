import pytest
from django.urls import reverse

from routing import live
from routing.models import ConditionRow
from routing.rulebook.diff import diff
from routing.rulebook.draft import read_draft, write_draft
from routing.rulebook.validation import problems
from tests.rules.support import edited, form_of, save, url_of

RETURNS = url_of("condition_tables", "returns")


def table_warnings(book):
    return [problem.text for problem in problems(book) if problem.rule.section == "condition_tables"]


def test_a_table_is_saved_after_a_colleague_deleted_a_case(shop, admin_client):
    form = form_of(admin_client.get(RETURNS)) | {"title": "Mine"}
    ConditionRow.objects.filter(table="returns")[1].delete()
    warned = admin_client.post(RETURNS, form)
    assert "Someone changed this" in warned.text
    assert admin_client.post(RETURNS, form_of(warned)).status_code == 302
    table = read_draft().condition_tables["returns"]
    assert (table.title, table.rows) == ("Mine", shop.book.condition_tables["returns"].rows)


def test_a_table_opened_before_an_import_is_saved_with_no_case_doubled(shop, admin_client):
    form = form_of(admin_client.get(RETURNS))
    write_draft(None, shop.book)
    assert admin_client.post(RETURNS, form).status_code == 302
    assert read_draft() == shop.book


def test_a_fact_that_disagrees_with_its_table_and_a_table_with_no_row_warn(book):
    assert table_warnings(book) == []
    longer = book.facts["RETURN_POLICY"].text["en"].replace("30", "45", 1)
    [warning] = table_warnings(edited(book, {"facts.RETURN_POLICY.text.en": longer}))
    assert "goes by 30" in warning
    assert "says 45" in warning
    [warning] = table_warnings(edited(book, {"operations.cancel.condition_table": None}))
    assert "never uses it" in warning


def test_a_deleted_case_is_one_change(book):
    rows = book.model_dump()["condition_tables"]["returns"]["rows"]
    [change] = diff(book, edited(book, {"condition_tables.returns.rows": [rows[0], *rows[2:]]}))
    assert {(field.label.split(" · ")[0], field.new) for field in change.fields} == {("Case 2", "")}


def test_a_closed_topic_shows_on_the_overview_and_the_rule_pages(shop, admin_client):
    live.close_topic(None, "warranty")
    for page in (reverse("admin:index"), url_of("facts", "RETURN_POLICY")):
        assert "<b>Warranty and repair</b>" in admin_client.get(page).text


@pytest.mark.parametrize(
    ("pattern", "is_saved"),
    [("(.*)(refund)(.*)", False), ("(a|aa)+b$", False), (r"refund.{0,40}\bnow", True), (r"\d{16}", True)],
)
def test_a_pattern_that_can_run_away_is_refused(shop, admin_client, pattern, is_saved):
    page = save(admin_client, url_of("stop_topics", next(iter(shop.book.stop_topics))), pattern=pattern)
    assert (page.status_code == 302, "too slow" in page.text) == (is_saved, not is_saved)
