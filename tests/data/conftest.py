import gc

import pytest

from data.loading import ContentError, load


@pytest.fixture(autouse=True)
def _without_collecting():
    """As when the game starts: a load makes many objects and no cycles worth a search."""
    gc.disable()
    yield
    gc.enable()


@pytest.fixture
def pack(tmp_path):
    """Writes a pack whose `content.toml` is the text, and returns its folder.

    `about` goes at the end of its manifest, from line 6."""

    def write(text="", id="mod", requires=(), version="1.0.0", files=None, folder=None, about=""):
        folder = folder or tmp_path / id
        manifest = f'id = "{id}"\nname = "A pack"\nversion = "{version}"\nformat = 1\n'
        manifest += f"requires = {list(requires)}\n{about}"
        for name, data in {"pack.toml": manifest, "content.toml": text, **(files or {})}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return folder

    return write


@pytest.fixture
def faults(tmp_path):
    """The lines with which packs are refused, their paths shortened."""

    def refused(*packs):
        with pytest.raises(ContentError) as raised:
            load(packs)
        return (
            str(raised.value).replace("\\", "/").replace(f"{tmp_path.as_posix()}/", "").split("\n")
        )

    return refused


@pytest.fixture
def base(content):
    """The base game's content, for tests that load other content beside it."""
    return content
