from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from policies.audit import command_line_user
from policies.commands import InstalledCommand
from supportbot.second_factor.actions import remove_authenticator
from supportbot.second_factor.models import Authenticator


class Command(InstalledCommand):
    help = "Remove an account's authenticator app, when its phone is lost."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        if not (app := Authenticator.objects.filter(user__username=username).first()):
            raise CommandError(f"No account named “{username}” has an authenticator app.")
        remove_authenticator(command_line_user(), app)
        self.stdout.write(f"“{username}” can sign in with the password, and add an app again.")
