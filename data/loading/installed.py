"""The packs in the player's own folder, and which of them are switched on."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from packaging.version import Version

from data.content import Content
from data.home import home
from data.loading import load_content
from data.loading.assembly import assemble
from data.loading.diagnostics import ContentError, Diagnostic, DiagnosticLog, content_error
from data.loading.packs import Pack, read_pack, read_packs
from data.loading.settings import setting_values
from data.loading.stored_settings import read_settings
from data.schema.fields import Model
from data.schema.pack_settings import Setting, SettingValue, SettingValues
from data.suggestions import suggest

PackState = Literal["enabled", "disabled", "skipped"]


class InstalledSetting(NamedTuple):
    id: str
    setting: Setting
    value: SettingValue


@dataclass(frozen=True)
class InstalledPack:
    id: str
    name: str
    version: str
    description: str
    path: Path
    state: PackState
    """`skipped` is switched on but not loaded."""
    reason: str = ""
    """Why it is not loaded, or could not be: one fault to a line."""
    warnings: str = ""
    """What loaded, but is probably a mistake: one to a line."""
    authors: tuple[str, ...] = ()
    licence: str = ""
    homepage: str = ""
    picture_file: str = ""
    picture: bytes | None = None
    """A PNG."""
    settings: tuple[InstalledSetting, ...] = ()


@dataclass(frozen=True)
class InstalledPacks:
    """The content of the enabled packs, and the state of every installed one."""

    content: Content
    packs: tuple[InstalledPack, ...]
    """Every installed pack, and every enabled one that has vanished, by id."""
    warnings: tuple[Diagnostic, ...]


class _EnabledList(Model):
    format: Literal[1]
    enabled: tuple[str, ...]


def packs_folder() -> Path:
    return home() / "packs"


def load_installed(extra: Sequence[Path] = ()) -> InstalledPacks:
    """Loads the enabled packs, skipping any that is broken or gone, and its dependents.

    `extra` packs stand in for installed ones of their id. A fault in them raises `ContentError`.
    """
    list_faults: tuple[Diagnostic, ...] = ()
    try:
        enabled = _read_enabled_ids()
    except ContentError as error:
        enabled, list_faults = set(), error.faults
    try:
        settings = read_settings()
    except ContentError as error:
        settings, list_faults = {}, list_faults + error.faults
    listed, readable = _scan_packs_folder(enabled, settings)
    if not extra and enabled.isdisjoint(pack.id for pack in readable):
        return InstalledPacks(load_content(), tuple(listed), list_faults)
    log = DiagnosticLog()
    base, *given = read_packs(extra, log)
    log.raise_if_failed()
    wanted = [pack for pack in readable if pack.id in enabled - {other.id for other in given}]
    disabled = {pack.id for pack in readable} - enabled
    try:
        loaded = assemble([base, *wanted, *given], DiagnosticLog(), disabled, settings)
    except ContentError:
        kept, reasons = _skip_failing_packs(base, wanted, disabled, settings)
        loaded = assemble([base, *kept, *given], DiagnosticLog(), disabled, settings)
        listed = [
            replace(row, state="skipped", reason=reasons[row.id])
            if row.id in reasons and row.version
            else row
            for row in listed
        ]
    listed = [_with_warnings(row, loaded.warnings) for row in listed]
    return InstalledPacks(loaded.content, tuple(listed), (*list_faults, *loaded.warnings))


def load_as_set(packs: Sequence[Path]) -> Content:
    """The base and only these packs, with the settings that the player chose for them."""
    return load_content(packs, read_settings() if packs else None)


def _with_warnings(row: InstalledPack, warnings: Sequence[Diagnostic]) -> InstalledPack:
    own = (str(fault) for fault in warnings if Path(fault.file).is_relative_to(row.path))
    return replace(row, warnings="\n".join(own))


def read_installed_packs() -> list[Pack]:
    """The newest version of each readable pack, enabled or not."""
    return _scan_packs_folder(set())[1]


def installed_rows() -> list[InstalledPack]:
    """Every folder and zip, readable or not, with nothing loaded and none shown as enabled."""
    return _scan_packs_folder(set())[0]


def installed_pack(pack_id: str) -> InstalledPack:
    """Its row with its default settings. Raises `ContentError` if there is none."""
    return _find_installed(pack_id, set())


def enable(*pack_ids: str) -> None:
    """Switches installed packs on, from the next load."""
    _write_enabled_ids(_read_enabled_ids() | {_find_installed(one, set()).id for one in pack_ids})


def disable(pack_id: str) -> None:
    """Switches a pack off, or forgets one that has vanished."""
    enabled = _read_enabled_ids()
    _write_enabled_ids(enabled - {_find_installed(pack_id, enabled).id})


def _find_installed(pack_id: str, enabled: set[str]) -> InstalledPack:
    rows = {row.id.lower(): row for row in reversed(_scan_packs_folder(enabled)[0])}
    if (wanted := pack_id.strip().lower()) not in rows:
        raise content_error(
            packs_folder(), f'no pack "{pack_id}" is installed. {suggest(wanted, rows)}'
        )
    return rows[wanted]


def _scan_packs_folder(
    enabled: set[str], settings: SettingValues | None = None
) -> tuple[list[InstalledPack], list[Pack]]:
    """Of several packs with one id, the newest version counts, and is listed first."""
    rows: list[InstalledPack] = []
    readable: dict[Path, Pack] = {}
    for path in sorted(packs_folder().glob("[!.]*")):
        if path.name != "__MACOSX" and (path.is_dir() or path.suffix.lower() == ".zip"):
            try:
                readable[path] = read_pack(path)
            except ContentError as error:
                rows.append(_unloadable_row(path.stem, path, enabled, str(error)))
    packs: dict[str, Pack] = {}
    for path in sorted(readable, key=lambda p: Version(readable[p].manifest.version), reverse=True):
        pack = readable[path]
        if (newest := packs.setdefault(pack.id, pack)) is not pack:
            reason = (
                f"{path}: this is version {pack.manifest.version}, and version"
                f" {newest.manifest.version} at {newest.files.root} is used instead. Delete one"
            )
            rows.append(_unloadable_row(pack.id, path, enabled, reason))
            continue
        state: PackState = "enabled" if pack.id in enabled else "disabled"
        rows.append(_readable_row(pack, path, state, (settings or {}).get(pack.id, {})))
    for gone in enabled - {row.id for row in rows}:
        reason = f'{packs_folder()}: "{gone}" is no longer here. Install it again, or disable it'
        rows.append(_unloadable_row(gone, packs_folder() / gone, enabled, reason))
    return sorted(rows, key=lambda row: (row.id, not row.version)), list(packs.values())


def _readable_row(
    pack: Pack, path: Path, state: PackState, chosen: dict[str, SettingValue]
) -> InstalledPack:
    manifest, values = pack.manifest, setting_values(pack, chosen, DiagnosticLog())
    return InstalledPack(
        manifest.id,
        manifest.name,
        manifest.version,
        manifest.description,
        path,
        state,
        authors=manifest.authors,
        licence=manifest.licence,
        homepage=manifest.homepage,
        picture_file=pack.manifest_node.table["picture"].value if manifest.picture else "",
        picture=manifest.picture,
        settings=tuple(InstalledSetting(n, one, values[n]) for n, one in manifest.settings.items()),
    )


def _unloadable_row(name: str, path: Path, enabled: set[str], reason: str) -> InstalledPack:
    return InstalledPack(
        name, name, "", "", path, "skipped" if name in enabled else "disabled", reason
    )


def _skip_failing_packs(
    base: Pack, wanted: list[Pack], disabled: set[str], settings: SettingValues
) -> tuple[list[Pack], dict[str, str]]:
    """The packs that load, and why each other does not. Of two that clash, the later is skipped."""
    kept: list[Pack] = []
    reasons: dict[str, str] = {}
    waiting = sorted(wanted, key=lambda pack: pack.id)
    while waiting:
        ids = {pack.id for pack in waiting}
        ready = [pack for pack in waiting if ids.isdisjoint(pack.required_ids)]
        if not ready:
            circle = f"Packs require each other in a circle, among: {', '.join(sorted(ids))}."
            return kept, reasons | dict.fromkeys(ids, circle)
        pack = next((pack for pack in ready if ids.isdisjoint(pack.optional_ids)), ready[0])
        waiting.remove(pack)
        if skipped := [name for name in pack.required_ids if name in reasons]:
            reasons[pack.id] = f"It requires {', '.join(skipped)}, which could not be loaded."
            continue
        try:
            assemble([base, *kept, pack], DiagnosticLog(), disabled, settings)
            kept.append(pack)
        except ContentError as error:
            reasons[pack.id] = str(error)
    return kept, reasons


def _read_enabled_ids() -> set[str]:
    file = packs_folder() / "enabled.json"
    try:
        return set(_EnabledList.model_validate_json(file.read_text("utf-8-sig")).enabled)
    except FileNotFoundError:
        return set()
    except (OSError, ValueError):
        message = "is damaged or from a newer game, so no pack is enabled. Mend or delete it"
        raise content_error(file, message) from None


def _write_enabled_ids(enabled: set[str]) -> None:
    packs_folder().mkdir(parents=True, exist_ok=True)
    partial_file = packs_folder() / ".enabled.json"
    partial_file.write_text(json.dumps({"format": 1, "enabled": sorted(enabled)}) + "\n", "utf-8")
    partial_file.replace(packs_folder() / "enabled.json")
