from data.sprite_clips import pixels
from tools.packs.sprite_preview import clip_summaries, contact_sheet


def test_the_preview_names_and_draws_every_animation(cookbook):
    sprite = cookbook.sprite["cookbook:bell"]
    summaries = list(clip_summaries(sprite))

    drawn = {colour for _, colour in contact_sheet(sprite, cookbook.palette).getcolors(1 << 16)}

    assert "toll: 3 frame(s) in 0.44 s, loops" in summaries
    for name in (summary.partition(":")[0] for summary in summaries):
        frames = pixels(sprite, cookbook.palette, name)
        assert set(map(tuple, frames[frames[..., 3] > 0][:, :3].tolist())) <= drawn
