"""Lockwright: compile, prove, number, print and play tabletop puzzle games.

The names in `__all__` are the whole public API (docs/api.md). Every submodule is internal.
"""

TYPE_CHECKING = False  # importing `typing` takes a moment in which Ctrl-C would show a traceback
if TYPE_CHECKING:
    from lockwright.api import Finding, Game, Report, SourceError, build, check, load

__version__ = "4.0.0"
__all__ = ["Finding", "Game", "Report", "SourceError", "__version__", "build", "check", "load"]


def __getattr__(name: str) -> object:
    # Lazy, so that `lockwright --help` and play.pyz load neither the models nor the solver.
    if name in __all__:
        from lockwright import api

        return getattr(api, name)
    raise AttributeError(f"module 'lockwright' has no attribute {name!r}")
