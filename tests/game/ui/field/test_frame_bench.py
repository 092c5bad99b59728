import pytest

from game.ui.field import FieldRenderer
from tools.bench import frame


@pytest.mark.slow
def test_the_frame_benchmark_prepares_the_whole_crowd_each_frame(base_content, monkeypatch):
    crowds, prepare = [], FieldRenderer.prepare

    def counted(field, view, interpolation):
        prepare(field, view, interpolation)
        crowds.append((view.monsters.count, field._layers.bodies.count))

    monkeypatch.setattr(FieldRenderer, "prepare", counted)
    monkeypatch.setattr(frame, "WARM_UP", 2)
    monkeypatch.setattr(frame, "FRAMES", 3)

    assert frame.frame_prepare_ms(base_content, 200) > 0
    assert len(crowds) == 5
    assert all(drawn >= monsters > 100 for monsters, drawn in crowds)
