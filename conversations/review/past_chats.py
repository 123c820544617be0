"""Reading a file of past chats."""

from typing import IO

from django.utils.translation import gettext as _

from language.masking import mask_personal
from language.reading import read_mentions
from language.words import fold, words
from policies.tables.read import Column, TableError, read_table
from routing.packs.orders import record_names
from routing.rulebook.draft import draft_book
from routing.tools.run import known_details
from routing.tools.types import Customer
from routing.triage.result import MAX_TEXT_LENGTH

MOST_MESSAGES = 10_000
TEXT = Column("text", ("message", "question", "body", "текст", "сообщение", "вопрос", "текст сообщения"))
AUTHOR = Column("author", ("role", "sender", "from", "автор", "роль", "отправитель"))
STAFF = frozenset(
    {"operator", "agent", "bot", "assistant", "support", "staff", "manager", "system"}
    | {"оператор", "агент", "бот", "поддержка", "сотрудник", "менеджер", "система"}
)


def read_chats(file: IO[bytes]) -> list[str]:
    """The customers' messages, in order. Raises TableError."""
    rows = [row.values for row in read_table(file, [TEXT, AUTHOR]).rows]
    if "text" not in rows[0]:
        raise TableError(_("No column has the header %(names)s.") % {"names": "“text”"})
    texts = [row["text"] for row in rows if fold(row.get("author") or "") not in STAFF]
    # A line with no word in it, such as a rule or a Markdown fence, is nobody's question.
    texts = [text for text in texts if text and words(text)]
    if not texts:
        raise TableError(_("The file holds no customer's message."))
    if len(texts) > MOST_MESSAGES:
        raise TableError(_("The file has more than %(rows)d rows. Split it up.") % {"rows": MOST_MESSAGES})
    # The chat itself takes no more.
    return [text[:MAX_TEXT_LENGTH] for text in texts]


def masked(text: str) -> str:
    """With the name and address on the order that it names, if it names one."""
    number = read_mentions(text, record_names(draft_book())).order_number
    return mask_personal(text, known_details(Customer(), number))
