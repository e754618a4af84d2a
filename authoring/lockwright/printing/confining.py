r"""A designer's template as Typst gets it: able to import our own files, and nothing else.

Typst downloads any package that is imported, has no switch against that, and lets a path be worked out:

    #import "@pre" + "view/cetz:0.4.0"

So Typst's own parser is asked. In a trial copy, `\u{20}` is put before every `import`, `include` and `std` that is not
plainly harmless. In a text, a string or a comment that is allowed, and in code it is a syntax error.
"""

import re
from pathlib import Path

import typst

_WORD = re.compile(r"[^\W\d][\w-]*")
_GAP = r"(?:\s|//[^\n\r\v\f\x85\u2028\u2029]*+)*+"
_WHOLE_PATH = re.compile(rf'[ \t]*"[^"@\\][^"\\]*"{_GAP}(?![.*+/(\[-])')  # with nothing that would change it
_OF_THE_LIBRARY = re.compile(r"\.(?!eval\b|std\b)[a-z]")
_MODULES = {name: f"std.{name}" for name in ("calc", "sym", "emoji", "math")} | {
    name: f'"{name}.typ"' for name in ("default", "parts")
}
_FROM_A_MODULE = re.compile(rf"(?<=\bimport )({'|'.join(_MODULES)})(?=:)")
_FROM_THE_LIBRARY = re.compile(r" std\.[a-z]+:")
# On the template's first line, so that its lines keep their numbers.
_SAFE_EVAL = (
    '#let eval(source, ..more) = { assert(not source.contains(regex("import|include|eval|std")), '
    'message: "a card template cannot import through `eval`"); std.eval(source, ..more) };'
)
_PARSED = "it was parsed"


class ForbiddenImport(Exception):
    """The template may import a package, at this line."""


def sandboxed_template(template: str, scratch: Path) -> str:
    """Returns the text of a card template as Typst is given it. Raises ForbiddenImport if it might import one."""
    # The template stands at the top of the press's folder, and its pictures below it.
    template = re.sub(r'"(\.\./)+(?=[^"\n])', '"', template.removeprefix("\ufeff"))
    template = _FROM_A_MODULE.sub(lambda name: _MODULES[name[0]], template)
    trial = _WORD.sub(lambda word: r"\u{20}" + word[0] if _is_doubtful(word) else word[0], template)
    if trial != template and (line := _syntax_error(trial, scratch)) and not _syntax_error(template, scratch):
        raise ForbiddenImport(line)
    return _SAFE_EVAL + template if "eval" in template else template


def _is_doubtful(word: re.Match[str]) -> bool:
    harmless = {"import": (_WHOLE_PATH, _FROM_THE_LIBRARY), "include": (_WHOLE_PATH,), "std": (_OF_THE_LIBRARY,)}
    return word[0] in harmless and not any(rest.match(word.string, word.end()) for rest in harmless[word[0]])


def _syntax_error(template: str, scratch: Path) -> int:
    """Returns the line of a template's syntax error, or 0. Nothing in the template is run."""
    file = scratch / "trial.typ"
    file.write_bytes(f'#panic("{_PARSED}");{template}'.encode())
    try:
        typst.Compiler(file, root=scratch, ignore_system_fonts=True).compile()
    except typst.TypstError as error:
        if not (error.message.startswith("panicked") and _PARSED in error.message):
            line = re.search(r"trial\.typ:([0-9]+)", error.diagnostic)
            return int(line[1]) if line else 1
    return 0
