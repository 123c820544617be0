import pytest

from benchmarks.provider import Fault
from tests.provider.helpers import BLUE, fill_in, within


def next_request(provider):
    """Of a later call, which must need no more than one."""
    provider.requests.clear()
    assert fill_in() == BLUE
    [request] = provider.requests
    return request


@pytest.mark.parametrize("style", ["openai", "gemini", "openrouter"])
@pytest.mark.parametrize(
    ("rejects", "thinking_tokens"),
    [
        ({"json_schema"}, 0),
        ({"json_schema", "json_object"}, 0),
        ({"max_tokens", "temperature"}, 500),
        ({"reasoning_effort"}, 500),
    ],
)
def test_a_servers_dialect_is_learnt_once(provider, style, rejects, thinking_tokens):
    provider.style = style
    provider.rejects, provider.thinking_tokens, provider.default = rejects, thinking_tokens, BLUE
    assert fill_in() == BLUE
    assert provider.rejects.isdisjoint(next_request(provider))


def test_a_server_that_ignores_the_schema_is_shown_it_in_the_prompt(provider):
    provider.default = lambda request: BLUE if '"colour"' in request["messages"][0]["content"] else "Blue."
    assert fill_in() == BLUE


@pytest.mark.parametrize(
    ("efforts", "least"),
    [({"none", "low"}, "none"), ({"minimal", "low"}, "minimal"), ({"low", "high"}, "low")],
)
def test_a_reasoning_model_is_asked_for_the_least_effort_that_it_takes(provider, efforts, least):
    provider.rejects, provider.efforts, provider.thinking_tokens = {"max_tokens"}, efforts, 500
    provider.default, allowance = BLUE, within(60)
    assert fill_in(allowance) == BLUE
    assert "cut_off" not in [call.error for call in allowance.calls]
    assert next_request(provider)["reasoning_effort"] == least


@pytest.mark.parametrize("style", ["openai", "gemini"])
@pytest.mark.parametrize("thinking_tokens", [20, 148])
def test_thoughts_are_noticed_and_paid_for_though_some_of_the_answer_came(provider, style, thinking_tokens):
    provider.style, provider.efforts, provider.thinking_tokens = style, {"none"}, thinking_tokens
    provider.default, allowance = BLUE, within(60)
    assert fill_in(allowance) == BLUE
    assert sum(call.input_tokens + call.output_tokens for call in allowance.calls) == provider.tokens
    assert next_request(provider)["reasoning_effort"] == "none"


def test_a_dialect_is_kept_though_the_answer_came_too_late(provider):
    provider.default = BLUE
    fill_in()
    provider.rejects = {"max_tokens", "json_schema"}
    provider.script(Fault.HANG)
    assert fill_in(within(1.5)) is None
    assert "max_completion_tokens" in next_request(provider)


def test_a_schema_that_is_rejected_with_no_reason_is_loosened(provider):
    provider.style, provider.default = "gemini", BLUE
    provider.script(Fault.INVALID_ARGUMENT)
    assert fill_in() == BLUE
    assert next_request(provider)["response_format"] == {"type": "json_object"}


def test_a_rejected_message_does_not_loosen_a_schema_that_has_worked(provider):
    provider.default = BLUE
    provider.script(BLUE, Fault.INVALID_ARGUMENT)
    assert [fill_in(), fill_in()] == [BLUE, None]
    assert next_request(provider)["response_format"]["type"] == "json_schema"
