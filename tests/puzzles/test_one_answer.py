"""Dealt and damaged puzzles against the brute force. LOCKWRIGHT_PUZZLES=200 deals that many of each kind."""

import os
import random
import re
from collections import Counter

import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.source.model.puzzle import DEALT_KINDS
from tests.puzzles import judge
from tests.puzzles.making import damaged, given, one_puzzle
from tests.support import CASES, checked, rules_of

DEALT = int(os.environ.get("LOCKWRIGHT_PUZZLES", "12"))
RULES = {"impossible-puzzle", "ambiguous-puzzle", "wrong-answer", "needless-piece", "hint-disagrees", "answer-printed"}


def puzzle_of(result):
    return result.analysis.placed[0].as_json()


def without(pieces, name):
    return [data for other, data in pieces.items() if other != name]


@pytest.mark.parametrize("file", sorted((CASES / "puzzles").iterdir()), ids=lambda file: file.stem)
def test_each_case_gives_its_findings(file):
    expected = set(re.findall(r"\w+-\w+", file.read_text().partition("\n")[0]))
    result = check(file, Options())
    assert set(rules_of(result)) & RULES == expected
    assert set(rules_of(result, "error")) <= expected


@pytest.mark.parametrize("kind", DEALT_KINDS)
def test_dealt_puzzles_have_one_answer_and_no_needless_piece(kind, tmp_path):
    verdicts = Counter()
    for seed in range(DEALT):
        result = checked(tmp_path, deck := one_puzzle(kind, seed), prove=False)
        placed = result.analysis.placed[0]
        is_easier = placed.level < deck["cards"][placed.on]["solutions"][0]["puzzle"]["level"]
        assert rules_of(result) == ["easier-puzzle"] * is_easier, seed
        answer, pieces = puzzle_of(result)["answer"].upper(), puzzle_of(result)["pieces"]
        assert judge.answers(kind, list(pieces.values())) == {answer}, seed
        assert all(judge.answers(kind, without(pieces, name)) != {answer} for name in pieces), seed

        pieces = damaged(kind, pieces, random.Random(seed))
        result, fitting = (
            checked(tmp_path, given(deck, pieces), prove=False),
            judge.answers(kind, list(pieces.values())),
        )
        found = set(rules_of(result)) & RULES
        if len(fitting) == 1:
            needless = [name for name in pieces if judge.answers(kind, without(pieces, name)) == fitting]
            assert [f.names[0] for f in result.findings if f.rule in RULES] == needless, seed
            assert result.analysis is None or {puzzle_of(result)["answer"].upper()} == fitting, seed
        else:
            assert found == {"ambiguous-puzzle" if fitting else "impossible-puzzle"}, seed
        verdicts[fitting == {answer}] += 1
    assert verdicts[False]
