"""Gets the encoders onto this machine, once."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management.base import CommandError
from filelock import FileLock
from platformdirs import user_cache_path


@dataclass(frozen=True)
class Checkpoint:
    name: str
    revision: str
    megabytes: int
    tokenizer_file: str
    # Within SUPPORTBOT_EMBEDDING_MODEL_DIR.
    subfolder: str = ""

    @property
    def source_files(self) -> tuple[str, ...]:
        return ("config.json", self.tokenizer_file, "model.safetensors")

    @property
    def converted_files(self) -> tuple[str, ...]:
        return ("model.bin", self.tokenizer_file)

    @property
    def how_to_supply(self) -> str:
        place = (
            f"a folder “{self.subfolder}” within the one named" if self.subfolder else "a folder, and name it"
        )
        files = ", ".join(self.source_files)
        source = f"https://huggingface.co/{self.name}"
        return f"put {files} from {source} in {place} in SUPPORTBOT_EMBEDDING_MODEL_DIR"


# Tells whether two texts say the same. The classifiers learn on it.
PARAPHRASE = Checkpoint(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    480,
    "sentencepiece.bpe.model",
)
# Tells whether a text answers a question.
SEARCH = Checkpoint(
    "ibm-granite/granite-embedding-97m-multilingual-r2",
    "d0638e6c9b1f30388df3fd3187951b547c422883",
    220,
    "tokenizer.json",
    "search",
)


class ModelUnavailable(CommandError):
    """A command that meets it prints the advice, not a traceback."""


def cache_dir() -> Path:
    return user_cache_path("supportbot")


def ensure_model(checkpoint: Checkpoint = PARAPHRASE, *, afresh: bool = False) -> Path:
    """The folder of the converted model. Once that exists, nothing touches the network unless `afresh`."""
    own_folder = None
    if settings.EMBEDDING_MODEL_DIR:
        own_folder = Path(settings.EMBEDDING_MODEL_DIR).expanduser() / checkpoint.subfolder
        if not (afresh or _missing(own_folder, checkpoint.converted_files)):
            return own_folder
        if missing := _missing(own_folder, checkpoint.source_files):
            raise ModelUnavailable(
                f"{own_folder} has no {', '.join(missing)}. Please {checkpoint.how_to_supply}."
            )
    converted = cache_dir() / checkpoint.name.partition("/")[2]
    if afresh or _missing(converted, checkpoint.converted_files):
        converted.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(converted.parent / "model.lock"):
            if afresh or _missing(converted, checkpoint.converted_files):
                _obtain(checkpoint, own_folder, converted)
    return converted


def _missing(folder: Path, names: tuple[str, ...]) -> list[str]:
    return [name for name in names if not (folder / name).is_file()]


def _obtain(checkpoint: Checkpoint, own_folder: Path | None, converted: Path) -> None:
    source = own_folder or _download(checkpoint)
    if _install(checkpoint, source, converted):
        return
    if own_folder or not _install(checkpoint, _download(checkpoint, afresh=True), converted):
        raise ModelUnavailable(
            f"The files in {source} are damaged or of another model. Please {checkpoint.how_to_supply}."
        )


def _download(checkpoint: Checkpoint, *, afresh: bool = False) -> Path:
    from huggingface_hub import hf_hub_download

    print(f"Downloading an encoder ({checkpoint.megabytes} MB, once): {checkpoint.name}", file=sys.stderr)
    try:
        paths = [
            hf_hub_download(checkpoint.name, name, revision=checkpoint.revision, force_download=afresh)
            for name in checkpoint.source_files
        ]
    except Exception as error:  # The hub's client lets its HTTP library's own errors through.
        raise ModelUnavailable(
            f"An encoder could not be downloaded ({type(error).__name__}). Check the connection to "
            f"huggingface.co and the free disk space, then try again. Offline, {checkpoint.how_to_supply}."
        ) from error
    return Path(paths[0]).parent


def _install(checkpoint: Checkpoint, source: Path, converted: Path) -> bool:
    """False for damaged files. The folder appears whole or not at all."""
    from safetensors import SafetensorError

    from language.embeddings_convert import convert

    print("Preparing the encoder...", file=sys.stderr)
    with TemporaryDirectory(dir=converted.parent) as scratch:
        staged = Path(scratch) / "model"
        staged.mkdir()
        try:
            convert(source, staged)
        except (SafetensorError, KeyError, ValueError):
            return False
        shutil.copyfile(source / checkpoint.tokenizer_file, staged / checkpoint.tokenizer_file)
        shutil.rmtree(converted, ignore_errors=True)
        staged.rename(converted)
    return True
