"""Vectors for search: a question lies close to the text that answers it."""

import json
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
        """tiktoken gives the same ids as Hugging Face's `tokenizers`, in a third of the memory."""
        from tiktoken import Encoding

        pattern, ranks = _read_vocabulary(path)
        size = len(ranks)
        # tiktoken needs a token for every byte. Control characters have none, and are dropped.
        for byte in range(256):
            ranks.setdefault(bytes([byte]), len(ranks))
        encoding = Encoding("search", pat_str=pattern, mergeable_ranks=ranks, special_tokens={})
        # It has made its own copy.
        ranks.clear()
        return lambda text: [token for token in encoding.encode_ordinary(text) if token < size]


def _read_vocabulary(path: Path) -> tuple[str, dict[bytes, int]]:
    """The pattern that splits a text into words, and each token's id."""
    tokenizer = json.loads(path.read_bytes())
    # The file spells each unprintable byte as a letter, from U+0100 on.
    unprintable = [byte for byte in range(256) if byte == ord(" ") or not chr(byte).isprintable()]
    bytes_of = dict(enumerate(unprintable, start=256))
    vocabulary = tokenizer["model"]["vocab"]
    ranks = {token.translate(bytes_of).encode("latin-1"): rank for token, rank in vocabulary.items()}
    return tokenizer["pre_tokenizer"]["pretokenizers"][0]["pattern"]["Regex"], ranks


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
