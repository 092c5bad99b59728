"""Flares, combos and kills earn menace."""

import math

from components.ecs.world import resource
from components.events import EventQueue, FlareStarted, MenaceEarned, MonstersKilled, emit
from components.loot import Combo
from components.versus import Versus
from data.content import Content
from data.schema.fields import RANKS
from data.schema.versus import VersusRules
from systems.system import System


class MenaceSystem(System):
    def run(self, tick: int) -> None:
        versus, rules = resource(Versus), resource(Content).rules.versus
        steps = resource(Combo).count // rules.combo_kills
        earned = [MenaceEarned("combo", max(steps - versus.combo_paid, 0) * rules.combo_menace)]
        versus.combo_paid = steps
        for event in resource(EventQueue).events:
            if type(event) is FlareStarted:
                earned.append(MenaceEarned("flare", rules.flare_menace))
            elif type(event) is MonstersKilled:
                earned.append(MenaceEarned("kill", _kill_menace(event, rules)))
        for one in earned:
            if one.amount:
                versus.menace = min(versus.menace + one.amount, rules.most_menace)
                emit(one)


def _kill_menace(killed: MonstersKilled, rules: VersusRules) -> float:
    return math.fsum(rules.kill_menace.get(RANKS[rank], 0) for rank in killed.rank.tolist())
