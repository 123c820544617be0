from routing.effects import Worded
from routing.gate.brief import Brief
from routing.provider.usage import Allowance
from routing.rulebook.schema import Rulebook


def word(book: Rulebook, brief: Brief, customer_text: str, said: tuple[str, ...], allowance: Allowance) -> Worded:
    return Worded(text=brief.approved)
