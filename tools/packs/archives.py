"""Zips a pack, to share it or to install it."""

from collections.abc import Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from data.loading import load
from data.loading.diagnostics import ContentError, Diagnostic, content_error
from data.loading.installed import enable, load_installed, packs_folder
from data.loading.packs import Pack, read_pack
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
    _write_zip(pack, output)
    return output, loaded.warnings


def install(path: Path) -> tuple[str, Sequence[Diagnostic]]:
    """Returns the pack's id and the warnings.

    Replaces an installed zip of the same id. A folder may hold someone's work, so it stays.
    """
    pack = read_pack(path)
    installed = load_installed([path])
    old = next(
        (row.path for row in installed.packs if row.id == pack.id and row.path.exists()), None
    )
    already_there = old is not None and old.resolve() == pack.path
    if not already_there:
        if old and old.is_dir():
            raise content_error(old, f'"{pack.id}" is installed as this folder. Move it away first')
        target = old or packs_folder() / f"{pack.id}.zip"
        if not old and target.exists():
            raise content_error(target, "holds another pack. Rename it first")
        packs_folder().mkdir(parents=True, exist_ok=True)
        _write_zip(pack, target)
    enable(pack.id)
    return pack.id, installed.warnings


def _installed_requirements(pack: Pack, others: Sequence[Path]) -> list[Path]:
    given = [pack, *map(read_pack, others)]
    known = {"base", *(other.id for other in given)}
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


def _write_zip(pack: Pack, output: Path) -> None:
    """The same files always give the same bytes, and a failure leaves the old zip whole."""
    partial_file = output.with_name(f".{output.name}.part")
    try:
        with ZipFile(partial_file, "w") as archive:
            for name, data in pack.files.data.items():
                if not name.lower().endswith(".zip"):
                    member = ZipInfo(name)
                    member.create_system = 3  # Unix, so that every system writes the same bytes.
                    member.external_attr = 0o644 << 16
                    archive.writestr(member, data, ZIP_DEFLATED)
        partial_file.replace(output)
    except OSError as error:
        raise content_error(output, f"cannot be written: {error.strerror}") from None
    except UnicodeEncodeError:
        raise ContentError(*pack.files.warnings) from None
    finally:
        partial_file.unlink(missing_ok=True)
