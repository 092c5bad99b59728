"""Packs as people really save them, and the limits."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pytest
from PIL import Image

from data.loading import change_stamp, load, load_content
from data.sprite_clips import pixels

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


@pytest.mark.slow
def test_sprites_give_their_frames_as_rgba(pack):
    content = load_content([pack(CLEAN, files=ART)])

    grid, sheet = (pixels(content.sprite[name], content.palette) for name in ("mod:fur", "mod:png"))

    assert grid[0, :, :, 3].tolist() == [[255, 0], [0, 255]]
    assert bytes(grid[0, 1, 1, :3]).hex() == content.palette["6"][1:]
    assert sheet.shape == (2, 3, 2, 4)
    assert sheet[:, 0, 1].tolist() == [[255, 0, 0, 255], [0, 0, 255, 255]]


@pytest.mark.slow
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


@pytest.mark.slow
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
        ({"a.toml": '[sprite.a]\nfile = "a.png"', "a.png": b"GIF89a"}, "not a whole PNG"),
        ({"inner/pack.toml": ""}, "holds several packs"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(pack, faults, files, advice):
    assert advice in "\n".join(faults(pack(files=files)))


@pytest.mark.slow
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
    before = change_stamp([folder])

    (folder / ".content.toml.swp").write_text("an editor's")
    assert change_stamp([folder]) == before
    (folder / "content.toml").write_text("# saved")
    assert change_stamp([folder]) != before
    assert change_stamp([tmp_path / "gone"]) == ()


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["L", "LA", "P", "RGB", "RGBA", "I;16"])
def test_a_png_has_the_same_pixels_in_every_mode(pack, mode):
    levels = np.array([[0, 64, 255]], np.uint8)
    image = Image.fromarray(levels * np.uint16(257) if mode == "I;16" else levels).convert(mode)
    image.save(data := BytesIO(), "PNG")

    content = load_content([pack('[sprite.a]\nfile = "a.png"', files={"a.png": data.getvalue()})])

    [[row]] = pixels(content.sprite["mod:a"], content.palette).tolist()
    assert row == [[level, level, level, 255] for level in (0, 64, 255)]


def test_a_16_bit_grey_png_keeps_its_clear_colour(pack):
    image = Image.fromarray(np.array([[300, 301]], np.uint16))
    image.save(data := BytesIO(), "PNG", transparency=300)

    content = load_content([pack('[sprite.a]\nfile = "a.png"', files={"a.png": data.getvalue()})])

    assert pixels(content.sprite["mod:a"], content.palette)[0, 0, :, 3].tolist() == [0, 255]


def test_too_many_pixels_are_refused_before_any_picture_is_decoded(pack, faults, monkeypatch):
    art = {"a.png": png(4096, 256)}
    text = "".join(f'[sprite.s{n}]\nfile = "a.png"\ncolumns = 16\n' for n in range(50))
    monkeypatch.setattr("PIL.PngImagePlugin.PngImageFile", None)

    [line] = faults(pack(text, files=art))

    assert "limit of 4000000 pixels" in line


@pytest.mark.slow
def test_a_missing_file_is_one_fault(pack, faults):
    found = faults(pack('[sprite.a]\nfile = "a.png"\n[sound.a]\nfile = "../a.wav"'))

    assert len(found) == 2 and "has no file" in found[0] and "leaves the pack" in found[1]


def zipped_in_gbk(path, pack, files):
    """As Explorer zips on a Chinese Windows: the names are GBK, and nothing says so."""
    stand_ins = {
        name: f"{index}".center(len(name.encode("gbk")), "_") for index, name in enumerate(files)
    }
    named = {stand_ins[name]: data for name, data in files.items()}
    data = zipped(path, {"pack.toml": (pack() / "pack.toml").read_bytes(), **named}).read_bytes()
    for name, stand_in in stand_ins.items():
        data = data.replace(stand_in.encode(), name.encode("gbk"))
    path.write_bytes(data)
    return path


@pytest.mark.slow
def test_zip_names_in_an_unknown_encoding_load_as_they_always_did_with_a_warning(pack, tmp_path):
    files = {"怪物.toml": '[perk.a]\nname = "A"', "技能.toml": '[perk.b]\nname = "B"'}

    loaded = load([zipped_in_gbk(tmp_path / "a.zip", pack, files)])

    [warning] = loaded.warnings
    assert "2 files read as this name" in warning.message and "not UTF-8" in warning.message
    assert [name for name in loaded.content.perk if ":" in name] == ["mod:b"]


def test_a_file_that_an_unknown_encoding_hides_is_refused_with_that_cause(pack, tmp_path, faults):
    files = {"art.toml": '[sprite.a]\nfile = "怪物.png"', "怪物.png": png(1, 1)}

    [line] = faults(zipped_in_gbk(tmp_path / "a.zip", pack, files))

    assert "has no file" in line and "unknown encoding" in line


@pytest.mark.slow
def test_two_spellings_of_one_name_are_warned_of(pack, tmp_path):
    files = {"pack.toml": (pack() / "pack.toml").read_bytes(), "é.toml": "", "e\u0301.toml": ""}

    [warning] = load([zipped(tmp_path / "a.zip", files)]).warnings

    assert "2 files read as this name" in warning.message


def test_a_file_that_notepad_saved_as_text_is_named(pack, faults):
    folder = pack(files={"more.toml.txt": ""})
    [warning] = load([folder]).warnings
    (folder / "pack.toml").rename(folder / "pack.toml.txt")

    assert warning.file.endswith("more.toml.txt") and "Rename it" in warning.message
    assert faults(folder)[0].startswith("mod/pack.toml.txt: is not read")


def test_one_file_of_a_pack_leads_to_its_folder(pack, faults):
    assert faults(pack() / "content.toml")[0].endswith("Give the folder that it is in")
