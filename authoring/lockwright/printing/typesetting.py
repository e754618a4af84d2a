"""One run of Typst. Several can be made at once, and what they give is cached."""

import base64
import json
from typing import Any, NamedTuple

import typst

from lockwright.printing import cache
from lockwright.printing.flaws import OverflowNote
from lockwright.printing.fonts import Fonts, Format
from lockwright.printing.scratch import Scratch

MOST_CACHED = 4_000_000  # bytes of one run's pages


class TypstRun(NamedTuple):
    """All that one run of Typst is given."""

    template: str
    job: str  # JSON
    fonts: typst.Fonts
    form: Format
    ppi: float | None = None
    label: str = ""  # under which the template notes something that the caller wants


class Typeset(NamedTuple):
    """What one run gives."""

    pages: list[bytes]  # one PDF, or a picture of each page
    overflows: list[OverflowNote]
    notes: list[Any]
    warnings: list[typst.TypstWarning]


def run_typst(run: TypstRun, scratch: Scratch) -> Typeset:
    """Runs Typst, unless the cache has the result. Raises RuntimeError if Typst fails.

    Nothing is cached that may depend on installed fonts, which is so of all that a designer's own template makes.
    """
    if not Fonts.are_our_own(run.fonts):
        return _compiled(run, scratch)
    key = f"{run.template} {run.form} {run.ppi} {run.label} {run.job}"
    if entry := cache.find(key):
        pages, overflows, notes = json.loads(entry)
        return Typeset(list(map(base64.b64decode, pages)), overflows, notes, [])
    result = _compiled(run, scratch)
    if not result.warnings and sum(map(len, result.pages)) <= MOST_CACHED:
        pages = [base64.b64encode(page).decode() for page in result.pages]
        cache.keep(key, json.dumps([pages, result.overflows, result.notes]).encode())
    return result


def _compiled(run: TypstRun, scratch: Scratch) -> Typeset:
    scratch.supply(run.job)
    # With these in the scratch folder, no package on this machine can be imported.
    packages = scratch.root / "packages"
    compiler = typst.Compiler(
        scratch.root / run.template,
        root=scratch.root,
        font_paths=run.fonts,
        sys_inputs={"job": run.job},
        package_path=packages,
        package_cache_path=packages,
    )
    output, warnings = compiler.compile_with_warnings(format=run.form, ppi=run.ppi, timestamp=0, pdf_tags=False)
    return Typeset(
        pages=output if isinstance(output, list) else [output or b""],
        overflows=json.loads(compiler.query("<overflow>", field="value")),
        notes=json.loads(compiler.query(f"<{run.label}>", field="value")) if run.label else [],
        warnings=warnings,
    )
