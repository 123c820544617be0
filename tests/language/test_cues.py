import pytest

from language.cues import is_bare_question


@pytest.mark.parametrize(
    "text",
    [
        "ok, how much is it?",
        "and the cost?",
        "how do I apply",
        "why",
        "а по времени сколько",
        "что мне делать",
    ],
)
def test_a_question_that_names_no_subject_is_bare(text):
    assert is_bare_question(text)


@pytest.mark.parametrize(
    "text",
    ["how much is parking", "what can you do", "do it", "ok", "сколько стоит парковка", "это работает"],
)
def test_a_subject_or_a_statement_is_no_bare_question(text):
    assert not is_bare_question(text)
