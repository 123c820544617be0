"""The parts of a Telegram update that are read, and the message that they make."""

from collections.abc import Callable
from functools import partial

from pydantic import BaseModel, ConfigDict, Field

from conversations.channels.inbox import Attachment, Incoming

# A customer sent these on purpose, so each is owed a reply. Any other field is Telegram's own news.
UNREADABLE = (
    *("voice", "audio", "video", "video_note", "animation", "live_photo", "story", "paid_media"),
    *("location", "venue", "poll", "dice", "game", "checklist", "rich_message"),
)
# Telegram also reports an edit when a field that is not read here changes, even on an old message.
EDIT_SECONDS = 2 * 86400


class User(BaseModel):
    id: int
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    username: str = ""
    language_code: str = ""

    @property
    def name(self) -> str:
        parts = (self.first_name, self.last_name, self.username and f"@{self.username}")
        return " ".join(filter(None, parts))


class Chat(BaseModel):
    id: int
    type: str = "private"


class File(BaseModel):
    file_id: str = ""
    file_name: str = ""
    mime_type: str = ""
    emoji: str = ""


class Contact(BaseModel):
    phone_number: str = Field(max_length=25)
    user_id: int | None = None


class TelegramMessage(BaseModel):
    model_config = ConfigDict(extra="allow")

    message_id: int
    date: int = 0
    edit_date: int = 0
    chat: Chat
    sender: User | None = Field(None, alias="from")
    text: str = ""
    caption: str = ""
    # The same picture in several sizes, the largest last.
    photo: list[File] = []
    document: File | None = None
    sticker: File | None = None
    contact: Contact | None = None

    @property
    def words(self) -> str:
        return self.text or self.caption

    @property
    def asks_for_greeting(self) -> bool:
        """A link to the bot may add one word to /start. Other words after a command may tell of danger."""
        first, *rest = self.text.split() or [""]
        command = first.partition("@")[0]
        return (command == "/start" and len(rest) <= 1) or (command == "/help" and not rest)


class Tap(BaseModel):
    id: str
    sender: User = Field(alias="from")
    data: str = ""


class Update(BaseModel):
    message: TelegramMessage | None = None
    edited_message: TelegramMessage | None = None
    callback_query: Tap | None = None


def as_incoming(message: TelegramMessage, read_file: Callable[[str], bytes]) -> Incoming | None:
    """None if no reply is due. An edit that changes the words counts as a new message."""
    sender, contact = message.sender or User(id=message.chat.id), message.contact
    attachments = [] if message.edit_date else _attachments(message, read_file)
    is_stale_edit = message.edit_date and (contact or message.edit_date - message.date > EDIT_SECONDS)
    if sender.is_bot or is_stale_edit or not (message.words or attachments or contact):
        return None
    text, phone, answer = message.words, "", "greeting" if message.asks_for_greeting else ""
    if contact and contact.user_id == sender.id:
        text = phone = f"+{contact.phone_number.lstrip('+')}"
    elif contact:
        attachments, answer = [Attachment("contact")], "phone_not_own"
    return Incoming(
        id=f"{message.chat.id}:{message.message_id}:{message.words}",
        thread_key=str(message.chat.id),
        sender=str(sender.id),
        sender_name=sender.name,
        text=text,
        attachments=attachments,
        language=sender.language_code,
        phone=phone,
        answer=answer,
    )


def _attachments(message: TelegramMessage, read_file: Callable[[str], bytes]) -> list[Attachment]:
    if kind := next((kind for kind in UNREADABLE if kind in (message.model_extra or {})), ""):
        return [Attachment(kind)]
    if message.photo:
        return [Attachment("photo", partial(read_file, message.photo[-1].file_id))]
    if document := message.document:
        read = partial(read_file, document.file_id) if document.mime_type.startswith("image/") else None
        return [Attachment(document.file_name or "document", read)]
    return [Attachment(f"sticker {message.sticker.emoji}".strip())] if message.sticker else []
