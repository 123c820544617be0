"""Django's Russian for these puts a model's name in the wrong case or gender, or is too long. Ours wins."""

from django.utils.translation import gettext_noop

gettext_noop("Add %(name)s")
gettext_noop("Add %s")
gettext_noop("Add another %(model)s")
gettext_noop("Add another %(verbose_name)s")
gettext_noop(
    'Are you sure you want to delete the %(object_name)s "%(escaped_object)s"? '
    "All of the following related items will be deleted:"
)
gettext_noop("Cannot delete %(name)s")
gettext_noop("Change %s")
gettext_noop("Save and add another")
gettext_noop("Save and continue editing")
gettext_noop("Select %s")
gettext_noop("Select %s to change")
gettext_noop("Select %s to view")
gettext_noop("Successfully deleted %(count)d %(items)s.")
gettext_noop("The %(name)s “%(obj)s” was deleted successfully.")
gettext_noop("The {name} “{obj}” was added successfully.")
gettext_noop("The {name} “{obj}” was added successfully. You may add another {name} below.")
gettext_noop("The {name} “{obj}” was changed successfully.")
gettext_noop("The {name} “{obj}” was changed successfully. You may add another {name} below.")
gettext_noop("The {name} “{obj}” was changed successfully. You may edit it again below.")
gettext_noop("View %s")
