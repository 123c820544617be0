"""The base of the commands that turn each JSON line of standard input into one of standard output."""

import json
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from django.core.management.base import BaseCommand, CommandError
from pydantic import BaseModel, ValidationError
from tqdm import tqdm

Line = TypeVar("Line", bound=BaseModel)


class JsonLinesCommand(BaseCommand):
    def answer_lines(self, shape: type[Line], answer: Callable[[Line], dict[str, Any]]) -> None:
        """A bad line gets an `error` line, so that the output stays aligned with the input."""
        bad_lines = 0
        for number, raw in enumerate(tqdm(sys.stdin.buffer, unit=" lines", disable=None), start=1):
            if not raw.strip():
                continue
            try:
                line = shape.model_validate_json(raw.decode("utf-8-sig"))
            except (ValidationError, UnicodeDecodeError) as error:
                bad_lines += 1
                result = {"error": f"line {number}: {_explain(error)}"}
            else:
                result = answer(line)
            self.stdout.write(json.dumps(result, ensure_ascii=False))
            self.stdout.flush()
        if bad_lines:
            raise CommandError(f"{bad_lines} line(s) could not be read: see `error` in the output.")


def _explain(error: ValidationError | UnicodeDecodeError) -> str:
    if isinstance(error, UnicodeDecodeError):
        return "not UTF-8 text"
    return "; ".join(" ".join([*map(str, fault["loc"]), fault["msg"]]) for fault in error.errors())
