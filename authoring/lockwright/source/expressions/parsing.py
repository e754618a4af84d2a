"""From an expression's text to its tree. Operators bind as they do in Python."""

import contextlib
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from lockwright.findings import Phrase, count, listing, nearest, quoted
from lockwright.runtime.text.plain import fold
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

LONGEST_EXPRESSION = 4000  # characters
DEEPEST_EXPRESSION = 25  # brackets, signs and conditions within each other
MOST_DIGITS = 15
# The fewest and the most arguments of each function.
FUNCTIONS = {"abs": (1, 1), "min": (1, 999), "max": (1, 999), "sum": (1, 999), "count": (1, 999), "different": (2, 999)}
FUNCTIONS_OF_ANSWERS = {"length": (1, 1), "reversed": (1, 1)}
KEYWORDS = ("and", "or", "not", "in", "if", "else", "true", "false")
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_SPELLINGS = {"=": "==", "≠": "!=", "<>": "!=", "≤": "<=", "≥": ">=", "−": "-", "×": "*"}
CLOCK_TIME = "[0-9]{1,2}:[0-5][0-9]"
_TOKEN = re.compile(
    rf"""(?P<number>(?:{CLOCK_TIME}|[0-9]+)(?![\w.]))
      | (?P<name>\w+(?:-\w+)*(?:\.[0-9]+)?)
      | (?P<word>"[^"]*"|'[^']*'|“[^”]*”)
      | (?P<sign>//|\*\*|&&|\|\||[=!<>]=|<>|\S)""",
    re.VERBOSE,
)


class Token(NamedTuple):
    """One number, name, quoted word or sign, with where it is in the text."""

    kind: str  # one of those four, or "end". A keyword is a sign
    text: str
    start: int
    end: int


def minutes_of(time: str) -> int:
    """Returns a time such as `7:15` as the number that it stands for: its minutes."""
    hours, minutes = time.split(":")
    return 60 * int(hours) + int(minutes)


def tokens_of(text: str) -> list[Token]:
    """Returns the tokens of a text. Any text has some, though they may make no expression."""
    # An accent that is a character of its own belongs to its letter.
    letters = "".join("_" if unicodedata.category(each)[0] == "M" else each for each in text)
    tokens = []
    for found in _TOKEN.finditer(letters):
        written = text[found.start() : found.end()]
        if found.lastgroup == "name" and written.casefold() in KEYWORDS:
            tokens.append(Token("sign", written.casefold(), *found.span()))
        else:
            tokens.append(Token(found.lastgroup or "", _SPELLINGS.get(written, written), *found.span()))
    return [*tokens, Token("end", "", len(text), len(text))]


def parse(text: str) -> Expression:
    """Returns the tree of one expression. Raises BadExpression."""
    parser = _Parser(text)
    expression = parser.expression()
    parser.expect_end()
    return expression


def parse_several(text: str) -> list[Expression]:
    """Returns the trees of expressions that have commas between them. Raises BadExpression."""
    parser = _Parser(text)
    expressions = parser.listed()
    parser.expect_end()
    return expressions


