"""Finding what each name in an expression stands for, and refusing sums of words before anything is solved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lockwright.findings import Phrase, listing, nearest, quoted
from lockwright.runtime.text.plain import fold
from lockwright.source.expressions.parsing import FUNCTIONS_OF_ANSWERS, tokens_of
from lockwright.source.expressions.tree import (
    Arithmetic,
    BadExpression,
    Call,
    Comparisons,
    Constant,
    Expression,
    IfElse,
    Name,
)

PossibleWords = frozenset[str]  # the folded words that something can be. It is empty for a number


@dataclass(frozen=True)
class Scope:
    """The names that an expression may use."""

    variables: Mapping[str, PossibleWords]  # by name as it was declared

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {fold(name): name for name in self.variables}

    @cached_property
    def _words(self) -> PossibleWords:
        return frozenset().union(*self.variables.values())

    def number(self, expression: Expression) -> Expression:
        """Resolves an expression that must be a number or a condition. Raises BadExpression."""
        resolved, words = self.resolve(expression)
        if words:
            message = Phrase(
                "this is a word, such as “{word}”, and a number or a condition must stand here", word=min(words)
            )
            raise BadExpression(
                expression.start, expression.end, message, Phrase("compare words with `==`, `!=` or `in`")
            )
        return resolved

    def resolve(self, expression: Expression) -> tuple[Expression, PossibleWords]:
        """Returns the expression with each name spelt as declared and each word a constant.

        With it come the words that it can be. Raises BadExpression.
        """
        match expression:
            case Constant(value=int()):
                return expression, PossibleWords()
            case Name() if fold(expression.name) in self._spellings:
                name = self._spellings[fold(expression.name)]
                return replace(expression, name=name), self.variables[name]
            case Constant(value=str(word)) | Name(name=word):
                return self._word(word, expression)
            case IfElse():
                (then, otherwise), words = self._alike((expression.then, expression.otherwise), must_meet=False)
                condition = self.number(expression.condition)
                return replace(expression, condition=condition, then=then, otherwise=otherwise), words
            case Comparisons() if {"==", "!="}.issuperset(expression.operators):
                return replace(expression, operands=self._alike(expression.operands)[0]), PossibleWords()
            case Comparisons() | Arithmetic():
                return replace(expression, operands=tuple(map(self.number, expression.operands))), PossibleWords()
        assert isinstance(expression, Call)
        return replace(expression, arguments=self._arguments(expression)), PossibleWords()

    def _arguments(self, call: Call) -> tuple[Expression, ...]:
        if call.function in ("[]", *FUNCTIONS_OF_ANSWERS):
            message = Phrase("characters can be counted or picked only in an answer that is made of answers")
            raise BadExpression(
                call.start, call.end, message, Phrase("to get one digit, write something like `a // 10 % 10`")
            )
        if call.function in ("in", "different"):
            return self._alike(call.arguments, must_meet=call.function == "in")[0]
        return tuple(map(self.number, call.arguments))

    def _word(self, word: str, written: Expression) -> tuple[Expression, PossibleWords]:
        if fold(word) in self._words:
            return Constant(fold(word), start=written.start, end=written.end), PossibleWords([fold(word)])
        raise unknown_name(word, written, [*self.variables, *sorted(self._words)])

    def _alike(
        self, parts: Sequence[Expression], must_meet: bool = True
    ) -> tuple[tuple[Expression, ...], PossibleWords]:
        """Resolves parts that must be all numbers or all words. With `must_meet`, each can equal the first."""
        resolved = [self.resolve(part) for part in parts]
        first = resolved[0][1]
        for part, (_, words) in zip(parts, resolved, strict=True):
            if bool(words) != bool(first):
                message = Phrase("this mixes a word with a number")
                raise BadExpression(
                    part.start, part.end, message, Phrase("compare words with words, and numbers with numbers")
                )
            if must_meet and words and not words & first:
                message = Phrase("these two can never be the same word")
                hint = Phrase("use {list}", list=listing(map(quoted, sorted(first)), "or"))
                raise BadExpression(part.start, part.end, message, hint)
        return tuple(expression for expression, _ in resolved), frozenset().union(*(words for _, words in resolved))


def unknown_name(name: str, written: Expression, known: Sequence[str]) -> BadExpression:
    """Returns the fault of a name that is none of those that are known."""
    folded = set(map(fold, known))
    if "-" in name and all(fold(part) in folded or part.isdecimal() for part in name.split("-")):
        hint = Phrase(
            "a name may hold a hyphen, so a minus has a space on each side: `{example}`",
            example=name.replace("-", " - "),
        )
    elif close := nearest(name, known):
        hint = Phrase("did you mean `{close}`?", close=close)
    else:
        hint = Phrase("use {list}", list=listing(map(quoted, known), "or", 12))
    return BadExpression(
        written.start, written.end, Phrase("there is nothing named `{name}` here", name=name), hint, "unknown-name"
    )


def fault_of_name(name: str) -> Phrase | None:
    """Returns why an expression could not use this as a name, if it could not."""
    first, *others = tokens_of(name)
    if first.kind == "name" and len(others) == 1 and "." not in name:
        return None
    return Phrase("`{name}` cannot be a name in a rule", name=name)


NAME_REMEDY = Phrase(
    "begin it with a letter, write no space in it, and avoid `and`, `or`, `not`, `in`, `if` and `else`"
)
