import atexit
import os
import shutil
import tempfile

# Tests never touch a real install's data or provider, whatever `.env` says.
data_dir = tempfile.mkdtemp(prefix="supportbot-tests-")
atexit.register(shutil.rmtree, data_dir, ignore_errors=True)
os.environ.update(
    SUPPORTBOT_DATA_DIR=data_dir,
    DATABASE_URL=os.environ.get("TEST_DATABASE_URL", f"sqlite:///{data_dir}/main.sqlite3"),
    CELERY_BROKER_URL="memory://",
    OPENAI_API_KEY="",
    OPENAI_BASE_URL="",
    EMAIL_URL="",
    SUPPORTBOT_PUBLIC_URL="",
    SUPPORTBOT_IDENTITY_SECRET="",
    SUPPORTBOT_THROTTLE="on",
    # Each worker of each test would run Django's system checks again.
    CELERY_SKIP_CHECKS="1",
)

from supportbot.settings import *  # noqa: E402, F403
from supportbot.settings import DATABASES, SECRET_KEY  # noqa: E402

# So that a process which a test starts can read the secrets that the test has stored.
os.environ["SUPPORTBOT_SECRET_KEY"] = SECRET_KEY

# On a slow machine, hundreds of threads queue for longer than a customer would be kept waiting.
DATABASE_PATIENCE_SECONDS = 120

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that worker threads and the live server see the same database.
    DATABASES["default"]["TEST"] = {"NAME": f"{data_dir}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["timeout"] = DATABASE_PATIENCE_SECONDS
    # What a test writes and rolls back, a trained engine among it, then never reaches the disk.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF; PRAGMA cache_size=-100000"
else:
    DATABASES["default"]["TEST"] = {"NAME": f"supportbot_test_{os.getpid()}"}
    DATABASES["default"]["OPTIONS"]["pool"]["timeout"] = DATABASE_PATIENCE_SECONDS
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
