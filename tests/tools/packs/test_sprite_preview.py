import pytest
from PIL import Image
from typer.testing import CliRunner

from data.sprite_clips import pixels
from tools.packs.commands import app
from tools.packs.sprite_preview import clip_summaries, contact_sheet


def test_the_preview_names_and_draws_every_animation(cookbook):
    sprite = cookbook.sprite["cookbook:bell"]
    summaries = list(clip_summaries(sprite))

    drawn = {colour for _, colour in contact_sheet(sprite, cookbook.palette).getcolors(1 << 16)}

    assert "toll: 3 frame(s) in 0.44 s, loops" in summaries
    for name in (summary.partition(":")[0] for summary in summaries):
        frames = pixels(sprite, cookbook.palette, name)
        assert set(map(tuple, frames[frames[..., 3] > 0][:, :3].tolist())) <= drawn


@pytest.mark.slow
def test_a_sheet_takes_sprites_by_pattern_and_by_file(tmp_path):
    path = tmp_path / "sheet.png"

    def pixel_count(*chosen):
        assert CliRunner().invoke(app, ["sheet", *chosen, "-o", str(path)]).exit_code == 0
        with Image.open(path) as sheet:
            return sheet.width * sheet.height

    assert pixel_count("shot_a*") < pixel_count("sprites/shots.toml")


def test_a_sheet_of_an_unknown_sprite_suggests_one(tmp_path):
    result = CliRunner().invoke(app, ["sheet", "warior", "-o", str(tmp_path / "sheet.png")])

    assert result.exit_code == 1
    assert '"warrior"' in result.output
