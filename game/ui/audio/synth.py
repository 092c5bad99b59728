"""Turns a sound definition into samples."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from data.audio_files import read_audio
from data.schema.presentation.sound import LONGEST_SOUND, Layer, SoundDef

Samples = NDArray[np.float32]
Pcm = NDArray[np.int16]
"""Of shape (frames, 2)."""

RATE = 32_000
A4 = 69

_HIGHEST_HERTZ = 0.45 * RATE
_WAVETABLE_SIZE = 4096
_NOISE_CYCLE = 32
_NOISE_LENGTH = 1 << 18
_DECODE_BLOCK = 1 << 16
"""Minutes of music in one numpy call would take a gigabyte, and could hold up a frame."""
_FILTER_REACH = 16
_VIBRATO_HERTZ = 5.5
_BELL_RATIO = 3.5
_CHORUS = (-0.73, 1)
"""Uneven, or the copies would cancel the tone in a regular throb."""
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch_class(name: str) -> int:
    return _SEMITONES[name[0]] + name[1:].count("#") - name[1:].count("b")


def note_number(name: str) -> int:
    """As in MIDI: A4 is 69."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def render_effect(definition: SoundDef) -> Samples:
    """Mono, with a peak of 1."""
    dry = render_note(definition)
    if not definition.echo:
        return dry
    wet = convolve(dry, reverb_response(0.9)) * definition.echo
    wet[: len(dry)] += dry
    return _normalise(wet)


def render_note(definition: SoundDef, semitones: float = 0, held: float = 0) -> Samples:
    """Mono and dry, with a peak of 1. `held` is the length of the note in seconds."""
    if definition.file is not None:
        return _normalise(repitch(decode(definition.file).mean(axis=1), semitones))
    mix = np.zeros(LONGEST_SOUND * RATE, np.float32)
    end = 1
    for layer in definition.layers:
        notes = (layer.notes or "").split()
        pitches = [440 * 2 ** ((note_number(note) - A4) / 12) for note in notes] or [layer.pitch]
        for index, hertz in enumerate(pitches):
            start = round((layer.start + index * layer.step) * RATE)
            room = mix[start:]
            tone = _render_layer(layer, hertz * 2 ** (semitones / 12), held)[: len(room)]
            room[: len(tone)] += tone
            end = max(end, start + len(tone))
    return _normalise(mix[:end])


def repitch(samples: Samples, semitones: float) -> Samples:
    return _resample(samples, 2 ** (semitones / 12)) if semitones else samples


