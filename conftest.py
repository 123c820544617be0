import gc
from pathlib import Path

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Hypothesis also draws on the literals of every module imported so far, so examples would vary with the order
# of tests. It has no setting for that.
providers.is_local_module_file = lambda path: False

pytest_plugins = [
    f"tests.fixtures.{path.stem}" for path in sorted(Path(__file__).parent.glob("tests/fixtures/[a-z]*.py"))
]


def pytest_collection_finish():
    """The collector would otherwise walk every imported module again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def no_language_left_active():
    """A request in Russian through the test client leaves its language on in this thread."""
    yield
    translation.deactivate()
