"""The `lanternhold pack` commands that use a server."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

import typer

from data.home import home
from data.loading import ContentError, installed
from data.loading.pack_zips import may_be_published, zip_pack
from data.loading.packs import read_pack
from data.schema.manifest import split_requirement
from game.online import ApiError
from game.online.address import normalise_address
from game.online.api.packs import PublishedPack
from game.online.client import sign_up
from game.online.packs import PackRepository, install_pack, update_pack
from game.online.packs.sources import source_of
from game.online.storage import Account, ClientStore
from game.online.text import clean_text
from tools.packs.listing import published_as_text
from tools.terminal import fail, printable

ServerOption = Annotated[
    str | None, typer.Option(metavar="URL", help="The server; by default the one that you joined.")
]
NameOption = Annotated[str | None, typer.Option(help="Join under this name, if you have not yet.")]


def publish(
    path: Annotated[Path, typer.Argument(help="A pack's folder or zip.")],
    server: ServerOption = None,
    name: NameOption = None,
) -> None:
    """Send a pack to a server, which checks it and offers it to its players."""
    pack = read_pack(path)
    if pack.faults:
        raise ContentError(*pack.faults)
    zipped = zip_pack(pack.files, published_only=True)
    for file in pack.files.data:
        if not may_be_published(file):
            _warn(f"{file} is left out: only content, art, sound and text are published")
    with _one_message_on_failure():
        address = _address(server)
        try:
            report = PackRepository(address, _author(address, name).token).publish(zipped)
        except ApiError as error:
            if error.cause != "token":
                raise
            author = _join(address, name, "no longer knows your account")
            report = PackRepository(address, author.token).publish(zipped)
    for warning in report.warnings:
        _warn(warning)
    title = f"{report.pack.id} {report.pack.version}"
    typer.echo(f"Published {title} at {address}" if report.is_new else f"{title} is there already")


def unpublish(
    pack_id: Annotated[str, typer.Argument(help="The id of a pack that you published.")],
    server: ServerOption = None,
) -> None:
    """Take your pack off a server. Those who have it keep it, and the id stays yours."""
    with _one_message_on_failure():
        address = _address(server)
        if not (account := ClientStore(home()).account(address)):
            fail(f"you have no account at {address}")
        PackRepository(address, account.token).unpublish(pack_id.strip().lower())
    typer.echo(f"{pack_id} is no longer at {address}")


def search(
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORD]...")] = None,
    server: ServerOption = None,
    name: NameOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="One object to a line.")] = False,
) -> None:
    """List a server's packs, or those with these words in their id, name, text or credits."""
    with _one_message_on_failure():
        found = PackRepository(_address(server, name)).search(" ".join(words or ()))
    for pack in found:
        typer.echo(pack.model_dump_json() if as_json else published_as_text(pack))
    if not found:
        typer.echo("No pack matches" if words else "The server has no packs", err=True)


def install_from(server: str, requirement: str, name: str | None) -> str:
    """Returns the pack's id."""
    with _one_message_on_failure():
        _print_downloads("Installed", install_pack(_address(server, name), requirement))
    return split_requirement(requirement)[0]


def update(
    pack_ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...")] = None,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="By default, where each pack came from.")
    ] = None,
    name: NameOption = None,
) -> None:
    """Update the packs that came from a server, or only these."""
    named = [installed.installed_pack(pack_id) for pack_id in pack_ids or ()]
    with _one_message_on_failure():
        address = _address(server, name) if server else None
    outcomes = [
        _update_one(pack, address, is_named=bool(named))
        for pack in named or [row for row in installed.installed_rows() if row.version]
    ]
    if "failed" in outcomes:
        raise typer.Exit(1)
    if "updated" not in outcomes:
        typer.echo("Nothing to update")


def _update_one(
    pack: installed.InstalledPack, address: str | None, is_named: bool
) -> Literal["updated", "failed", "unchanged"]:
    pack_id, source = pack.id, source_of(pack.path)
    try:
        if not (address := address or source):
            raise ApiError("missing", f"{pack_id} did not come from a server")
        downloads = update_pack(address, pack_id)
    except ApiError as error:
        if error.cause == "missing" and not is_named:
            if source and source == address:
                _warn(f"{pack_id} is no longer at {address}, and stays as it is")
            return "unchanged"
        typer.echo(f"{pack_id} was not updated: {_explained(error)}", err=True)
        return "failed"
    _print_downloads("Updated to", downloads)
    return "updated" if downloads else "unchanged"


def _address(server: str | None, name: str | None = None) -> str:
    """Reading needs no account, so one is made only if a name is given."""
    if server is not None:
        address = normalise_address(server)
    elif account := ClientStore(home()).account():
        address = account.address
    else:
        fail("you have joined no server, so name one with --server URL")
    if name is not None:
        _author(address, name)
    return address


def _author(address: str, name: str | None) -> Account:
    return ClientStore(home()).account(address) or _join(address, name, "has no account of yours")


def _join(address: str, name: str | None, why: str) -> Account:
    """The game stays on the server that it has joined, if any."""
    if name is None:
        fail(f"{address} {why}. Add --name NAME to join it")
    store = ClientStore(home())
    current, account = store.account(), sign_up(address, clean_text(name, "name"))
    store.set_current_account(account)
    if current and current.address != address:
        store.set_current_account(current)
    typer.echo(f"Joined as {account.name}. Your account is in {store.path}: keep it", err=True)
    return account


def _print_downloads(verb: str, packs: Sequence[PublishedPack]) -> None:
    for pack in packs:
        typer.echo(f"{verb} {pack.id} {pack.version}, by {pack.author.name}")


@contextmanager
def _one_message_on_failure() -> Iterator[None]:
    try:
        yield
    except ApiError as error:
        fail(_explained(error))


def _explained(error: ApiError) -> str:
    lead = {"unreachable": "the server does not answer: ", "strange": "no Lanternhold server: "}
    return lead.get(error.cause, "") + "\n".join(map(printable, error.reason.splitlines()))


def _warn(text: str) -> None:
    typer.echo(f"warning: {printable(text)}", err=True)
