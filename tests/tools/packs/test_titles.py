"""Links to the reference, and editors' settings, keep working from release to release."""

import json
import re
from pathlib import Path

from tools.packs.editor_schema import content_schema
from tools.packs.reference import reference

RELEASED = json.loads((Path(__file__).parent / "samples/titles_1.json").read_text("utf-8"))


def test_the_reference_keeps_the_headings_of_release_1(content):
    headings = re.findall(r"^#+ (.*)", reference(content), re.MULTILINE)

    assert set(RELEASED["reference"]) <= set(headings)


def test_the_editor_schema_keeps_the_definitions_of_release_1():
    assert set(RELEASED["editor_schema"]) <= content_schema()["definitions"].keys()
