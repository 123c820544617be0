"""A file's bytes: their limits, their text, and the files inside a ZIP."""

import io
import math
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from pathlib import PurePath
from typing import IO, NamedTuple, TypeVar

import charset_normalizer
from django.utils.translation import gettext as _

from infra import sandbox
from policies.tables.problems import Outline, TableError

Result = TypeVar("Result")

MAX_FILE_MB = 30
MAX_UNPACKED_MB = 150
LEAST_SECONDS, SECONDS_PER_MB, MOST_SECONDS = 10, 15, 120
CODE_PAGES = ("cp1251", "cp1252")
# Bytes that make a whole word in Russian, and bytes that only Western text would hold.
_RUSSIAN = re.compile(rb"(?<![A-Za-z\xc0-\xff])[\xc0-\xff]{2,}(?![A-Za-z\xc0-\xff])")
_WESTERN = re.compile(rb"[A-Za-z]{2}[\xc0-\xff]|[\xc0-\xff][A-Za-z]{2}|[\x80\xa3]")

# A workbook knows its numbers and dates; in CSV all is text.
Cell = str | Decimal | date


class File(NamedTuple):
    name: str
    content: bytes

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()


def read_bytes(file: IO[bytes]) -> bytes:
    content = file.read(MAX_FILE_MB * 2**20 + 1)
    if len(content) > MAX_FILE_MB * 2**20:
        raise TableError(_("The file is larger than %(size)d MB. Split it up.") % {"size": MAX_FILE_MB})
    return content


def parse_within_limits(size: int, parse: Callable[..., Result], *args: object) -> Result:
    """Every parser of outside files runs through this. A larger file gets more time."""
    seconds = min(LEAST_SECONDS + SECONDS_PER_MB * size / 2**20, MOST_SECONDS)
    try:
        return sandbox.run(parse, *args, cpu_seconds=seconds)
    except sandbox.OverLimit:
        raise too_heavy() from None


def too_heavy() -> TableError:
    return TableError(_("The file takes too much time or memory to read. Split it up, or save it as CSV."))


def decode(content: bytes, code_page: str = "") -> str:
    """`code_page` is staff's answer for text that is not Unicode."""
    # Left to choose among all four, the library takes some valid UTF-8 for Windows-1251.
    match = charset_normalizer.from_bytes(
        content, cp_isolation=["utf_8", "utf_16"], preemptive_behaviour=False, threshold=math.inf
    ).best()
    if "\0" in str(match or "") or (match is None and b"\0" in content):
        raise TableError(_("This kind of file cannot be read. Save it as XLSX, or as text in UTF-8."))
    if match is None:
        return content.decode(code_page or _plain_code_page(content), "replace")
    return str(match)


def _plain_code_page(content: bytes) -> str:
    """The library's choice between the two is a toss-up on a table. Staff are asked unless it is plain."""
    russian, western = (sum(1 for _match in kind.finditer(content)) for kind in (_RUSSIAN, _WESTERN))
    differing = re.search(rb"[\x80\xa3\xb9\xc0-\xff]", content)
    if russian > western or not differing:
        return "cp1251"
    if western and not russian:
        return "cp1252"
    sample = content[max(differing.start() - 15, 0) : differing.end() + 15]
    readings = {name: " ".join(sample.decode(name, "replace").split()) for name in CODE_PAGES}
    problem = _("The text may be “%(cp1251)s” (cp1251) or “%(cp1252)s” (cp1252). Choose the encoding.")
    error = TableError(problem % readings)
    error.outline = Outline(encodings=readings)
    raise error


def is_archive(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def open_archive(content: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * 2**20:
        raise TableError(
            _("The file unpacks to more than %(size)d MB. Split it up, or save it as CSV.")
            % {"size": MAX_UNPACKED_MB}
        )
    return archive


def bundle(files: Sequence[File]) -> File:
    """Several files chosen together are imported as one ZIP."""
    if len(files) == 1:
        return files[0]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for place, file in enumerate(files):
            archive.writestr(f"{place:05}/{file.name}", file.content)
    packed.seek(0)
    return File(f"{files[0].name[:200]} +{len(files) - 1}.zip", read_bytes(packed))


def unbundle(file: File) -> Iterator[File]:
    """The files in a ZIP, but for hidden ones. Any other file is its own bundle."""
    if file.suffix != ".zip":
        yield file
        return
    try:
        archive = open_archive(file.content)
        for name in sorted(archive.namelist()):
            if not name.endswith("/") and not re.search(r"(?:^|/)(?:\.[^/]|__MACOSX)", name):
                yield File(name, archive.read(name))
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise TableError(_("The ZIP file is damaged or has a password.")) from None
