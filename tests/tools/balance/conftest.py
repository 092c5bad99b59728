import json
import sys
from pathlib import Path

import pytest

from tools.balance.work.executor import JobExecutor
from tools.cli import main


@pytest.fixture
def executor(tmp_path):
    return JobExecutor(tmp_path / "kept", processes=1)


@pytest.fixture
def balance(monkeypatch, capsys, tmp_path):
    """Runs a command in this process. Plots are slow, so they are left out unless asked for."""

    def call(line, plots=False):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
            patch.chdir(tmp_path)
            patch.setattr(sys, "argv", ["lanternhold", "balance", *line.split()])
            if not plots:
                patch.setattr("tools.balance.report.page.as_svg", lambda plot: "")
            main()
        return stop.value.code, *capsys.readouterr()

    return call


@pytest.fixture
def pack(tmp_path):
    def write(name, text):
        (tmp_path / name).mkdir()
        manifest = f'id = "{name}"\nname = "{name}"\nversion = "1.0.0"\nformat = 1\n'
        (tmp_path / name / "pack.toml").write_text(manifest)
        (tmp_path / name / "entries.toml").write_text(text, "utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def export():
    sample = Path(__file__).parents[2] / "game/profile/samples/export_1.json"
    return json.loads(sample.read_text("utf-8"))
