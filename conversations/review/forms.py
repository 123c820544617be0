from django import forms
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminFileFieldWidget

from conversations.review.past_chats import read_chats
from policies.tables.read import TableError


class ChatsForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        max_length=255,
        widget=UnfoldAdminFileFieldWidget({"accept": ".csv,.tsv,.txt,.xlsx"}),
    )

    def clean_file(self) -> tuple[str, list[str]]:
        file = self.cleaned_data["file"]
        try:
            return file.name, read_chats(file)
        except TableError as error:
            raise forms.ValidationError(list(error.problems)) from None
