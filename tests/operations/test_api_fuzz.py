"""Schemathesis sends each call valid and invalid requests, made from the OpenAPI schema."""

import schemathesis
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st
from schemathesis import GenerationMode

from benchmarks.drill.install import loopback_session
from policies.catalogue.actions import issue_key
from policies.catalogue.models import ApiKey


def test_no_request_gets_a_server_error(site, start_chat, settings):
    settings.THROTTLE = False
    chat, key = start_chat(), issue_key(ApiKey(scopes=ApiKey.Scope.values))
    with loopback_session() as http:
        schema = schemathesis.openapi.from_dict(http.get(f"{site}/api/schema/?format=json").json())
        statuses = {}
        for found in schema.get_all_operations():
            operation = found.ok()
            token = chat.token if operation.path.startswith("/api/v1/conversations/") else key
            seen = statuses[operation.label] = set()
            fuzz(operation, chat.id, token, site, http, seen)
    assert len(statuses) >= 10
    # Otherwise the call was turned away at the door, and nothing behind it was tried.
    assert [label for label, seen in statuses.items() if seen <= {401, 403, 429}] == []
    assert 202 in statuses["POST /api/v1/conversations/{id}/messages/"]


def fuzz(operation, conversation_id, token, url, http, seen):
    @examples(max_examples=25)
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]))
    def send(case):
        if "{id}" in operation.path:
            case.path_parameters = {**case.path_parameters, "id": conversation_id}
        if case.method == "GET":
            # A valid wait would hold the request for that long.
            case.query = {name: value for name, value in (case.query or {}).items() if name != "wait"}
        answer = case.call(
            base_url=url, session=http, timeout=120, headers={"Authorization": f"Bearer {token}"}
        )
        seen.add(answer.status_code)
        assert answer.status_code < 500

    send()
