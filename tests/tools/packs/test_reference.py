from data.loading.kinds import KINDS
from tools.packs.reference import REFERENCE, reference


def test_the_reference_is_current(content):
    stale = REFERENCE.read_text("utf-8") != reference(content)

    assert not stale, "Run: python -m tools.packs.reference"


def test_the_reference_has_every_key_of_the_rules(content):
    text = reference(content)

    for kind in ("rules", "progress"):
        for key, spec in KINDS[kind].fields.items():
            assert spec.models or f"| `{key}` |" in text.split(f"### [{kind}]")[1].split("###")[0]


def test_no_two_parts_share_a_heading(content):
    headings = [line for line in reference(content).lower().splitlines() if line.startswith("#")]

    assert [heading for heading in headings if headings.count(heading) > 1] == []
