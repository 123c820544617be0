import json
import logging
from contextlib import suppress
from functools import cached_property, partial
from typing import Any
from uuid import UUID

from django.core.exceptions import BadRequest, PermissionDenied
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare, salted_hmac

from conversations.actions.customer import rate
from conversations.alerts.models import Delivery
from conversations.channels import inbox, limits
from conversations.channels.adapter import Adapter, webhook_url
from conversations.channels.intake import safety_contacts
from conversations.channels.models import Thread
from conversations.channels.outgoing import in_steps
from conversations.channels.telegram import keyboards
from conversations.channels.telegram.api import BotApi
from conversations.channels.telegram.models import TelegramBot
from conversations.channels.telegram.updates import Tap, TelegramMessage, Update, User, as_incoming
from conversations.channels.words import phrase, pieces, spoken_language
from infra.outbox import Failed
from routing.state import Status

logger = logging.getLogger(__name__)

POLL_SECONDS, BATCH = 25, 20
# Between empty polls, in case a proxy does not hold them open.
IDLE_SECONDS = 0.2
MAX_TEXT = 4096
UPDATES = list(Update.model_fields)


class Telegram(Adapter[TelegramBot]):
    model = TelegramBot

    def __init__(self, connection: TelegramBot) -> None:
        super().__init__(connection)
        self.api = BotApi(connection)
        # Telegram keeps an update until a poll asks for a later one, so this need not be stored.
        self._offset = 0
        self._is_working = False
        self._checked_until = 0

    @cached_property
    def username(self) -> str:
        return str(self.api.call("getMe").get("username", ""))

    def connect(self) -> None:
        if self.connection.uses_webhook:
            url = webhook_url(self.connection)
            self.api.call("setWebhook", url=url, secret_token=self._secret, allowed_updates=UPDATES)
        else:
            self.api.call("deleteWebhook")

    def poll(self) -> float:
        if self.connection.uses_webhook:
            return super().poll()
        was_working, self._is_working = self._is_working, False
        if not was_working:
            self.connect()
        # After a failure, one update and no wait: a batch may have been too large to fetch.
        size = {"limit": BATCH, "timeout": POLL_SECONDS} if was_working else {"limit": 1, "timeout": 0}
        updates = self.api.call("getUpdates", offset=self._offset, allowed_updates=UPDATES, **size)
        self._is_working = True
        try:
            for update in updates:
                self._take(update)
                self._offset = update["update_id"] + 1
        except (OperationalError, InterfaceError):
            for update in updates:
                self._answer_if_danger(update)
            raise
        return 0 if updates else IDLE_SECONDS

    def take_webhook(self, request: HttpRequest) -> None:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not (self.connection.token and constant_time_compare(given, self._secret)):
            raise PermissionDenied
        try:
            update = json.loads(request.body)
        except ValueError as error:
            raise BadRequest from error
        self._take(update)

    def send(self, thread: Thread, delivery: Delivery) -> bool:
        conversation = thread.conversation
        if reply := delivery.message:
            # Telegram counts an emoji as two characters.
            size = MAX_TEXT if max(reply.text, default="") <= "\uffff" else MAX_TEXT // 2
            *earlier, last = pieces(reply.text, size)
            buttons = keyboards.choices(reply, conversation.language)
            steps = [partial(self._say, thread.key, text) for text in earlier]
            in_steps(delivery, [*steps, partial(self._say, thread.key, last, reply_markup=buttons)])
            return True
        # Nobody is woken a day later because a chat with the bot has gone idle.
        if conversation.status != Status.CLOSED or not conversation.operator_id or conversation.is_rated:
            return False
        question = phrase("ask_rating", conversation.language)
        self._say(thread.key, question, reply_markup=keyboards.rating(conversation.pk))
        return True

    @property
    def _secret(self) -> str:
        return salted_hmac("telegram webhook", self.connection.token, algorithm="sha256").hexdigest()

    def _say(self, chat_id: str | int, text: str, **options: Any) -> None:
        """With no `parse_mode`, so that text stays text."""
        self.api.call("sendMessage", chat_id=int(chat_id), text=text, **options)

    def _take(self, raw: object) -> None:
        """Only a database that is down leaves an update for later. Any other fault would jam the rest."""
        try:
            update = Update.model_validate(raw)
            if update.callback_query:
                self._take_tap(update.callback_query)
            elif message := update.message or update.edited_message:
                self._take_message(message)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("Passed over an update", extra={"connection": self.connection.pk})

    def _answer_if_danger(self, raw: dict[str, Any]) -> None:
        """While the database is down. The update waits at Telegram, and is journaled later."""
        if raw["update_id"] < max(self._offset, self._checked_until):
            return
        self._checked_until = raw["update_id"] + 1
        with suppress(ValueError, Failed):
            message = Update.model_validate(raw).message
            if message and message.chat.type == "private":
                key = inbox.sender_key(self.connection, str(message.chat.id))
                if contacts := safety_contacts(message.words, key):
                    self._say(message.chat.id, contacts)

    def _take_message(self, message: TelegramMessage) -> None:
        if message.chat.type != "private":
            self._take_in_group(message)
        elif incoming := as_incoming(message, self.api.read_file):
            inbox.receive(self.connection, incoming)

    def _take_in_group(self, message: TelegramMessage) -> None:
        """Nothing is journaled or looked up there, since all would read the reply."""
        is_addressed = f"@{self.username.lower()}" in message.words.lower() or message.text == "/start"
        if not (is_addressed and inbox.is_new(self.connection, f"{message.chat.id}:{message.message_id}")):
            return
        key = inbox.sender_key(self.connection, str(message.chat.id))
        language = spoken_language((message.sender or User(id=0)).language_code)
        contacts = safety_contacts(message.words, key, language)
        if not limits.NOTICES.is_exceeded(f"{key}:{bool(contacts)}"):
            self._say(message.chat.id, contacts or phrase("write_privately", language))

    def _take_tap(self, tap: Tap) -> None:
        threads = Thread.objects.filter(connection=self.connection.pk, sender=str(tap.sender.id))
        thanks, rating = "", keyboards.RATING.fullmatch(tap.data)
        if rating and (thread := threads.filter(pk=UUID(rating[1])).first()):
            rate(thread.conversation, int(rating[2]))
            thanks = phrase("rating_saved", thread.conversation.language)
        # Telegram refuses a late answer, by when the button has stopped spinning anyway.
        with suppress(Failed):
            self.api.call("answerCallbackQuery", callback_query_id=tap.id, text=thanks[:200])
