"""Gets the embedding model onto this machine, once."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management.base import CommandError
from filelock import FileLock
from platformdirs import user_cache_path

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TOKENIZER_FILE = "sentencepiece.bpe.model"
SOURCE_FILES = ("config.json", TOKENIZER_FILE, "model.safetensors")
CONVERTED_FILES = ("model.bin", TOKENIZER_FILE)
HOW_TO_SUPPLY = (
    f"put {', '.join(SOURCE_FILES)} from https://huggingface.co/{MODEL} "
    "in a folder, and name it in SUPPORTBOT_EMBEDDING_MODEL_DIR"
)


class ModelUnavailable(CommandError):
    """A command that meets it prints the advice, not a traceback."""


def cache_dir() -> Path:
    return user_cache_path("supportbot")


def ensure_model() -> Path:
    """The folder of the converted model. Once that exists, nothing touches the network."""
    own_folder = Path(settings.EMBEDDING_MODEL_DIR).expanduser() if settings.EMBEDDING_MODEL_DIR else None
    if own_folder and not _missing(own_folder, CONVERTED_FILES):
        return own_folder
    if own_folder and (missing := _missing(own_folder, SOURCE_FILES)):
        raise ModelUnavailable(f"{own_folder} has no {', '.join(missing)}. Please {HOW_TO_SUPPLY}.")
    converted = cache_dir() / MODEL.partition("/")[2]
    if _missing(converted, CONVERTED_FILES):
        converted.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(converted.parent / "model.lock"):
            if _missing(converted, CONVERTED_FILES):
                _install(own_folder or _download(), converted)
    return converted


def _missing(folder: Path, names: tuple[str, ...]) -> list[str]:
    return [name for name in names if not (folder / name).is_file()]


def _download() -> Path:
    from huggingface_hub import hf_hub_download

    print(f"Downloading the language model (480 MB, once): {MODEL}", file=sys.stderr)
    try:
        paths = [hf_hub_download(MODEL, name) for name in SOURCE_FILES]
    except Exception as error:  # The hub's client lets its HTTP library's own errors through.
        raise ModelUnavailable(
            f"The language model could not be downloaded ({type(error).__name__}). Check the connection "
            f"to huggingface.co and the free disk space, then try again. Offline, {HOW_TO_SUPPLY}."
        ) from error
    return Path(paths[0]).parent


def _install(source: Path, converted: Path) -> None:
    """The folder appears whole or not at all, so an interrupted start leaves nothing broken."""
    from safetensors import SafetensorError

    from language.embeddings_convert import convert

    print("Preparing the language model...", file=sys.stderr)
    with TemporaryDirectory(dir=converted.parent) as scratch:
        staged = Path(scratch) / "model"
        staged.mkdir()
        try:
            convert(source, staged)
        except (SafetensorError, KeyError, ValueError) as error:
            raise ModelUnavailable(
                f"The files in {source} are damaged or belong to another model. Please {HOW_TO_SUPPLY}."
            ) from error
        shutil.copyfile(source / TOKENIZER_FILE, staged / TOKENIZER_FILE)
        shutil.rmtree(converted, ignore_errors=True)
        staged.rename(converted)