class _Parser:
    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_EXPRESSION:
            message = Phrase("this expression has more than {most:,} characters", most=LONGEST_EXPRESSION)
            raise BadExpression(0, 1, message, Phrase("split it into several shorter ones"), "limit")
        self.tokens = tokens_of(text)
        self.position = 0
        self.depth = 0

    @property
    def next(self) -> Token:
        return self.tokens[self.position]

    def _take(self, *signs: str) -> str:
        """Goes past the next token and returns it, if it is one of these signs."""
        if self.next.kind != "sign" or self.next.text not in signs:
            return ""
        self.position += 1
        return self.tokens[self.position - 1].text

    def _since(self, start: int) -> dict[str, int]:
        return {"start": start, "end": self.tokens[self.position - 1].end}

    @contextlib.contextmanager
    def _deeper(self) -> Iterator[None]:
        self.depth += 1
        if self.depth > DEEPEST_EXPRESSION:
            message = Phrase("this expression is nested more than {most} deep", most=DEEPEST_EXPRESSION)
            raise BadExpression(
                self.next.start, self.next.end, message, Phrase("split it into several shorter ones"), "limit"
            )
        yield
        self.depth -= 1

    def expect_end(self) -> None:
        if self.next.kind != "end":
            raise _unexpected(self.next, Phrase("an operator, such as `and` or `+`,"))

    def _expect(self, sign: str) -> None:
        if not self._take(sign):
            raise _unexpected(self.next, quoted(sign))

    def listed(self) -> list[Expression]:
        expressions = [self.expression()]
        while self._take(","):
            expressions.append(self.expression())
        return expressions

    def expression(self) -> Expression:
        start = self.next.start
        with self._deeper():
            then = self._either()
            if not self._take("if"):
                return then
            condition = self._either()
            self._expect("else")
            return IfElse(condition, then, self.expression(), **self._since(start))

    def _joined(self, keyword: str, read: Callable[[], Expression]) -> Expression:
        start = self.next.start
        parts = [read()]
        while self._take(keyword):
            parts.append(read())
        return parts[0] if len(parts) == 1 else Call(keyword, tuple(parts), **self._since(start))

    def _either(self) -> Expression:
        return self._joined("or", lambda: self._joined("and", self._negation))

    def _negation(self) -> Expression:
        start = self.next.start
        if not self._take("not"):
            return self._comparison()
        with self._deeper():
            return Call("not", (self._negation(),), **self._since(start))

    def _comparison(self) -> Expression:
        start = self.next.start
        operands, operators = self._chain(_COMPARISONS, self._sum)
        if operators:
            return Comparisons(operands, operators, **self._since(start))
        keyword = self._take("in", "not")
        if not keyword:
            return operands[0]
        if keyword == "not":
            self._expect("in")
        self._expect("[")
        arguments = (operands[0], *self.listed())
        self._expect("]")
        among = Call("in", arguments, **self._since(start))
        return Call("not", (among,), **self._since(start)) if keyword == "not" else among

    def _chain(
        self, signs: tuple[str, ...], read: Callable[[], Expression]
    ) -> tuple[tuple[Expression, ...], tuple[str, ...]]:
        operands = [read()]
        operators = []
        while operator := self._take(*signs):
            operators.append(operator)
            operands.append(read())
        return tuple(operands), tuple(operators)

    def _arithmetic(self, signs: tuple[str, ...], read: Callable[[], Expression]) -> Expression:
        start = self.next.start
        operands, operators = self._chain(signs, read)
        return Arithmetic(operands, operators, **self._since(start)) if operators else operands[0]

    def _sum(self) -> Expression:
        return self._arithmetic(("+", "-"), lambda: self._arithmetic(("*", "//", "%"), self._signed))

    def _signed(self) -> Expression:
        start = self.next.start
        if sign := self._take("+", "-"):
            with self._deeper():
                return Arithmetic((Constant(0), self._signed()), (sign,), **self._since(start))
        value = self._value()
        if not self._take("["):
            return value
        index = self.expression()
        self._expect("]")
        return Call("[]", (value, index), **self._since(start))

    def _value(self) -> Expression:
        token = self.next
        if self._take("("):
            inner = self.expression()
            self._expect(")")
            return inner
        if truth := self._take("true", "false"):
            return Constant(int(truth == "true"), **self._since(token.start))
        if token.kind in ("sign", "end"):
            raise _unexpected(token, Phrase("a number or a name"))
        self.position += 1
        if token.kind == "word":
            return Constant(fold(token.text[1:-1].strip()), **self._since(token.start))
        if re.fullmatch(r"[0-9]+\.[0-9]+", token.text) or (token.kind == "number" and len(token.text) > MOST_DIGITS):
            message = Phrase(
                "`{number}` is not a whole number of up to {most} digits", number=token.text[:40], most=MOST_DIGITS
            )
            raise BadExpression(
                token.start, token.end, message, Phrase("count in smaller units, such as pence or grams")
            )
        if token.kind == "number":
            return Constant(
                minutes_of(token.text) if ":" in token.text else int(token.text), **self._since(token.start)
            )
        return self._call(token) if self._take("(") else Name(token.text, **self._since(token.start))

    def _call(self, name: Token) -> Call:
        known = FUNCTIONS | FUNCTIONS_OF_ANSWERS
        function = name.text.casefold()
        if function not in known:
            close = nearest(function, known)
            hint = Phrase("use {list}", list=listing(map(quoted, FUNCTIONS), "or"))
            message = Phrase("there is no function `{name}`", name=name.text)
            raise BadExpression(
                name.start, name.end, message, Phrase("did you mean `{close}`?", close=close) if close else hint
            )
        arguments = self.listed()
        self._expect(")")
        fewest, most = known[function]
        if not fewest <= len(arguments) <= most:
            message = Phrase("`{name}` cannot take {values}", name=function, values=count(len(arguments), "value"))
            example = f"{function}(a)" if most == 1 else f"{function}(a, b, c)"
            raise BadExpression(name.start, name.end, message, Phrase("write `{example}`", example=example))
        return Call(function, tuple(arguments), **self._since(name.start))


def _unexpected(token: Token, wanted: Phrase) -> BadExpression:
    if token.kind == "end":
        message = Phrase("this expression ends where {wanted} should come", wanted=wanted)
        hint = Phrase("finish it. Inside YAML's [ ] or { }, an expression with a comma needs quotes")
        return BadExpression(token.start, token.end, message, hint)
    instead = {"/": "//", "÷": "//", "&&": "and", "&": "and", "||": "or", "|": "or", "!": "not", "is": "=="}
    instead |= {"**": "a * a", "^": "a * a", "x": "*", "mod": "%", "then": "a if condition else b"}
    hint = Phrase("write a rule such as `a + b == 7 and not c in [1, 2]`; put a word that has a space in quotes")
    if token.text in instead:
        hint = Phrase("write `{example}`", example=instead[token.text])
    message = Phrase("`{found}` stands where {wanted} should come", found=token.text[:40], wanted=wanted)
    return BadExpression(token.start, token.end, message, hint)
