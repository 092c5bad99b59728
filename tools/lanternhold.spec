# Builds dist/lanternhold/, a folder that plays with no Python installed:
#     uv run --with pyinstaller pyinstaller --noconfirm tools/lanternhold.spec

import sys
from importlib.metadata import files
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

root = Path(SPECPATH).parent
sys.path.insert(0, str(root))
from tools.cli.commands import COMMANDS

# tomli's compiled half has a name that nothing imports in plain sight.
compiled = [file.name.split(".")[0] for file in files("tomli") if "__mypyc" in file.name]

found = Analysis(
    [str(root / "tools/frozen.py")],
    pathex=[str(root)],
    datas=[
        (str(root / "LICENSE"), "."),
        *(file for top in ("data", "game", "tools") for file in collect_data_files(top)),
        # arcade refuses to start without its sample assets' folder, though nothing reads it.
        (str(root / "LICENSE"), "arcade/resources/assets"),
    ],
    hiddenimports=[
        *compiled,
        *(target.partition(":")[0] for target, _ in COMMANDS.values()),
        # pyglet picks its window, sound and input modules by name, as it starts.
        *collect_submodules("pyglet", on_error="ignore"),
    ],
    # `pack schema` reads each field's docstring from its source.
    module_collection_mode={"data.content": "pyz+py", "data.schema": "pyz+py"},
    excludes=["dask", "distributed", "fastapi", "matplotlib", "mypy", "tkinter", "uvicorn"],
)
binaries = [
    (name, *rest)
    for name, *rest in found.binaries
    # On macOS arcade brings a GPL FFmpeg, which the game does not use.
    if "arcade/lib" not in Path(name).as_posix()
    # The player's graphics driver needs the player's own copies, which may be newer.
    and not Path(name).name.startswith(("libstdc++.so", "libgcc_s.so"))
]
datas = [
    # arcade's own hook makes a folder of its VERSION file.
    ("arcade/VERSION" if Path(name).as_posix() == "arcade/VERSION/VERSION" else name, *rest)
    for name, *rest in found.datas
]
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="lanternhold",
    hide_console="hide-early",
)
COLLECT(program, binaries, datas, name="lanternhold")
