"""Puzzles from one definition: dealt, solved, explained and drawn. Each kind is one module of kinds/."""

from importlib import import_module

from lockwright.puzzles.kind import Kind


def kind_named(name: str) -> type[Kind]:
    """Returns the class of one of `source.model.puzzle.KINDS`. It is imported only if a game has it."""
    kind: type[Kind] = getattr(import_module(f"{__name__}.kinds.{name}"), name.capitalize())
    return kind
