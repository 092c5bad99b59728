"""The options of the next run, and the config that they make."""

from collections.abc import Mapping
from typing import Any

from components.config import RunConfig
from data.content import Content
from data.schema.fields import in_order
from game.profile.run_rules import is_playable, may_play_ranked, playable_choice, ranked_modes
from game.ui.context import AppContext
from game.ui.kit.tabs import adjacent_option


def siege_modes(content: Content) -> list[str]:
    """Those in which the player picks the map."""
    modes = {name: mode for name, mode in content.mode.items() if mode.siege and not mode.period}
    return in_order(modes) if content.map else []


def daily_mode(content: Content) -> str | None:
    return next((n for n, mode in content.mode.items() if mode.period == "day"), None)


def weekly_mode(content: Content) -> str | None:
    return next((name for name, mode in content.mode.items() if mode.period == "week"), None)


def offers_assist(app: AppContext) -> bool:
    return app.settings.assist and app.profile.runs.assist_offered


def initial_choice(app: AppContext, kind: str) -> str:
    """The hero, difficulty or map to select at first."""
    return playable_choice(app.profile, kind, app.run_choices.get(kind))


def _listed_stages(app: AppContext) -> list[str]:
    """Those that the player owns and, once that is a choice, the next that they can earn."""
    stages = [name for name in in_order(app.content.stage) if not app.content.stage[name].hidden]
    owned = [name for name in stages if is_playable(app.profile, "stage", name)]
    return owned + [name for name in stages if name not in owned][: len(owned) > 1]


class NextRunOptions:
    """The choices live in `app.run_choices`. `fixed` holds those that cannot be changed."""

    def __init__(self, app: AppContext, fixed: Mapping[str, Any]) -> None:
        self._app, self.fixed, self.chosen = app, fixed, app.run_choices
        content = app.content
        modes = {n: mode for n, mode in content.mode.items() if not (mode.period or mode.versus)}
        self.available = {
            "mode": in_order(modes or content.mode),
            "difficulty": in_order(content.difficulty),
            "stage": _listed_stages(app),
        }
        self.chosen.update({kind: initial_choice(app, kind) for kind in ("hero", "difficulty")})
        if self.chosen.get("mode") not in (listed := self.available["mode"]):
            default = content.rules.defaults.mode
            self.chosen["mode"] = default if default in listed else listed[0]
        if not is_playable(app.profile, "stage", self.chosen.get("stage")):
            self.chosen.pop("stage", None)
        for record in app.profile.history.recent(1):
            self.chosen.setdefault("depth", record.config.depth)
        self._ranked_modes = ranked_modes(app.untranslated_content)

    @property
    def mode(self) -> str:
        return str(self.fixed.get("mode", self.chosen["mode"]))

    @property
    def stage(self) -> str | None:
        """The mode's own, until the player picks another."""
        usual = self._app.content.mode[self.mode].stage
        return usual and (self.fixed.get("stage") or self.chosen.get("stage") or usual)

    @property
    def siege(self) -> bool:
        return self._app.content.mode[self.mode].siege

    @property
    def ranked(self) -> bool:
        return self.can_be_ranked and bool(self.chosen.get("ranked"))

    @property
    def weapon(self) -> str | None:
        return self._app.profile.collection.weapon(self.chosen["hero"], all_open=self.ranked)

    @property
    def takes_pacts(self) -> bool:
        return bool(self.stage and not self.ranked and self._app.profile.pacts.available())

    @property
    def pacts(self) -> dict[str, int]:
        anchored = bool(self.fixed.get("anchored", self.chosen.get("anchored")))
        return self._app.profile.pacts.chosen(anchored) if self.takes_pacts else {}

    @property
    def rules_are_open(self) -> bool:
        """Whether the player has unlocked the stage and the difficulty."""
        profile = self._app.profile
        stage = not self.stage or is_playable(profile, "stage", self.stage)
        difficulty = is_playable(profile, "difficulty", self.chosen["difficulty"])
        return stage and (self.ranked or difficulty)

    @property
    def ready(self) -> bool:
        """Whether the hero is unlocked too."""
        return self.rules_are_open and is_playable(self._app.profile, "hero", self.chosen["hero"])

    def depth_on(self, map_id: str) -> int:
        """The depth that was chosen, or as near to it as this map has opened."""
        return min(int(self.chosen.get("depth", 0)), self._app.profile.depths.deepest_open(map_id))

    def config(self, **party: Any) -> RunConfig:
        """Makes the run's config. "Play again" calls it too, when a borrowed hero or an event may
        no longer be available. `party` holds the fields that a party has chosen."""
        app, chosen = self._app, self.chosen
        chosen.update({kind: initial_choice(app, kind) for kind in ("hero", "difficulty")})
        fields: dict[str, Any] = chosen | {"adaptive": app.settings.adaptive_difficulty}
        fields |= {"ranked": self.ranked, "stage": self.stage, "weapon": self.weapon}
        fields["depth"] = self.depth_on(initial_choice(app, "map")) if self.siege else 0
        fields["pacts"] = self.pacts
        fields |= {"assist": self._assist_offered and bool(chosen.get("assist")), **self.fixed}
        if all(live.key != f"event.{fields.get('event')}" for live in app.profile.goals.events()):
            fields["event"] = None
        return app.profile.runs.config(**fields | party)

    def turn(self, kind: str, step: int) -> None:
        if kind in self.fixed:
            return
        if kind == "difficulty" and self.ranked:
            self.chosen.update(ranked=False, difficulty=self._app.content.rules.defaults.difficulty)
        self.chosen[kind] = adjacent_option(self.available[kind], self._shown(kind), step)

    @property
    def can_be_ranked(self) -> bool:
        app, chosen = self._app, self.chosen
        allowed = may_play_ranked(app.profile, chosen["hero"], app.settings.game_speed)
        allowed = allowed and self.stage == app.content.mode[self.mode].stage
        return allowed and not self.fixed and chosen["mode"] in self._ranked_modes

    @property
    def _assist_offered(self) -> bool:
        return offers_assist(self._app) and not self.ranked

    def _shown(self, kind: str) -> str:
        return str(self.stage if kind == "stage" else self.fixed.get(kind, self.chosen[kind]))
