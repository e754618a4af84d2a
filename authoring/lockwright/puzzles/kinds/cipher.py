"""A message in signs, and the keys that say what each stands for."""

import math
from typing import Self

from lockwright.findings import Phrase, joined, listing, quoted
from lockwright.puzzles.canvas import Canvas, cells
from lockwright.puzzles.kind import DIGITS, LETTERS, BadData, CannotDeal, DealRequest, Kind, Solved
from lockwright.puzzles.library import SIGNS, alphabet_of
from lockwright.puzzles.wording import PuzzleWording, as_written
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.shape import KeyedData
from lockwright.runtime.text.plain import fold
from lockwright.source.model.pieces import CipherPiece
from lockwright.source.model.puzzle import CipherDefinition


class Cipher(Kind[CipherPiece]):
    """A cipher, which is solved by looking up each sign of the message in the keys."""

    is_in_parts = False
    is_read_in_rows = True

    def check(self) -> None:
        self.require("message")
        self.limit("message", len(self.joined("message")), 200)
        self.limit("key", len(self.joined("key")), 200)
        if second := [piece for piece in self.pieces if piece.message][1:]:
            message = Phrase("a cipher has one `message`, on one card")
            raise BadData(second[0].where("message"), message, Phrase("join the two"))
        for sign, meaning in (entry for piece in self.pieces for entry in piece.meanings.items()):
            if len(meaning) != 1:
                message = Phrase("`{sign}` must stand for one character", sign=sign)
                raise BadData(meaning.span, message, Phrase("give each character a sign of its own"))

    def _meanings(self, sign: str) -> list[str]:
        return list(
            dict.fromkeys(str(piece.meanings[key]) for piece in self.pieces for key in piece.meanings if key == sign)
        )

    def solve(self, wanted: str = "") -> Solved:
        signs = self.joined("message")
        read = [self._meanings(sign) for sign in signs]
        for sign, meanings in zip(signs, read, strict=True):
            if len(meanings) > 1:
                return Solved([], Phrase("`{sign}` stands for both {meanings}", sign=sign, meanings=listing(meanings)))
        lost = [sign for sign, meanings in zip(signs, read, strict=True) if not meanings]
        if not lost:
            return Solved(["".join(each[0] for each in read)] if signs else [])
        others = DIGITS if (wanted or "".join(each[0] for each in read if each) or "0").isdecimal() else LETTERS
        hoped = dict(zip(signs, wanted, strict=True)) if len(wanted) == len(signs) else {}
        first = {sign: hoped.get(sign, others[0]) for sign in lost}
        second = first | {lost[0]: next(other for other in others if other != first[lost[0]].upper())}
        answers = [
            "".join(each[0] if each else way[s] for s, each in zip(signs, read, strict=True)) for way in (first, second)
        ]
        entries = listing(quoted(joined(": ", entry)) for entry in first.items())
        return Solved(answers, Phrase("add {entries} to a `key`", entries=entries))

    def explain(self, say: PuzzleWording) -> list[str]:
        signs = dict.fromkeys(self.joined("message"))
        return [say("cipher_step", sign=say.thing(sign), meaning=as_written(self._meanings(sign)[0])) for sign in signs]

    def rule(self, piece: CipherPiece, say: PuzzleWording) -> str:
        return say("cipher_rule" if piece.message else "cipher_rule_key")

    def meanings(self) -> dict[str, str]:
        return {str(sign): meaning.upper() for piece in self.pieces for sign, meaning in piece.meanings.items()}

    def order_tells_answer(self) -> bool:
        """Whether the key's order gives the answer away.

        A key that lists the signs of the message, in their order, can be read off. A sorted key tells nothing.
        """
        message = list(dict.fromkeys(self.joined("message")))
        for piece in self.pieces:
            is_sorted = list(piece.meanings.values()) == sorted(piece.meanings.values())
            if len(message) > 2 and list(piece.meanings)[: len(message)] == message and not is_sorted:
                return True
        return False

    def reordered(self) -> Self:
        pieces = []
        for piece in self.pieces:
            by_character = dict(sorted(piece.meanings.items(), key=lambda entry: entry[1]))
            pieces.append(piece.model_copy(update={"meanings": by_character}))
        return type(self)(pieces, self.deadline)

    def pictured(self) -> list[str]:
        return [*self.joined("message"), *self.joined("key")]

    def spoken(self, piece: CipherPiece, say: PuzzleWording) -> list[str]:
        message = [say("cipher_message", signs=", ".join(map(say.thing, piece.message)))] if piece.message else []
        return message + [f"- {say.thing(sign)} = {as_written(meaning)}" for sign, meaning in piece.meanings.items()]

    @staticmethod
    def height_for(piece: CipherPiece) -> float:
        return 16 * bool(piece.message) + 3.2 * len(piece.meanings)

    @staticmethod
    def draw(canvas: Canvas, piece: CipherPiece, printed: PuzzlePiece) -> None:
        top = 0.0
        if piece.message:
            top = _draw_message(canvas, piece, canvas.height * (0.36 if piece.meanings else 1))
        if piece.meanings and printed.style == "wheel" and len(piece.meanings) > 5:
            _draw_wheel(canvas, piece, top)
        elif piece.meanings:
            _draw_key(canvas, piece, top)

    @staticmethod
    def deal(request: DealRequest) -> list[KeyedData]:
        request.need("", 24)
        answer = request.answer
        holders = max(1, request.pieces - 1)
        decoys = [each for each in request.decoys if each not in answer]
        request.chance.shuffle(decoys)
        spare = max(holders, (2, 5, 8)[request.level - 1])
        if request.keys(CipherDefinition).alphabet == "signs":
            # At level 3 a character that comes twice has two signs. It may have to, for every key to matter.
            is_split = request.level == 3 or len(set(answer)) < holders
            used = list(answer) if is_split else list(dict.fromkeys(answer))
            key = _key_of_signs(request, used, decoys[:spare])
            signs = list(key)
            message = signs[: len(answer)] if is_split else [signs[used.index(each)] for each in answer]
        else:
            alphabet = _alphabet(request)
            message = [alphabet[each] for each in answer]
            decoys = [each for each in decoys if each in alphabet and _is_free(request, alphabet[each], each)]
            shown = decoys if request.keys(CipherDefinition).alphabet == "wheel" else decoys[:spare]
            key = {alphabet[each]: each for each in (*answer, *shown)}
        needed = list(dict.fromkeys(message))
        request.chance.shuffle(needed)
        others = [sign for sign in key if sign not in needed]
        keys: list[KeyedData] = [
            {"key": {sign: key[sign] for sign in sorted([*own, *others[n::holders]], key=key.__getitem__)}}
            for n, own in enumerate(request.share(needed, holders))
        ]
        return [{"message": message} | keys[0]] if request.pieces == 1 else [{"message": message}, *keys]


