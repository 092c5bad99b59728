import pytest

from game.ui.launch import NoDisplayError, create_offscreen_context

# Before anything imports arcade, which decides at import whether it needs a display.
try:
    create_offscreen_context()
except NoDisplayError as error:
    pytest.skip(str(error), allow_module_level=True)
