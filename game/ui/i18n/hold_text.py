"""Words for where a resident waits, and for the step that a lock waits for."""

from data.content import Content
from game.ui.i18n.language import tr


def whereabouts_text(content: Content, resident: str, is_waiting: bool = True) -> str:
    """Says how to free a resident. `is_waiting` is false until their turn has come."""
    captive = content.resident[resident]
    if not is_waiting and captive.after:
        return tr("Free {name} first.", name=content.resident[captive.after[-1]].name)
    home = content.mode[content.rules.defaults.mode].stage
    others = {name for name, stage in content.stage.items() if not stage.hidden} - {home}
    if not captive.stages:
        return tr("Find the cage in wave {wave}.", wave=captive.wave)
    if home and len(others) > 1 and others == set(captive.stages):
        return tr(
            "Find the cage in wave {wave}, beyond {stage}.",
            wave=captive.wave,
            stage=content.stage[home].name,
        )
    stages = " / ".join(content.stage[name].name for name in captive.stages)
    return tr("Find the cage in wave {wave} of {stage}.", wave=captive.wave, stage=stages)


def step_name(content: Content, building: str, step: int) -> str:
    return tr("{building}, step {step}", building=content.building[building].name, step=step)


def restore_text(content: Content, building: str, step: int) -> str:
    name = content.building[building].name
    return tr("Restore the {building} to step {step}.", building=name, step=step)
