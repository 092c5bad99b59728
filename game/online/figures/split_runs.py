"""Fetches the pack of the player's side in a split, and says which runs are played on it."""

from typing import NamedTuple

from components.checkpoint import Start
from components.config import ConfigError, RunConfig
from data.content import Content
from data.loading import ContentError, load_content
from game.configs import checked, is_ranked
from game.online.api import figures
from game.online.api.figures import SplitPlace
from game.online.background import BackgroundRequest
from game.online.client import ScoreClient
from game.online.errors import ApiError
from game.online.figures.consent import current_consent, forget
from game.online.packs import fetch_pack


class ActiveSplit(NamedTuple):
    account: str
    """The id of the account that is in it."""
    place: SplitPlace
    content: Content | None
    """None on a side that plays the base pack."""

    def config_for(self, content: Content, config: RunConfig) -> RunConfig | None:
        """The config on this side's pack, or None if the run is left out of the split.

        Only one hero's ordinary unranked run takes part. A Siege does not, as its loot lasts."""
        mode = content.mode[config.mode]
        special = config.custom or config.grants or config.seconds or config.start != Start()
        shared = config.party or mode.period or is_ranked(content, config)
        if special or shared or config.packs or mode.siege:
            return None
        try:
            return checked(self.content, config) if self.content else config
        except ConfigError:
            return None


def find_split(
    online: ScoreClient, known: ActiveSplit | None
) -> BackgroundRequest[ActiveSplit | None]:
    """With no consent it asks nothing. A split that is `known` is not loaded again."""

    def find() -> ActiveSplit | None:
        if not (consent := current_consent(online)):
            return None
        status, account = figures.status(online).wait(), consent.account
        if not status.agreed:
            forget(online.store)
        if not (place := status.split):
            return None
        if known and (known.account, known.place) == (account.id, place):
            return known
        return ActiveSplit(account.id, place, _content_of(account.address, place))

    return BackgroundRequest(find)


def _content_of(address: str, place: SplitPlace) -> Content | None:
    if not place.pack:
        return None
    try:
        return load_content(fetch_pack(address, place.pack.id, place.pack.version))
    except ContentError as error:
        raise ApiError("content", str(error)) from None
