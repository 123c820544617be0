"""The base of the commands that turn each JSON line of standard input into one of standard output."""

import json
import logging
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from django.core.management.base import BaseCommand, CommandError
from pydantic import BaseModel, Field, ValidationError
from tqdm import tqdm

from routing.triage.result import MAX_TEXT_LENGTH

logger = logging.getLogger(__name__)

Line = TypeVar("Line", bound=BaseModel)
Result = dict[str, Any]


class MessageLine(BaseModel):
    text: str = Field(max_length=MAX_TEXT_LENGTH)


class JsonLinesCommand(BaseCommand):
    def answer_lines(self, shape: type[Line], answer: Callable[[Line], Result]) -> None:
        """A bad or blank line gets an `error` line, so that the output stays aligned with the input."""
        bad_lines = 0
        for number, raw in enumerate(tqdm(sys.stdin.buffer, unit=" lines", disable=None), start=1):
            result = _answer_line(raw, shape, answer)
            if "error" in result:
                result["error"] = f"line {number}: {result['error']}"
                bad_lines += bool(raw.strip())
            self.stdout.write(json.dumps(result, ensure_ascii=False))
            self.stdout.flush()
        if bad_lines:
            raise CommandError(f"{bad_lines} line(s) could not be answered: see `error` in the output.")


def _answer_line(raw: bytes, shape: type[Line], answer: Callable[[Line], Result]) -> Result:
    if not raw.strip():
        return {"error": "blank"}
    try:
        line = shape.model_validate_json(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        return {"error": "not UTF-8 text"}
    except ValidationError as error:
        return {"error": "; ".join(" ".join([*map(str, at["loc"]), at["msg"]]) for at in error.errors())}
    try:
        return answer(line)
    except CommandError:
        raise
    except Exception as error:
        logger.exception("Could not answer a line")
        return {"error": f"failed with {type(error).__name__}"}
