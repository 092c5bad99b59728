"""Packs as people really save them, and the limits."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from data.loading import load_content, stamp

CLEAN = """[perk.fur]
name = "毛皮 é {x} [b]"
rarity = "rare"
tags = ["fire"]
icon = "fur"
modifiers = [{ stat = "max_health", value = 0.1 }]
[sprite.fur]
frames = ['''
0.
.6
''']
[sprite.png]
file = "图 片/a.png"
columns = 2
"""


def png(width, height):
    image, data = Image.new("RGB", (width, height), "red"), BytesIO()
    image.putpixel((width - 1, 0), (0, 0, 255))
    image.save(data, "PNG")
    return data.getvalue()


ART = {"图 片/a.png": png(4, 3)}


def zipped(path, files):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def test_sprites_give_their_frames_as_rgba(pack):
    content = load_content([pack(CLEAN, files=ART)])

    grid, sheet = (content.sprite[name].pixels(content.palette) for name in ("mod:fur", "mod:png"))

    assert grid[0, :, :, 3].tolist() == [[255, 0], [0, 255]]
    assert bytes(grid[0, 1, 1, :3]).hex() == content.palette["6"][1:]
    assert sheet.shape == (2, 3, 2, 4)
    assert sheet[:, 0, 1].tolist() == [[255, 0, 0, 255], [0, 0, 255, 255]]


def test_an_untidy_pack_in_a_wrapped_zip_loads_like_the_clean_one(pack, tmp_path):
    clean = pack(CLEAN, files=ART)
    untidy = (
        CLEAN.replace("é", "e\u0301")
        .replace('"rare"', '" Rare"')
        .replace('"fire"', '"Fire "')
        .replace('"max_health", value = 0.1 }', '"Max Health",\nvalue = 0.1,\n}')
        .replace("片/a", "片\\\\a")
    )
    archive = zipped(
        tmp_path / "我的 模组.zip",
        {
            "my mod/Pack.toml": b"\xef\xbb\xbf" + (clean / "pack.toml").read_bytes(),
            "my mod/deep/内容.TOML": "\ufeff" + untidy.replace("\n", "\r\n"),
            "my mod\\图 片\\a.png": ART["图 片/a.png"],
            "my mod/.DS_Store": b"\0",
            "__MACOSX/my mod/._pack.toml": b"\xff\0",
        },
    )

    untidy = load_content([archive]).model_copy(update={"pack_paths": (clean,)})
    assert untidy == load_content([clean])


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ({"a.toml": "\n# 冰锥".encode("gbk")}, "a.toml:2: is not UTF-8"),
        ({"a.toml": "[perk.a]".encode("utf-16")}, "a.toml:1: is not UTF-8"),
        ({"a.toml": "a =\u00a01"}, "at the no-break space in column 4"),
        ({"a.toml": "a = “b”"}, "at the left double quotation mark"),
        ({"a.toml": "#" * (2**20 + 1)}, "larger than the limit of 1 MB"),
        ({"a.toml": "a = " + "[" * 20 + "]" * 20}, "nests deeper than the limit"),
        ({"a.toml": "a = " + "[" * 5000 + "]" * 5000}, "nests deeper than the limit"),
        ({"a.toml": "a = " + "9" * 5000}, "far too long"),
        ({"a.toml": f"a = {[0] * 1001}"}, "limit of 1000 items"),
        (
            {"a.toml": "".join(f'[perk.p{n}]\nextends = "p{n + 1}"\n' for n in range(40))},
            "in a row",
        ),
        ({"a.toml": '[sprite.a]\nfile = "A.png"', "a.png": png(1, 1)}, "wrong letter case"),
        ({"a.toml": '[sprite.a]\nfile = "b.png"', "a.png": png(1, 1)}, 'Did you mean "a.png"?'),
        ({"a.toml": '[sprite.a]\nfile = "../a.png"'}, "leaves the pack"),
        ({"a.toml": '[sprite.a]\nfile = "C:/a.png"'}, "leaves the pack"),
        ({"a.toml": '[sprite.a]\nfile = "a.png"', "a.png": png(300, 1)}, "at most 256 × 256"),
        ({"a.toml": '[sprite.a]\nfile = "a.png"', "a.png": png(9, 9)[:50]}, "not a whole PNG"),
        ({"inner/pack.toml": ""}, "holds several packs"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(pack, faults, files, advice):
    assert advice in "\n".join(faults(pack(files=files)))


def test_bad_zips_and_paths_are_each_refused_with_their_cause(tmp_path, faults):
    (tmp_path / "a.zip").write_text("no zip")
    cases = {
        tmp_path / "a.zip": "not a pack folder or a readable zip",
        zipped(tmp_path / "b.zip", {"../x.toml": ""}): "leaves the pack",
        zipped(tmp_path / "c.zip", {"x.wav": bytes(2**24 + 1)}): "limit of 16 MB",
        zipped(tmp_path / "d.zip", {f"{n}.txt": "" for n in range(2001)}): "more than 2000 files",
        zipped(tmp_path / "e.zip", {"x.toml": ""}): "has no pack.toml",
        tmp_path / "f": "no such file or folder",
    }

    for line, advice in zip(faults(*cases), cases.values(), strict=True):
        assert advice in line


def test_a_link_out_of_the_pack_is_refused(pack, faults, tmp_path):
    (tmp_path / "outside.toml").write_text("")
    (pack() / "link.toml").symlink_to(tmp_path / "outside.toml")

    assert "leaves the pack" in faults(pack())[0]


def test_the_stamp_changes_only_when_a_packs_files_do(pack, tmp_path):
    folder = pack()
    before = stamp([folder])

    (folder / ".content.toml.swp").write_text("an editor's")
    assert stamp([folder]) == before
    (folder / "content.toml").write_text("# saved")
    assert stamp([folder]) != before
    assert stamp([tmp_path / "gone"]) == ()
