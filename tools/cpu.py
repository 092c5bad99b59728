"""Which of the processor's instructions numpy may use."""

import os
import platform
import sys

_AVX_FEATURES = "X86_V3 X86_V4 AVX512_ICL AVX512_SPR"


def keep_numpy_off_avx() -> None:
    """Call it before numpy is imported. It leaves a choice of the user's own alone.

    Many Intel processors slow their clock for a while after each AVX instruction. A tick is short
    numpy calls between stretches of Python, so it loses more by that than it gains.
    """
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    if is_x86 and "numpy" not in sys.modules and "NPY_ENABLE_CPU_FEATURES" not in os.environ:
        os.environ.setdefault("NPY_DISABLE_CPU_FEATURES", _AVX_FEATURES)
