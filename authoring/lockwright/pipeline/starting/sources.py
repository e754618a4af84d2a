"""Making a new source, from a starter or from a spreadsheet. Neither ever overwrites a file."""

import errno
import json
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lockwright.findings import Finding, Findings, Refused
from lockwright.pipeline.checked import Checked, Options
from lockwright.pipeline.checking import check
from lockwright.pipeline.game_files import CARRIED_RECORD, SUFFIX, Files, unpacked
from lockwright.pipeline.starting.workflow import workflow_for
from lockwright.resources import SAMPLES, TEMPLATES
from lockwright.runtime.files import file_name, write_together
from lockwright.runtime.shape import KeyedData
from lockwright.runtime.stored.games import GAMES, USUAL_GAME
from lockwright.runtime.text.phrases import Phrase
from lockwright.source.disk.journal import bytes_of
from lockwright.source.disk.keeping import FOLDER as KEPT
from lockwright.source.disk.keeping import IGNORE_EVERYTHING, PRINT_RECORD, kept
from lockwright.source.disk.paths import keep_inside
from lockwright.source.disk.snapshot import Snapshot
from lockwright.source.locks.lock_file import LockFile, lock_path
from lockwright.source.locks.writing import lock_bytes
from lockwright.source.model.schema import json_schema
from lockwright.source.model.values import language_code
from lockwright.source.reader import Source
from lockwright.source.search import SUFFIXES, scenario_in
from lockwright.source.sheets.grid import SheetChoice
from lockwright.source.sheets.rows import column_letter, read_sheet
from lockwright.source.yaml.nodes import lookup
from lockwright.source.yaml.writing import as_yaml, plain_data

STARTERS = {name: TEMPLATES / "starters" / name for name in ("blank", "escape", "pictures", "deduction")}
STARTERS["lesson"] = SAMPLES / "night-lab"


def _files_of(game: Path) -> dict[Path, bytes]:
    files = {file.relative_to(game): file for file in sorted(game.rglob("*")) if file.is_file()}
    return {path: file.read_bytes() for path, file in files.items() if path.parts[0] not in ("build", "logs", KEPT)}


def copy_game(game: Path, folder: Path) -> list[Path]:
    """Copies a starter or a sample, to be changed. Its scripts, which play it as it was, stay behind."""
    return create(folder, {folder / path: data for path, data in _files_of(game).items() if path.parts[0] != "tests"})


def from_game_file(source: PurePosixPath, files: Files, folder: Path) -> Path:
    """Returns the new game's main file."""
    create(
        folder, {keep_inside(folder / file_name(str(path)), folder): data for path, data in files.items()}, str(source)
    )
    return folder / file_name(str(source))


def what_is_missing(source: Path) -> list[Phrase]:
    """Returns what a game that has just been unpacked needs, and did not come with."""
    checked = check(source, Options(prove=False))
    missing = [finding.message for finding in checked.findings if finding.rule == "asset"]
    if checked.lock != LockFile() and not lock_path(source).exists():
        missing.append(
            Phrase(
                "it came without `{lock}`, so its numbers and codes may differ from those on any printed cards",
                lock=lock_path(source).name,
            )
        )
    return missing


def from_starter(folder: Path, starter: str) -> list[Path]:
    """Begins a game, with a schema for the text editor, a workflow for GitHub, and a .gitignore unless the folder has
    one.
    """
    files = _files_of(STARTERS[starter])
    if not (folder / ".gitignore").exists():
        files[Path(".gitignore")] = (TEMPLATES / "starters/gitignore.txt").read_bytes()
    files[Path("lockwright.schema.json")] = json.dumps(json_schema(), indent=1).encode() + b"\n"
    workflow, text = workflow_for(folder)
    placed = {folder / path: data for path, data in files.items()}
    # The workflow runs `check --locked`, so the numbers are recorded from the start.
    snapshot = Snapshot.of_files({path: data.__bytes__ for path, data in placed.items()})
    checked = check(folder / "scenario.yaml", Options(prove=False), snapshot)
    if checked.lock != LockFile():
        placed[lock_path(checked.file)] = lock_bytes(checked.lock)
    return create(folder, placed | {workflow: text})


