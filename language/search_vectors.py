"""Vectors for search: a question lies close to the text that answers it."""

import logging
import threading
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from language.embeddings import RECENT_MESSAGES, Encoder, Vectors, embed
from language.embeddings_download import PARAPHRASE, SEARCH, ModelUnavailable

logger = logging.getLogger(__name__)

# The stand-in's similarities spread four times as wide, and the ranking's weights expect the narrow spread.
STAND_IN_SCALE = 0.5
_loading = threading.Lock()


class SearchEncoder(Encoder):
    checkpoint = SEARCH
    start, end, max_tokens = 179934, 179938, 254

    def _tokenizer(self, path: Path) -> Callable[[str], list[int]]:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(path)).compile()

        def tokenize(text: str) -> list[int]:
            readable = text.encode(errors="replace").decode()
            return list(tokenizer.encode(readable, add_special_tokens=False, encode_special_tokens=True).ids)

        return tokenize


def search_encoder_name() -> str:
    """Vectors from different encoders cannot be compared, so stored ones carry this name."""
    return SEARCH.name if _loaded() else PARAPHRASE.name


def embed_for_search(texts: Sequence[str]) -> Vectors:
    if encoder := _loaded():
        return encoder.encode(texts, lambda states: states[0])
    return embed(texts) * STAND_IN_SCALE


@lru_cache(maxsize=RECENT_MESSAGES)
def question_vector(text: str) -> Vectors:
    vector: Vectors = embed_for_search([text])[0]
    vector.flags.writeable = False
    return vector


def _loaded() -> SearchEncoder | None:
    with _loading:
        return _load()


@cache
def _load() -> SearchEncoder | None:
    try:
        return SearchEncoder()
    except ModelUnavailable as error:
        logger.warning("Search runs on the paraphrase encoder, which finds fewer answers. %s", error)
        return None
