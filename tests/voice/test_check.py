import io
import json
import re
from pathlib import Path

import pytest
from django.core.management import call_command
from hypothesis import given
from hypothesis import strategies as st

from policies.schema import Emotion
from routing.voice.check.grammar import checked_languages, grammar_for
from routing.voice.check.verdict import check_draft, check_for_brief, is_set_phrases
from tests.voice.briefs import brief

DRAFTS = Path(__file__).with_name("drafts")


def faults(text, lang="en"):
    return check_draft(text, lang, ["A", "B"], ["A"])


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_courteous_drafts_pass(lang):
    drafts = (DRAFTS / f"good-{lang}.txt").read_text(encoding="utf-8").splitlines()
    refused = [draft for draft in drafts if faults(draft, lang)]
    # Refusing a good draft costs only a plainer reply, so a few may be.
    assert len(refused) <= len(drafts) * 0.05, refused


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_bad_draft_is_refused_for_the_fault_it_is_listed_under(lang):
    missed = []
    for line in (DRAFTS / f"bad-{lang}.txt").read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"# ([a-z_]+)", line):
            fault = heading[1]
        elif not (found := faults(line, lang)) or fault not in ("any", *found):
            missed.append((line, found))
    assert missed == []


@pytest.mark.parametrize(
    ("text", "lang", "fault"),
    [
        ("Danke! {{A}}", "de", "unchecked_language"),
        ("Thanks! {{A}}", "../en", "unchecked_language"),
        ("Thanks for asking. " * 40 + "{{A}}", "en", "too_long"),
        ("Thanks! Thanks! Thanks! {{A}}", "en", "too_long"),
        (" ", "en", "empty"),
    ],
)
def test_what_cannot_be_judged_is_refused(text, lang, fault):
    assert fault in faults(text, lang)


@given(st.text(st.characters(categories=["N"]), min_size=1, max_size=3), st.integers(0, 30))
def test_a_numeral_of_any_script_is_a_figure_wherever_it_stands(numeral, place):
    courtesy = "One moment, thanks for asking."
    assert "figure" in faults(courtesy[:place] + numeral + courtesy[place:] + " {{A}}")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Our policy is {{A}}\n{{B}}", "slot_misplaced"),
        ("Thanks!\n{{B}}\n{{A}}", "slot_misplaced"),
        ("Of course! Here is our policy:\n{{A}}\n{{B}}", "added_rule"),
    ],
)
def test_a_briefs_slots_stand_alone_in_order_with_no_yes_before_them(text, fault):
    assert faults(text) == ()
    assert check_for_brief(text, brief(slots=("A", "B"))) == (fault,)


def test_courtesy_known_only_by_meaning_is_not_set_phrases():
    assert faults("Let's untangle this. {{A}}") == ()
    assert not is_set_phrases("Let's untangle this. {{A}}", "en")
    assert is_set_phrases("Happy to help! {{A}}", "en")


def test_courtesy_around_a_claim_does_not_carry_it():
    assert faults("I'm so sorry for the trouble, and thank you for your patience. {{A}}") == ()
    assert faults("I'm so sorry for the trouble, it's being remade, and thank you for your patience. {{A}}")


def test_a_forbidden_word_may_name_the_customers_hope_but_never_in_set_phrases():
    hope = "I know you were hoping for a discount. {{A}}"
    assert faults(hope) == ()
    assert not is_set_phrases(hope, "en")


@pytest.mark.parametrize(
    ("text", "lang"),
    [("I will gladly oversee it.", "en"), ("Присмотрю за этим.", "ru"), ("Захватите его с собой.", "ru")],
)
def test_a_promise_or_an_instruction_is_refused_whatever_the_classifier_says(text, lang, monkeypatch):
    monkeypatch.setattr("routing.voice.check.claims.meaning_fault", lambda *clause: None)
    assert faults(text + " {{A}}", lang) == ("not_courtesy",)


def test_the_command_answers_line_for_line_with_no_database(monkeypatch):
    lines = [
        {"text": text, "lang": "ru", "slots": ["A"], "required": ["A"], "note": "ignored"}
        for text in ("Спасибо за вопрос! {{A}}", "Спасибо за вопрос!")
    ]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(map(json.dumps, lines)).encode())))
    output = io.StringIO()
    call_command("check_draft", stdout=output)
    assert list(map(json.loads, output.getvalue().splitlines())) == [
        {"ok": True, "reasons": []},
        {"ok": False, "reasons": ["slot_missing"]},
    ]


@pytest.mark.parametrize("lang", sorted(checked_languages()))
@pytest.mark.parametrize("emotion", Emotion)
def test_a_model_that_only_copies_its_sample_passes_in_any_mode(lang, emotion):
    for sample in grammar_for(lang).samples[emotion]:
        draft = sample + " {{WARRANTY}}"
        assert check_for_brief(draft, brief(language=lang)) == ()
        assert is_set_phrases(draft, lang), draft


def test_the_emoji_colour_sign_is_allowed_only_straight_after_a_listed_emoji():
    assert faults("Thanks! {{A}} ❤\ufe0f") == ()
    assert "hidden_characters" in faults("Thanks!\ufe0f {{A}}")
    assert "hidden_characters" in faults("Thanks! {{A}} ❤\ufe0f\ufe0f")
