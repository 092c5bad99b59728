"""Renders a music definition into a seamless loop."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from data.schema.presentation.sound import CHORD, MusicDef, MusicPart, SoundDef
from game.ui.audio.synth import (
    A4,
    RATE,
    Pcm,
    Samples,
    convolve,
    decode,
    note_number,
    pitch_class,
    render_note,
    reverb_response,
)

MUSIC_PEAK = 0.28
"""Music's share of full scale. Effects have the rest."""

_TRIADS = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7), "dim": (0, 3, 6)}
_DEGREES = ("1", "3", "5", "8", "10", "12", "15")
_SOFT_HIT = 0.45
_REVERB_SECONDS = 2.4
_REVERB_BLOCK = 5 * RATE


class ScheduledNote(NamedTuple):
    start: float
    """In bars, like `length`."""
    length: float
    pitch: int
    """A MIDI note number."""
    velocity: float


def parse_line(line: str, chords: list[str], part: MusicPart) -> Iterator[ScheduledNote]:
    """The notes of a line of the score, played over these chords."""
    bars = [bar.split() for bar in line.split("|")]
    steps = [
        (number + place / len(bar), step, chord)
        for number, chord in enumerate(chords)
        for bar in [bars[number % len(bars)]]
        for place, step in enumerate(bar)
        if step != "-"
    ]
    ends = [start for start, _, _ in steps[1:]] + [len(chords)]
    for (start, step, chord), end in zip(steps, ends, strict=False):
        velocity = _SOFT_HIT if step == "o" else 1 if start * 4 % 1 == 0 else 0.82
        for note in _step_notes(step, chord, note_number(part.lowest)):
            yield ScheduledNote(start, end - start, note + part.transpose, velocity)


def _step_notes(step: str, chord: str, lowest: int) -> list[int]:
    if step in ".xo":
        return [] if step == "." else [A4]
    name, quality = re.findall(CHORD, chord)[0]
    above, triad = (pitch_class(name) - lowest) % 12, _TRIADS[quality]
    if step == "c":  # inverted to stay within an octave, so that chords glide into each other
        return [lowest + (above + interval) % 12 for interval in triad]
    if step in _DEGREES:
        octave, place = divmod(_DEGREES.index(step), 3)
        return [lowest + above + 12 * octave + triad[place]]
    return [note_number(step)]


def render_music(music: MusicDef, sounds: Mapping[str, SoundDef]) -> Pcm:
    """Notes that ring past the end wrap round to the start, so the loop has no seam."""
    channels = (
        _synthesise(music, sounds) if music.file is None else _crossfade_ends(decode(music.file).T)
    )
    channels *= MUSIC_PEAK * 32767 / max(float(channels.max()), -float(channels.min()), 1e-6)
    return channels.T.astype(np.int16, order="C")


def _synthesise(music: MusicDef, sounds: Mapping[str, SoundDef]) -> Samples:
    left, right, reverb_send = buses = np.zeros((3, round(music.seconds * RATE)), np.float32)
    rng = np.random.default_rng(0)
    for name, part in music.players.items():
        definition = sounds[part.sound]
        sustains = any(layer.held for layer in definition.layers)
        angle = (part.pan + 1) * np.pi / 4
        sends = np.array([[np.cos(angle)], [np.sin(angle)], [part.echo]], np.float32)
        rendered: dict[tuple[int, float], Samples] = {}
        for note in _part_notes(music, name):
            held = round(note.length * music.bar_seconds, 2) if sustains else 0
            if (note.pitch, held) not in rendered:
                rendered[note.pitch, held] = render_note(definition, note.pitch - A4, held)
            gain = part.volume * note.velocity * rng.uniform(0.88, 1)
            start = round(note.start * music.bar_seconds * RATE)
            _add_wrapping(buses, start, sends * gain * rendered[note.pitch, held])
    for start in range(0, len(reverb_send), _REVERB_BLOCK):
        block = reverb_send[start : start + _REVERB_BLOCK]
        _add_wrapping(left, start, convolve(block, reverb_response(_REVERB_SECONDS, 0)))
        _add_wrapping(right, start, convolve(block, reverb_response(_REVERB_SECONDS, 1)))
    return _soft_clip(buses[:2])


def _part_notes(music: MusicDef, name: str) -> Iterator[ScheduledNote]:
    bar = 0
    for section in music.sections:
        chords = section.chords.split()
        if name in section.play:
            for note in parse_line(music.lines[section.play[name]], chords, music.players[name]):
                yield note._replace(start=bar + note.start)
        bar += len(chords)


def _add_wrapping(loop: Samples, start: int, samples: Samples) -> None:
    """Adds samples into the loop, continuing from its start if they pass its end."""
    while samples.shape[-1]:
        room = loop[..., start : start + samples.shape[-1]]
        room += samples[..., : room.shape[-1]]
        start, samples = 0, samples[..., room.shape[-1] :]


def _soft_clip(channels: Samples) -> Samples:
    """Rounds off the tallest peaks, so that the rest can be louder."""
    channels *= 1.2 / max(float(channels.max()), -float(channels.min()), 1e-6)
    return np.tanh(channels, out=channels)


def _crossfade_ends(channels: Samples) -> Samples:
    """A recording may not end as it starts, so its last few milliseconds blend into its first."""
    blend = np.linspace(0, 1, RATE // 250, dtype=np.float32)
    count = len(blend)
    channels[:, :count] = channels[:, :count] * blend + channels[:, -count:] * (1 - blend)
    return channels[:, :-count]
