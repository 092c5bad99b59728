import gc
import math
import shutil
import subprocess
from datetime import UTC, datetime

import pytest

from game.ui.launch import NoDisplayError, create_offscreen_context

# Before anything imports arcade, which decides at import whether it needs a display.
try:
    create_offscreen_context()
except NoDisplayError as error:
    pytest.skip(str(error), allow_module_level=True)

from components.acts import ActRoad
from components.choices import OfferChoice, PushOnChoice, RelicOffer, ReviveChoice, ShopChoice, Ware
from data.schema.progress.goals import Reward
from game import Start, make_config
from game.online import ScoreClient
from game.profile import Profile
from game.ui.app import App
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.input.lineup import Lineup
from game.ui.settings import Settings
from tools.screenshots import capture
from tools.screenshots.autoplay import start_battle
from tools.screenshots.fixtures.history import play_history


class Clock:
    """Noon on a day when a season and two events are on."""

    now = datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp()

    def __call__(self):
        return self.now


class Player:
    """Someone at the controls of an app with no window."""

    def __init__(self, app, clock):
        self.app, self.clock = app, clock

    @property
    def screen(self):
        return type(self.app.top).__name__.removesuffix("Screen")

    @property
    def run(self):
        return self.app.run

    def wait(self, seconds, fps=60):
        for _ in range(round(seconds * fps)):
            self.app.update(1 / fps)

    def hold(self, name, device="keys"):
        self.app.press(Control(device, name))

    def release(self, name, device="keys"):
        self.app.release(Control(device, name))

    def tap(self, *names, device="keys"):
        for name in names:
            self.hold(name, device)
            self.release(name, device)

    def point_at(self, name):
        """On the title, it looks under More for what is not in sight."""
        self.app.lay_out()
        if self.screen == "Title" and name not in [t.name for t in self.app.top.focus.targets]:
            self.app.top.menu.shows_more = True
            self.app.lay_out()
        box = next(t.box for t in self.app.top.focus.targets if t.name == name)
        self.app.point(box.cx, box.cy)

    def click(self, name):
        self.point_at(name)
        self.tap("left", device="mouse")

    def says(self):
        """Every text on the screen, as one string."""
        ui, said = self.app.ui, []
        draw = ui.text

        def text(words, *rest, **more):
            said.append(words if isinstance(words, str) else "".join(part for part, _ in words))
            return draw(words, *rest, **more)

        ui.text = text
        self.app.lay_out()
        del ui.text
        return "\n".join(said)

    def agree(self):
        """Answers a question with yes."""
        assert self.screen == "Question"
        self.wait(0.5, fps=10)
        self.tap("enter")

    def give(self, **reward):
        self.app.profile._context.change_returning_notices(
            lambda book: book.pay("gift", "", Reward(**reward))
        )

    def has(self, **state):
        """Skips the play that would bring the profile to this state."""
        self.app.profile._context.change(lambda ledger: vars(ledger.state).update(state))
        self.app.to_title()

    def fight(self, **fields):
        return start_battle(
            self.app, lambda: make_config(self.app.untranslated_content, **{"seed": 1} | fields)
        )

    def meet(self, choice=None, draft=None):
        """Makes the run owe a choice, and plays until its screen is up."""
        menus = self.run._pending[0]
        if draft:
            menus.drafts.append(draft)
        else:
            menus.open = choice
        while self.screen == "Battle":
            self.app.update(1 / 60)
        return self.app.top


@pytest.fixture(scope="session")
def base_content(content):
    return content


@pytest.fixture(scope="session")
def _shared_app(base_content, tmp_path_factory):
    """Baking the field takes longer than most tests, so they share one."""
    with Profile(base_content, tmp_path_factory.mktemp("profile")) as profile:
        online = ScoreClient(tmp_path_factory.mktemp("online"))
        app = App(base_content, Settings(master_volume=0), None, profile, online)
    yield (
        app,
        {
            name: getattr(app, name)
            for name in ("untranslated_content", "art", "field", "audio", "ui")
        },
    )
    app.audio.close()


