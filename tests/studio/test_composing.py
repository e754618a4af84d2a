import pytest

from lockwright.questions import Question
from lockwright.questions.question import CannotUse
from lockwright.studio.composing import Row


def through_the_table(pairs):
    return Row.of(Question("Match.", 1, pairs=pairs, kind="match")).question().pairs


def test_a_pair_is_never_split_at_an_arrow_of_its_own():
    assert through_the_table([["cat", "chat"], ["dog", "chien"]]) == [["cat", "chat"], ["dog", "chien"]]
    with pytest.raises(CannotUse):
        through_the_table([["ice → water", "melting"], ["water → ice", "freezing"]])
