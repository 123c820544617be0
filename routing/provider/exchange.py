"""One question put to the model: retried, rephrased for the server's dialect, and recorded."""

import time
from dataclasses import replace

from routing.provider.dialect import Dialect, Question
from routing.provider.failures import Failure
from routing.provider.models import Provider
from routing.provider.replies import Reply
from routing.provider.structured import read_form
from routing.provider.transport import address, send
from routing.provider.usage import Allowance, ModelCall

RETRY_PAUSE = 0.2
# Past this, a customer is better served by the local engine at once.
LONGEST_PAUSE = 2.0

# By address and model. Learning one costs a process a few refused requests, so it is not stored.
_dialects: dict[tuple[str, str], Dialect] = {}


def exchange(question: Question, allowance: Allowance, prices: Provider) -> Reply:
    server = (address(), question.model)
    dialect = known = _dialects.get(server, Dialect())
    may_retry = True
    reply = Reply(failure=Failure.TIMEOUT)
    while allowance.seconds_left > 0:
        reply = _attempt(question, dialect, allowance, prices)
        tried, dialect = dialect, dialect.adapted(question, reply)
        if not reply.failure:
            break
        if dialect != tried:
            continue
        pause = max(reply.retry_after, RETRY_PAUSE)
        if not (may_retry and reply.failure.may_pass) or pause > min(
            LONGEST_PAUSE, allowance.seconds_left / 2
        ):
            break
        may_retry = False
        time.sleep(pause)
    # A server rejects at once, so a timeout means that it took the request. A slow one teaches no other way.
    if dialect != known and reply.failure in (None, Failure.TIMEOUT):
        _dialects[server] = dialect
    return reply


def _attempt(question: Question, dialect: Dialect, allowance: Allowance, prices: Provider) -> Reply:
    started = time.monotonic()
    reply = send(dialect.body(question), allowance.seconds_left)
    if question.form and not reply.failure and read_form(question.form, reply.text) is None:
        reply = replace(reply, failure=Failure.MALFORMED)
    allowance.calls.append(
        ModelCall(
            purpose=question.purpose,
            model=question.model,
            input_tokens=reply.input_tokens,
            output_tokens=reply.output_tokens,
            cost=prices.cost_of(reply.input_tokens, reply.output_tokens),
            milliseconds=round((time.monotonic() - started) * 1000),
            error=reply.failure or "",
        )
    )
    return reply
