"""Which addresses belong to a help site."""

import mimetypes
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit, urlunsplit

from requests.utils import requote_uri

LONGEST_ADDRESS = 500
_PAGE_TYPES = (None, "text/html", "application/xhtml+xml", "application/x-httpd-php")


def resolve(link: str, base: str = "") -> str:
    """One spelling of the address, with no fragment or tracking. Empty if it is not one to fetch."""
    try:
        parts = urlsplit(requote_uri(urljoin(base, link.strip())))
    except ValueError:
        return ""
    pairs = parse_qsl(parts.query, keep_blank_values=True)
    kept = [pair for pair in pairs if not pair[0].startswith("utm_")]
    query = parts.query if kept == pairs else urlencode(kept)
    url = urlunsplit((parts.scheme, parts.netloc.lower(), parts.path or "/", query, ""))
    is_usable = (
        parts.scheme in ("http", "https") and "@" not in parts.netloc and "/../" not in f"{parts.path}/"
    )
    return url if is_usable and len(url) <= LONGEST_ADDRESS else ""


def root_of(typed: str, reached: str) -> str:
    """The folder that staff named, on the server that it redirects to."""
    path, final = _folder(urlsplit(typed).path), urlsplit(reached)
    if not f"{final.path}/".startswith(f"{path}/"):
        path = _folder(final.path)
    return f"{final.scheme}://{final.netloc}{path}"


def is_within(url: str, root: str) -> bool:
    return f"{url.partition('?')[0]}/".startswith(f"{root}/")


def origin_of(url: str) -> str:
    return urljoin(url, "/").rstrip("/")


def may_be_page(url: str) -> bool:
    return mimetypes.guess_type(urlsplit(url).path)[0] in _PAGE_TYPES


def _folder(path: str) -> str:
    is_file = path.endswith((".html", ".htm", ".php", ".aspx"))
    return (path.rpartition("/")[0] if is_file else path).rstrip("/")
