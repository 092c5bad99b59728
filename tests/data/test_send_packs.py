from data.loading import load_content
from systems.versus import sends

BATS = """
[send.bats]
name = "Bats"
price = 20
order = 0
groups = [{ monster = "bat", count = 20 }]

[remove]
monster = ["rat"]
"""


def test_a_pack_adds_a_send_and_removing_a_monster_removes_the_sends_of_it(pack):
    content = load_content([pack(BATS)])

    assert sends.offered(content) == ["mod:bats", "leeches", "shields", "archers", "champions"]
