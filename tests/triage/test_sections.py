"""A long article's headings are buttons, once a customer goes on about it."""

import pytest

from policies.knowledge.models import Article
from policies.knowledge.passages import sections_of, split_passages
from tests.fixtures.content import Talk, add_article
from tests.triage.test_model_reader import NOTHING, listed, picking

FILLER = " Our staff at the front desk will gladly show you how it is done." * 4
SECTIONS = {
    "Scanning a page": "Lay the page on the glass and press the green button.",
    "Sending a scan": "Type an address on the touch screen.",
    "Copying in colour": "Choose the colour tray.",
    "Paper jams": "Open the side flap and pull the sheet out.",
    "Large formats": "Posters go through the plotter in the basement.",
}


@pytest.fixture
def talk(library):
    body = "\n\n".join(f"## {heading}\n{text}{FILLER}" for heading, text in SECTIONS.items())
    add_article(
        title="Using the copier",
        body=f"The copier is free for members.\n\n{body}",
        url="https://example.com/c",
    )
    return Talk(library)


def test_a_tapped_heading_gets_its_section_with_the_introduction_and_the_link(talk):
    heading = talk.say("Using the copier").choices[-1]

    effects = talk.say(heading)

    assert effects.reply.startswith(
        f"Using the copier\nThe copier is free for members.\n{heading}\n{SECTIONS[heading]}"
    )
    assert effects.reply.endswith("https://example.com/c")
    assert (heading in effects.choices, effects.trace.label) == (False, None)


def test_a_follow_up_reaches_the_section_that_has_its_words(talk):
    talk.say("Using the copier")

    effects = talk.say("and posters?")

    assert SECTIONS["Large formats"] in effects.reply or effects.choices[0] == "Large formats"


def test_a_follow_up_that_nothing_fits_is_offered_the_unsent_headings(talk):
    sent = talk.say("Using the copier").reply

    effects = talk.say("so what now")

    assert "all I have" not in effects.reply
    assert SECTIONS.keys() & effects.choices == {heading for heading in SECTIONS if heading not in sent}


def test_passages_that_may_hold_the_answer_are_sent_as_one_text(talk):
    reply = talk.say("Using the copier").reply

    assert sum(section in reply for section in SECTIONS.values()) > 1
    assert [reply.count(text) for text in ("Using the copier", "free for members", "https:")] == [1, 1, 1]


def test_a_short_article_offers_none(library):
    add_article(title="Lockers", body="## Where\nIn the lobby.\n\n## Keys\nAt the desk.")

    assert Talk(library).say("Lockers").choices == ()


def test_a_section_of_an_article_restricted_meanwhile_is_not_sent(talk):
    heading = talk.say("Using the copier").choices[-1]
    Article.objects.filter(title="Using the copier").update(audiences="staff")

    assert SECTIONS[heading] not in talk.say(heading).reply


@pytest.mark.parametrize(
    "text", ["do I need to pay for that", "that's not what I asked", "copier: scanning a page"]
)
def test_the_model_is_shown_the_whole_article_in_hand(talk, provider, text):
    talk.rules = talk.rules.without_voice()
    talk.say("Using the copier")
    provider.default = picking("Large formats")

    effects = talk.say(text)

    shown = " ".join(listed(provider.requests[-1]).values())
    assert [section for section in SECTIONS.values() if section not in shown] == []
    assert SECTIONS["Large formats"] in effects.reply


def test_a_section_that_ends_in_a_colon_goes_on_into_the_next():
    body = "## Retrying\nThe steps are:\n\n### To `retry`\n1. Press Retry.\n\n## **Other**\nText."

    assert split_passages(body) == [
        ("Retrying", ["The steps are:\nTo retry:\n1. Press Retry."]),
        ("Other", ["Text."]),
    ]


@pytest.mark.parametrize("heading", ["## Loading a reel\n", ""])
def test_a_procedure_is_sent_with_all_its_steps(library, heading):
    steps = [f"{number}. Turn dial {number} to the left.{FILLER}" for number in range(1, 7)]
    body = heading + "\n\n".join(steps) + f"\n\n## Prints\nThey cost a dollar.{FILLER}"
    add_article(title="Microfilm readers", body=body)

    reply = Talk(library).say("Microfilm readers").reply

    assert [step for step in steps if step not in reply] == []


def test_headings_that_the_model_has_passed_over_are_not_offered(talk, provider):
    talk.rules = talk.rules.without_voice()
    talk.say("Using the copier")
    provider.default = NOTHING | {"flags": ["no_answer"]}

    assert talk.say("does the copier laminate pages as well").choices == ("Talk to a person",)


def test_steps_under_one_heading_twice_are_named_and_kept_apart():
    body = (
        f"## Model A\n### Steps\n1. Hold the side button.{FILLER * 2}\n2. Your books are kept.\n\n"
        f"## Model B\n### Steps\n1. Push a pin into the hole.{FILLER * 2}\n2. All books are erased."
    )

    assert list(sections_of(body)) == ["Model A — Steps", "Model B — Steps"]
    assert list(sections_of(body.replace("## Model", "Model")))[-1] == "Steps (2)"
