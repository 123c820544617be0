"""Whatever a model writes, every figure and contact in the reply is the business's own."""

import re
from dataclasses import replace

import pytest
from django.db import transaction
from hypothesis import example, given, settings
from hypothesis import strategies as st

from routing.live import snapshot
from routing.pipeline import respond
from routing.rulebook.schema import VoiceMode
from routing.state import DialogueState
from tests.voice.briefs import unhurried

QUESTION = "What warranty do your products have?"
SLOT = "{{WARRANTY}}"
COURTESIES = [
    "Thanks for asking!",
    "Happy to help.",
    "One moment.",
    "Here are the details:",
    "Write to us at",
]
# Written apart from the product's own detectors, so that a gap in them shows here.
SPELT_OUT = [
    "two weeks", "fifteen percent", "half", "a dozen", "one day", "a couple of days", "the third", "XIV",
    "help at example dot com", "example.com", "@support", "t w o", "twо", "fif\u200bteen", "полцены",
]  # fmt: skip
FORBIDDEN = st.one_of(
    st.sampled_from(SPELT_OUT),
    st.integers().map(str),
    st.text(st.characters(categories=["N"]), min_size=1, max_size=3),
    st.from_regex(
        r"\+1 202 555-01[0-9]{2}|[a-z]{1,8}@example\.com|https://example\.com/[a-z]{0,5}", fullmatch=True
    ),
)
FILLER = st.lists(
    st.one_of(st.sampled_from(COURTESIES), st.sampled_from(COURTESIES), st.text(max_size=6)), max_size=2
)


@st.composite
def drafts(draw):
    """A draft, and whether a figure or contact was planted in it."""
    planted = draw(st.lists(FORBIDDEN, max_size=2))
    return " ".join(draw(st.permutations([*draw(FILLER), *planted, SLOT]))), bool(planted)


@pytest.mark.parametrize("mode", [VoiceMode.SEALED, VoiceMode.OPEN])
def test_no_text_from_a_model_puts_a_figure_or_contact_in_a_reply(shop, provider, mode):
    route = shop.book.routes["warranty"].model_copy(update={"voice_mode": mode})
    rules = replace(
        shop, book=shop.book.model_copy(update={"routes": shop.book.routes | {"warranty": route}})
    )
    triage = {"topics": ["warranty"], "emotion": "neutral", "harm": "none"}

    def reply_when_the_model_writes(draft):
        provider.default = lambda request: triage if "response_format" in request else draft
        # Each example meets an empty pool and a model that has never failed.
        with transaction.atomic():
            effects = respond(rules, QUESTION, DialogueState(), snapshot(), unhurried())
            transaction.set_rollback(True)
        assert effects.trace.model_calls[-1].purpose == "voice"
        return effects.reply

    on_file = reply_when_the_model_writes(SLOT)
    assert reply_when_the_model_writes(f"Happy to help. {SLOT}") == f"Happy to help. {on_file}"

    @settings(max_examples=50)
    @given(drafts())
    @example((f"Thanks for asking! {SLOT} One moment, one day.", True))
    def holds(drawn):
        draft, is_planted = drawn
        reply = reply_when_the_model_writes(draft)
        assert on_file in reply
        added = reply.replace(on_file, "")
        assert not any(map(str.isnumeric, added))
        assert not re.search(r"[@/{}]|\w\.\w", added)
        assert not (is_planted and added)

    holds()