def _is_free(request: DealRequest, sign: str, character: str) -> bool:
    """Whether no puzzle near this one has the sign stand for something else."""
    return request.taken.get(fold(sign), character) == character


def _key_of_signs(request: DealRequest, used: list[str], decoys: list[str]) -> dict[str, str]:
    """Returns a sign for each character that is used, in their order, and then for as many decoys as there are signs
    for.
    """
    fresh = request.pick(SIGNS, len(used) + len(decoys))
    key: dict[str, str] = {}
    for position, character in enumerate([*used, *decoys]):
        shared = [sign for sign in request.shared(SIGNS, character) if sign not in key]
        if fresh or shared:
            key[fresh.pop(0) if fresh else shared[0]] = character
        elif position < len(used):
            raise request.too_few_things(len(used))
    return key


def _wheel(request: DealRequest, characters: str) -> dict[str, str]:
    """Returns a turn of the wheel that contradicts no wheel near it, and has as few of that wheel's
    letters as can be.
    """
    first = request.chance.randint(3, 23)
    wheels = [
        {each: LETTERS[(n + shift) % 26] for n, each in enumerate(characters)} for shift in (first, *range(3, 24))
    ]

    def overlap(wheel: dict[str, str]) -> tuple[int, int]:
        contradicted = sum(not _is_free(request, sign, each) for each, sign in wheel.items())
        return contradicted, sum(fold(sign) in request.taken for sign in wheel.values())

    return min(wheels, key=overlap)


