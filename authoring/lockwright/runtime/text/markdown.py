"""Users' text in the Markdown that Lockwright writes."""

import re


def markdown_text(words: str) -> str:
    """Returns words on one line, with each sign escaped that Markdown would take for markup."""
    return re.sub(r"[\\`*\[\]<>#|&~$]|(?<!\w)_|_(?!\w)", r"\\\g<0>", re.sub(r"\s+", " ", words))
