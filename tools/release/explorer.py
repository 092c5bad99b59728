"""A bot for sample runs. It plays like `skilled`, but also gives the inputs and answers that
`skilled` never does, so that the samples pin those too."""

from itertools import count

from game import BOTS, Answer, BuildChoice, DraftChoice, Input, ReviveChoice, Run, ShopChoice

LOCK_EVERY = 240
VISIT_EVERY = 120
STRIDE = 30.0


class ExplorerBot:
    def __init__(self, seed: int, revives: int) -> None:
        self._skilled = BOTS["skilled"](seed)
        self._revives = revives
        self._turns = count()

    def act(self, run: Run) -> Input:
        view, pressed = run.view, self._skilled.act(run)
        bargains = [mark for mark in view.landmarks() if run.content.landmark[mark.id].asks]
        if bargains and not bargains[0].touched:
            dx, dy = bargains[0].x - view.position.x, bargains[0].y - view.position.y
            pressed = Input.moving(dx / STRIDE, dy / STRIDE)
            pressed = pressed._replace(interact=run.tick % VISIT_EVERY == 0)
        if run.tick % LOCK_EVERY == 0 and view.monsters.count:
            pressed = pressed._replace(lock=(int(view.monsters.x[0]), int(view.monsters.y[0])))
        return pressed._replace(spot=next(iter(view.ad_offers()), None))

    def choose(self, run: Run) -> Answer:
        turn = next(self._turns)
        match run.choice:
            case ReviveChoice():
                self._revives -= 1
                ways = [Answer("accept"), Answer("spot"), Answer("gems")]
                wishes = [*ways[turn % 3 :], *ways] if self._revives >= 0 else []
            case DraftChoice():
                wishes = [Answer("banish", 1)] if turn % 7 == 0 else []
                wishes += [Answer("reroll")] if turn % 40 < 5 else []
            case ShopChoice():
                wishes = [Answer("refresh")] if turn % 3 == 0 else []
            case BuildChoice(plots=plots):
                wishes = [Answer("dismantle", turn % len(plots))] if turn % 11 == 0 else []
                wishes += [Answer("aim", turn % len(plots))] if turn % 4 == 0 else []
                wishes += [Answer("upgrade_fully", turn % len(plots))] if turn % 9 == 0 else []
                wishes += [run.choice.building(turn % len(plots), turn % len(run.choice.plans))][
                    : turn % 5 == 0
                ]
            case _:
                wishes = [Answer("accept")]
        return next(filter(run.can, wishes), None) or self._skilled.choose(run)
