import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import conversations.desk.models
import policies.models.base

SEARCH_TABLE = {
    "sqlite": [
        "CREATE VIRTUAL TABLE desk_searchentry USING fts5(stems, tokenize=ascii, detail=column, columnsize=0)"
    ],
    "postgresql": [
        "CREATE TABLE desk_searchentry (rowid bigint PRIMARY KEY, stems tsvector NOT NULL)",
        "CREATE INDEX desk_searchentry_stems ON desk_searchentry USING gin (stems)",
    ],
}
FIRST_REPLIES = {
    "Hello · Приветствие": {
        "en": "Hello, this is {{OPERATOR_NAME}} from {{BUSINESS_NAME}}. I have read your messages and am looking into it now.",
        "ru": "Здравствуйте! На связи {{OPERATOR_NAME}}, {{BUSINESS_NAME}}. Вижу вашу переписку и уже разбираюсь.",
    },
    "One moment · Минуту": {
        "en": "I need a few minutes to check this. I will write to you here.",
        "ru": "Мне нужно несколько минут, чтобы всё проверить. Отвечу вам здесь.",
    },
    "Anything else · Что-то ещё": {
        "en": "Is there anything else I can help you with?",
        "ru": "Могу ли я помочь чем-то ещё?",
    },
}


def create_search_table(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for statement in SEARCH_TABLE[schema_editor.connection.vendor]:
        schema_editor.execute(statement)


def drop_search_table(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    schema_editor.execute("DROP TABLE desk_searchentry")


def add_first_replies(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for title, wording in FIRST_REPLIES.items():
        apps.get_model("desk", "SavedReply").objects.create(title=title, wording=wording)


class Migration(migrations.Migration):
    initial = True

    dependencies = [("conversations", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="SavedReply",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "title",
                    models.CharField(
                        help_text="Operators find the reply by it.", max_length=200, verbose_name="name"
                    ),
                ),
                (
                    "wording",
                    policies.models.base.WordingField(
                        default=dict,
                        help_text="Name a published fact, such as {{RETURN_POLICY}}, and today's text of it is filled in. {{OPERATOR_NAME}} is the operator's first name.",
                        verbose_name="text",
                    ),
                ),
            ],
            options={
                "ordering": ["title"],
                "verbose_name": "saved reply",
                "verbose_name_plural": "saved replies",
            },
        ),
        migrations.SeparateDatabaseAndState(
            database_operations=[migrations.RunPython(create_search_table, drop_search_table)],
            state_operations=[
                migrations.CreateModel(
                    name="SearchEntry",
                    fields=[
                        (
                            "message",
                            models.OneToOneField(
                                db_column="rowid",
                                on_delete=django.db.models.deletion.CASCADE,
                                primary_key=True,
                                related_name="+",
                                serialize=False,
                                to="conversations.message",
                            ),
                        ),
                        ("stems", conversations.desk.models.StemsField()),
                    ],
                    options={
                        "default_permissions": (),
                        "permissions": [("export_journals", "Can export the journals")],
                    },
                )
            ],
        ),
        migrations.RunPython(add_first_replies, migrations.RunPython.noop),
    ]
