import arcade
import numpy as np

from game.ui.field.graphics import texture_sheet
from game.ui.field.graphics.texture_sheet import TextureSheet


def test_every_picture_stays_whole_as_the_sheet_grows(monkeypatch):
    for name, value in {
        "WIDTH": 64,
        "FIRST_HEIGHT": 16,
        "SLOTS_PER_ROW": 4,
        "FIRST_ROWS": 1,
    }.items():
        monkeypatch.setattr(texture_sheet, name, value)
    sheet, rng, added = TextureSheet(arcade.get_window().ctx), np.random.default_rng(0), {}

    for _ in range(40):
        frames = rng.integers(256, size=(*rng.integers(1, (7, 30, 30)), 4), dtype=np.uint8)
        added.update(zip(sheet.add(frames), frames, strict=True))
        sheet.upload()

    pixels = np.frombuffer(sheet._pictures.read(), np.uint8).reshape(-1, 64, 4)
    places = np.frombuffer(sheet._place_texture.read(), np.float32).reshape(-1, 4).astype(int)
    assert len(pixels) > 16 and list(added) == list(range(len(added)))
    for slot, frame in added.items():
        x, y, width, height = places[slot]
        bordered = np.pad(frame, ((1, 1), (1, 1), (0, 0)), "edge")
        assert sheet.size(slot) == (width, height)
        assert np.array_equal(pixels[y - 1 : y + height + 1, x - 1 : x + width + 1], bordered)
