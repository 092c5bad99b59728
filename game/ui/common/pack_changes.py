"""Installing, updating and removing packs from a screen, after any question that it needs."""

from collections.abc import Sequence
from functools import partial

from data.loading import ContentError
from data.loading.installed import InstalledPack
from data.loading.installing import dependents_of, remove
from game.online import ApiError
from game.online.api.packs import PublishedPack
from game.online.packs import DownloadProgress, install_pack, update_pack
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit.focus import Callback
from game.ui.routes.dialogs import PackChangeRoute, QuestionRoute


def install(app: AppContext, pack: PublishedPack, then: Callback | None = None) -> None:
    """Installs and switches on its newest version, in place of any other pack of its id."""

    def change(progress: DownloadProgress) -> list[PublishedPack]:
        return install_pack(_address(app), pack.id, progress)

    title = tr("Installing {name}", name=pack.name)
    _after_warning_of_saved_run(app, [pack.id], PackChangeRoute(title, change, then))


def update(app: AppContext, packs: Sequence[PublishedPack]) -> None:
    def change(progress: DownloadProgress) -> list[PublishedPack]:
        return [new for pack in packs for new in update_pack(_address(app), pack.id, progress)]

    title = tr("Updating {name}", name=", ".join(pack.name for pack in packs))
    route = PackChangeRoute(title, change)
    _after_warning_of_saved_run(app, [pack.id for pack in packs], route)


def replace(app: AppContext, pack: PublishedPack, then: Callback | None = None) -> None:
    """For a pack whose id is that of an installed one from somewhere else."""
    text = tr(
        "You have another pack with the id {id}, which is not from this server. Replace it?",
        id=pack.id,
    )
    app.router.push(
        QuestionRoute(pack.name, text, tr("Replace"), partial(install, app, pack, then))
    )


def confirm_removal(app: AppContext, pack: InstalledPack) -> None:
    if pack.path.is_dir():
        app.warn(tr("This pack is a folder, so the game leaves it alone: {path}", path=pack.path))
        return
    if dependents := dependents_of(pack.id):
        app.warn(tr("It is needed by {names}. Remove that first.", names=", ".join(dependents)))
        return
    text = tr("Your replays with it can still be watched.")
    if pack.id in app.profile.runs.saved_packs():
        text += "\n" + tr(
            "Your saved run goes on without its cards. If it needs more of the pack, such as its"
            " hero, it waits until you install it again."
        )

    def change(_: DownloadProgress) -> list[PublishedPack]:
        try:
            remove(pack.id)
        except (ContentError, OSError) as error:
            raise ApiError("packs_folder", str(error)) from None
        return []

    removal = PackChangeRoute(tr("Removing {name}", name=pack.name), change)
    title = tr("Remove {name}?", name=pack.name)
    app.router.push(QuestionRoute(title, text, tr("Remove"), partial(app.router.push, removal)))


def _after_warning_of_saved_run(app: AppContext, ids: list[str], route: PackChangeRoute) -> None:
    replaced = {pack.id for pack in app.installed_packs if pack.state == "enabled"} & {*ids}
    if not replaced & app.profile.runs.saved_packs():
        app.router.push(route)
        return
    text = tr(
        "Your saved run uses this pack. It goes on with the new version, without any card that"
        " this drops. It cannot go on if its hero is dropped."
    )
    app.router.push(QuestionRoute(route.title, text, tr("Update"), partial(app.router.push, route)))


def _address(app: AppContext) -> str:
    if not (app.online.account and app.online.account.token):
        raise ApiError("no_server", "no server has been joined")
    return app.online.account.address
