"""The request to the business's system, and what its answer proves."""

import json
from contextlib import suppress
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import quote

import jmespath
from django.utils.translation import gettext as _

from conversations.operations.models import Call, Proposal, State
from infra import http
from infra.cipher import Unreadable
from policies.catalogue.connector import read_mapping, tells_of_error
from routing.rulebook.schema import Operation


class Outcome(NamedTuple):
    state: State
    # For staff. It never quotes the answer, which may hold anything.
    detail: str = ""


def payload_of(proposal: Proposal, operation: Operation) -> dict[str, Any]:
    terms = proposal.terms

    def arguments(answers: dict[str, str]) -> dict[str, str]:
        return {key: answers[key] for key in operation.arguments if key in answers}

    return {
        "operation": terms.operation,
        "ticket": proposal.pk,
        "kind": terms.kind,
        "number": terms.number,
        "customer_id": proposal.ticket.conversation.customer_sub,
        "arguments": arguments(terms.answers),
        "items": [
            item.model_dump(mode="json", include={"name", "sku", "quantity"})
            | {"arguments": arguments(item.answers)}
            for item in terms.items
        ],
    }


def send(call: Call, proposal: Proposal, payload: dict[str, Any]) -> Outcome:
    if isinstance(call.secret, Unreadable):
        return Outcome(State.FAILED, _("The server's secret key has changed, so type the secret again."))
    body = {name: jmespath.search(path, payload) for name, path in read_mapping(call.body_mapping)} or payload
    headers = call.headers | {
        "Content-Type": "application/json",
        "Idempotency-Key": str(proposal.idempotency_key),
    }
    url = call.url.replace("{number}", quote(payload["number"], safe=""))
    try:
        answer = http.send(
            call.method, url, json.dumps(body).encode(), seconds=call.timeout_seconds, headers=headers
        )
    except http.HttpError as error:
        return Outcome(State.FAILED if error.is_private else State.UNKNOWN, str(error))
    return Outcome(
        _state_after(answer), _("The server answered with status %(status)d.") % {"status": answer.status}
    )


def _state_after(answer: http.Answer) -> State:
    status = answer.status
    if (
        HTTPStatus.BAD_REQUEST <= status < HTTPStatus.INTERNAL_SERVER_ERROR
        and status != HTTPStatus.REQUEST_TIMEOUT
    ):
        return State.FAILED
    if status in (HTTPStatus.OK, HTTPStatus.CREATED, HTTPStatus.NO_CONTENT):
        with suppress(ValueError, RecursionError):
            return State.FAILED if tells_of_error(json.loads(answer.body.strip() or b"null")) else State.DONE
    # A 202 only promises, and a page that is not JSON may be a proxy's or a login form.
    return State.UNKNOWN
