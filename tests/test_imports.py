import ast
import sys

import lockwright
from tests.support import ROOT

PACKAGE = ROOT / "authoring" / "lockwright"
# Each layer may import only from those before it.
LAYERS = [
    {"runtime"}, {"resources", "watch"}, {"findings"}, {"source"}, {"escape", "deduction"}, {"pack"}, {"printing"},
    {"publishing"}, {"pipeline"}, {"editing", "serving"}, {"hosting"}, {"studio"}, {"api", "cli"},
    {"__init__", "__main__"},
]  # fmt: skip
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names}


def nodes():
    for file in PACKAGE.rglob("*.py"):
        part = file.relative_to(PACKAGE).parts[0].removesuffix(".py")
        yield from ((file, part, node) for node in ast.walk(ast.parse(file.read_text("utf-8"))))


def imports():
    for file, part, node in nodes():
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from ((file, part, (prefix + alias.name).split(".")) for alias in node.names)


def test_imports_point_one_way():
    inner = [(file, part, name[1]) for file, part, name in imports() if name[0] == "lockwright" and name[1] in RANK]
    assert len(inner) > 100
    assert [(file, other) for file, part, other in inner if other != part and RANK[other] >= RANK[part]] == []


def test_the_runtime_needs_only_what_the_zipapp_holds():
    used = {name[0] for _, part, name in imports() if part == "runtime"}
    assert used - set(sys.stdlib_module_names) == {"lockwright", "charset_normalizer"}


def test_only_the_command_line_prints_or_exits():
    calls = {(part, ast.unparse(node.func)) for _, part, node in nodes() if isinstance(node, ast.Call)}
    assert {part for part, name in calls if name in ("print", "click.echo", "sys.exit", "os._exit")} == {
        "cli",
        "__main__",
    }


def test_the_public_api(first_steps, tmp_path):
    assert lockwright.__all__ == ["Finding", "Game", "Report", "SourceError", "__version__", "build", "check", "load"]
    assert lockwright.check(first_steps).solution[-1] == "solve door 1"
    report = lockwright.build(first_steps, tmp_path / "out")
    assert report.ok
    assert lockwright.load(report.files[0]).numbers["spark"] == lockwright.load(first_steps).numbers["spark"] == 9