def _alphabet(request: DealRequest) -> dict[str, str]:
    name = request.keys(CipherDefinition).alphabet
    for_digits = request.answer.isdecimal()
    characters = DIGITS if for_digits else LETTERS
    alphabet = _wheel(request, characters) if name == "wheel" else alphabet_of(name, for_digits)
    if for_digits and name != "wheel":
        # Digits only borrow these signs, so they can borrow others from a cipher of letters that lies near.
        spare = [sign for sign in alphabet_of(name, False).values() if sign not in alphabet.values()]
        spare = [sign for sign in spare if sign not in request.taken]
        for digit in DIGITS:
            if spare and not _is_free(request, alphabet[digit], digit):
                alphabet[digit] = spare.pop()
    if not set(request.answer) <= set(alphabet):
        message = Phrase(
            "this alphabet can write digits, or the letters A to Z, but not `{answer}`", answer=request.answer
        )
        raise CannotDeal(message, Phrase("use `alphabet: signs`"))
    return alphabet


def _draw_message(canvas: Canvas, piece: CipherPiece, height: float) -> float:
    """Draws each sign on a tablet, over a line for its character. Returns the height that this took."""
    for_arrow = 2.0 if canvas.printed.direction else 0
    columns, rows, tall = cells(len(piece.message), canvas.width - 3, height - 2 - for_arrow, aspect=0.66, largest=19)
    side = tall * 0.66
    top = 1.0 + for_arrow if piece.meanings else (height + for_arrow - rows * tall) / 2
    canvas.reading_arrow(top - 1.4, columns * side - 1)
    for n, sign in enumerate(piece.message):
        x = canvas.width / 2 + canvas.in_reading_order(n % columns, columns) * side
        y = top + n // columns * tall + side / 2
        canvas.tile(x, y, side - 0.9, side - 0.9, canvas.palette.soft)
        canvas.thing(sign, x, y, side * 0.78)
        canvas.line(
            f"M{x - side * 0.34:.2f} {y + tall - side * 0.62:.2f}h{side * 0.68:.2f}", canvas.palette.strong, 0.3
        )
    return top + rows * tall + 1


def _draw_key(canvas: Canvas, piece: CipherPiece, top: float) -> None:
    height = canvas.height - top
    columns, rows, tall = cells(len(piece.meanings), canvas.width - 2, height - 2, aspect=1.75, largest=14)
    wide = (canvas.width - 2) / columns
    for n, (sign, meaning) in enumerate(piece.meanings.items()):
        x = 1 + (n % columns + 0.5) * wide
        y = top + height / 2 + (n // columns - (rows - 1) / 2) * tall
        canvas.tile(x, y, tall * 1.75 - 1, tall - 1.1)
        canvas.line(f"M{x + tall * 0.14:.2f} {y - tall * 0.28:.2f}v{tall * 0.56:.2f}", canvas.palette.soft, 0.3)
        canvas.thing(sign, x - tall * 0.33, y, tall * 0.76)
        canvas.label(meaning, x + tall * 0.46, y, tall * 0.52, canvas.palette.strong)


def _draw_wheel(canvas: Canvas, piece: CipherPiece, top: float) -> None:
    """Draws a cipher wheel. The signs lie on the outer ring, and what each stands for on the inner."""
    palette = canvas.palette
    number = len(piece.meanings)
    x = canvas.width / 2
    y = (top + canvas.height) / 2
    radius = min(canvas.width, canvas.height - top) / 2 - 1
    for share, fill in ((1, palette.soft), (0.76, palette.tile), (0.5, palette.ground), (0.07, palette.strong)):
        canvas.disc(x, y, radius * share, fill, stroke=palette.strong, stroke_width=0.35)
    size = min(radius * 0.2, radius * 4.1 / number)
    for n, (sign, meaning) in enumerate(piece.meanings.items()):
        across = math.sin(math.tau * n / number)
        down = -math.cos(math.tau * n / number)
        canvas.thing(sign, x + across * radius * 0.88, y + down * radius * 0.88, size / 0.72)
        canvas.label(meaning, x + across * radius * 0.65, y + down * radius * 0.65, size * 0.9, palette.strong, False)
        across = math.sin(math.tau * (n + 0.5) / number)
        down = -math.cos(math.tau * (n + 0.5) / number)
        across = across * radius / 2
        down = down * radius / 2
        canvas.line(f"M{x + across:.2f} {y + down:.2f}l{across:.2f} {down:.2f}", palette.strong, 0.15)
