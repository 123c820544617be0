from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.utils.translation import gettext as _

from conversations.alerts.labels import describe_problem
from conversations.channels.telegram.adapter import Telegram
from conversations.channels.telegram.models import TELEGRAM_API, TelegramBot, bot_with
from infra.outbox import Failed
from policies.audit import audit_command


class Command(BaseCommand):
    help = "Connect a Telegram bot by long polling, as the admin's form does. A running server picks it up."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("channel", choices=["telegram"])
        parser.add_argument("--token", required=True, help="From @BotFather.")
        parser.add_argument("--api-url", default=TELEGRAM_API, help="Your own Bot API server, or a proxy.")

    def handle(self, *args: Any, token: str, api_url: str, **options: Any) -> None:
        if TelegramBot._meta.db_table not in connection.introspection.table_names():
            call_command("setup", stdout=self.stdout)
        bot = bot_with(token.strip()) or TelegramBot()
        bot.token, bot.api_url, bot.trusted_url = token.strip(), api_url, api_url
        bot.uses_webhook, bot.is_active = False, True
        try:
            bot.full_clean(exclude=["name", "channel"])
            username = Telegram(bot).username
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        except Failed as failure:
            problem = describe_problem(failure.problem, failure.http_status)
            raise CommandError(f"Nothing was connected. {problem}.") from failure
        bot.name = bot.name or f"@{username}"
        bot.save()
        audit_command(_("Connected."), bot)
        self.stdout.write(f"Connected @{username}. It answers while `serve` is running.")
