"""What a server's answer means, in each of the shapes that providers give it."""

import json
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from routing.provider.failures import Failure, failure_of_status

if TYPE_CHECKING:
    from openai.types import CompletionUsage
    from openai.types.chat import ChatCompletion

_THOUGHTS = re.compile(r"\A\s*<think>(.*?)(?:</think>|\Z)", re.DOTALL)


@dataclass(frozen=True)
class Reply:
    text: str = ""
    failure: Failure | None = None
    # The server's own words on a failure. They may quote the request, so they are never logged or stored.
    complaint: str = ""
    retry_after: float = 0
    has_reasoned: bool = False
    input_tokens: int = 0
    output_tokens: int = 0


def read_error(status: int, body: object, retry_after: str = "") -> Reply:
    """From the body: the client's own message leaves out the code, the metadata, and all of Gemini's list."""
    complaint = body if isinstance(body, str) else json.dumps(body or "", ensure_ascii=False)
    return Reply(
        failure=failure_of_status(status, complaint),
        complaint=complaint,
        retry_after=float(retry_after) if retry_after.isdecimal() else 0,
    )


def read_completion(completion: "ChatCompletion", request: dict[str, Any]) -> Reply:
    choice = completion.choices[0] if completion.choices else None
    # OpenRouter sends its 200 early, and a later error comes in the body with a status of its own.
    error = getattr(completion, "error", None) or getattr(choice, "error", None)
    if error or not choice:
        code = error.get("code") if isinstance(error, dict) else None
        return read_error(code if isinstance(code, int) else 500, error)

    # Gemini leaves the message out when its filter stops the answer, or when thoughts use up the limit.
    message = choice.message
    content = (message and message.content) or ""
    text = _THOUGHTS.sub("", content).strip()
    failure = None
    if choice.finish_reason == "length":
        failure = Failure.CUT_OFF
    elif not message or message.refusal or "content_filter" in (choice.finish_reason or ""):
        failure = Failure.REFUSED
    elif not text:
        failure = Failure.EMPTY

    usage, tagged = completion.usage, _THOUGHTS.match(content)
    details = usage and usage.completion_tokens_details
    signs_of_reasoning = (
        details and details.reasoning_tokens,
        _unlisted_tokens(usage),
        getattr(message, "reasoning_content", None) or getattr(message, "reasoning", None),
        tagged and tagged[1].strip(),
        failure is Failure.CUT_OFF and not text,
    )
    return Reply(
        text=text,
        failure=failure,
        has_reasoned=any(signs_of_reasoning),
        # A server that reports no usage must still run into the spending cap.
        input_tokens=int((usage and usage.prompt_tokens) or len(str(request["messages"])) // 4),
        output_tokens=int((usage and usage.completion_tokens) or len(content) // 4) + _unlisted_tokens(usage),
    )


def _unlisted_tokens(usage: "CompletionUsage | None") -> int:
    """Gemini bills thoughts, and shows them only in the total."""
    if not (usage and usage.total_tokens and usage.prompt_tokens):
        return 0
    return max(0, usage.total_tokens - usage.prompt_tokens - (usage.completion_tokens or 0))
