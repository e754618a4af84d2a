"""A grid of characters, and masks with holes. The answer is what shows through all of them."""

from lockwright.findings import Phrase
from lockwright.puzzles.canvas import Canvas, mixed
from lockwright.puzzles.kind import BadData, CannotDeal, DealRequest, Kind, Solved
from lockwright.puzzles.wording import PuzzleWording, as_written
from lockwright.runtime.escape.pieces import PuzzlePiece
from lockwright.runtime.shape import KeyedData
from lockwright.source.model.pieces import OverlayPiece

_GRIDS = {1: (4, 4), 2: (6, 5), 3: (7, 6)}


class Overlay(Kind[OverlayPiece]):
    """An overlay, whose answer is read through the holes, row by row."""

    is_in_parts = False
    registers = True
    is_read_in_rows = True

    def check(self) -> None:
        self.require("rows", "holes")
        rows = self.joined("rows")
        self.limit("rows", sum(map(len, rows)), 2500)
        self.limit("holes", len(self.joined("holes")), 10_000)
        for piece in self.pieces:
            if bool(piece.rows) == bool(piece.holes) or (piece.rows and len(piece.rows) != len(rows)):
                message = Phrase("one piece of an overlay has the `rows`, and each of the others has `holes`")
                raise BadData(piece.origin.span, message, Phrase("give this piece one of the two"))
            for hole in piece.holes:
                if len(hole) != 2 or not (1 <= hole[0] <= len(rows) and 1 <= hole[1] <= len(rows[0])):
                    message = Phrase("the hole {hole} is not in the grid", hole=str(hole))
                    hint = Phrase(
                        "write `[row, column]`, up to `[{rows}, {columns}]`", rows=len(rows), columns=len(rows[0])
                    )
                    raise BadData(piece.where("holes"), message, hint)
        if ragged := [row for row in rows if len(row) != len(rows[0])]:
            message = Phrase(
                "this row has {own} tiles, and the first has {first}", own=len(ragged[0]), first=len(rows[0])
            )
            raise BadData(ragged[0].span, message, Phrase("make all rows of a piece equally long"))

    def marked(self) -> list[list[int]]:
        masks = [set(map(tuple, piece.holes)) for piece in self.pieces if piece.holes]
        return [list(hole) for hole in sorted(set.intersection(*masks))] if masks else []

    def solve(self, wanted: str = "") -> Solved:
        rows = self.joined("rows")
        answer = "".join(rows[row - 1][column - 1].strip() for row, column in self.marked()) if rows else ""
        return Solved([answer]) if answer else Solved([], Phrase("nothing shows through all of its masks"))

    def explain(self, say: PuzzleWording) -> list[str]:
        rows = self.joined("rows")
        return [say("overlay_step", row=r, column=c, shown=as_written(rows[r - 1][c - 1])) for r, c in self.marked()]

    def rule(self, piece: OverlayPiece, say: PuzzleWording) -> str:
        if piece.rows:
            return say("overlay_rule")
        return say("overlay_rule_mask" if len(self.pieces) == 2 else "overlay_rule_masks", masks=len(self.pieces) - 1)

    def spoken(self, piece: OverlayPiece, say: PuzzleWording) -> list[str]:
        if piece.rows:
            return [f"- {say('row', row=n)} {as_written(' '.join(row))}" for n, row in enumerate(piece.rows, 1)]
        holes = {row: sorted(c for r, c in piece.holes if r == row) for row, _ in sorted(piece.holes)}
        return [
            f"- {say('row', row=row)} {say('overlay_holes', columns=say.all_of(own))}" for row, own in holes.items()
        ]

    def frame(self) -> list[int]:
        rows = self.joined("rows")
        return [len(rows), len(rows[0])]

    @staticmethod
    def draw(canvas: Canvas, piece: OverlayPiece, printed: PuzzlePiece) -> None:
        palette = canvas.palette
        (rows, columns) = printed.frame
        side = min((canvas.width - 5) / columns, (canvas.height - (9 if printed.direction else 5)) / rows, 12)
        left = (canvas.width - side * columns) / 2
        top = (canvas.height - side * rows) / 2
        plate = (left - 1.5, top - 1.5, side * columns + 3, side * rows + 3)
        is_dark = bool(piece.holes) and not palette.is_low_ink
        canvas.box(*plate, palette.strong if is_dark else palette.tile, rx=2, stroke=palette.strong, stroke_width=0.4)
        lines = [f"M{left:.2f} {top + n * side:.2f}h{side * columns:.2f}" for n in range(rows + 1)]
        lines += [f"M{left + n * side:.2f} {top:.2f}v{side * rows:.2f}" for n in range(columns + 1)]
        canvas.line("".join(lines), mixed(palette.strong, palette.tile, 0.22 if is_dark else 0.75), 0.2)
        corner = f"M{left - 0.9:.2f} {top + 2.2:.2f}v-3.1h3.1Z"  # which way up it goes
        canvas.shape("path", d=corner, fill=palette.tile if is_dark else palette.strong)

        canvas.reading_arrow(top - 3, side * columns)

        def centre(row: int, column: int) -> tuple[float, float]:
            return canvas.width / 2 + canvas.in_reading_order(column - 1, columns) * side, top + (row - 0.5) * side

        for row, column in printed.marked if canvas.is_solved and piece.rows else ():
            canvas.disc(*centre(row, column), side * 0.42, "#f8cf72")
        for row, characters in enumerate(piece.rows, 1):
            for column, character in enumerate(characters, 1):
                canvas.label(character, *centre(row, column), side * 0.56)
        for row, column in piece.holes:
            canvas.disc(
                *centre(row, column),
                side * 0.4,
                "#ffffff",
                stroke=palette.ink,
                stroke_width=0.2,
                stroke_dasharray="0.7 0.5",
            )
            canvas.holes.append((*centre(row, column), side * 0.4))
        canvas.is_cramped |= side < 4.2

    @staticmethod
    def deal(request: DealRequest) -> list[KeyedData]:
        request.need("", 16)
        if request.pieces < 2:
            raise CannotDeal(Phrase("an overlay takes two cards or more"), Phrase("list another card under `pieces`"))
        (rows, columns) = _GRIDS[3 if len(request.answer) > 8 else request.level]
        masks = request.pieces - 1
        places = [(row, column) for row in range(1, rows + 1) for column in range(1, columns + 1)]
        request.chance.shuffle(places)
        shown = sorted(places[: len(request.answer)])
        others = places[len(request.answer) :]
        if len(others) < masks:
            raise request.too_many_pieces()
        grid = {place: request.chance.choice(request.decoys) for place in others} | dict(
            zip(shown, request.answer, strict=True)
        )
        # Each mask alone covers some places that are open in all the others. So each is needed.
        false = others[: masks * request.level] if masks > 1 else []
        holes = [
            sorted([*shown, *(place for n, place in enumerate(false) if n % masks != mask)]) for mask in range(masks)
        ]
        page = ["".join(grid[row, column] for column in range(1, columns + 1)) for row in range(1, rows + 1)]
        return [{"rows": page}, *({"holes": [list(place) for place in own]} for own in holes)]
