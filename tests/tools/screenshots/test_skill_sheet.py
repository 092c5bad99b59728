import numpy as np
import pytest
from PIL import Image
from typer.testing import CliRunner

from tools.packs.commands import app


@pytest.mark.slow
def test_a_skill_is_drawn_in_action(tmp_path):
    path = tmp_path / "skills.png"

    result = CliRunner().invoke(app, ["skills", "frost_nova", "--zoom", "1", "-o", str(path)])

    assert result.exit_code == 0, result.output
    with Image.open(path) as sheet:
        red, _, blue = np.array(sheet, int).T
    assert ((blue > 220) & (red < 200)).sum() > 500
