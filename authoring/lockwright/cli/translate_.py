from pathlib import Path

import click

from lockwright.cli import arguments
from lockwright.cli.output import say
from lockwright.findings import Refused, count
from lockwright.runtime.files import shown_path
from lockwright.runtime.words import has_words_for


@click.command("translate")
@arguments.path
@click.option("--language", metavar="CODE", help="Such as fr or pt-BR. By default, every translation that exists.")
def command(path: Path, language: str | None) -> None:
    """Write or refresh STEM.CODE.yaml, the file to translate a game in."""
    from lockwright.editing.files import Change
    from lockwright.pipeline.translating import originals_of
    from lockwright.source.disk.journal import finish_edit
    from lockwright.source.model.values import language_code
    from lockwright.source.search import translations
    from lockwright.source.translation import refreshed

    source = arguments.one_source(path)
    finish_edit(source.parent)
    checked = arguments.check_source(source, prove=False)
    if checked.pack is None:
        raise Refused(*checked.findings)
    files = translations(checked.snapshot, source)
    if language is not None:
        code = language_code(language)
        if code is None or (code == checked.language and has_words_for(code)):
            raise click.BadParameter(
                "give a language code, such as fr, other than the source's own", param_hint="--language"
            )
        files = {code: files.get(code, source.with_name(f"{source.stem}.{code}{source.suffix}"))}
    if not files:
        raise click.UsageError("This game has no translation yet. Name one with --language.")
    for code, file in files.items():
        text, waiting = refreshed(checked.snapshot, originals_of(checked, code), file)
        before = checked.snapshot.read_bytes(file) if checked.snapshot.exists(file) else None
        Change({file: before}, {file: text.encode()}).make(source.parent)
        say(f"Wrote {shown_path(file)}: {count(waiting, 'text')} to translate or bring up to date.")
