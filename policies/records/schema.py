"""A kind of record, as the rulebook holds it."""

from enum import StrEnum

from policies.schema import Frozen, Texts

# The kind whose table has the columns of shops' exports.
ORDER = "order"


class Proof(StrEnum):
    """What a guest may give, beside the number, to show that a record is theirs."""

    EMAIL = "email"
    PHONE = "phone"


class Phase(StrEnum):
    """What a stage means to the bot, whatever the business calls it."""

    UNDER_WAY = "under_way"
    READY = "ready"
    DONE = "done"
    VOID = "void"


class FieldType(StrEnum):
    TEXT = "text"
    DATE = "date"
    LIST = "list"


class RecordField(Frozen):
    key: str
    title: Texts
    type: FieldType = FieldType.TEXT
    is_said: bool = False


class RecordStage(Frozen):
    key: str
    title: Texts
    phase: Phase = Phase.UNDER_WAY
    # What files and the business's API call it, parted by commas.
    spellings: str = ""


class RecordKind(Frozen):
    title: str
    # What customers call one, such as "invoice". One to a line.
    phrases: str = ""
    proofs: tuple[Proof, ...] = tuple(Proof)
    # Numbers like the real ones, parted by commas. Needed where no records are stored.
    sample_numbers: str = ""
    fields: tuple[RecordField, ...] = ()
    stages: tuple[RecordStage, ...] = ()

    def stage(self, key: str) -> RecordStage:
        """One that staff have not described is only named: it is never overdue."""
        known = (stage for stage in self.stages if stage.key == key)
        return next(known, None) or RecordStage(key=key, title={}, phase=Phase.DONE)
