"""Each monster kind's textures and size, as arrays that the `kind` column indexes."""

import numpy as np

from components.ecs.table import Ints
from data.content import Content
from data.schema.presentation.art import MOST_FRAMES
from game.ui.field.graphics.layers import RenderLayers


class MonsterSprites:
    def __init__(self, content: Content, layers: RenderLayers) -> None:
        self._content, self._atlas = content, layers.atlas
        self._kinds = kinds = list(content.monster.values())
        self._poses = np.zeros((6, len(kinds) * MOST_FRAMES), np.float32)
        self._frames = np.zeros(len(kinds), np.int64)
        self.width, self.height = np.zeros((2, len(kinds)))
        self.flies = np.array([kind.flies for kind in kinds], float)
        self.chaff = np.array([kind.chaff for kind in kinds], bool)
        self.colour = np.ones((3, len(kinds)))
        """Each kind's average colour, for its death particles."""
        variants = content.variant.values()
        self.variant_colour = np.array([(1, 1, 1), *(layers.palette[v.colour] for v in variants)]).T

    def poses(self, kind: Ints, frame: Ints | int) -> np.ndarray:
        """Rows of texture ids: the four of each monster's `Pose`, then its body and eyes in the
        dark. A kind loads on first use."""
        frames = self._frames[kind]
        if not frames.all():
            for index in set(kind[frames == 0].tolist()):
                self._load_kind(index)
            frames = self._frames[kind]
        return self._poses.take(kind * MOST_FRAMES + frame % frames, axis=1)

    def _load_kind(self, index: int) -> None:
        kind = self._kinds[index]
        scale = self._content.rules.loot.ranks[kind.rank].scale
        animation = self._atlas.animation(kind.sprite, scale)
        start = index * MOST_FRAMES
        self._poses[:, start : start + len(animation.poses)] = np.hstack(
            (animation.poses, self._atlas.unlit(kind.sprite, scale))
        ).T
        self._frames[index] = len(animation.poses)
        self.width[index], self.height[index] = animation.width, animation.height
        self.colour[:, index] = animation.colour
