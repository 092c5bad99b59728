"""Everything between runs, with no window. `Profile` is the door: start with its docstring.

Entries are named by key, `KIND.ID`; `content.entry(key)` has the name, description and icon.
Times are seconds since 1970, and days are UTC days. No text for players is made here.
"""

from game.profile.boards import Row, Table
from game.profile.collection import Lock, Page
from game.profile.ledger.ledger import News
from game.profile.play.codes import CodeError, challenge_code, read_challenge
from game.profile.play.payout import Summary
from game.profile.play.playing import Playing
from game.profile.profile import Profile
from game.profile.pursuits import Live, Progress
from game.profile.sharing import Moment
from game.profile.siege.maps import Ground, Haul, Vigour
from game.profile.spots import Placement, Provider, Showing, TipShowing
from game.profile.store.state import Item, Record
from game.profile.store.store import Trouble

__all__ = [
    "CodeError",
    "Ground",
    "Haul",
    "Item",
    "Live",
    "Lock",
    "Moment",
    "News",
    "Page",
    "Placement",
    "Playing",
    "Profile",
    "Progress",
    "Provider",
    "Record",
    "Row",
    "Showing",
    "Summary",
    "Table",
    "TipShowing",
    "Trouble",
    "Vigour",
    "challenge_code",
    "read_challenge",
]
