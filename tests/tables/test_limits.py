"""No file can hold a worker or take the server's memory."""

import io
import re
import zipfile

import openpyxl
import pytest

from infra import sandbox
from policies.knowledge.models import Article
from policies.tables import files
from policies.tables.read import TableError
from routing.rulebook.exchange import BadRules, from_yaml


def workbook_with(rows_xml):
    book, plain, changed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in (["number", "status"], ["1", "ready"]):
        book.active.append(row)
    book.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"</sheetData>", rows_xml + b"</sheetData>"))
    return changed.getvalue()


@pytest.mark.parametrize(
    ("function", "args"),
    [(re.match, ["(a+)+$", "a" * 50 + "b"]), (bytearray, [2 * sandbox.MEMORY_MB * 2**20])],
)
def test_work_past_a_cap_is_stopped_and_the_next_runs(function, args):
    with pytest.raises(sandbox.OverLimit):
        sandbox.run(function, *args, cpu_seconds=0.2)
    assert sandbox.run(len, "abc", cpu_seconds=1) == 3


@pytest.mark.parametrize(
    "rows_xml",
    [b'<row r="9000000000"><c/></row>', b"<row>" + b"<c/>" * 5_000_000 + b"</row>"],
    ids=["far", "wide"],
)
def test_a_small_workbook_that_reads_without_end_is_refused(import_file, monkeypatch, rows_xml):
    monkeypatch.setattr(files, "MOST_SECONDS", 1)
    with pytest.raises(TableError, match=r"too much time or memory|damaged"):
        import_file("orders", workbook_with(rows_xml), "orders.xlsx")


def test_unclosed_list_items_are_read_as_a_browser_reads_them(import_file):
    import_file("articles", "<h1>List</h1><ul>" + "<li>a" * 20_000, "list.html")
    assert Article.objects.get().body == "\n".join(["- a"] * 20_000)


def test_a_huge_yaml_list_is_refused_before_it_is_built():
    with pytest.raises(BadRules, match="more than"):
        from_yaml(b"[" + b"a," * 2_500_000 + b"]")
