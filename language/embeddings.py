"""Sentence vectors: texts that mean the same lie close together, in some fifty languages."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from language.embeddings_download import PARAPHRASE, Checkpoint, ensure_model

Vectors = NDArray[np.float32]

DIMENSIONS = 384
# The model was trained on this many tokens, some eighty words. `embed` ignores the rest of a text.
MAX_TOKENS = 126
# `embed_pieces` reads a longer text in stretches of this many.
STRETCH_TOKENS = 48
# The longest message in English or Russian fits, but one of signs alone has a token for every character.
MOST_STRETCHES = 32
BATCH_SIZE = 16
# A batch costs about as much as this many tokens, however little it holds.
BATCH_TOKENS = 25
# Batches read side by side. More threads on one short text only cost time.
WORKERS = 2
RECENT_MESSAGES = 128
UNKNOWN = 3


class Encoder:
    checkpoint: Checkpoint = PARAPHRASE
    start, end, max_tokens = 0, 2, MAX_TOKENS

    def __init__(self) -> None:
        try:
            self._load(ensure_model(self.checkpoint))
        except (RuntimeError, ValueError, OSError):
            # The converted copy is damaged.
            self._load(ensure_model(self.checkpoint, afresh=True))

    def _load(self, folder: Path) -> None:
        import ctranslate2

        self._tokenize = self._tokenizer(folder / self.checkpoint.tokenizer_file)
        self._model = ctranslate2.Encoder(str(folder), device="cpu", inter_threads=WORKERS, intra_threads=1)

    def _tokenizer(self, path: Path) -> Callable[[str], list[int]]:
        from sentencepiece import SentencePieceProcessor

        pieces = SentencePieceProcessor(model_file=str(path)).encode
        # The model's ids are the tokenizer's shifted by one.
        return lambda text: [
            piece + 1 if piece else UNKNOWN for piece in pieces(text.encode(errors="replace"))
        ]

    def encode(self, texts: Sequence[str], pooling: Callable[[Vectors], Vectors] | None = None) -> Vectors:
        tokens = [self._tokenize(text)[: self.max_tokens] for text in texts]
        batches = _batches([len(ids) for ids in tokens])
        width = len(pooling(np.ones((3, DIMENSIONS), np.float32))) if pooling else DIMENSIONS
        vectors = np.empty((len(texts), width), np.float32)

        def encode_batch(rows: list[int]) -> None:
            for row, states in zip(rows, self._states([tokens[row] for row in rows]), strict=True):
                vectors[row] = pooling(states) if pooling else states.mean(axis=0)

        if len(texts) <= BATCH_SIZE:
            for batch in batches:
                encode_batch(batch)
        else:
            with ThreadPoolExecutor(WORKERS) as pool:
                done = pool.map(encode_batch, batches)
                list(tqdm(done, "Reading texts", len(batches), leave=False, disable=None, delay=2))
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def encode_pieces(self, pieces: Sequence[str]) -> Vectors:
        tokens = [self._tokenize(piece) for piece in pieces]
        ids = np.array([token for piece in tokens for token in piece], int)
        owners = np.repeat(np.arange(len(pieces)), [len(piece) for piece in tokens])
        count = 1 if len(ids) <= MAX_TOKENS else -(-len(ids) // STRETCH_TOKENS)
        stretches = self._read_stretches([stretch.tolist() for stretch in np.array_split(ids, count)])
        sums = np.zeros((len(pieces), DIMENSIONS), np.float32)
        for states, rows in zip(stretches, np.array_split(owners, count), strict=True):
            # The marks of start and end go with their neighbours.
            marked = np.concatenate([rows[:1], rows, rows[-1:]]) if len(rows) else np.zeros(2, int)
            states = np.broadcast_to(states, (len(marked), DIMENSIONS))
            for row in set(marked.tolist()):
                sums[row] += states[marked == row].sum(axis=0)
        return sums

    def _read_stretches(self, stretches: list[list[int]]) -> list[Vectors]:
        """Of too many, those at the start and the end. Each of the others gets their average."""
        if len(stretches) <= MOST_STRETCHES:
            return self._states(stretches)
        half = MOST_STRETCHES // 2
        read = self._states(stretches[:half] + stretches[-half:])
        average = np.concatenate(read).mean(axis=0)
        return [*read[:half], *[average] * (len(stretches) - len(read)), *read[half:]]

    def _states(self, batch: list[list[int]]) -> list[Vectors]:
        output = self._model.forward_batch([[self.start, *ids, self.end] for ids in batch])
        padded = np.array(output.last_hidden_state)
        return [states[: len(ids) + 2] for states, ids in zip(padded, batch, strict=True)]


def _batches(lengths: Sequence[int]) -> list[list[int]]:
    """Rows, shortest first. A batch is padded to its longest text, so it ends where a new one is cheaper."""
    batches: list[list[int]] = []
    for row in sorted(range(len(lengths)), key=lengths.__getitem__):
        last = batches[-1] if batches else []
        if 0 < len(last) < BATCH_SIZE and (lengths[row] - lengths[last[-1]]) * len(last) <= BATCH_TOKENS:
            last.append(row)
        else:
            batches.append([row])
    return batches


_encoder: Encoder | None = None
_loading = threading.Lock()


def embed(texts: Sequence[str]) -> Vectors:
    """One unit vector a text. The first call loads the model, so make it after any fork."""
    return _recent(tuple(texts)).copy() if len(texts) <= BATCH_SIZE else _loaded().encode(texts)


def embed_pooled(texts: Sequence[str], pooling: Callable[[Vectors], Vectors]) -> Vectors:
    """`pooling` makes a text's vector from its tokens' vectors, the marks of start and end included."""
    return _loaded().encode(texts, pooling)


@lru_cache(maxsize=RECENT_MESSAGES)
def _recent(texts: tuple[str, ...]) -> Vectors:
    """A tapped choice, a resent post and a message checked again for danger are read once."""
    return _loaded().encode(texts)


@lru_cache(maxsize=RECENT_MESSAGES)
def embed_pieces(pieces: tuple[str, ...]) -> Vectors:
    """Reads a text once. The rows of any run of its pieces add up to that run's meaning in its context."""
    sums = _loaded().encode_pieces(pieces)
    sums.flags.writeable = False
    return sums


def _loaded() -> Encoder:
    global _encoder
    with _loading:
        _encoder = _encoder or Encoder()
    return _encoder
