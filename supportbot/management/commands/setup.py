import secrets
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from filelock import FileLock

from language.embeddings_download import ensure_model
from policies.audit import COMMAND_LINE, command_line_user
from policies.secrets.stored import encrypt_anew, rows_with_unreadable_secrets
from routing.install import install_pack
from routing.models import Revision
from routing.packs import pack_names
from routing.store import current

FIRST_PACK = "shop"
ADMIN = "admin"


class Command(BaseCommand):
    help = "Migrate, and on first start publish a starter pack and make an administrator. Safe to repeat."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--pack", choices=pack_names(), help="Replace the rules with this pack, and publish it."
        )

    def handle(self, *args: Any, pack: str | None, **options: Any) -> None:
        require_database()
        # Processes that start together take turns.
        with FileLock(settings.DATA_DIR / "setup.lock"):
            call_command("migrate", verbosity=0, interactive=False)
            self._renew_secrets()
            ensure_model()
            if pack or not Revision.objects.exists():
                self.stdout.write(f"Publishing the “{pack or FIRST_PACK}” pack...")
                install_pack(command_line_user() if pack else None, pack or FIRST_PACK)
            # After an upgrade this trains the engine, which would otherwise keep the first customer waiting.
            current()
            # Last, so that no failure can come between making the password and showing it.
            if not User.objects.exclude(username=COMMAND_LINE).exists():
                self._make_admin()

    def _renew_secrets(self) -> None:
        if settings.OLD_SECRET_KEY:
            encrypt_anew()
        for row in rows_with_unreadable_secrets():
            self.stderr.write(
                f"The {row._meta.verbose_name} “{row}” was saved under another secret key, and cannot work. "
                "Give that key as SUPPORTBOT_OLD_SECRET_KEY, or type its secrets again in the admin."
            )

    def _make_admin(self) -> None:
        password = secrets.token_urlsafe(15)
        User.objects.create_superuser(ADMIN, password=password)
        self.stdout.write("Sign in to the admin with these. They are shown only once.")
        self.stdout.write(f"  Username: {ADMIN}\n  Password: {password}")
        self.stdout.flush()


def require_database() -> None:
    """Connects without the pool, which would hide the server's reason behind a timeout."""
    try:
        connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
    except connection.Database.OperationalError as error:  # type: ignore[attr-defined]
        raise CommandError(f"Cannot open the database. Check DATABASE_URL.\n{error}") from error
