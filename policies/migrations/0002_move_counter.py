from django.db import migrations


class Migration(migrations.Migration):
    """The model moves to `infra`. Its table and rows stay."""

    dependencies = [("policies", "0001_initial")]

    operations = [migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel("Counter")])]
