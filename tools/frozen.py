"""The entry point of the folder that PyInstaller builds."""

import ctypes
import io
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr
from typing import Any

from tools.cli import main

_ERROR_ICON = 0x10
_MOST_SHOWN = 2000


def run_with_message_box(program: Callable[[], None], system: Any) -> None:
    """Started by a double click on Windows, the game hides its console, so nobody would read a
    fatal message there. `system` is `ctypes.windll`."""
    processes_on_console = system.kernel32.GetConsoleProcessList((ctypes.c_ulong * 2)(), 2)
    if processes_on_console > 1:  # A shell started it, and shows its errors.
        program()
        return
    errors = io.StringIO()
    try:
        with redirect_stderr(errors):
            program()
        return
    except SystemExit as stop:
        if not stop.code:
            raise
        message = stop.code if isinstance(stop.code, str) else errors.getvalue()
    except Exception:
        message = traceback.format_exc()
    system.user32.MessageBoxW(None, message[-_MOST_SHOWN:], "Lanternhold", _ERROR_ICON)
    sys.exit(1)


if __name__ == "__main__":
    if sys.platform == "win32":
        run_with_message_box(main, ctypes.windll)
    else:
        main()