def decode(sound_file: bytes) -> Samples:
    """Of shape (frames, 2), at `RATE`."""
    levels, rate = read_audio(sound_file)
    decoded = np.empty((-(-len(levels) * RATE // rate), 2), np.float32)
    for start in range(0, len(decoded), _DECODE_BLOCK):
        block = decoded[start : start + _DECODE_BLOCK]
        places = np.arange(start, start + len(block)) * (rate / RATE)
        for side in (0, -1):
            block[:, side] = _sample_at(levels[:, side], rate, places)
    return decoded


def convolve(samples: Samples, response: Samples) -> Samples:
    length = len(samples) + len(response)
    size = 1 << (length - 1).bit_length()
    spectrum = np.fft.rfft(samples, size) * np.fft.rfft(response, size)
    return np.fft.irfft(spectrum, size)[:length].astype(np.float32)


@cache
def reverb_response(seconds: float, side: int = 0) -> Samples:
    """An impulse response: decaying noise, with the lowest and highest frequencies removed."""
    time = np.arange(round(seconds * RATE)) / RATE
    hertz = np.fft.rfftfreq(len(time), 1 / RATE)
    spectrum = np.fft.rfft(np.random.default_rng(side).standard_normal(len(time)))
    noise = np.fft.irfft(spectrum * hertz / (hertz + 300) / (1 + (hertz / 3500) ** 2), len(time))
    echo = noise * np.exp(-6.5 * time / seconds) * np.minimum(time / 0.03, 1)
    return np.asarray(0.6 * echo / np.linalg.norm(echo), np.float32)


def _render_layer(layer: Layer, hertz: float, held: float) -> Samples:
    sustain = max(layer.attack, held if layer.held else 0)
    seconds = sustain + layer.fade
    time = np.arange(round(seconds * RATE), dtype=np.float32) / RATE
    dying = np.clip((time - sustain) / layer.fade, 0, 1)
    envelope = np.minimum(time / layer.attack, 1) * np.exp(-3.5 * dying) * (1 - dying)
    bend = layer.slide * (1 - np.exp(-5 * time / seconds))
    if layer.vibrato:
        bend += layer.vibrato * np.minimum(4 * time, 1) * np.sin(2 * np.pi * _VIBRATO_HERTZ * time)
    pitch = np.minimum(hertz * np.exp2(bend / 12), _HIGHEST_HERTZ)
    cycles = np.cumsum(pitch, dtype=np.float64) / RATE
    top = float(pitch.max())
    tone = _oscillate(layer, cycles, top, envelope)
    for share in _CHORUS if layer.chorus else ():
        detuned = cycles * 2 ** (share * layer.chorus / 12) + share * 0.2
        tone += 0.36 * _oscillate(layer, detuned, top, envelope)
    return np.asarray(tone * envelope * layer.gain, np.float32)


def _oscillate(layer: Layer, cycles: NDArray[np.float64], top: float, envelope: Samples) -> Samples:
    """Overtones follow the envelope, as they do on a plucked string or a struck bell."""
    if layer.wave == "noise":
        offset = int(top) * 97  # so that two layers are not the same noise
        part, whole = np.modf(cycles * _NOISE_CYCLE + offset)
        noise, places = _noise(layer.width), whole.astype(np.int64) % _NOISE_LENGTH
        return np.asarray(noise[places - 1] * (1 - part) + noise[places] * part, np.float32)
    if layer.wave == "bell":
        depth = min(layer.bright / top / 2, 2) if top * (1 + _BELL_RATIO) < _HIGHEST_HERTZ else 0
        cycles = cycles + depth * envelope * np.sin(2 * np.pi * _BELL_RATIO * cycles) / (2 * np.pi)
    places = (cycles * _WAVETABLE_SIZE).astype(np.int64) % _WAVETABLE_SIZE
    dull = _wavetable(layer.wave, top, layer.bright / 4)[places]
    return dull + (_wavetable(layer.wave, top, layer.bright)[places] - dull) * envelope


def _wavetable(kind: str, hertz: float, bright: float) -> Samples:
    """One period, built from only those overtones that cannot alias."""
    overtone = np.arange(1, max(int(_HIGHEST_HERTZ / max(hertz, 20)), 1) + 1)
    strength = {
        "saw": 1 / overtone,
        "square": overtone % 2 / overtone,
        "triangle": overtone % 2 * (2 - overtone % 4) / overtone**2,
    }.get(kind, overtone == 1) / (1 + ((overtone - 1) * hertz / bright) ** 2)
    spectrum = np.zeros(_WAVETABLE_SIZE // 2 + 1, complex)
    spectrum[overtone] = -0.5j * _WAVETABLE_SIZE * strength
    return np.fft.irfft(spectrum).astype(np.float32)


def _noise(width: float) -> Samples:
    return _noise_band(max(round(width * 10), 1))


@cache
def _noise_band(tenths_of_an_octave: int) -> Samples:
    """Noise around one cycle in `_NOISE_CYCLE` samples, so that it can be played at a pitch."""
    ratio = np.fft.rfftfreq(_NOISE_LENGTH)[1:] * _NOISE_CYCLE
    band = np.exp(-((np.log2(ratio) * 10 / tenths_of_an_octave) ** 2)) / np.sqrt(ratio)
    phases = np.exp(2j * np.pi * np.random.default_rng(0).random(len(band)))
    noise = np.fft.irfft(np.concatenate([[0], band * phases]))
    return np.asarray(0.5 * noise / noise.std(), np.float32)


def _sample_at(samples: Samples, rate: int, places: NDArray[np.floating]) -> Samples:
    """The levels at these rising places in a recording, without what is too high for `RATE`."""
    first = max(0, int(places[0]) - _FILTER_REACH)
    samples = samples[first : int(places[-1]) + _FILTER_REACH + 2]
    if rate > RATE:
        steps = np.arange(-_FILTER_REACH, _FILTER_REACH + 1)
        taps = np.sinc(steps * 2 * _HIGHEST_HERTZ / rate) * np.hanning(len(steps))
        samples = np.convolve(samples, (taps / taps.sum()).astype(np.float32))
        first -= _FILTER_REACH
    return np.asarray(np.interp(places - first, np.arange(len(samples)), samples), np.float32)


def _resample(samples: Samples, speed: float) -> Samples:
    """It is called in a frame, and `np.interp` takes three times as long."""
    places = np.arange(0, len(samples), speed)
    whole = places.astype(np.intp)
    places -= whole
    before, levels = samples.take(whole, mode="clip"), samples.take(whole + 1, mode="clip")
    levels -= before
    levels *= places.astype(np.float32)
    levels += before
    return np.asarray(levels, np.float32)


def _normalise(samples: Samples) -> Samples:
    """At a peak of 1, with the silent tail cut and both ends eased so that they cannot click."""
    peak = np.abs(samples).max()
    if not peak:
        return samples[:1]
    samples = samples[: np.flatnonzero(np.abs(samples) > peak / 500)[-1] + 1] / peak
    place = np.arange(len(samples), dtype=np.float32)
    return np.asarray(
        samples * np.minimum(np.minimum(place / 16, place[::-1] / 128), 1), np.float32
    )
