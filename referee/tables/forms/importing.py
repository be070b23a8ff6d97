"""The form that takes a link, a pasted record or a file."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from referee.common.writes import Declined
from referee.tables.game_links import Copy, read_copies, record_in_link
from rules.engine.record import MAX_RECORD_BYTES
from rules.engine.refusal import Refusal
from rules.record_files import record_text
from rules.wording.refusals import placed_refusal_text


class ImportForm(forms.Form):
    """``overwrite`` is the host's answer that these copies are right, where copies have parted.

    With ``undo``, they are the ones that such an answer replaced.
    """

    file = forms.FileField(required=False, allow_empty_file=True)
    text = forms.CharField(required=False, strip=False)
    overwrite = forms.BooleanField(required=False)
    undo = forms.BooleanField(required=False)

    source: str
    copies: list[Copy]
    from_link = False

    def clean(self) -> dict[str, Any]:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if file is None and not text.strip():
            raise forms.ValidationError(_("Paste a game’s link, or choose a record file."))
        try:
            data = record_in_link(text) if file is None else file.read(MAX_RECORD_BYTES + 1)
            self.from_link = file is None and data is not None
            self.source = record_text(text.encode() if data is None else data)
            self.copies = read_copies(self.source)
        except Refusal as refusal:
            raise forms.ValidationError(placed_refusal_text(refusal)) from None
        except Declined as declined:
            raise forms.ValidationError(str(declined)) from None
        return self.cleaned_data
