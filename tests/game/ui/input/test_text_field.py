import random

from game.ui.input.bindings import Control
from game.ui.input.text_field import BACKSPACE, TextField
from game.ui.routes.dialogs import PromptRoute


def test_any_script_is_kept_and_control_characters_are_not():
    field = TextField(40)

    field.type("\ufeffZoë\t守灯人\x00\x1b\udc80\nمرحبا 🏮")

    assert field.text == "Zoë 守灯人 مرحبا 🏮"


def test_what_would_pass_the_limit_is_refused_whole():
    field = TextField(5, "abc")

    field.type("def")

    assert (field.text, field.refused) == ("abc", True)


def test_keys_edit_at_the_caret_and_steer_nothing(player):
    taken = []
    player.app.router.push(PromptRoute("", "", TextField(20, "lantern"), taken.append))
    prompt = player.app.top
    player.wait(0.1, fps=10)

    player.tap("home", "delete", "s", "space", "right")
    prompt.typed("灯")
    player.tap("end", "left")
    prompt.typed(BACKSPACE)
    player.tap("enter")

    assert taken == ["a灯nten"]


def test_a_pad_alone_types_and_erases(player):
    player.app.router.push(PromptRoute("", "", TextField(20), lambda text: None))
    prompt = player.app.top

    player.tap("cross down", "cross down", "a", "cross right", "a", "a", "x", device="pad")

    assert prompt.field.text == "ty"


def test_the_line_never_overflows_its_box_wherever_the_caret_is(player):
    dice, field = random.Random(1), TextField(2000)
    player.app.router.push(PromptRoute("", "", field, lambda text: None))
    for _ in range(6):
        field.type("".join(dice.choices("iW 灯{}", k=dice.randrange(90))))
        field.capture(Control("keys", dice.choice(("home", "end", "delete"))))
        player.app.lay_out(1)

        assert not player.app.ui.overflows
