from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from conversations.desk.phones import phone_terms

ADD_TERMS = {
    "sqlite": "UPDATE desk_searchentry SET stems = stems || ' ' || %s WHERE rowid = %s",
    "postgresql": "UPDATE desk_searchentry SET stems = stems || %s::tsvector WHERE rowid = %s",
}


def index_phones(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    texts = apps.get_model("conversations", "Message").objects.values_list("pk", "text")
    additions = [(" ".join(terms), pk) for pk, text in texts.iterator() if (terms := phone_terms(text))]
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany(ADD_TERMS[schema_editor.connection.vendor], additions)


class Migration(migrations.Migration):
    dependencies = [("desk", "0001_initial"), ("conversations", "0001_initial")]

    operations = [migrations.RunPython(index_phones, migrations.RunPython.noop)]
