import pytest

from routing import pipeline


@pytest.fixture
def meanwhile(monkeypatch):
    """Do something after the pipeline has made its next answer, and before that is committed."""
    respond, steps = pipeline.respond, []

    def respond_then_step(*args):
        effects = respond(*args)
        if steps:
            steps.pop(0)()
        return effects

    monkeypatch.setattr(pipeline, "respond", respond_then_step)
    return steps.append


@pytest.fixture
def anna(django_user_model):
    return django_user_model.objects.create(username="anna", is_staff=True)


@pytest.fixture
def boris(django_user_model):
    return django_user_model.objects.create(username="boris", is_staff=True)
