import os
import platform
import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from tools.cli.commands import COMMANDS, load_command
from tools.frozen import run_with_message_box

AVX = "X86_V3 X86_V4 AVX512_ICL AVX512_SPR"
SHOW = "print(os.environ.get('NPY_DISABLE_CPU_FEATURES'))"
ROOT = Path(__file__).parents[2]


def output_of(script, variables):
    others = {name: value for name, value in os.environ.items() if not name.startswith("NPY_")}
    command = [sys.executable, "-c", f"import os, platform, sys; {script}; {SHOW}"]
    return subprocess.check_output(command, env=others | variables, text=True).splitlines()[-1]


@pytest.mark.parametrize(
    ("machine", "own", "disabled"),
    [
        ("x86_64", {}, AVX),
        ("AMD64", {}, AVX),
        ("arm64", {}, "None"),
        ("x86_64", {"NPY_DISABLE_CPU_FEATURES": "X86_V4"}, "X86_V4"),
        ("x86_64", {"NPY_ENABLE_CPU_FEATURES": "X86_V2"}, "None"),
    ],
)
def test_avx_is_turned_off_on_x86_unless_the_user_has_chosen(machine, own, disabled):
    script = (
        f"platform.machine = lambda: {machine!r}; import tools.cpu as c; c.keep_numpy_off_avx()"
    )

    assert output_of(script, own) == disabled


def test_the_command_turns_avx_off_and_importing_does_not():
    run = "import tools.cli as c; c._run_command = int; sys.argv.append('sim'); c.main()"
    x86 = platform.machine().lower() in ("x86_64", "amd64")

    assert output_of("import tools.cli", {}) == "None"
    assert output_of(run, {}) == (AVX if x86 else "None")


def test_numpy_knows_every_feature_by_that_name():
    from numpy._core._multiarray_umath import __cpu_features__

    assert set(AVX.split()) <= __cpu_features__.keys()


def test_the_list_of_commands_imports_none_of_the_game():
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules)); "
        "from tools.cli import main; main()"
    )

    printed = subprocess.check_output([sys.executable, "-c", script, "--help"], text=True)

    assert "Go straight into a run." in printed
    assert {"game", "data", "numpy", "pydantic"}.isdisjoint(printed.splitlines()[-1].split())


@pytest.mark.parametrize("name", COMMANDS)
def test_the_list_of_commands_says_what_each_says_of_itself(name):
    assert load_command(name).get_short_help_str(limit=100) == COMMANDS[name][1]


def fail_with_a_message():
    print("no OpenGL", file=sys.stderr)
    sys.exit(1)


@pytest.mark.parametrize(
    ("program", "shown"),
    [
        (fail_with_a_message, "no OpenGL"),
        (lambda: sys.exit("crashed twice"), "crashed twice"),
        (lambda: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_fatal_message_gets_a_box_when_the_console_is_hidden(program, shown):
    system = MagicMock()
    system.kernel32.GetConsoleProcessList.return_value = 1

    with pytest.raises(SystemExit, match="1"):
        run_with_message_box(program, system)

    assert shown in system.user32.MessageBoxW.call_args.args[1]


def test_started_from_a_shell_a_fatal_message_stays_there(capsys):
    system = MagicMock()
    system.kernel32.GetConsoleProcessList.return_value = 2

    with pytest.raises(SystemExit):
        run_with_message_box(fail_with_a_message, system)

    assert "no OpenGL" in capsys.readouterr().err and not system.user32.MessageBoxW.called


def test_nothing_tells_users_to_install_the_game_by_name_since_it_is_not_on_pypi():
    files = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("tools/**/*.py")]
    by_name = re.compile(r"(install|add|uvx) [\"']?lanternhold")

    assert not [file for file in files if by_name.search(file.read_text("utf-8"))]
