"""What the logs of one game add up to. `logs --format json` gives exactly this."""

from typing import TypedDict


class QuestionResult(TypedDict):
    """How one team did on one question."""

    number: str
    question: str
    lock: str
    result: str  # "right", "wrong" or "not answered"
    wrong_tries: int
    near_misses: int  # tries that the app called almost right


class TimedMove(TypedDict):
    """A move about a card, with the seconds that had been played."""

    at: int
    card: str


class TypedAnswer(TimedMove):
    """An answer that opened nothing."""

    answer: str


class HintTaken(TimedMove):
    """A hint, or help with a hidden number."""

    kind: str


class TeamSummary(TypedDict):
    """One team's game."""

    team: str
    ending: str
    reached: str
    self_declared: bool
    went_ahead: list[str]
    seconds: int
    stars: int | None
    gave_up: bool
    penalties: list[TimedMove]
    lost_seconds: int
    stuck: str
    stuck_seconds: int
    typed: list[TypedAnswer]
    hints: list[HintTaken]
    messages: list[str]
    questions: list[QuestionResult]


TotalsRow = dict[str, str | float]  # by column


class Summary(TypedDict):
    """All teams' games, in one lesson or in none."""

    title: str
    lesson: str
    games: int
    won: int
    median_seconds: float | None
    stalls: list[TotalsRow]
    hints: list[TotalsRow]
    wrong_answers: list[TotalsRow]
    questions: list[TotalsRow]
    cards: dict[str, str]  # by name, the number and the title that each shows
    teams: list[TeamSummary]
