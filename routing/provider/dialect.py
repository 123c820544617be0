"""Servers that call themselves OpenAI-compatible differ. A dialect is what one of them turned out to take."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import BaseModel

from routing.provider.failures import Failure
from routing.provider.replies import Reply
from routing.provider.structured import strict_schema
from routing.provider.usage import Purpose

Messages = Sequence[Mapping[str, str]]

# A reasoning model's thoughts count against the limit on its answer.
THINKING_TOKENS = 2000
# What to ask for when a reasoning effort is rejected. Empty is to name none.
_NEXT_EFFORT = {"none": "minimal", "minimal": "low", "low": ""}
# Some servers read these as the end of the customer's turn, even inside the text.
_TURN_MARKS = re.compile(r"<(?=[|｜]|/?s>|(?:start|end)_of_turn>)|\[(?=/?(?:INST|SYSTEM_PROMPT)\])")
_ABOUT_FORMAT = re.compile(r"response_format|json|schema|grammar|structured")


@dataclass(frozen=True)
class Question:
    purpose: Purpose
    model: str
    messages: Messages
    max_tokens: int
    form: type[BaseModel] | None = None


@dataclass(frozen=True)
class Dialect:
    json_mode: Literal["json_schema", "json_object", ""] = "json_schema"
    needs_schema_in_prompt: bool = False
    limit_name: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    takes_temperature: bool = True
    reasons: bool = False
    # None until the model shows that it may reason.
    effort: str | None = None
    # It has filled in a form, so a rejection that names no cause is about the message.
    is_proven: bool = False

    def body(self, question: Question) -> dict[str, Any]:
        messages = [
            {"role": message["role"], "content": _TURN_MARKS.sub(r"\g<0> ", message["content"])}
            for message in question.messages
        ]
        body: dict[str, Any] = {"model": question.model, "messages": messages}
        body[self.limit_name] = question.max_tokens + (THINKING_TOKENS if self.reasons else 0)
        if self.takes_temperature:
            # Drafts are pooled, so the Voice should not write the same one every time.
            body["temperature"] = 0.8 if question.purpose == "voice" else 0
        if self.effort:
            body["reasoning_effort"] = self.effort
        if question.form:
            schema = strict_schema(question.form)
            if self.json_mode == "json_schema":
                named = {"name": question.purpose, "strict": True, "schema": schema}
                body["response_format"] = {"type": "json_schema", "json_schema": named}
            elif self.json_mode:
                body["response_format"] = {"type": "json_object"}
            if self.needs_schema_in_prompt:
                compact = json.dumps(schema, separators=(",", ":"))
                messages[0]["content"] += f"\nAnswer with one json object of this schema: {compact}"
        return body

    def adapted(self, question: Question, reply: Reply) -> "Dialect":
        """What to try after this reply: the same dialect if it points to no other."""
        if reply.has_reasoned and not self.reasons:
            return replace(self._without_reasoning(), reasons=True)
        if not reply.failure:
            return replace(self, is_proven=True) if question.form else self
        if reply.failure is Failure.MALFORMED:
            # Some servers accept a schema and then ignore it.
            return replace(self, needs_schema_in_prompt=True)
        if reply.failure not in (Failure.REJECTED, Failure.SERVER_ERROR):
            return self
        complaint = reply.complaint.lower()
        if "max_tokens" in complaint and self.limit_name == "max_tokens":
            # Only reasoning models insist on the newer name.
            return replace(self._without_reasoning(), limit_name="max_completion_tokens")
        if "temperature" in complaint and self.takes_temperature:
            return replace(self, takes_temperature=False)
        if self.effort and ("reasoning" in complaint or "thinking" in complaint):
            return self._with_next_effort()
        if reply.failure is Failure.SERVER_ERROR:
            return self
        if question.form and _ABOUT_FORMAT.search(complaint):
            return self._with_looser_format()
        # Gemini may say no more than "invalid argument".
        if self.effort and not self.is_proven:
            return self._with_next_effort()
        return self._with_looser_format() if question.form and not self.is_proven else self

    def _without_reasoning(self) -> "Dialect":
        return replace(self, effort="none", is_proven=False) if self.effort is None else self

    def _with_next_effort(self) -> "Dialect":
        return replace(self, effort=_NEXT_EFFORT[self.effort or "low"], reasons=True)

    def _with_looser_format(self) -> "Dialect":
        is_strict = self.json_mode == "json_schema"
        return replace(self, json_mode="json_object" if is_strict else "", needs_schema_in_prompt=True)
