"""Keeps what training works out from a rulebook's own examples in the user's cache.

Nothing learned from customers comes here. The cache may be deleted at any time.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from filelock import FileLock

from language.embeddings import DIMENSIONS, Vectors, embed
from language.embeddings_download import PARAPHRASE, cache_dir
from routing.triage.local.classifier import Classifier

# About 4 MB each. With fewer than the tests use, every run of them would fit them all again.
KEPT_CLASSIFIERS = 96
RECIPE_FILES = {
    "language": ("embeddings", "folding", "inflection", "words"),
    "routing.triage.local": ("classifier", "features", "fitting", "learning", "solving", "spelling"),
}


@cache
def recipe() -> str:
    """A digest of the code that turns examples into a classifier, so that no change meets a stale one."""
    sources = [files(package) / f"{name}.py" for package, names in RECIPE_FILES.items() for name in names]
    return blake2b(PARAPHRASE.name.encode() + b"".join(source.read_bytes() for source in sources)).hexdigest()


def cached_classifier(digest: str, build: Callable[[], Classifier]) -> Classifier:
    path = _folder() / f"{digest}.npz"
    with suppress(FileNotFoundError, BadZipFile):
        return _read(path)
    # Processes that start together wait for one fit instead of each making its own.
    with FileLock(path.with_name(f"{digest[0]}.lock")):
        with suppress(FileNotFoundError, BadZipFile):
            return _read(path)
        classifier = build()
        staged = path.with_suffix(".part")
        staged.write_bytes(classifier.dumps())
        staged.replace(path)
    _drop_least_used()
    return classifier


def cached_vectors(
    texts: Sequence[str],
    encoder: str = PARAPHRASE.name,
    embedder: Callable[[Sequence[str]], Vectors] | None = None,
) -> Vectors:
    keys = [blake2b(f"{encoder} {text}".encode(errors="replace"), digest_size=16).digest() for text in texts]
    with closing(sqlite3.connect(_folder() / "vectors.sqlite3", timeout=60)) as database:
        database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
        query = "SELECT key, vector FROM vectors WHERE key = ?"
        known = dict(row for key in keys for row in database.execute(query, [key]))
        missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
        if missing:
            vectors = (embedder or embed)(list(missing.values())).astype(np.float16)
            fresh = {key: vector.tobytes() for key, vector in zip(missing, vectors, strict=True)}
            with database:
                database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", fresh.items())
            known |= fresh
    stored = np.frombuffer(b"".join(known[key] for key in keys), np.float16)
    return stored.reshape(-1, DIMENSIONS).astype(np.float32)


def _folder() -> Path:
    folder = cache_dir() / "triage"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _read(path: Path) -> Classifier:
    classifier = Classifier.loads(path.read_bytes())
    path.touch()
    return classifier


def _drop_least_used() -> None:
    # Another process may be dropping the same files.
    with suppress(FileNotFoundError):
        newest_first = sorted(_folder().glob("*.npz"), key=lambda path: -path.stat().st_mtime)
        for path in newest_first[KEPT_CLASSIFIERS:]:
            path.unlink()
