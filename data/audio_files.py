"""Reads the sound files of packs: WAV, Ogg, FLAC and MP3.

`soundfile` is imported late, so that a game with no sound file does not wait for it.
"""

from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_BLOCK_FRAMES = 4096


class AudioInfo(NamedTuple):
    channels: int
    rate: int
    seconds: float


@lru_cache(maxsize=16)
def audio_info(data: bytes) -> AudioInfo:
    """Reads only the header and the last block. Raises `ValueError` if either is unreadable."""
    import soundfile

    try:
        with soundfile.SoundFile(BytesIO(data)) as file:
            if file.seekable():
                file.seek(max(0, file.frames - _BLOCK_FRAMES))
            file.read(_BLOCK_FRAMES)
            return AudioInfo(file.channels, file.samplerate, file.frames / file.samplerate)
    except soundfile.SoundFileError:
        raise ValueError(
            "its file is not a whole WAV, Ogg, FLAC or MP3. Export it again as one of these"
        ) from None


def read_audio(data: bytes) -> tuple[NDArray[np.float32], int]:
    """The samples, from -1 to 1 with shape (frames, channels), and their rate.

    A file that is damaged part way is silent from there on.
    """
    import soundfile

    with soundfile.SoundFile(BytesIO(data)) as file:
        samples = np.zeros((file.frames, file.channels), np.float32)
        with suppress(soundfile.SoundFileError):
            file.read(out=samples)
        for start in range(0, len(samples), 64 * _BLOCK_FRAMES):
            block = samples[start : start + 64 * _BLOCK_FRAMES]
            np.nan_to_num(block, copy=False).clip(-1, 1, out=block)
        return samples, file.samplerate
