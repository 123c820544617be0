import csv
import io
import zipfile
from datetime import date, time
from decimal import Decimal

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.tables import files, sheets
from policies.tables.cells import as_code, as_date, as_number
from policies.tables.read import Choices, Column, TableError, read_table

COLUMNS = [
    Column("number", ("номер",), required=True, parse=as_code),
    Column("name", ("имя",)),
    Column("price", ("цена",), parse=as_number),
    Column("day", ("дата",), parse=as_date),
]
CLEAN = [{"number": "007", "name": "Пётр Примеров", "price": Decimal("1299.5"), "day": date(2030, 3, 4)}]


def values(content, **spelling):
    file = io.BytesIO(content.encode() if isinstance(content, str) else content)
    return [row.values for row in read_table(file, COLUMNS, Choices(**spelling)).rows]


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        sheet["A2"].number_format = "000"
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "number,name,price,day\n007,Пётр Примеров,1299.50,2030-03-04",
        "Номер;Имя;Цена;Дата\r\n007;Пётр Примеров;1 299,50 руб.;04.03.2030\r\n".encode("cp1251"),
        "NUMBER\tName\tPrice \tDay\n'007\tПётр Примеров\t$1,299.50\tMarch 4, 2030".encode("utf-16"),
        '\ufeffЗаказы за март\n\nномер;имя;цена;дата;\n;;;\n="007";Пётр Примеров;1.299,5;4 марта 2030 г.;',
        "sep=;\rday;price;name;number\r04.03.30 18:30;1299,5;Пётр Примеров;007\r",
        "number,name,price,day\n007,Пётр Примеров,1.2995E+03,2030-03-04",
        pytest.param(
            workbook(
                [["A note"]],
                [["Номер", "Имя", "Цена", "Дата"], [7, "Пётр Примеров", 1299.5, date(2030, 3, 4)]],
            ),
            id="xlsx",
        ),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(content):
    assert values(content) == CLEAN


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Ян", "cp1251"),
        ("ЧАЙНИК", "cp1251"),
        ("Лампа Ray", "cp1251"),
        ("Café crème", "cp1252"),
        ("£5 mug", "cp1252"),
        ("`File` → `Save`", "utf-8"),
    ],
)
def test_a_single_word_in_a_windows_encoding_is_not_garbled(name, encoding):
    rows = "".join(f"{number},plain\n" for number in range(300))
    assert values(f"number,name\n{rows}x,{name}\n".encode(encoding))[-1]["name"] == name


def test_text_that_reads_well_in_both_windows_encodings_is_asked_about():
    content = "number,name\n1,Menu à la carte".encode("cp1252")
    with pytest.raises(TableError, match=r"Menu а la carte” \(cp1251\) or .*Menu à la carte” \(cp1252\)"):
        values(content)
    assert values(content, encoding="cp1252")[0]["name"] == "Menu à la carte"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("1,a,cheap,", "Row 2, price: “cheap” is not a number"),
        ("1,a,1,31.02.2030", "Row 2, day: “31.02.2030” is not a date"),
        ("1,a,1,\n\n,b,2,", "Row 4, number: It must not be empty"),
        ("1,a,12,50,2030-01-01", "Row 2: It has more cells"),
        ('1,"a,1,\n2,b,2,', "Row 2: a quotation mark"),
        ("1.23457E+11,a,1,", "Row 2, number: The spreadsheet has turned"),
        ("1,#N/A,1,", "Row 2, name: The cell holds the spreadsheet error"),
        ("1,a,1.500,", "Row 2, price: “1.500” can be read two ways"),
        ("1,a,1,01/02/2030", "Row 2, day: In “01/02/2030” either"),
        ("", "no rows"),
    ],
)
def test_a_fault_names_its_row_and_cause(rows, message):
    with pytest.raises(TableError, match=message):
        values(f"number,name,price,day\n{rows}")


def test_a_file_of_one_column_may_leave_its_commas_unquoted():
    assert values('number\n1, 2; 3\n"4, 5"') == [{"number": "1, 2; 3"}, {"number": "4, 5"}]


def test_other_rows_or_an_option_settle_what_can_be_read_two_ways():
    doubtful = "number;price;day\n1;1,500;01/02/2030\n"
    american = {"number": "1", "price": 1500, "day": date(2030, 1, 2)}
    assert values(doubtful + "2;9.99;12/31/2030")[0] == american
    assert values(doubtful, date_order="mdy", decimal_mark=".")[0] == american
    assert values(doubtful + "2;9,99;31/12/2030")[0] == {"number": "1", "price": 1.5, "day": date(2030, 2, 1)}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,price\na,1", "No column has the header “number” / “номер”"),
        ("number,номер\n1,2", "mean the same"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), "Save it as XLSX"),
        pytest.param(workbook([["number"], [1]], [["number"], [2]]), "More than one sheet", id="two sheets"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(content, message):
    with pytest.raises(TableError, match=message):
        values(content)


def test_files_past_the_limits_are_refused(monkeypatch):
    # The sandbox's own process would not see the lowered limits.
    monkeypatch.setattr("infra.sandbox.run", lambda parse, *args, cpu_seconds: parse(*args))
    monkeypatch.setattr(files, "MAX_FILE_MB", 1)
    monkeypatch.setattr(files, "MAX_UNPACKED_MB", 1)
    monkeypatch.setattr(sheets, "MAX_ROWS", 2)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 2**21)
    for content, message in [
        (packed.getvalue(), "unpacks"),
        ("1" * 2**21, "larger"),
        ("number\n1\n2\n3", "2 rows"),
    ]:
        with pytest.raises(TableError, match=message):
            values(content)


@given(
    name=st.text('abя ,;"\n\t|', min_size=1).map(str.strip).filter(bool),
    price=st.decimals(0, 10**9, places=2),
    day=st.dates(date(1990, 1, 1), date(2090, 1, 1)),
    delimiter=st.sampled_from(",;\t"),
)
def test_what_a_csv_writer_wrote_comes_back(name, price, day, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([CLEAN[0], ["01", name, f"{price:,}", f"{day:%d.%m.%Y}"]])
    assert values(text.getvalue()) == [{"number": "01", "name": name, "price": price, "day": day}]


@pytest.mark.parametrize(
    ("column", "stored", "number_format", "shown"),
    [
        ("name", 0.15, "0%", "15%"),
        ("name", 1, "0%", "100%"),
        ("name", time(9, 0), "h:mm", "09:00"),
        ("name", "One_x000D_\nTwo", "General", "One\nTwo"),
        ("name", 12, "0.00", "12"),
        ("price", 544.095, '#,##0.00 "₽"', Decimal("544.10")),
        ("price", 544.095, "0.000", Decimal("544.095")),
    ],
)
def test_a_workbook_cell_is_read_as_the_sheet_shows_it(column, stored, number_format, shown):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["number", column])
    book.active.append(["A", stored])
    book.active["B2"].number_format = number_format
    book.save(file)
    assert values(file.getvalue()) == [{"number": "A", column: shown}]
