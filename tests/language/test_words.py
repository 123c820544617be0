import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.words import find_phrases, fold, sentences, stems, words


@pytest.mark.parametrize(
    ("typed", "folded"),
    [
        ("ЁЛКА Мой", "елка мой"),
        ("BEPHИTE дeньги", "верните деньги"),
        ("rеfund mοney", "refund money"),
        ("re\u200bfu\u00adnd\ufe0f", "refund"),
        ("ｒｅｆｕｎｄ 𝐧𝐨𝐰", "refund now"),
        ("возвра\u0301т réfund", "возврат refund"),
        ("сор cop", "сор cop"),
    ],
)
def test_fold_sees_through_disguises(typed, folded):
    assert fold(typed) == folded


@given(
    st.text("abcdeopxабвгдеорхёй ", max_size=30), st.integers(0, 30), st.sampled_from("\u200b\u2060\u00ad")
)
def test_case_and_invisible_characters_change_nothing(text, at, invisible):
    assert fold((text[:at] + invisible + text[at:]).upper()) == fold(text)


def test_relatives_share_a_stem():
    assert stems("Денег, returns") == stems("деньги returned")


def test_sentences_keep_their_abbreviations_and_figures():
    assert sentences("It is 1.5 kg, e.g. a kettle. Да!\nНет") == [
        "It is 1.5 kg, e.g. a kettle.",
        "Да!",
        "Нет",
    ]


@pytest.mark.parametrize(
    ("text", "phrase", "matched"),
    [
        ("Сейчас же ВЕРНИТЕ деньги!", "вернуть деньги", ["верните", "деньги"]),
        ("I am suing you", "sue", ["suing"]),
        ("it was shipped", "ship", ["shipped"]),
        ("I haven’t opened it", "not opened", ["haven't", "opened"]),
        ("an issue", "sue", []),
        ("the operating system", "operator", []),
        ("я искал посуду", "иск", []),
        ("anything", "...", []),
    ],
)
def test_phrases_match_whole_words_in_any_inflection(text, phrase, matched):
    assert [
        word for match in find_phrases(text, [phrase]) for word in words(text)[match.start : match.end]
    ] == matched


@pytest.mark.parametrize(
    ("text", "phrase", "negated"),
    [
        ("not opened", "open", True),
        ("I havent even used it", "use", True),
        ("never opened or used", "use", True),
        ("I don't want a refund", "refund", True),
        ("не вскрывал", "вскрывать", True),
        ("чека нет", "чек", True),
        ("no, opened", "open", False),
        ("нет вскрывал", "вскрывать", False),
        ("not used but opened", "open", False),
        ("it doesn't work want a refund", "refund", False),
        ("не работает верните деньги", "вернуть деньги", False),
    ],
)
def test_a_denied_phrase_is_marked(text, phrase, negated):
    assert [match.negated for match in find_phrases(text, [phrase])] == [negated]
