"""Every setting comes from the environment or `.env`. docs/settings.md lists them."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import environ

from supportbot import environment
from supportbot.secret import stored_secret_key
from supportbot.theme import THEME

# Lets admin and form classes carry type parameters at run time.
django_stubs_ext.monkeypatch()

env = environ.Env()
if Path(".env").is_file():
    env.read_env(".env")
# NumPy's products here are small, and its helper threads would spin on the cores that replies need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = Path(env.str("SUPPORTBOT_DATA_DIR", "") or "data").expanduser().resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY = env.str("SUPPORTBOT_SECRET_KEY", "") or stored_secret_key(DATA_DIR)
# Not among Django's fallbacks: a key that has leaked must sign nobody in.
OLD_SECRET_KEY = env.str("SUPPORTBOT_OLD_SECRET_KEY", "")
IDENTITY_SECRET = env.str("SUPPORTBOT_IDENTITY_SECRET", "")
METRICS_TOKEN = env.str("SUPPORTBOT_METRICS_TOKEN", "")
THROTTLE = environment.switch("SUPPORTBOT_THROTTLE", default=True)
ALLOW_PRIVATE_ADDRESSES = environment.switch("SUPPORTBOT_ALLOW_PRIVATE_ADDRESSES", default=False)

PUBLIC_URL = env.str("SUPPORTBOT_PUBLIC_URL", "").rstrip("/") or "http://127.0.0.1:8000"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", urlsplit(PUBLIC_URL).hostname or ""]
ALLOWED_HOSTS += env.list("SUPPORTBOT_ALLOWED_HOSTS", default=[])
# An https address means that a proxy in front ends TLS.
BEHIND_TLS = PUBLIC_URL.startswith("https://")
PROXY_COUNT = environment.number("SUPPORTBOT_PROXY_COUNT", 1 if BEHIND_TLS else 0, least=0)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = BEHIND_TLS
if BEHIND_TLS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

CORS_ALLOWED_ORIGINS = [url.strip(" /") for url in env.list("SUPPORTBOT_ALLOWED_ORIGINS", default=[])]
CORS_URLS_REGEX = r"^/api/v1/(config|conversations)/"
CORS_EXPOSE_HEADERS = ["Retry-After"]
MAX_UPLOAD_BYTES = 64 * 2**20

OPENAI_API_KEY = env.str("OPENAI_API_KEY", "")
OPENAI_BASE_URL = env.str("OPENAI_BASE_URL", "")
# The default prices on the Language model page are this one's.
DEFAULT_MODEL = "gpt-6-luna"
TRIAGE_MODEL = env.str("SUPPORTBOT_MODEL", "") or DEFAULT_MODEL
VOICE_MODEL = env.str("SUPPORTBOT_VOICE_MODEL", "") or TRIAGE_MODEL
EMBEDDING_MODEL_DIR = env.str("SUPPORTBOT_EMBEDDING_MODEL_DIR", "")

INSTALLED_APPS = [
    "supportbot",
    "supportbot.onboarding",
    "supportbot.operations",
    "supportbot.second_factor",
    "unfold",
    "unfold.contrib.filters",
    "unfold.contrib.forms",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "infra",
    "policies",
    "policies.tables",
    "policies.records",
    "policies.catalogue",
    "policies.knowledge",
    "policies.help_sites",
    "routing",
    "routing.provider",
    "routing.voice",
    "routing.teaching",
    "conversations",
    "conversations.channels",
    "conversations.channels.web.widget",
    "conversations.channels.telegram",
    "conversations.channels.email",
    "conversations.channels.chatwoot",
    "conversations.assignment",
    "conversations.operations",
    "conversations.alerts",
    "conversations.desk",
    "conversations.review",
    "conversations.insights",
    "conversations.privacy",
    "releases",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "conversations.channels.web.widget.cors.WebsiteCors",
    "supportbot.middleware.content_security",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "supportbot.second_factor.middleware.second_factor",
    "supportbot.middleware.business_time",
    "axes.middleware.AxesMiddleware",
]

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
# By name and address together, so that neither a stranger nor a colleague can lock someone else out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_CLIENT_IP_CALLABLE = "conversations.channels.web.api.address.client_address"
AXES_ENABLE_ADMIN = False

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAdminUser"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Supportbot API",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

ROOT_URLCONF = "supportbot.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # The wheel carries this folder as supportbot/templates, which APP_DIRS finds first.
        "DIRS": [] if (PACKAGE_DIR / "templates").is_dir() else [PACKAGE_DIR.parent / "templates"],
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

DATABASES = {
    "default": environment.database(
        environment.address("DATABASE_URL"),
        DATA_DIR,
        pool_size=environment.number("SUPPORTBOT_DATABASE_CONNECTIONS", 15),
    )
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CELERY_BROKER_URL = environment.address("CELERY_BROKER_URL") or "memory://"
if "CELERY_BROKER_URL" in os.environ:
    # Celery reads the environment before its settings.
    os.environ["CELERY_BROKER_URL"] = CELERY_BROKER_URL
HAS_BROKER = not CELERY_BROKER_URL.startswith("memory:")
# Each queue's pool in `serve`. A reply's thread mostly waits for the model, so there are many.
WORKER_THREADS = {
    "replies": environment.number("SUPPORTBOT_REPLY_THREADS", 320),
    "alerts": 8,
    "slow": 2,
    "periodic": 2,
}
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {queue: {"routing_key": queue} for queue in WORKER_THREADS}
CELERY_TASK_DEFAULT_QUEUE = "replies"
CELERY_TASK_IGNORE_RESULT = True
# Or Celery schedules a clean-up of results, on another clock than our tasks'.
CELERY_RESULT_EXPIRES = None
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = WORKER_THREADS["replies"]
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_TIMER_PRECISION = 0.1
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
if HAS_BROKER:
    CELERY_WORKER_PREFETCH_MULTIPLIER = 1
    CELERY_BROKER_CONNECTION_MAX_RETRIES = None
    # A post must not hang on a broker that is down: the sweeper queues its message later.
    CELERY_TASK_PUBLISH_RETRY = False
    CELERY_BROKER_TRANSPORT_OPTIONS = {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 5}
else:
    # Kombu warns at every connection that names no host.
    CELERY_BROKER_READ_URL = CELERY_BROKER_WRITE_URL = "memory://localhost"
    CELERY_WORKER_PREFETCH_MULTIPLIER = 0
    CELERY_BROKER_TRANSPORT = "infra.transport:Transport"
# How often long polls look for other processes' changes. With no broker only a command makes any.
POLL_SECONDS = 0.05 if HAS_BROKER else 0.5

CAN_SEND_MAIL = bool(env.str("EMAIL_URL", ""))
vars().update(environment.mail(environment.address("EMAIL_URL")))
DEFAULT_FROM_EMAIL = env.str("SUPPORTBOT_FROM_EMAIL", "")
EMAIL_TIMEOUT = 15

LOG_LEVEL = environment.choice("SUPPORTBOT_LOG_LEVEL", "WARNING", "INFO", "ERROR")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "supportbot.logs.JsonFormatter"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "json"},
        "nowhere": {"class": "logging.NullHandler"},
    },
    # Libraries stay at WARNING whatever the level: below it they log addresses that hold secrets.
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # These name a chat's or webhook's secret address even in their warnings.
        **{
            name: {"handlers": ["nowhere"], "level": "WARNING", "propagate": False}
            for name in ("apprise", "urllib3")
        },
        **{
            name: {"level": LOG_LEVEL}
            for name in ("conversations", "infra", "policies", "releases", "routing")
        },
    },
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
MEDIA_ROOT = DATA_DIR / "media"
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"

UNFOLD = THEME
