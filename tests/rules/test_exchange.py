from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from routing.packs import load_pack, pack_names
from routing.rulebook.diff import FieldChange, diff
from routing.rulebook.draft import SECTIONS, read_draft, write_draft
from routing.rulebook.exchange import MAX_BYTES, BadRules, from_yaml, to_yaml
from routing.rulebook.schema import Rulebook
from tests.rules.support import GONE, both, edited

HEAD = "format: 1\nlanguages: {en: {title: English}}\n"
EMPTY = from_yaml(HEAD.encode())
AWKWARD = st.lists(st.sampled_from([*"\n\r\t :#-|'\"\x85\u2028\ufeffя😀", "null", "no", "~"])).map("".join)


def test_every_section_has_a_table():
    assert set(SECTIONS) == set(Rulebook.model_fields) - {"format", "pack"}


@pytest.mark.parametrize("name", pack_names())
def test_a_pack_survives_the_tables_and_the_file_in_order(draft, name):
    pack = load_pack(name)
    write_draft(None, pack)
    back = from_yaml(to_yaml(read_draft()).encode())
    assert back == pack
    assert list(back.routes) == list(pack.routes)


def test_dates_hours_and_sums_survive_too(draft):
    book = edited(
        draft,
        {
            "facts.NOTE": {
                "title": "N",
                "text": both("x"),
                "ends_at": "2030-01-01T03:00+03:00",
                "audiences": ["a"],
            },
            "teams.night": {"title": "N", "hours": {"sun": "22:00-06:30", "mon": "9-13, 14-24"}},
            "holidays.may": {"title": "May", "first_day": "2030-05-01", "last_day": "2030-05-02"},
            "deal_limits.CHF": {"amount": "99.95"},
        },
    )
    write_draft(None, book)
    assert from_yaml(to_yaml(read_draft()).encode()) == book


@given(AWKWARD | st.text(st.characters(codec="utf-8", exclude_characters="\0")))
def test_any_text_survives_the_file(text):
    book = edited(EMPTY, {"facts.NOTE": {"title": "Note", "text": {"no": text}}})
    assert from_yaml(to_yaml(book).encode()) == book


def test_examples_are_written_one_to_a_line():
    book = edited(EMPTY, {"topics.gifts": {"title": both("Gifts"), "examples": "wrap it\nупакуйте\n"}})
    assert "    examples: |\n      wrap it\n      упакуйте\n" in to_yaml(book)


def test_a_time_typed_without_quotes_is_a_time():
    book = from_yaml(f"{HEAD}teams: {{a: {{title: A, hours: {{sat: 9:00-18:00}}}}}}".encode())
    assert book.teams["a"].hours == {"sat": "09:00-18:00"}


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("", "format: 1"),
        ("- a list", "format: 1"),
        ("format: 2", "format: 1"),
        (HEAD + "teams: {a: &x {title: A}, b: *x}", "Line 3: Aliases"),
        (HEAD + "teams: !!set {a}", "Line 3: Aliases and tags"),
        (HEAD + "teams:\n  a: {title: A}\n  a: {title: B}", "Line 5: “a” is given twice"),
        (HEAD + "teams: {[a]: b}", "Line 3"),
        (HEAD + "teams: " + "[" * 50, "nested deeper"),
        (HEAD + "teams: {a: b: c}", "Line 3"),
        (HEAD + 'teams: {a: {title: "\\0"}}', "Line 3: Null"),
        (HEAD + "teams: {a: {title: A, colour: red}}", "teams › a › colour"),
        (HEAD + "teams: {a b: {title: A}}", "teams › a b › key"),
        (HEAD + "teams: {a: {title: A, hours: {monday: 9-18}}}", "a › hours: Value error, the days are mon"),
        (HEAD + "teams: {a: {title: A, hours: {mon: 9-6}}}", "24-hour clock"),
        (HEAD + "limits: {max_discount_percent: 400}", "limits › max_discount_percent"),
        (HEAD + "business: {time_zone: Mars}", "business › time_zone"),
        (HEAD + "stop_topics: {a: {title: A, pattern: '(', wording: {}}}", "stop_topics › a › pattern"),
        (HEAD + "routes: {a: {title: A, topic: gone, wording: {}}}", "routes › a: Topic “gone”"),
        (HEAD + "questions: {a: {title: A, wording: {}, options: [{key: x}]}}", "a › options › 1 › title"),
    ],
)
def test_a_bad_file_is_refused_with_the_place(source, says):
    with pytest.raises(BadRules) as refusal:
        from_yaml(source.encode())
    assert says in str(refusal.value)


def test_an_oversized_or_wrongly_encoded_file_is_refused():
    with pytest.raises(BadRules, match="larger than 5 MB"):
        from_yaml(b"#" * (MAX_BYTES + 1))
    with pytest.raises(BadRules, match="UTF-8"):
        from_yaml(f"{HEAD}business: {{name: Лавка}}".encode("cp1251"))


def test_the_commands_move_an_edit_through_a_file(draft, tmp_path):
    out, file = StringIO(), tmp_path / "rules.yaml"
    call_command("export_rules", stdout=out)
    file.write_text(out.getvalue().replace(f"name: {draft.business.name}", "name: Corner shop"), "utf-8")
    call_command("import_rules", file, "--dry-run")
    assert read_draft() == draft
    call_command("import_rules", file)
    assert read_draft() == edited(draft, {"business.name": "Corner shop"})


def test_a_refused_import_changes_nothing(draft, tmp_path):
    (tmp_path / "rules.yaml").write_text(HEAD + "teams: 5")
    with pytest.raises(CommandError, match="teams"):
        call_command("import_rules", tmp_path / "rules.yaml")
    assert read_draft() == draft


def test_a_diff_speaks_as_the_admin_does(book):
    new = edited(
        book,
        {
            "topics.warranty.examples": book.topics["warranty"].examples + "\nis it covered for a decade",
            "business.default_team": "managers",
            "phrases.greeting.wording.ru": "Привет!",
            "deal_limits.GBP": GONE,
        },
    )
    changes = {change.rule.section: change for change in diff(book, new)}
    assert changes["topics"].fields == (FieldChange("Example messages", "", "is it covered for a decade"),)
    assert changes["business"].fields == (FieldChange("Main team", "Support", "Managers"),)
    assert [field.label for field in changes["phrases"].fields] == ["Wording · Русский"]
    assert (changes["deal_limits"].kind, changes["deal_limits"].url) == ("removed", "")
    assert len(changes) == 4


def test_a_renamed_language_does_not_make_its_texts_look_changed(book):
    new = edited(book, {"languages.ru.title": "Russian", "phrases.greeting.wording.en": "Hi!"})
    changes = {change.rule.section: change for change in diff(book, new)}
    assert [field.label for field in changes["phrases"].fields] == ["Wording · English"]
