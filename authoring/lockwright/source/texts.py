"""What braces in a text may hold besides a name: `{$formula$}` and `{!picture.png|what it shows}`."""

import re

from lockwright.findings import Findings, Phrase
from lockwright.runtime.text.emphasis import runs
from lockwright.runtime.text.inlines import Inline, encode
from lockwright.source.media.assets import Assets
from lockwright.source.yaml.nodes import Scalar

FORMULA_OR_PICTURE = r"\{\$(?P<formula>(?s:.*?))\$\}|\{!(?P<picture>[^{}|]+)(?:\|(?P<alt>[^{}]*))?\}"


class Texts:
    """Compiles the formulas and pictures in a game's texts, and collects those pictures."""

    def __init__(self, assets: Assets, findings: Findings) -> None:
        self.assets = assets
        self.findings = findings
        self.pictures: list[str] = []

    def read(self, text: Scalar | None, owner: str) -> str:
        """Returns a text with its formulas and pictures compiled. Doubled braces are left as they are."""
        if not text:
            return ""
        warn_of_stray_stars(text, owner, self.findings)

        def compiled(found: re.Match[str]) -> str:
            if found["formula"] is not None:
                return self._formula(found["formula"], text.part(found.start(), found.end()), owner)
            if found["picture"]:
                return self._picture(text.part(*found.span("picture")), (found["alt"] or "").strip())
            return found[0] if found[0] == "{{" else ""

        return re.sub(rf"\{{\{{|{FORMULA_OR_PICTURE}|[\ufff9\ufffb]", compiled, text)

    def _formula(self, latex: str, written: Scalar, owner: str) -> str:
        # Imported here: it takes longer to load than a small deck takes to prove.
        from lockwright.source.formulas.latex import BadFormula
        from lockwright.source.formulas.one_line import spelled
        from lockwright.source.formulas.reading import read_formula

        try:
            formula = read_formula(latex)
        except BadFormula as fault:
            self.findings.add(
                "formula",
                written.span,
                Phrase("this formula cannot be set: {problem}", problem=fault.problem),
                fault.hint,
                [owner],
            )
            return ""
        return encode(Inline("formula", spelled(formula), formula))

    def _picture(self, file: Scalar, alt: str) -> str:
        art = self.assets.image(Scalar(file.strip(), file.span))
        if not art:
            return ""
        if art not in self.pictures:
            self.pictures.append(art)
        stem = re.split(r"[/\\]", file.strip())[-1].rpartition(".")[0]
        return encode(Inline("picture", f"[{alt or stem}]", art=art))


def warn_of_stray_stars(text: Scalar, owner: str, findings: Findings) -> None:
    """Reports stars that would be taken for emphasis by mistake.

    `a*b*c` prints as abc, which spoils a formula. `**b**old` is meant, but `2**3 + 4**2` may not be.
    """
    parts = runs(re.sub(rf"{FORMULA_OR_PICTURE}|\{{[^{{}}]+\}}", "0", text)) if "*" in text else []
    for position, (words, style, _) in enumerate(parts):
        before = parts[position - 1].text[-1] if position else " "
        after = parts[position + 1].text[0] if position + 1 < len(parts) else " "
        if style == "italic":
            stray = bool(re.match(r"[\w)\]#]", before) or re.match(r"[\w(\[]", after))
        else:
            stray = style == "bold" and not words.isalnum() and before.isalnum() and after.isalnum()
        if stray:
            message = Phrase(
                "the stars round “{word}” touch a word; they make it {style}, and are not printed",
                word=words[:30],
                style=style,
            )
            hint = Phrase(
                "to print a star, write `\\*`; if the emphasis is meant, add `allow: [stray-star]` to the card"
            )
            findings.add("stray-star", text.span, message, hint, [owner])
            return
