"""Requests to a help site, and what each answer says of its page."""

import logging
from email.message import Message
from http import HTTPStatus
from typing import NamedTuple

from django.utils.translation import gettext as _

from infra import http
from policies.help_sites.addresses import is_within, origin_of, resolve
from policies.help_sites.models import Page
from policies.help_sites.parsing import Parsed, parse_page, parse_sitemap
from policies.tables.files import parse_within_limits
from policies.tables.problems import TableError

logger = logging.getLogger(__name__)
Outcome = Page.Outcome

SECONDS = 20
PAGE_BYTES = 5_000_000
ROBOTS_BYTES = 500_000
MOST_REDIRECTS = 5


class SiteError(Exception):
    """The site as a whole cannot be read. The message is for staff."""


class Visit(NamedTuple):
    outcome: Outcome
    parsed: Parsed = Parsed([])
    asks_to_slow_down: bool = False


def open_start(url: str) -> str:
    """The address that it leads to. The guard on private addresses checks each redirect."""
    for _hop in range(MOST_REDIRECTS + 1):
        try:
            answer = download(url)
        except http.HttpError as error:
            raise SiteError(str(error)) from None
        if answer.status == HTTPStatus.OK:
            return url
        if not (url := resolve(answer.location)):
            break
    raise _refused(answer)


def read_robots(url: str) -> str:
    """As RFC 9309 has it: a missing file allows everything, and a failing server allows nothing."""
    try:
        answer = http.get_file(f"{origin_of(url)}/robots.txt", seconds=SECONDS, max_bytes=PAGE_BYTES)
    except http.HttpError as error:
        raise SiteError(str(error)) from None
    if _is_trouble(answer):
        raise _refused(answer)
    text = answer.body[:ROBOTS_BYTES].decode("utf-8-sig", "replace").replace("\0", "")
    return text if answer.status == HTTPStatus.OK else ""


def download(url: str) -> http.Answer:
    return http.get(url, seconds=SECONDS, max_bytes=PAGE_BYTES)


def judge(page: Page, answer: http.Answer | None, root: str) -> Visit:
    if answer is None or _is_trouble(answer):
        return Visit(
            Outcome.FAILED, asks_to_slow_down=bool(answer and answer.status == HTTPStatus.TOO_MANY_REQUESTS)
        )
    if target := resolve(answer.location):
        if page.is_sitemap:
            return Visit(Outcome.MOVED, Parsed([], (target,)))
        return Visit(Outcome.MOVED, Parsed([target] if is_within(target, root) else []))
    if answer.status != HTTPStatus.OK:
        is_closed = answer.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
        return Visit(Outcome.CLOSED if is_closed else Outcome.GONE)
    try:
        return _read(page, answer, root)
    except TableError:
        return Visit(Outcome.UNREADABLE)
    except Exception:  # One odd page must not stop the site's reading for ever.
        logger.exception("A page of a help site could not be parsed.")
        return Visit(Outcome.UNREADABLE)


def _read(page: Page, answer: http.Answer, root: str) -> Visit:
    size = len(answer.body)
    if page.is_sitemap:
        return Visit(Outcome.READ, parse_within_limits(size, parse_sitemap, answer.body, root))
    kind = Message()
    kind["Content-Type"] = answer.headers.get("Content-Type", "text/html")
    if "html" not in kind.get_content_type():
        return Visit(Outcome.UNREADABLE)
    parsed = parse_within_limits(size, parse_page, answer.body, kind.get_content_charset(""), page.url, root)
    is_public = parsed.is_public and "noindex" not in answer.headers.get("X-Robots-Tag", "").lower()
    return Visit(Outcome.READ if is_public else Outcome.CLOSED, parsed)


def _is_trouble(answer: http.Answer) -> bool:
    is_passing = answer.status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
    return is_passing or answer.status >= HTTPStatus.INTERNAL_SERVER_ERROR


def _refused(answer: http.Answer) -> SiteError:
    return SiteError(_("The server answered with status %(status)d.") % {"status": answer.status})
