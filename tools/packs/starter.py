"""`pack new`: writes a small working pack."""

import re
from pathlib import Path

import tomli_w

from data.loading.diagnostics import content_error
from data.schema.manifest import BASE, FORMAT
from tools.packs.editor_schema import schema_text

TEMPLATE = Path(__file__).with_name("starter.toml")


def write_starter(folder: Path) -> str:
    """Returns the pack's id, which comes from the folder's name."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise content_error(folder, "already exists. Give a new or empty folder")
    name = folder.resolve().name
    pack_id = re.sub(r"[^a-z0-9]+", "_", name.lower()).lstrip("0123456789_")[:40].rstrip("_")
    pack_id = "my_pack" if pack_id in ("", BASE) else pack_id
    manifest = {"id": pack_id, "name": name[:60], "version": "0.1.0", "format": FORMAT}
    files = {
        "pack.toml": "#:schema ./.schema/pack.json\n" + tomli_w.dumps(manifest),
        "content.toml": "#:schema ./.schema/content.json\n" + TEMPLATE.read_text("utf-8"),
        ".schema/pack.json": schema_text(manifest=True),
        ".schema/content.json": schema_text(),
    }
    (folder / ".schema").mkdir(parents=True)
    for path, text in files.items():
        (folder / path).write_text(text, "utf-8")
    return pack_id
