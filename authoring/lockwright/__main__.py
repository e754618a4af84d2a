"""The way in. It imports almost nothing, so that Ctrl-C is quiet from the first moment."""

import os
import signal


def main() -> None:
    """Runs the command line."""
    # An exception raised inside an import can come out as any other. Nothing has been written yet, so just leave.
    signal.signal(signal.SIGINT, lambda number, frame: os._exit(130))
    from lockwright import cli

    cli.main()


if __name__ == "__main__":
    main()
