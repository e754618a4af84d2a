"""In which language a number of the source was written. An answer that a translation leaves alone keeps its own."""

import re
from dataclasses import replace
from typing import NamedTuple

from lockwright.findings import Findings, Phrase
from lockwright.runtime.answers.quantities import in_plain_figures, may_be_thousands, thousands_in
from lockwright.runtime.widgets.widget import Widget
from lockwright.source.model.escape import CardOrButton, Escape
from lockwright.source.yaml.nodes import Scalar


class Writers(NamedTuple):
    """An edition and its original, each of which may have written some of the edition's answers."""

    edition: Escape
    original: Escape

    def of(self, written: Scalar) -> Escape:
        """Returns the edition or the original, whichever this text was written in.

        A translation's `language` is placed in its own file.
        """
        is_translated = written.span.document is self.edition.where("language").document
        return self.edition if is_translated else self.original

    def thousands(self, written: Scalar) -> str:
        return thousands_in(self.of(written).language)

    def widget_for(self, written: Scalar, widget: Widget, owner: str) -> Widget:
        """Returns the widget as this answer's writer knew it, so that an untranslated answer names the
        same controls.
        """
        widget = replace(widget, thousands=self.thousands(written))
        if self.of(written) is self.edition:
            return widget
        machines: dict[Scalar, CardOrButton] = {**self.original.cards, **self.original.buttons}
        if original := machines[Scalar(owner, written.span)].widget:
            as_first_written = original.lowered()
            widget.labels = as_first_written.labels
            widget.dials = as_first_written.dials
        return widget

    def warn_if_ambiguous(self, written: Scalar, owner: str, findings: Findings) -> None:
        writer = self.of(written)
        thousands = self.thousands(written)
        if writer is not self.edition or re.search(r"[0-9] ?(e[-+]?[0-9]|[x×*·⋅] ?10)", written.lower()):
            return
        for number in filter(may_be_thousands, re.findall("[0-9]+(?:[.,][0-9]+)+", written)):
            whole = re.sub("[.,]", "", number)
            decimals = number.replace(",", ".").rstrip("0").rstrip(".")
            is_whole = in_plain_figures(number, thousands) == whole
            # Everyone has seen 3.142 on a calculator, but nobody ends decimals in a zero for no reason.
            may_be_habit = is_whole and not number.endswith("0") and (thousands == "." or not writer.has("language"))
            if may_be_habit or (thousands == " " and "." in number):
                taken, other = (whole, decimals) if is_whole else (decimals, whole)
                mark = "." if thousands == "," else ","
                message = Phrase(
                    "`{number}` can be read two ways: it is taken as {taken}, and not as {other}",
                    number=number,
                    taken=taken,
                    other=other,
                )
                hint = Phrase("write `{whole}` or `{replace}`", whole=whole, replace=decimals.replace(".", mark))
                hint += Phrase() if writer.has("language") else Phrase(", or give the game its `language`")
                findings.add("ambiguous-number", written.span, message, hint, [owner])
