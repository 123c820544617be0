import numpy as np
import pytest

from language.embeddings import embed, embed_pieces
from routing.triage.danger import scoring


def test_a_text_s_pieces_add_up_to_its_meaning():
    total = embed_pieces(("where is my parcel,", " and can I pay by card")).sum(axis=0)
    whole = embed(["where is my parcel, and can I pay by card"])[0]
    assert total @ whole / np.linalg.norm(total) == pytest.approx(1, abs=1e-3)


def test_the_end_of_a_very_long_text_is_read_too():
    _, ending = embed_pieces(("the shelves look lovely in the hall. " * 40, "can I pay by credit card"))
    payment, shelves = embed(["do you take cards", "nice shelves"]) @ ending
    assert payment > shelves


def test_only_a_passage_that_may_hold_harm_is_read_again(triage, monkeypatch):
    read_again = []
    monkeypatch.setattr(scoring, "embed", lambda texts: read_again.extend(texts) or embed(texts))
    request = "How much is delivery to Tver? Can I pay by card? What time do you open on Sundays? "
    triage(request)
    assert read_again == []
    assert triage(request + "The old one is smoking.").harm.is_danger
    assert "the old one is smoking." in read_again
