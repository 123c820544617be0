from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from huggingface_hub import constants as hub

from language import embeddings_download
from language.embeddings import embed, ensure_model
from language.embeddings_download import SOURCE_FILES, ModelUnavailable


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
    for name in SOURCE_FILES:
        (tmp_path / name).write_text("{}")
    with pytest.raises(ModelUnavailable, match="damaged"):
        ensure_model()
    assert not [path for path in (tmp_path / "cache").iterdir() if path.is_dir()]
