import pytest

from tests.conformance import CASES, adventure_of, reports


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["deck"])
def test_conformance_cases(case):
    lines, expected = zip(*case["moves"], strict=True)
    assert reports(adventure_of(case), lines) == list(expected)
