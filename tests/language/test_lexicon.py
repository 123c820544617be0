import re
from pathlib import Path

import language
from language.lexicon import BUILT_IN, data_file


def test_the_code_asks_for_just_the_kinds_of_word_that_the_languages_list():
    code = "".join(path.read_text() for path in Path(language.__file__).parent.rglob("*.py"))
    asked = re.findall(r'\bWORDS\.(\w+)|(?:listed|numerals)\("(\w+)"|"(\w+_idioms)"', code)

    assert set(map("".join, asked)) == {kind for each in BUILT_IN for kind in data_file(f"{each}/words.yaml")}


def test_no_kind_is_listed_twice_since_the_second_would_replace_the_first():
    for path in Path(language.__file__).parent.glob("*/words.yaml"):
        kinds = re.findall(r"^(\w+):", path.read_text(), re.MULTILINE)

        assert sorted(kinds) == sorted(set(kinds))
