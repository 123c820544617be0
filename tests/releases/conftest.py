import pytest
from django.contrib.auth.models import Permission, User

from releases.models import Scenario


@pytest.fixture
def few_scenarios(shop):
    """Two of the pack's, which is enough to prove the machinery."""
    Scenario.objects.exclude(pack_key__in=["return_rules_en", "money_back_en"]).delete()


@pytest.fixture
def staff(client, db):
    """Signs the client in as someone with only these rights."""

    def sign_in(*codenames):
        user = User.objects.create(username=f"staff{User.objects.count()}", is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
        client.force_login(user)
        return client

    return sign_in
