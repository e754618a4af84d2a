import re

import pytest

from lockwright.findings.catalogue import catalogue
from tests.support import ROOT, run, write


@pytest.mark.parametrize("name", [name for name, rule in catalogue().items() if rule.shown_by])
def test_the_example_has_the_fault_and_the_fix_mends_it(name, tmp_path):
    rule = catalogue()[name]
    command = rule.shown_by.split() + (["-o", "out.pdf"] if rule.shown_by == "print" else [])
    assert f"{rule.severity}[{name}]" in run(*command, write(tmp_path, rule.faulty)).output
    mended = run(*command, write(tmp_path, rule.fixed))
    assert mended.exit_code == 0
    assert f"[{name}]" not in mended.output


def test_explain():
    assert "+   note:" in run("explain", "Dead-End").output
    assert "dead-end" in run("explain", "deadend").output
    assert all(name in run("explain").output for name in catalogue())


def test_every_rule_is_reported_somewhere():
    code = "".join(file.read_text("utf-8") for file in (ROOT / "authoring").rglob("*.py"))
    assert set(catalogue()) <= set(re.findall(r'"([a-z-]+)"', code))
