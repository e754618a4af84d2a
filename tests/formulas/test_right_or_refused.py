import re

import pytest

from lockwright.pipeline.checked import Options
from lockwright.pipeline.checking import check
from lockwright.runtime.text.emphasis import plain
from tests.support import FAULTS, checked, rules_of


def said(deck):
    result = check(FAULTS / "text" / deck, Options(cards=True))
    assert rules_of(result) == []
    return [re.sub(r"[^\S\n]", " ", plain(card.text)) for card in result.pack.editions[0].cards]


def test_what_once_was_set_wrongly():
    assert said("formulas-wrong.yaml") == [
        "1.6 × 10⁻¹⁹ C", "CH₃ − CH₂ − OH", "m K", "a ≠ b", "1; 2", "1s² 2s²", "AB", "(a + b)[n]", "5 kg", "√49 + A̅B̅",
    ]  # fmt: skip


def test_what_once_was_refused():
    assert said("formulas-refused.yaml") == ["x + y = 5; x − y = 1", "(3̶x)/(3̶)", "CₙH₂ₙ₊₂", "m³"]


@pytest.mark.parametrize(
    "latex",
    [
        r"\frca12",
        r"\frac{1}",
        "x^",
        r"\unit{\furlong}",
        r"\qty{1e2e3}{m}",
        r"\ce{A ?? B}",
        r"\ce{A <<=> B}",
        r"a \\ b",
        r"\left( x",
        "x^2^3",
    ],
)
def test_what_is_not_understood_is_refused(latex, tmp_path):
    deck = {"title": "T", "start": "a", "cards": {"a": {"wins": True, "text": f"{{${latex}$}}"}}}
    assert rules_of(checked(tmp_path, deck)) == ["formula"]


def test_the_first_line_keeps_its_indent():
    [lines] = [text.split("\n") for text in said("indent.yaml")]
    assert [len(line) - len(line.lstrip()) for line in lines] == [4, 2, 0]


@pytest.mark.parametrize(("latex", "shown"), [(r"\pu{25 cm3}", "25 cm³"), (r"\pu{0.1 mol dm-3}", "0.1 mol dm⁻³")])
def test_the_powers_of_mhchem_units(latex, shown, tmp_path):
    deck = {"title": "T", "start": "a", "cards": {"a": {"wins": True, "text": f"{{${latex}$}}"}}}
    assert plain(checked(tmp_path, deck).pack.editions[0].cards[0].text).split() == shown.split()