@pytest.fixture
def player(_shared_app, base_content, tmp_path, tmp_path_factory, monkeypatch):
    """Has seen the prologue, and has nothing else."""
    monkeypatch.setenv("LANTERNHOLD_HOME", str(tmp_path))
    (app, assets), clock = _shared_app, Clock()
    app.profile = Profile(base_content, tmp_path_factory.mktemp("profile"), clock)
    app.profile.runs.prologue()
    if app.untranslated_content is not base_content:
        vars(app).update(assets, _language=None)
    app._suspended_content = None
    app.folder, app.run_choices, app.warning, app.packs, app.installed_packs = None, {}, "", (), ()
    app.pack_watcher, app.quitting, app.input_state.device = None, False, "keys"
    app.lineup, app.split, app.clipboard = Lineup(), type(app.split)(), str
    app.ui.time = app.field._now = 0.0
    app.warn("", math.inf)
    quiet = Settings(master_volume=0, host_interface="127.0.0.1", host_port=0)
    app.change_settings(**quiet.model_dump())
    app.folder = tmp_path
    app.input_state.release_all()
    app.to_title()
    yield Player(app, clock)
    gc.enable()
    app.leave_room()
    app.profile.close()


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset"]
    command.append("-r")  # A key must not repeat, however late its release comes.
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.fixture
def tour():
    return _tour


def _tour(player):
    """Brings up every screen, with every hero, mode, ware and offer, and yields a name for each."""
    app, content = player.app, player.app.content
    yield "title"
    play_history(app.profile, [("idle", 0.1), ("idle", 0.1)])
    player.has(losses=3, chests=[player.clock.now + 3599], gold=1_234_567, gems=123_456)
    yield "title, with a past"
    for name, route in capture.MENUS.items():
        app.router.push(route)
        yield name
        for kind in ("mode", "difficulty") if name == "heroes" else ():
            for entry in getattr(content, kind):
                app.run_choices[kind] = entry
                yield f"{kind}.{entry}"
        for hero in content.hero if name == "heroes" else ():
            app.top.choose(hero)
            yield f"hero.{hero}"
        inner = [t for t in app.top.focus.targets if t.mouse_only and t.adjust and t.box.y > 90]
        for target in inner[1:]:
            target.press()
            yield f"{name}, {target.name}"
        app.run_choices.clear()
        app.router.pop()
    passives = [(key, 1) for key in content.cards if key.startswith("enhancement.")]
    battle = player.fight(start=Start(wave=10, level=20, gold=123_456), grants=passives)
    player.wait(0.5)
    yield "battle"
    wares = [Ware(name, int(buff.price)) for name, buff in content.buff.items()]
    choices = [ShopChoice(tuple(wares[i : i + 3]), 50) for i in range(0, len(wares), 3)]
    choices += [ShopChoice(tuple(wares[:3]), 50, RelicOffer(name, 1234)) for name in content.relic]
    choices += [OfferChoice(name, 0) for name, mark in content.landmark.items() if mark.asks]
    roads = (
        ActRoad("ossuary", "giants", "war_chest"),
        ActRoad("frost_pass", "long_fast", "old_library"),
    )
    for choice in (*choices, ReviveChoice(500, 10), PushOnChoice(), PushOnChoice(roads)):
        player.meet(choice)
        yield repr(choice)
        player.run._pending[0].open = None
        app.router.pop()
    for name in content.draft:
        draft = player.meet(draft=name)
        yield f"draft.{name}"
        draft.age = 5
        yield f"draft.{name}, revealed"
        player.run._pending[0].open = None
        app.router.pop()
    battle.pause()
    yield "pause"
    battle.finish()
    yield "results"
    player.wait(0.5)
    player.click(tr("Watch the replay"))
    yield "replay"
