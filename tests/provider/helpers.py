import time

from pydantic import BaseModel

from routing.provider.client import complete, parse
from routing.provider.usage import Allowance

MESSAGES = [{"role": "system", "content": "Name the colour."}, {"role": "user", "content": "the sky"}]
BLUE = {"colour": "blue"}


class Colour(BaseModel):
    colour: str


def within(seconds):
    return Allowance(deadline=time.monotonic() + seconds)


def say(allowance=None):
    return complete(MESSAGES, allowance or within(60), "voice", 50)


def fill_in(allowance=None):
    form = parse(MESSAGES, Colour, allowance or within(60))
    return form and form.model_dump()
