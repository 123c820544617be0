import pytest

from routing.packs import load_pack, pack_names
from routing.rulebook.validation import problems
from tests.rules.support import GONE, both, edited

FACT = {"title": "Note", "text": both("A note.")}
TOPIC = {"title": both("Gifts"), "examples": "do you wrap gifts"}
YES_NO = [{"key": "yes", "title": both("Yes")}, {"key": "no", "title": both("No")}]


def route(**fields):
    return {"title": "New row", "wording": both("Hello."), **fields}


def table(*conditions):
    return {
        "questions.q": {"title": "Used", "wording": both("Used?"), "options": YES_NO},
        "questions.d": {"title": "Days", "wording": both("When?"), "kind": "days"},
        "routes.smalltalk.condition_table": "t",
        "condition_tables.t": {
            "title": "T",
            "questions": ["q", "d"],
            "rows": [{"when": when, "wording": both("Fine.")} for when in conditions],
        },
    }


def new_problems(book, edits):
    known = problems(book)
    return [problem for problem in problems(edited(book, edits)) if problem not in known]


def safety_key(book, harm):
    return next(
        key for key, row in book.routes.items() if (row.topic, row.emotion, row.harm) == (None, None, harm)
    )


@pytest.mark.parametrize("name", pack_names())
def test_every_pack_can_be_published(name):
    assert [problem.text for problem in problems(load_pack(name)) if problem.blocking] == []


@pytest.mark.parametrize(
    ("edits", "where", "says"),
    [
        ({"phrases.greeting.wording.en": "Hi {{NOPE}}"}, "phrases.greeting", "no fact named NOPE"),
        ({"phrases.greeting.wording.en": "{{TICKET_NUMBER}}"}, "phrases.greeting", "no fact named TICKET"),
        ({"phrases.greeting.wording.en": "Hi {{business_name}}"}, "phrases.greeting", "double braces"),
        ({"phrases.greeting.wording.en": "Hi {BUSINESS_NAME}}"}, "phrases.greeting", "double braces"),
        ({"phrases.greeting.wording.ru": GONE}, "phrases.greeting", "Add the text in Русский"),
        ({"phrases.greeting.wording.ru": " --- "}, "phrases.greeting", "Add the text in Русский"),
        ({"phrases.greeting": GONE}, "phrases.", "greeting"),
        ({"facts.NOTE": {**FACT, "text": both("{{BUSINESS_NAME}}")}}, "facts.NOTE", "cannot hold a slot"),
        ({"facts.PROMOTIONS": FACT}, "facts.PROMOTIONS", "fills this slot itself"),
        ({"facts.NOTE": {**FACT, "text": both("Take 15% off.")}}, "facts.NOTE", "discount of 15%"),
        ({"phrases.greeting.wording.ru": "Дарим скидку десять процентов."}, "phrases.greeting", "10%"),
        ({"topics.gifts": TOPIC}, "topics.gifts", "Add a row"),
        (
            {"topics.gifts": TOPIC, "routes.new": route(topic="gifts", emotion="irritated")},
            "topics.gifts",
            "Add a row",
        ),
        ({"routes.new": route(topic="warranty")}, "routes.new", "same topic, emotion and harm"),
        ({"routes.new": route(harm="none")}, "routes.new", "beats every topic"),
        ({"routes.new": route(emotion="neutral", persona="nobody")}, "routes.new", "“nobody” does not exist"),
        ({"routes.new": route(emotion="neutral", facts=["NOPE"])}, "routes.new", "“NOPE” does not exist"),
        (
            {**table({}), "routes.new": route(emotion="neutral", intake=["q"])},
            "routes.new",
            "Create a ticket",
        ),
        ({"routes.new": route(topic="warranty", harm="past")}, "routes.new", "must hand over"),
        (
            {"routes.new": route(topic="warranty", harm="acute", handoff_team="safety")},
            "routes.new",
            "Contact",
        ),
        ({"signals.harm_acute.examples": "\n"}, "signals.harm_acute", "Add example"),
        ({"business.default_team": None}, "business.", "main team"),
        ({"business.default_language": "de"}, "business.", "“de” does not exist"),
        ({"personas": {}}, "personas.", "calm customers"),
        (table({"d": "0-14"}, {"d": "14-"}), "condition_tables.t", "Cases 1 and 2"),
        (table({"d": "9-2"}), "condition_tables.t", "no answer to “Days”"),
        (table({"q": "maybe"}), "condition_tables.t", "no answer to “Used”"),
        (table({"other": "yes"}), "condition_tables.t", "does not ask"),
    ],
)
def test_a_broken_rule_blocks_publishing_and_is_named(book, edits, where, says):
    found = [
        problem.text
        for problem in new_problems(book, edits)
        if problem.blocking and f"{problem.rule.section}.{problem.rule.key}" == where
    ]
    assert any(says in text for text in found), found


@pytest.mark.parametrize(
    "edits",
    [
        {"facts.NOTE": {**FACT, "text": {"en": "Shirts are 100 % cotton.", "ru": "Цена включает НДС 20 %."}}},
        {"facts.NOTE": {**FACT, "text": both("Take 15% off."), "kind": "promotion"}},
        {"facts.NOTE": {**FACT, "text": both("Take 15% off.")}, "limits.max_discount_percent": 15},
        {"facts.NOTE": {**FACT, "text": both("Take 15% off.")}, "limits.numeric_limits": False},
        {"phrases.ticket_exists.wording.en": "It is {{ TICKET_NUMBER }} at {{BUSINESS_NAME}}."},
        table({"d": "0-14"}, {"d": "15-", "q": "yes, no"}),
    ],
)
def test_a_sound_edit_raises_no_problem(book, edits):
    assert new_problems(book, edits) == []


def test_a_gap_in_a_table_only_warns(book):
    [problem] = new_problems(book, table({"d": "0-14"}, {"d": "15-", "q": "yes"}))
    assert not problem.blocking
    assert "Used: No; Days: 15" in problem.text


@pytest.mark.parametrize("harm", ["acute", "unclear", "past"])
def test_each_safety_row_is_required(book, harm):
    [problem] = new_problems(book, {f"routes.{safety_key(book, harm)}": GONE})
    assert problem.blocking
    assert "Add a safety row" in problem.text


@pytest.mark.parametrize("limit", [{"ends_at": "2099-01-01T00:00Z"}, {"audiences": ["staff"]}])
def test_a_safety_contact_may_not_expire_or_be_hidden(book, limit):
    edits = {
        "facts.HELP": {**FACT, "kind": "contact", **limit},
        f"routes.{safety_key(book, 'acute')}.wording": both("{{HELP}}"),
    }
    [problem] = new_problems(book, edits)
    assert (problem.blocking, problem.rule.key) == (True, "HELP")


def test_every_alternative_of_a_safety_wording_needs_the_contact(book):
    key = safety_key(book, "acute")
    wording = book.routes[key].wording["en"] + "\n---\nPlease be careful."
    [problem] = new_problems(book, {f"routes.{key}.wording.en": wording})
    assert (problem.blocking, problem.rule.key) == (True, key)
