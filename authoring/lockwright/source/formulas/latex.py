"""What the readers of LaTeX share: their one error, and taking a command's arguments."""

import re
from collections.abc import Callable

from lockwright.runtime.text.phrases import Phrase


class BadFormula(Exception):
    """A formula cannot be read, or cannot be set as it is meant."""

    def __init__(self, problem: Phrase, hint: Phrase) -> None:
        self.problem = problem
        self.hint = hint


GIVE_PARTS = Phrase("give each command its parts in braces, as in `\\frac{3}{4}`, `x^{10}` and `\\left( x \\right)`")


def group_at(text: str, position: int, brackets: str = "{}") -> tuple[str, int] | None:
    """Returns what stands between the brackets that open here, and where they end. Braces inside it may nest."""
    if text[position : position + 1] != brackets[0]:
        return None
    depth = 0
    for token in re.compile(r"(?s)\\.|.").finditer(text, position + 1):
        if token[0] == brackets[1] and not depth:
            return text[position + 1 : token.start()], token.end()
        depth += {"{": 1, "}": -1, brackets[0]: 1, brackets[1]: -1}.get(token[0], 0)
    return None


def rewritten(latex: str, commands: dict[str, tuple[int, Callable[..., str]]]) -> str:
    """Returns LaTeX in which some commands have been replaced.

    Each of these commands takes so many arguments. Its function is given its `[options]`, and then those.
    """
    written = ""
    position = 0
    while command := re.compile(r"(?s)\\([a-zA-Z]+|.) *").search(latex, position):
        if command[1] not in commands:
            written += latex[position : command.end()]
            position = command.end()
            continue
        written += latex[position : command.start()]
        options, position = group_at(latex, command.end(), "[]") or ("", command.end())
        count, rewrite = commands[command[1]]
        arguments = []
        for _ in range(count):
            argument = group_at(latex, len(latex) - len(latex[position:].lstrip()))
            if argument is None:
                raise BadFormula(
                    Phrase("`\\{command}` lacks a part", command=command[1]),
                    Phrase("write it like `\\{command}{value}`", command=command[1], value="{…}" * count),
                )
            arguments.append(argument[0].strip())
            position = argument[1]
        written += f"{{{rewrite(options.strip(), *arguments)}}}"
    return written + latex[position:]
