"""The `lanternhold pack` commands."""

from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated

import typer

from data.loading import Diagnostic, LoadResult, installed, installing, load
from data.loading.diagnostics import content_error
from data.loading.stored_settings import read_settings
from data.schema.manifest import BASE
from game.ui.launch import create_offscreen_context
from tools.packs import archives, server_commands
from tools.packs.editor_schema import schema_text
from tools.packs.listing import pack_as_json, pack_as_row, pack_as_text
from tools.packs.settings import change_settings, check_extremes
from tools.packs.show import (
    NoSuchEntryError,
    chosen_entries,
    entries_as_json,
    entries_as_text,
    save_picture,
)
from tools.packs.sprite_preview import sprite_sheet
from tools.packs.starter import write_starter
from tools.packs.testing.runner import PackTests
from tools.terminal import fail

app = typer.Typer(help="Make, check and manage content packs.", no_args_is_help=True)

PackPath = Annotated[Path, typer.Argument(help="A pack's folder or zip.")]
PackId = Annotated[str, typer.Argument(help="An installed pack's id.")]
OtherPacks = Annotated[list[Path] | None, typer.Option("--pack", help="Load this pack as well.")]
OutputFile = Annotated[Path | None, typer.Option("--output", "-o", help="The file to write.")]


@app.command()
def new(folder: Annotated[Path, typer.Argument(help="The folder to make.")]) -> None:
    """Write a small working pack to start from."""
    pack_id = write_starter(folder)
    typer.echo(f"Wrote {folder}. Edit it while you play it:")
    typer.echo(f'  lanternhold play --pack "{folder}" --hero {pack_id}:lamplighter --watch')


@app.command()
def check(paths: Annotated[list[Path], typer.Argument(help="Pack folders or zips.")]) -> None:
    """Load packs together and report every fault."""
    loaded = load(paths)
    check_extremes(paths)
    _print_warnings(loaded.warnings)
    for pack in loaded.content.packs or (BASE,):
        added = sum(authors[0] == pack for authors in loaded.authors.values())
        changed = sum(pack in authors[1:] for authors in loaded.authors.values())
        removed = list(loaded.removed_by.values()).count(pack)
        counts = f"{added} added, {changed} changed" + (f", {removed} removed" if removed else "")
        left_out = sum(left.node.file.pack == pack for left in loaded.left_out.values())
        counts += f", {left_out} left out" if left_out else ""
        typer.echo(f"{pack}: no faults; {counts}")


@app.command("test")
def run_tests(
    path: PackPath,
    packs: OtherPacks = None,
    only: Annotated[str, typer.Option(help="Only the tests with this in their id.")] = "",
) -> None:
    """Play a pack's test scenes. The exit status is 0 only if all pass."""
    tests = PackTests(path, packs or ())
    _print_warnings(tests.loaded.warnings)
    names = [name for name in tests.names if only.lower() in name.rpartition(":")[2].lower()]
    if not names:
        raise content_error(path, f'has no test with "{only}" in its id' if only else "has no test")
    counts = Counter[str]()
    for name in names:
        state, reason = tests.run(name)
        counts[state] += 1
        label = state.upper() if state == "failed" else state
        typer.echo("\n  ".join([f"{label:<8}{name}", *reason.splitlines()]))
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    typer.echo(f"{tests.pack.id}: {counts['passed']} passed, {counts['failed']} failed{skipped}")
    raise typer.Exit(0 if counts["passed"] and not counts["failed"] else 1)


@app.command()
def show(
    key: Annotated[str, typer.Argument(metavar="[KIND[.ID]]")] = "",
    packs: OtherPacks = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every field as JSON.")] = False,
    picture: Annotated[
        Path | None, typer.Option(help="Draw a sprite's animations into this PNG.")
    ] = None,
) -> None:
    """Print entries as the game sees them, and which packs changed them."""
    loaded = load(packs or (), read_settings() if packs else None)
    try:
        if picture:
            save_picture(loaded, key, picture)
        typer.echo(entries_as_json(loaded, key) if as_json else entries_as_text(loaded, key))
    except NoSuchEntryError as error:
        fail(error)


@app.command()
def sheet(
    sprites: Annotated[list[str], typer.Argument(help='Ids, such as "shot_*", or TOML files.')],
    output: Annotated[Path, typer.Option("--output", "-o", help="The PNG.")] = Path("sheet.png"),
    packs: OtherPacks = None,
    zoom: Annotated[int, typer.Option(min=1, max=12, help="How much to enlarge them.")] = 4,
) -> None:
    """Draw sprites with all their animations, enlarged, into one PNG."""
    loaded = load(packs or (), read_settings() if packs else None)
    chosen = {name: loaded.content.sprite[name] for name in _choose(loaded, "sprite", sprites)}
    sprite_sheet(chosen, loaded.content.palette, zoom).save(output, "PNG")
    typer.echo(f"Wrote {output}")


