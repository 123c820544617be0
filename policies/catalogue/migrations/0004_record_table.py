from django.db import migrations

# Nested, so that the orders' content type, permissions and audit rows pass to the proxy that keeps the name.
RENAME = [migrations.RenameModel("Order", "Record")]


class Migration(migrations.Migration):
    dependencies = [("catalogue", "0003_exports")]

    operations = [migrations.SeparateDatabaseAndState(database_operations=RENAME, state_operations=RENAME)]
