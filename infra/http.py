"""HTTP to addresses that staff typed: no redirects, no private networks, a deadline and a size limit."""

import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future
from typing import NamedTuple
from urllib.parse import urljoin

import requests
import urllib3
from django.conf import settings
from django.utils.translation import gettext as _
from requests_hardened import Config, Manager  # type: ignore[import-untyped]
from requests_hardened.ip_filter import InvalidIPAddress  # type: ignore[import-untyped]

from infra.waiting import waiting

MAX_BYTES = 1_000_000
CHUNK_BYTES = 65_536
MAX_REDIRECTS = 3


class HttpError(Exception):
    """Its message is for staff, and holds no address, header or body."""

    def __init__(self, cause: Exception) -> None:
        super().__init__(_explain(cause))
        self.is_private = isinstance(cause, InvalidIPAddress)


class _TooLarge(Exception):
    pass


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: Mapping[str, str]
    # Where a redirect leads.
    location: str = ""


class _Request(NamedTuple):
    method: str
    url: str
    seconds: float
    body: bytes | None = None
    headers: Mapping[str, str] | None = None
    max_bytes: int = MAX_BYTES
    is_trusted: bool = False


def get(
    url: str, *, seconds: float, headers: Mapping[str, str] | None = None, max_bytes: int = MAX_BYTES
) -> Answer:
    return _send(_Request("GET", url, seconds, headers=headers, max_bytes=max_bytes))


def post(
    url: str,
    body: bytes,
    *,
    seconds: float,
    headers: Mapping[str, str] | None = None,
    is_trusted: bool = False,
) -> Answer:
    """`is_trusted`: whoever runs the server gave the address, so it may be private."""
    return _send(_Request("POST", url, seconds, body, headers, is_trusted=is_trusted))


def send(method: str, url: str, body: bytes, *, seconds: float, headers: Mapping[str, str]) -> Answer:
    return _send(_Request(method, url, seconds, body, headers))


def get_file(url: str, *, seconds: float, max_bytes: int, is_trusted: bool = False) -> Answer:
    """Follows redirects, since it sends no secret. Each new address is checked, and none is trusted."""
    deadline = time.monotonic() + seconds
    for _hop in range(MAX_REDIRECTS + 1):
        left = deadline - time.monotonic()
        answer = _send(_Request("GET", url, left, max_bytes=max_bytes, is_trusted=is_trusted))
        if not answer.location:
            break
        url, is_trusted = answer.location, False
    return answer


def _send(request: _Request) -> Answer:
    # A socket's timeout starts anew with each byte and leaves out DNS, so the caller waits on a thread.
    answer: Future[Answer] = Future()

    def download() -> None:
        try:
            answer.set_result(_download(request))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=download, name="http", daemon=True).start()
    try:
        with waiting():
            return answer.result(request.seconds)
    except (OSError, ValueError, urllib3.exceptions.HTTPError, _TooLarge) as error:
        raise HttpError(error) from None


def _download(request: _Request) -> Answer:
    deadline, locations = time.monotonic() + request.seconds, []

    def hold_redirect(response: requests.Response, **options: object) -> None:
        # Given a target, requests reads the whole body, however long, even when it will not follow.
        if response.is_redirect:
            locations.append(urljoin(request.url, response.headers.pop("Location")))

    config = Config(
        ip_filter_enable=not (settings.ALLOW_PRIVATE_ADDRESSES or request.is_trusted),
        ip_filter_allow_loopback_ips=False,
        never_redirect=True,
        default_timeout=(request.seconds, request.seconds),
        user_agent_override="Supportbot",
    )
    with Manager(config).get_session() as session:
        # A proxy would connect in our place, past the address filter.
        session.trust_env = False
        session.hooks["response"] = [hold_redirect]
        with session.request(
            request.method, request.url, data=request.body, headers=request.headers, stream=True
        ) as response:
            body = bytearray()
            while chunk := response.raw.read1(CHUNK_BYTES, decode_content=True):
                body += chunk
                if len(body) > request.max_bytes:
                    raise _TooLarge(request.max_bytes)
                if time.monotonic() > deadline:
                    raise TimeoutError
            return Answer(response.status_code, bytes(body), response.headers, *locations)


def _explain(error: Exception) -> str:
    match error:
        case InvalidIPAddress():
            return _(
                "The address is on a private network. "
                "Whoever runs the server can allow that with SUPPORTBOT_ALLOW_PRIVATE_ADDRESSES."
            )
        case TimeoutError() | requests.Timeout() | urllib3.exceptions.TimeoutError():
            return _("No answer came in time.")
        case _TooLarge():
            return _("The answer is larger than %(size)d MB.") % {"size": error.args[0] // 10**6}
        case requests.exceptions.SSLError():
            return _("The server's certificate could not be verified.")
    return _("Could not reach the server. Check the address.")
