"""What going back to a version would do to a game."""

from lockwright.editing.versions import going_back
from lockwright.findings import Phrase, Refused
from lockwright.pipeline.checked import Options
from lockwright.pipeline.comparing.account import AccountSection, account_of
from lockwright.pipeline.comparing.comparison import compare
from lockwright.pipeline.comparing.sides import side_in_snapshot
from lockwright.source.disk.snapshot import Snapshot
from lockwright.studio.game import OpenGame
from lockwright.studio.messages import AccountPart, VersionDifference


def difference_of_version(game: OpenGame, when: int) -> VersionDifference:
    """Compares the game as it is with the game as it would be after going back. It changes nothing."""
    with game.lock:
        change = going_back(game.file, when)
        now = Snapshot().with_files(game.draft_lock_file)
    if not change:
        return VersionDifference(is_same=True, sections=[])
    try:
        old, new = (side_in_snapshot(game.file, each, Options()) for each in (now, now.with_files(change.after)))
        sections = account_of(compare(old, new))
    except Refused as refused:
        reasons = [finding.message for finding in refused.findings[:5]]
        sections = [AccountSection(Phrase("The two cannot be compared, since one has errors"), reasons)]
    parts = [AccountPart(title=section.title, lines=list(section.lines)) for section in sections]
    return VersionDifference(is_same=False, sections=parts)
