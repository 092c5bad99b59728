"""Zips a pack, to share it or to install it."""

from collections.abc import Sequence
from pathlib import Path

from data.loading import load
from data.loading.diagnostics import Diagnostic
from data.loading.installed import enable, load_installed
from data.loading.installing import install_zips
from data.loading.pack_zips import write_whole, zip_pack
from data.loading.packs import Pack, read_pack
from data.schema.manifest import BASE
from tools.packs.settings import check_extremes


def build(
    path: Path, output: Path | None, others: Sequence[Path]
) -> tuple[Path, Sequence[Diagnostic]]:
    """Returns the zip and the warnings. Requirements come from `others`, or else are installed."""
    pack = read_pack(path)
    paths = [*_installed_requirements(pack, others), *others, path]
    loaded = load(paths)
    check_extremes(paths)
    output = output or Path(f"{pack.id}-{pack.manifest.version}.zip")
    write_whole(output, zip_pack(pack.files))
    return output, loaded.warnings


def install(path: Path) -> tuple[str, Sequence[Diagnostic]]:
    """Returns the pack's id and the warnings."""
    pack = read_pack(path)
    installed = load_installed([path])
    if not any(row.id == pack.id and row.path.resolve() == pack.path for row in installed.packs):
        install_zips({pack.id: zip_pack(pack.files)})
    enable(pack.id)
    return pack.id, installed.warnings


def _installed_requirements(pack: Pack, others: Sequence[Path]) -> list[Path]:
    given = [pack, *map(read_pack, others)]
    known = {BASE, *(other.id for other in given)}
    wanted = [name for other in given for name in other.required_ids if name not in known]
    installed = (
        {row.id: row.path for row in load_installed().packs if row.version} if wanted else {}
    )
    paths = []
    while wanted:
        if (name := wanted.pop()) in installed and name not in known:
            known.add(name)
            paths.append(installed[name])
            wanted += read_pack(installed[name]).required_ids
    return paths
