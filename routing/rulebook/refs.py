"""How one rule is referred to."""

from policies.schema import Frozen


class RuleRef(Frozen):
    """A rule that shaped the reply: a section of the rulebook and a key in it."""

    section: str
    key: str
