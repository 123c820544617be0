import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "supportbot.settings"))
    except (ImproperlyConfigured, OSError) as error:
        # Django would hide it behind "Unknown command".
        sys.exit(f"Bad settings: {error}")
    execute_from_command_line(sys.argv)
