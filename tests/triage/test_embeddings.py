from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from huggingface_hub import constants as hub

from language import embeddings_download, search_vectors
from language.embeddings import Encoder, embed
from language.embeddings_download import PARAPHRASE, ModelUnavailable, ensure_model


@pytest.fixture
def fresh_offline_machine(tmp_path, monkeypatch, settings):
    """Gives the folder of the model that the real cache holds."""
    converted = ensure_model()
    settings.EMBEDDING_MODEL_DIR = ""
    monkeypatch.setattr(embeddings_download, "cache_dir", lambda: tmp_path / "cache")
    monkeypatch.setattr(hub, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(hub, "HF_HUB_OFFLINE", True)
    return converted


def test_a_translation_lies_closer_than_another_question():
    english, russian, other = embed(["where is my order", "где мой заказ", "do you sell kettles"])
    assert english @ russian > 0.8 > 0.4 > english @ other
    assert np.linalg.norm(english) == pytest.approx(1)


def test_a_vector_depends_on_neither_its_batch_nor_its_thread():
    texts = ["", "\ud800", "word " * 500, *(f"order {'very ' * count}late" for count in range(20))]
    with ThreadPoolExecutor(4) as pool:
        alone = np.vstack(list(pool.map(lambda text: embed([text]), texts)))
    assert (embed(texts) * alone).sum(axis=1).min() > 0.995


def test_a_failed_download_says_what_to_do(fresh_offline_machine):
    with pytest.raises(ModelUnavailable, match=r"could not be downloaded.*SUPPORTBOT_EMBEDDING_MODEL_DIR"):
        ensure_model()


def test_a_named_folder_needs_no_network(fresh_offline_machine, settings):
    settings.EMBEDDING_MODEL_DIR = str(fresh_offline_machine)
    assert ensure_model() == fresh_offline_machine


def test_a_named_folder_with_missing_or_damaged_files_is_explained(fresh_offline_machine, settings, tmp_path):
    settings.EMBEDDING_MODEL_DIR = str(tmp_path)
    with pytest.raises(ModelUnavailable, match=r"has no config\.json"):
        ensure_model()
    for name in PARAPHRASE.source_files:
        (tmp_path / name).write_text("{}")
    with pytest.raises(ModelUnavailable, match="damaged"):
        ensure_model()
    assert not [path for path in (tmp_path / "cache").iterdir() if path.is_dir()]


def test_a_damaged_converted_copy_is_made_again(tmp_path, monkeypatch):
    good = ensure_model()
    damaged = tmp_path / good.name
    damaged.mkdir()
    for name in PARAPHRASE.converted_files:
        (damaged / name).write_text("cut short")
    monkeypatch.setattr(embeddings_download, "cache_dir", lambda: tmp_path)

    assert Encoder().encode(["hello"])[0] @ embed(["hello"])[0] > 0.999


def test_a_question_lies_closer_to_its_answer_than_to_another_text_on_its_subject():
    question, answer, other = search_vectors.embed_for_search(
        ["when do you shut on sundays", "Weekend hours are 10:00 to 16:00.", "Our cafe bakes its own bread."]
    )
    assert question @ answer > question @ other + 0.03


def test_search_goes_on_with_the_paraphrase_encoder_where_its_own_cannot_be_had(
    fresh_offline_machine, settings, monkeypatch
):
    settings.EMBEDDING_MODEL_DIR = str(fresh_offline_machine)
    monkeypatch.setattr(search_vectors, "_load", search_vectors._load.__wrapped__)

    assert search_vectors.search_encoder_name() == PARAPHRASE.name
    assert search_vectors.embed_for_search(["hello"])[0] @ embed(["hello"])[0] == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("Where's order 12345?", [11764, 841, 2512, 180, 7505, 2491, 30]),
        ("Где ёлка?\n😀", [6474, 5880, 28201, 343, 1549, 3834, 79283]),
        ("a \x00\x1b b", [64, 180, 179, 247]),
        ("<|end|>", [27, 91, 379, 91, 29]),
    ],
)
def test_the_search_tokenizer_gives_the_ids_that_the_model_was_trained_on(text, ids):
    """The ids are from Hugging Face's own tokenizer."""
    assert search_vectors._loaded()._tokenize(text) == ids
