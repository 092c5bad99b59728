import pytest

from data.plugins import installed_features


def test_a_feature_that_cannot_be_loaded_names_its_package(tmp_path, monkeypatch):
    (about := tmp_path / "thorny-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: thorny\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[lanternhold.features]\nburr = absent_module:Burr\n")
    monkeypatch.syspath_prepend(tmp_path)

    with pytest.raises(ImportError, match="Mend or uninstall thorny"):
        installed_features.__wrapped__()
