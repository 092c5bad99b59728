"""Shared boards, friends, challenges and clubs, with no window. `Online` is the door: start with
its docstring. What calls give back is modelled in `wire`. No text for players is made here."""

from game.online.calls import Call
from game.online.causes import CAUSES, Cause, Refusal
from game.online.online import Online, Race
from game.online.satchel import Account, Parcel
from game.online.text import LONGEST

__all__ = ["CAUSES", "LONGEST", "Account", "Call", "Cause", "Online", "Parcel", "Race", "Refusal"]
