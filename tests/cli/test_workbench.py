import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import jsonschema
import pytest
import yaml

from tests.support import CASES, DECKS, ROOT, program, run, spawn, write


def test_new_and_build_from_an_installed_wheel(tmp_path):
    def call(*command, **options):
        result = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    call(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", ROOT)
    call(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-index",
        "--target",
        "site",
        *Path("dist").glob("*.whl"),
    )
    # With -S the checkout's own link is not followed, so only the wheel can supply the package.
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])}
    for game in ("escape", "deduction"):
        call(sys.executable, "-S", "-m", "lockwright", "new", game, "--game", game, env=env)
        output = call(sys.executable, "-S", "-m", "lockwright", "build", game, env=env)
        assert "warning" not in output
        assert {"cards.pdf", "app.html", "report.html", "play.pyz"} <= {
            path.name for path in Path("build", game).iterdir()
        }


def test_new_never_overwrites(tmp_path):
    source = write(tmp_path, "mine", "game/scenario.yml")
    assert run("new", "game").exit_code == 1
    assert list(source.parent.iterdir()) == [source]


def test_the_schema_accepts_our_sources_and_describes_every_key():
    schema = json.loads(run("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    assert all(key["description"] for model in schema["$defs"].values() for key in model["properties"].values())
    validator = jsonschema.Draft202012Validator(schema)
    for file in [
        *ROOT.glob("packs/*/scenario.yaml"),
        *ROOT.glob("templates/starters/*/scenario.yaml"),
        *CASES.rglob("*.yaml"),
        DECKS / "workshop.yaml",
    ]:
        source = yaml.safe_load(file.read_text("utf-8"))
        validator.validate(source)
    for file in ROOT.glob("packs/*/acts/*.yaml"):
        validator.validate(yaml.safe_load(file.read_text("utf-8")))
    assert not validator.is_valid(source | {"cards": {"key": {"type": "bleu"}}})
    assert not validator.is_valid(source | {"minuets": 5})


def test_check_plays_the_scripts(first_steps):
    write(first_steps, "11+35\n\nexpect table key\n", "tests/wrong.txt")
    [report] = json.loads(run("check", first_steps, "--format", "json").stdout)["scenarios"]
    [finding] = report["findings"]
    assert (finding["rule"], finding["file"].endswith("tests/wrong.txt"), finding["line"]) == ("script-failed", True, 3)


def test_the_workflow_and_the_action_pass_actionlint(tmp_path):
    run("new", ".")
    (tmp_path / ".git").mkdir()
    write(tmp_path, (ROOT / "action.yml").read_text(), "action/action.yml")
    caller = "on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n"
    caller += "      - uses: ./action\n        with: {%s: packs}\n"
    for key, status in (("path", 0), ("unknown", 1)):
        write(tmp_path, caller % key, ".github/workflows/caller.yml")
        result = subprocess.run([program("actionlint")], capture_output=True, text=True)
        assert result.returncode == status, result.stdout


def test_the_pre_commit_hook(first_steps):
    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert "is sound" in run(*hook["entry"].split()[1:], *hook["args"]).output


@pytest.mark.parametrize(("words", "completed"), [("lockwright bui", "build"), ("lockwright explain dead", "dead-end")])
def test_shell_completion(words, completed):
    env = {"_LOCKWRIGHT_COMPLETE": "bash_complete", "COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
    assert spawn(env=os.environ | env).stdout.split() == [f"plain,{completed}"]


def test_a_closed_pipe_is_no_traceback():
    command = [sys.executable, "-m", "lockwright", "solve", DECKS / "manor-66.yaml"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert b"Error" not in process.stderr.read()
