"""The connection test: a real call to each model, explained."""

from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _

from routing.provider.client import FORM_TOKENS, call
from routing.provider.dialect import Question
from routing.provider.failures import Failure
from routing.provider.models import Provider
from routing.provider.usage import Allowance
from routing.store import published_book
from routing.triage.model_form import labels_for
from routing.triage.model_prompt import instructions

# Quoted where our own explanation is only a guess.
_UNEXPLAINED = (Failure.REJECTED, Failure.FORBIDDEN, Failure.SERVER_ERROR)


class Finding(NamedTuple):
    works: bool
    text: str


def check_connection() -> list[Finding]:
    """Goes past a rest and the cap. A good answer ends the rest."""
    questions = [_triage_question()]
    if settings.VOICE_MODEL != settings.TRIAGE_MODEL:
        hello = [{"role": "user", "content": "Say hello."}]
        questions.append(Question("voice", settings.VOICE_MODEL, hello, FORM_TOKENS))
    return [_try(question) for question in questions]


def _triage_question() -> Question:
    """Triage's own prompt and schema, since a server that takes a simple schema may reject this one."""
    book = published_book()
    messages = [{"role": "system", "content": instructions(book)}, {"role": "user", "content": "Hello!"}]
    form = labels_for(tuple(book.topics), with_values=True)
    return Question("triage", settings.TRIAGE_MODEL, messages, FORM_TOKENS, form)


def _try(question: Question) -> Finding:
    allowance = Allowance()
    reply = call(question, allowance, Provider.load())
    if not reply.failure:
        said = _("The connection works: %(model)s answered in %(milliseconds)d ms.")
        return Finding(
            True, said % {"model": question.model, "milliseconds": allowance.calls[-1].milliseconds}
        )
    text = f"{question.model}: {reply.failure.explanation}"
    if reply.complaint and reply.failure in _UNEXPLAINED:
        key = settings.OPENAI_API_KEY
        complaint = reply.complaint.replace(key, "…") if key else reply.complaint
        text += " " + _("The provider said: %(complaint)s") % {"complaint": complaint[:300]}
    return Finding(False, text)
