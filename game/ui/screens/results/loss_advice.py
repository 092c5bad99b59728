"""Chooses the tip that best fits how a run on a stage was lost."""

from data.content import Content
from data.schema.progress.rules import LossCause, TipDef
from game.view import View


def loss_advice(content: Content, view: View) -> TipDef | None:
    cause = _cause(content, view)
    return next((tip for tip in content.tip.values() if tip.after_loss == cause), None)


def _cause(content: Content, view: View) -> LossCause:
    if view.light and view.stage and view.light.oil < view.stage.light.flask:
        return "oil"
    taken = view.damage.taken
    worst = content.monster.get(max(taken, key=taken.__getitem__, default="").partition(".")[2])
    if worst and (worst.rank != "normal" or worst.skills):
        return "attack"
    return "crowd" if view.in_light() else "dark"
