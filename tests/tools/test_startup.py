import os
import subprocess
import sys

import pytest

SHOW = "import os, tools, numpy; print(os.environ.get('NPY_DISABLE_CPU_FEATURES'))"


@pytest.mark.parametrize(
    ("own", "disabled"),
    [
        ({}, "X86_V3 X86_V4 AVX512_ICL AVX512_SPR"),
        ({"NPY_DISABLE_CPU_FEATURES": "X86_V4"}, "X86_V4"),
        ({"NPY_ENABLE_CPU_FEATURES": "X86_V2"}, "None"),
    ],
)
def test_numpy_starts_without_avx_unless_the_user_has_chosen(own, disabled):
    others = {name: value for name, value in os.environ.items() if not name.startswith("NPY_")}

    done = subprocess.run([sys.executable, "-c", SHOW], env=others | own, capture_output=True)

    assert (done.returncode, done.stdout.decode().strip()) == (0, disabled)
