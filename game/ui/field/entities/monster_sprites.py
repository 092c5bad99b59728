"""Each kind of monster's stamps as arrays, to be indexed by the `kind` column."""

import numpy as np

from components.ecs.table import Ints
from data.content import Content
from data.schema.presentation.art import MOST_FRAMES
from game.ui.field.graphics.layers import RenderLayers


class MonsterSprites:
    def __init__(self, content: Content, easel: RenderLayers) -> None:
        self._content, self._stamps = content, easel.stamps
        self._kinds = kinds = list(content.monster.values())
        self._poses = np.zeros((4, len(kinds) * MOST_FRAMES), np.float32)
        self._frames = np.zeros(len(kinds), np.int64)
        self.width, self.height = np.zeros((2, len(kinds)))
        self.flies = np.array([kind.flies for kind in kinds], float)
        self.hue = np.ones((3, len(kinds)))
        """Its average colour, for what it bursts into."""
        variants = content.variant.values()
        self.variant_hue = np.array([(1, 1, 1), *(easel.inks[v.colour] for v in variants)]).T

    def poses(self, kind: Ints, frame: Ints | int) -> np.ndarray:
        """The body, eyes, blank and rim of each, as four rows. Kinds are cut when first met."""
        frames = self._frames[kind]
        if not frames.all():
            for index in set(kind[frames == 0].tolist()):
                self._cut(index)
            frames = self._frames[kind]
        return self._poses.take(kind * MOST_FRAMES + frame % frames, axis=1)

    def _cut(self, index: int) -> None:
        kind = self._kinds[index]
        figure = self._stamps.figure(kind.sprite, self._content.rules.loot.ranks[kind.rank].scale)
        start = index * MOST_FRAMES
        self._poses[:, start : start + len(figure.poses)] = np.transpose(figure.poses)
        self._frames[index] = len(figure.poses)
        self.width[index], self.height[index] = figure.width, figure.height
        self.hue[:, index] = figure.hue
