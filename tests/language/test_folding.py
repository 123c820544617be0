import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.folding import clean, fold

GROWING = [sign for sign in map(chr, range(sys.maxunicode)) if len(unicodedata.normalize("NFKC", sign)) > 1]


@given(st.text(st.sampled_from(GROWING) | st.sampled_from("a 1ß"), min_size=1, max_size=8))
def test_no_message_grows_much_past_its_limit(unit):
    text = (unit * 4000)[:4000]
    assert len(clean(text)) <= 5100
    # Folding also spells ß as ss.
    assert len(fold(text)) <= 10_200


def test_words_among_such_characters_are_still_read():
    assert fold("\ufdfa" * 3000 + "The charger is on ＦＩＲＥ").strip() == "the charger is on fire"


@pytest.mark.parametrize(("text", "plain"), [("ﬁre…", "fire..."), ("½", "1⁄2"), ("20 ㎏", "20 kg")])
def test_real_text_is_spelt_out(text, plain):
    assert clean(text) == plain
