import ast
import re
import sys

import networkx as nx

import lockwright
from tests.support import ROOT

PACKAGE = ROOT / "authoring" / "lockwright"
# Each layer may import only from those before it.
LAYERS = [
    {"runtime"}, {"resources", "deadline", "memory"}, {"findings"}, {"source"}, {"puzzles"}, {"questions"}, {"lessons"},
    {"escape", "deduction"}, {"pack"}, {"printing"},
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


def circles(edges):
    """Among files, and among the folders that lie side by side."""
    graph = nx.DiGraph(edges)
    for first, second in edges:
        depth = next(n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
        if min(len(first), len(second)) > depth + 1:
            graph.add_edge(first[: depth + 1], second[: depth + 1])
    return [sorted(map("/".join, group)) for group in nx.strongly_connected_components(graph) if len(group) > 1]


def test_no_python_imports_run_in_a_circle():
    edges = set()
    for file, _, name in imports():
        paths = (
            [PACKAGE.joinpath(*name[1:end]) for end in (len(name), len(name) - 1)] if name[0] == "lockwright" else []
        )
        files = [each for path in paths for each in (path.with_suffix(".py"), path / "__init__.py") if each.is_file()]
        if files and files[0] != PACKAGE / "__init__.py":
            edges.add((file.relative_to(PACKAGE).parts, files[0].relative_to(PACKAGE).parts))
    assert len(edges) > 500
    assert circles(edges) == []


def test_no_javascript_imports_run_in_a_circle():
    edges = {
        (file.relative_to(ROOT / "templates").parts, tuple(other.split("/")))
        for file in (ROOT / "templates").rglob("*.js")
        for other in re.findall(r'^(?:import .*|\}) from "#(.*)";', file.read_text("utf-8"), re.MULTILINE)
    }
    assert len(edges) > 200
    assert circles(edges) == []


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


def test_files_are_written_in_one_place():
    """Typst's scratch folder, and the scratch copies of uploads, are nobody's files."""
    changes = re.compile(
        r"\.(write_bytes|write_text|unlink|touch)$|(?<!naming)\.rename$|^shutil\.(move|copy(?!fileobj)|rmtree)"
    )
    writers = {
        file.relative_to(PACKAGE).as_posix()
        for file, part, node in nodes()
        if part != "printing" and isinstance(node, ast.Call) and changes.search(ast.unparse(node.func))
    }
    assert writers == {"runtime/files.py", "studio/composing.py", "studio/workshop.py"}
