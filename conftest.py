from pathlib import Path

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

pytest_plugins = [
    f"tests.fixtures.{path.stem}" for path in sorted(Path(__file__).parent.glob("tests/fixtures/[a-z]*.py"))
]


@pytest.fixture(autouse=True)
def no_language_left_active():
    """A request in Russian through the test client leaves its language on in this thread."""
    yield
    translation.deactivate()
