import pickle
from io import BytesIO

from data.loading import load, load_content


def test_the_base_has_no_warnings():
    assert load().warnings == ()


def test_only_what_can_change_a_run_changes_the_digest(pack, base):
    looks = pack('[patch.monster.slime]\nname = "Goo"\nsprite = "bat"', id="a")
    numbers = pack("[patch.monster.slime]\nhealth = 999", id="b")

    assert load_content([looks]).digest == base.digest != load_content([numbers]).digest


def test_content_pickles_while_another_thread_first_reads_its_digest(content):
    """A server sends it to a worker that is starting while it answers requests."""
    fresh = type(content).model_construct(
        **{k: getattr(content, k) for k in type(content).model_fields}
    )

    class InterruptedFile(BytesIO):
        def write(self, data):
            assert fresh.digest
            return super().write(data)

    pickle.dump(fresh, file := InterruptedFile())

    assert pickle.loads(file.getvalue()).digest == content.digest