@app.command()
def skills(
    names: Annotated[list[str], typer.Argument(help='Ids, such as "fire*", or TOML files.')],
    output: Annotated[Path, typer.Option("--output", "-o", help="The PNG.")] = Path("skills.png"),
    packs: OtherPacks = None,
    zoom: Annotated[int, typer.Option(min=1, max=4, help="How much to enlarge them.")] = 2,
) -> None:
    """Draw skills in action, each at three moments of a hero's cast, into one PNG."""
    loaded = load(packs or (), read_settings() if packs else None)
    chosen = _choose(loaded, "skill", names)
    create_offscreen_context()
    from tools.screenshots.skill_sheet import skill_sheet  # It imports arcade.

    skill_sheet(loaded.content, chosen, zoom).save(output, "PNG")
    typer.echo(f"Wrote {output}")


@app.command()
def schema(
    output: OutputFile = None,
    manifest: Annotated[bool, typer.Option("--manifest", help="That of pack.toml.")] = False,
) -> None:
    """Print the JSON Schema with which editors complete and check a pack's files."""
    if output:
        output.write_text(schema_text(manifest), "utf-8")
    else:
        typer.echo(schema_text(manifest), nl=False)


@app.command()
def build(path: PackPath, output: OutputFile = None, packs: OtherPacks = None) -> None:
    """Check a pack and zip it for sharing."""
    archive, warnings = archives.build(path, output, packs or ())
    _print_warnings(warnings)
    typer.echo(f"Wrote {archive}")


@app.command()
def install(
    path: Annotated[str, typer.Argument(help="A pack's folder or zip; with --server, its id.")],
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="Download it from here.")
    ] = None,
    name: server_commands.NameOption = None,
) -> None:
    """Check a pack, copy it into your packs folder and enable it."""
    if server is not None:
        pack_id = server_commands.install_from(server, path, name)
    else:
        pack_id, warnings = archives.install(Path(path))
        _print_warnings(warnings)
    _print_state(pack_id)


app.command()(server_commands.publish)
app.command()(server_commands.unpublish)
app.command()(server_commands.search)
app.command()(server_commands.update)


@app.command()
def remove(pack_id: PackId) -> None:
    """Remove an installed zip. Replays that used it still play."""
    installing.remove(pack_id)
    typer.echo(f"Removed {pack_id}")


@app.command("list")
def list_installed(
    as_json: Annotated[bool, typer.Option("--json", help="One object to a line.")] = False,
) -> None:
    """List the installed packs with their settings, and why any is skipped."""
    found = installed.load_installed()
    _print_warnings(found.warnings)
    for pack in found.packs:
        typer.echo(pack_as_json(pack) if as_json else pack_as_text(pack))
    if not found.packs:
        typer.echo(f"No packs are installed in {installed.packs_folder()}", err=True)


@app.command()
def enable(pack_id: PackId) -> None:
    """Switch an installed pack on."""
    installed.enable(pack_id)
    _print_state(pack_id)


@app.command()
def disable(pack_id: PackId) -> None:
    """Switch an installed pack off."""
    installed.disable(pack_id)
    _print_state(pack_id)


@app.command("set")
def set_settings(
    pack_id: PackId,
    changes: Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE]...")] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Go back to the defaults.")] = False,
) -> None:
    """Change an installed pack's settings, and show them."""
    change_settings(installed.installed_pack(pack_id), changes or (), reset)
    _print_state(pack_id, pack_as_text)


def _choose(loaded: LoadResult, kind: str, patterns: list[str]) -> list[str]:
    try:
        return chosen_entries(loaded, kind, patterns)
    except NoSuchEntryError as error:
        fail(error)


def _print_state(
    pack_id: str, as_text: Callable[[installed.InstalledPack], str] = pack_as_row
) -> None:
    """The pack's new state, and any pack that is now skipped."""
    for pack in installed.load_installed().packs:
        if pack.id == pack_id.strip().lower() or pack.state == "skipped":
            typer.echo(as_text(pack))


def _print_warnings(warnings: Iterable[Diagnostic]) -> None:
    for fault in warnings:
        typer.echo(Diagnostic(fault.file, fault.line, f"warning: {fault.message}"), err=True)
