"""Every setting comes from the environment or `.env`. docs/deploy.md lists them."""

from pathlib import Path

import django_stubs_ext
import environ

from supportbot.secret import stored_secret_key
from supportbot.theme import THEME

# Lets admin and form classes carry type parameters at run time.
django_stubs_ext.monkeypatch()

env = environ.Env()
if Path(".env").is_file():
    env.read_env(".env")

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = Path(env.str("SUPPORTBOT_DATA_DIR", "data")).resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY = env.str("SUPPORTBOT_SECRET_KEY", "") or stored_secret_key(DATA_DIR)
PUBLIC_URL = env.str("SUPPORTBOT_PUBLIC_URL", "http://127.0.0.1:8000").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
IDENTITY_SECRET = env.str("SUPPORTBOT_IDENTITY_SECRET", "")
THROTTLE = env.bool("SUPPORTBOT_THROTTLE", True)
ALLOW_PRIVATE_ADDRESSES = env.bool("SUPPORTBOT_ALLOW_PRIVATE_ADDRESSES", False)

OPENAI_API_KEY = env.str("OPENAI_API_KEY", "")
OPENAI_BASE_URL = env.str("OPENAI_BASE_URL", "")
TRIAGE_MODEL = env.str("SUPPORTBOT_MODEL", "gpt-4.1-mini")
VOICE_MODEL = env.str("SUPPORTBOT_VOICE_MODEL", TRIAGE_MODEL)
EMBEDDING_MODEL_DIR = env.str("SUPPORTBOT_EMBEDDING_MODEL_DIR", "")

INSTALLED_APPS = [
    "supportbot",
    "unfold",
    "unfold.contrib.filters",
    "unfold.contrib.forms",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "policies",
    "policies.catalogue",
    "policies.knowledge",
    "routing",
    "routing.provider",
    "routing.voice",
    "conversations",
    "conversations.alerts",
    "conversations.desk",
    "conversations.review",
    "conversations.insights",
    "conversations.privacy",
    "releases",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "supportbot.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

DATABASES = {"default": env.db_url("DATABASE_URL", f"sqlite:///{DATA_DIR / 'supportbot.sqlite3'}")}
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CELERY_BROKER_URL = env.str("CELERY_BROKER_URL", "memory://")

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
MEDIA_ROOT = DATA_DIR / "media"
LOGIN_URL = "admin:login"

UNFOLD = THEME