class Imported(NamedTuple):
    """What came of making a source of a spreadsheet."""

    findings: Findings  # each with its row and column
    sheet: str  # the name of the workbook's sheet that was read
    missing: list[str]  # the files that the new source names and does not have


def from_sheet(file: Path, folder: Path, game: str | None, choice: SheetChoice) -> Imported:
    """Writes a new source of a spreadsheet's rows into a folder. Raises Refused if they cannot be read."""
    findings = Findings()
    sheet = read_sheet(file, game, choice, findings)
    named = str(lookup(sheet.tree, "game")).casefold()
    kind = named if named in GAMES else USUAL_GAME
    checked = check(
        file, Options(prove=False, fresh=True), source=Source(file, sheet.tree, kind, has_translations=False)
    )
    findings = Findings(
        map(_by_cell, Findings(findings + [f for f in checked.findings if f.rule != "asset"]).in_order())
    )
    if any(finding.rule in ("syntax", "schema", "limit") for finding in findings):
        raise Refused(*findings)
    files = {Path("scenario.yaml"): laid_out(plain_data(sheet.tree))}
    files |= (
        _carried(file, sheet.game_file) | _pictures(checked) | {Path(name): art for name, art in sheet.pictures.items()}
    )
    if sheet.lock != LockFile():
        files[Path("scenario.lock")] = lock_bytes(sheet.lock)
    create(folder, {folder / path: data for path, data in files.items()})
    missing = check(folder / "scenario.yaml", Options(prove=False)).findings
    return Imported(findings, sheet.name, [finding.message for finding in missing if finding.rule == "asset"])


def laid_out(source: KeyedData) -> bytes:
    """Returns a source as YAML, with an empty line between cards."""
    head = as_yaml({key: value for key, value in source.items() if key != "cards"})
    cards = (as_yaml({"cards": {name: card}}).removeprefix("cards:\n") for name, card in source["cards"].items())
    return (f"{head}\ncards:\n" + "\n".join(cards)).encode()


def _carried(sheet: Path, game_file: bytes) -> dict[Path, bytes]:
    """Returns pictures, translations and scripts, from the game file that came in a workbook or beside a CSV file."""
    beside = sheet.with_name(sheet.name + SUFFIX)
    if not (game_file or beside.is_file()):
        return {}
    source, files = unpacked(sheet, game_file) if game_file else unpacked(beside)
    carried = {}
    for path, data in files.items():
        stem, _, code = path.stem.rpartition(".")
        if path.suffix.casefold() not in (*SUFFIXES, ".lock"):
            carried[Path(file_name(str(path)))] = data
        elif len(path.parts) == 1 and stem == source.stem and language_code(code):
            carried[Path(f"scenario.{code}.yaml")] = data
    return carried


def _by_cell(finding: Finding) -> Finding:
    if finding.rule == "encoding":
        return finding
    return replace(
        finding,
        message=Phrase(
            "row {line}, column {column_letter}: {message}",
            line=finding.line,
            column_letter=column_letter(finding.column),
            message=finding.message,
        ),
    )


def _pictures(checked: Checked) -> dict[Path, bytes]:
    """Returns the files that the sheet names and that lie beside it."""
    assets = checked.assets
    return (
        {path.resolve().relative_to(assets.folder.resolve()): assets.files[name] for path, name in assets.found()}
        if assets
        else {}
    )


def create(folder: Path, files: dict[Path, bytes], main: str = "scenario.yaml") -> list[Path]:
    """Writes the files of a new game, and returns the new ones. Raises FileExistsError rather than replace one.

    The `main` source comes last. A run that is killed so leaves no game, and a second try passes over what is there.
    """
    source = folder / file_name(main)
    if record := files.pop(folder / CARRIED_RECORD, None):
        files[kept(source, PRINT_RECORD)] = record
        files[folder / KEPT / ".gitignore"] = IGNORE_EVERYTHING
    new = {path: data for path, data in files.items() if path == source or bytes_of(path) != data}
    others_lock = [] if source.with_suffix(".lock") in files else [source.with_suffix(".lock")]
    for path in (scenario_in(folder), *others_lock, *new):
        if path and (path.exists() or path.is_symlink()):
            raise FileExistsError(
                errno.EEXIST, "this file exists, and is never overwritten; choose another folder", str(path)
            )
    write_together(sorted(new.items(), key=lambda entry: entry[0] == source))
    return list(new)
