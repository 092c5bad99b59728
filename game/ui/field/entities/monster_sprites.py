"""Each monster kind's textures and size, as arrays that the `kind` column indexes."""

from collections.abc import Iterable, Iterator

import numpy as np

from components.ecs.table import Ints
from data.content import Content
from data.schema.presentation.art import MOST_CLIP_FRAMES
from data.sprite_clips import STATES, WALK
from game.ui.field.graphics.layers import RenderLayers

ROWS_FOR_A_STAGE = 1500
"""Of the atlas: about what one stage's monsters and a party's skills take."""


class MonsterSprites:
    def __init__(self, content: Content, layers: RenderLayers) -> None:
        self._content, self._atlas = content, layers.atlas
        self._kinds = kinds = list(content.monster.values())
        self._poses = np.zeros((7, len(kinds) * MOST_CLIP_FRAMES), np.float32)
        self._frames = np.zeros(len(kinds), np.int64)
        self.width, self.height = np.zeros((2, len(kinds)))
        self.flies = np.array([kind.flies for kind in kinds], float)
        self.chaff = np.array([kind.chaff for kind in kinds], bool)
        self.colour = np.ones((3, len(kinds)))
        """Each kind's average colour, for its death particles."""
        variants = content.variant.values()
        self.variant_colour = np.array([(1, 1, 1), *(layers.palette[v.colour] for v in variants)]).T
        self.animated = np.zeros(len(kinds), bool)
        """Whether each kind has named animations. Their clips are numbered, and 0 means none."""
        self.named_clips: list[dict[str, int]] = [{} for _ in kinds]
        self.state_clips = np.zeros((len(STATES), len(kinds)), np.int64)
        self.clip_ticks, self._clip_start = np.zeros((2, 1), np.int64)
        self.longest_clip = 0
        self._clip_loops = np.zeros(1, bool)
        self._clip_poses = np.zeros((7, 0), np.float32)
        """A column for each tick of each clip."""

    def poses(self, kind: Ints, frame: Ints | int) -> np.ndarray:
        """Rows of texture ids: the four of each monster's `Pose`, then the three that a stage
        uses. A kind loads on first use."""
        frames = self._frames[kind]
        if np.count_nonzero(frames) < len(frames):
            for index in set(kind[frames == 0].tolist()):
                self._load_kind(index)
            frames = self._frames[kind]
        return self._poses.take(kind * MOST_CLIP_FRAMES + frame % frames, axis=1, mode="clip")

    def clip_poses(self, clip: Ints, age: Ints) -> np.ndarray:
        """As `poses`, for clips that have played for `age` ticks."""
        length = self.clip_ticks[clip]
        step = np.where(self._clip_loops[clip], age % length, np.minimum(age, length - 1))
        return self._clip_poses.take(self._clip_start[clip] + step, axis=1)

    def preload(self, names: Iterable[str]) -> Iterator[None]:
        """Loads these kinds, and yields after each small step."""
        self._atlas.sheet.make_room(ROWS_FOR_A_STAGE)
        ids = list(self._content.monster)
        for index in [ids.index(name) for name in names if name in ids]:
            if self._frames[index]:
                continue
            sprite, scale = self._kinds[index].sprite, self._scale(index)
            for clip in {WALK: None, **self._atlas.timelines(sprite)}:
                self._atlas.animation(sprite, scale, clip)
                yield
                self._atlas.stage_poses(sprite, scale, clip)
                yield
            if not self._frames[index]:
                self._load_kind(index)

    def _scale(self, index: int) -> float:
        return self._content.rules.loot.ranks[self._kinds[index].rank].scale

    def _load_kind(self, index: int) -> None:
        kind, scale = self._kinds[index], self._scale(index)
        animation = self._atlas.animation(kind.sprite, scale)
        start = index * MOST_CLIP_FRAMES
        self._poses[:, start : start + len(animation.poses)] = self._ids(kind.sprite, scale, WALK)
        self._frames[index] = len(animation.poses)
        self.width[index], self.height[index] = animation.width, animation.height
        self.colour[:, index] = animation.colour
        for name, timeline in self._atlas.timelines(kind.sprite).items():
            self.named_clips[index][name] = len(self.clip_ticks)
            self.clip_ticks = np.append(self.clip_ticks, timeline.ticks)
            self.longest_clip = max(self.longest_clip, timeline.ticks)
            self._clip_loops = np.append(self._clip_loops, timeline.loops)
            self._clip_start = np.append(self._clip_start, self._clip_poses.shape[1])
            by_tick = self._ids(kind.sprite, scale, name)[:, timeline.frames]
            self._clip_poses = np.hstack((self._clip_poses, by_tick))
        self.state_clips[:, index] = [self.named_clips[index].get(state, 0) for state in STATES]
        self.animated[index] = bool(self.named_clips[index])

    def _ids(self, sprite: str | None, scale: float, clip: str) -> np.ndarray:
        """The rows of texture ids, with a column for each frame."""
        poses = self._atlas.animation(sprite, scale, clip).poses
        return np.hstack((poses, self._atlas.stage_poses(sprite, scale, clip)), dtype=np.float32).T
