"""The `lanternhold` command. It turns every fault that a user can cause into one message.

It imports only what the command needs, and late, so that the title is up sooner.
"""

import gc
import io
import sys

from tools.cpu import keep_numpy_off_avx


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Names may be in any script, and a Windows pipe is not UTF-8 unless told.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    keep_numpy_off_avx()
    # Importing makes many objects and no garbage. Opening the game turns this back on.
    gc.disable()
    from components.config import UnknownIdError
    from game import ConfigError, ContentError, ReplayError
    from game.ui.launch import NoDisplayError, open_game
    from tools.screenshots.errors import NoScreenshot

    try:
        _run_command() if sys.argv[1:] else open_game()
    except UnknownIdError as error:
        from tools.packs.suggest_pack import suggest_pack

        _fail(f"{error}\n{suggest_pack(error.kind, error.name, error.known)}".rstrip(), 2)
    except (ConfigError, NoScreenshot) as error:
        _fail(str(error), 2)
    except (ContentError, ReplayError, NoDisplayError) as error:
        _fail(str(error), 1)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), 1)


def _run_command() -> None:
    from tools.cli.commands import app

    gc.enable()
    app(prog_name="lanternhold")


def _fail(message: str, status: int) -> None:
    print(message, file=sys.stderr)
    sys.exit(status)
