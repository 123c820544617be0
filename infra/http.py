"""HTTP to addresses that staff typed: no redirects, no private networks, a deadline and a size limit."""

import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future
from typing import NamedTuple

import requests
import urllib3
from django.conf import settings
from django.utils.translation import gettext as _
from requests_hardened import Config, Manager  # type: ignore[import-untyped]
from requests_hardened.ip_filter import InvalidIPAddress  # type: ignore[import-untyped]

from infra.waiting import waiting

MAX_BYTES = 1_000_000
CHUNK_BYTES = 65_536


class HttpError(Exception):
    """Its message is for staff, and holds no address, header or body."""


class _TooLarge(Exception):
    pass


class Answer(NamedTuple):
    status: int
    body: bytes


def get(url: str, *, seconds: float, headers: Mapping[str, str] | None = None) -> Answer:
    return _send("GET", url, None, seconds, headers or {})


def post(url: str, body: bytes, *, seconds: float, headers: Mapping[str, str] | None = None) -> Answer:
    return _send("POST", url, body, seconds, headers or {})


def _send(method: str, url: str, body: bytes | None, seconds: float, headers: Mapping[str, str]) -> Answer:
    # A socket's timeout starts anew with each byte and leaves out DNS, so the caller waits on a thread.
    answer: Future[Answer] = Future()

    def download() -> None:
        try:
            answer.set_result(_download(method, url, body, seconds, headers))
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=download, name="http", daemon=True).start()
    try:
        with waiting():
            return answer.result(seconds)
    except (OSError, ValueError, urllib3.exceptions.HTTPError, _TooLarge) as error:
        raise HttpError(_explain(error)) from None


def _download(
    method: str, url: str, data: bytes | None, seconds: float, headers: Mapping[str, str]
) -> Answer:
    deadline = time.monotonic() + seconds
    config = Config(
        ip_filter_enable=not settings.ALLOW_PRIVATE_ADDRESSES,
        ip_filter_allow_loopback_ips=False,
        never_redirect=True,
        default_timeout=(seconds, seconds),
        user_agent_override="Supportbot",
    )
    with Manager(config).get_session() as session:
        # A proxy would connect in our place, past the address filter.
        session.trust_env = False
        session.hooks["response"] = [_drop_redirect]
        with session.request(method, url, data=data, headers=headers, stream=True) as response:
            body = bytearray()
            while chunk := response.raw.read1(CHUNK_BYTES, decode_content=True):
                body += chunk
                if len(body) > MAX_BYTES:
                    raise _TooLarge
                if time.monotonic() > deadline:
                    raise TimeoutError
            return Answer(response.status_code, bytes(body))


def _drop_redirect(response: requests.Response, **options: object) -> None:
    # Given a target, requests reads the whole body, however long, even when it will not follow.
    response.headers.pop("Location", None)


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
            return _("The answer is larger than %(size)d MB.") % {"size": MAX_BYTES // 10**6}
        case requests.exceptions.SSLError():
            return _("The server's certificate could not be verified.")
    return _("Could not reach the server. Check the address.")
