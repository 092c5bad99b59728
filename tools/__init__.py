"""The command line, the benchmark and the pack tools."""

import os

# Many Intel processors slow their clock for a while after each AVX instruction. A tick is short
# numpy calls between stretches of Python, so it loses more by that than it gains.
if "NPY_ENABLE_CPU_FEATURES" not in os.environ:
    os.environ.setdefault("NPY_DISABLE_CPU_FEATURES", "X86_V3 X86_V4 AVX512_ICL AVX512_SPR")
