import secrets
from pathlib import Path

from filelock import FileLock


def stored_secret_key(data_dir: Path) -> str:
    """Make the key on first start; the lock keeps processes that start together on one key."""
    path = data_dir / "secret_key"
    with FileLock(data_dir / "secret_key.lock"):
        if not path.exists() or not path.read_text():
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text()
