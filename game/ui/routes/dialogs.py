"""Routes to the small screens that open over any other."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.online import BackgroundRequest
from game.online.api.packs import PublishedPack
from game.online.packs import DownloadProgress
from game.profile import (
    AdImpression,
    Highlight,
    Placement,
    RewardNotice,
)
from game.ui.input.text_field import LOWERCASE_KEYS, UPPERCASE_KEYS, TextField
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui
from game.ui.routes import Route


@dataclass(frozen=True)
class NoticeRoute(Route):
    """Lines of text to read."""

    title: str
    lines: Sequence[str]


@dataclass(frozen=True)
class CrashRoute(Route):
    """What went wrong, and where the log is."""

    lines: Sequence[str]


@dataclass(frozen=True)
class QuestionRoute(Route):
    """A confirmation."""

    title: str
    text: str
    yes_label: str
    on_yes: Callback


@dataclass(frozen=True)
class MenuRoute(Route):
    """A few words, and a choice of what to do."""

    title: str
    text: str
    options: Mapping[str, Callback] = field(default_factory=dict)
    """By their label."""


@dataclass(frozen=True)
class ServerWaitRoute(Route):
    """Waiting for the server to answer one request."""

    request: BackgroundRequest[Any]
    on_success: Callable[[Any], object]


@dataclass(frozen=True)
class PackChangeRoute(Route):
    """Waiting while packs are installed, updated or removed."""

    title: str
    change: Callable[[DownloadProgress], Sequence[PublishedPack]]
    """Blocks, on another thread, and returns what it downloaded. It raises `ApiError`."""
    then: Callback | None = None
    """Called in place of showing that it succeeded."""


@dataclass(frozen=True)
class ChatRoute(Route):
    """Writing in a chat."""

    field: TextField
    send: Callable[[str], object]
    """If it returns a `BackgroundRequest` that fails, the line comes back to the field."""
    update: Callable[[float], None]
    draw_lines: Callable[[Ui, Box], None]
    in_play: bool = False
    """It keeps to a corner, and closes after one line."""


@dataclass(frozen=True)
class PromptRoute(Route):
    """Entering a line of text."""

    title: str
    text: str
    field: TextField
    accept: Callable[[str], str | None]
    """Takes the line, and returns an error message if it is refused."""
    layouts: Sequence[Sequence[str]] = (LOWERCASE_KEYS, UPPERCASE_KEYS)
    """The on-screen keyboards, each a few rows of characters."""


@dataclass(frozen=True)
class ServerPromptRoute(Route):
    """Entering a line of text that is sent to the server."""

    title: str
    text: str
    field: TextField
    send: Callable[[str], BackgroundRequest[Any]]
    on_success: Callable[[Any], object]
    layouts: Sequence[Sequence[str]] = (LOWERCASE_KEYS, UPPERCASE_KEYS)


@dataclass(frozen=True)
class AdRoute(Route):
    """An ad that has begun to show."""

    placement: Placement
    impression: AdImpression
    on_watched: Callback | None
    hero: str | None


@dataclass(frozen=True)
class ShareCardRoute(Route):
    """A picture of a highlight, to save and share."""

    highlight: Highlight
    on_paid: Callable[[list[RewardNotice]], object] | None = None
    unasked: bool = False
    """The player did not ask to share, so confirming only closes it."""
