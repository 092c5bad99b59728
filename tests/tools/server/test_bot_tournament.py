"""Four bots play a tournament to its end, through a real server that is killed on the way."""

import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest

from game import BOTS, Replay, Run, play, verify
from game.online import ApiError, ScoreClient
from game.online.api import tournaments as api
from game.online.tournament_configs import attempt_config
from game.profile import Profile
from tests.patience import wait_until
from tests.tools.server.live_server import LiveServer
from tests.tools.server.tournaments import HOUR, seen_by, start

SECONDS = 20


class Entrant(ScoreClient):
    def __init__(self, folder, address, name, bot, hero):
        super().__init__(folder / name)
        self.join(address, name).wait()
        self.bot, self.hero, self.results = bot, hero, []

    def play(self, content, rules, attempt):
        """Plays the attempt, and leaves its run to the outbox, as the game does."""
        config = attempt_config(content, rules, attempt.seed, self.hero, None, attempt.number > 1)
        with Run(content, config) as run:
            self.results.append(play(run, BOTS[self.bot](attempt.number)))
            self.send_run(attempt.id, Replay.of(run), attempt=attempt.id)

    def wait_until_all(self, state):
        wait_until(lambda: {upload.state for upload in self.outbox.values()} == {state})

    @property
    def best(self):
        return max((result.wave, result.kills) for result in self.results)


@pytest.mark.slow
def test_four_bots_play_a_tournament_through_a_restart(content, tmp_path, monkeypatch):
    monkeypatch.setattr("game.online.uploader.MAX_RETRY_SECONDS", 0.5)
    host = LiveServer(content, tmp_path, time.time())

    def command(*words):
        line = [sys.executable, "-m", "tools.cli", "server", "--db", host.db, "tournament", *words]
        return subprocess.run(line, check=True, capture_output=True, encoding="utf-8").stdout

    with ExitStack() as clean_up:
        clean_up.callback(lambda: host.kill())
        terms = f"--hours 1 --attempts 2 --seconds {SECONDS} --seed 4242 --prize 1=90 --prize 2=40"
        cup = command("create", "The Bots' Cup", *terms.split()).strip()
        steady, greedy, offline, absent = bots = [
            clean_up.enter_context(closing(Entrant(tmp_path, host.address, *entrant)))
            for entrant in (
                ("Steady", "skilled", "mage"),
                ("Greedy", "novice", "warrior"),
                ("Offline", "skilled", "archer"),
                ("Absent", "idle", "mage"),
            )
        ]
        for bot in bots:
            api.sign_up(bot, cup).wait()
        tournament = seen_by(steady, cup)
        rules, host.now = tournament.rules, tournament.opens + 1

        # At the kill, one run is verified, one is in the queue, and one is still being played.
        greedy.play(content, rules, start(greedy, cup).wait())
        greedy.wait_until_all("verified")
        host.hold.touch()
        steady.play(content, rules, start(steady, cup).wait())
        steady.wait_until_all("pending")
        interrupted = start(offline, cup).wait()
        assert host.kill() == ""
        offline.play(content, rules, interrupted)
        wait_until(lambda: offline.outbox[interrupted.id].cause == "unreachable")
        host.hold.unlink()
        host.start(same_port=True)

        greedy.play(content, rules, start(greedy, cup).wait())
        with pytest.raises(ApiError) as refusal:
            start(greedy, cup).wait()
        assert refusal.value.cause == "no_attempts"
        for bot in (steady, greedy, offline):
            bot.wait_until_all("verified")
        assert (seen_by(absent, cup).state, seen_by(absent, cup).seed) == ("open", None)
        host.now += HOUR

        *ranked, last = api.standings(absent, cup).wait().entries
        played = [next(bot for bot in bots if bot.account.id == e.player.id) for e in ranked]
        scores = [(entry.result.wave, entry.result.kills) for entry in ranked]
        assert scores == [bot.best for bot in played] == sorted(scores, reverse=True)
        assert [entry.rank for entry in ranked] == [1, 2, 3]
        assert played[0].best[1] > 0 and {e.result.ticks for e in ranked} == {SECONDS * 60}
        assert (last.player.name, last.rank, last.used) == ("Absent", None, 0)
        assert [seen_by(bot, cup).used for bot in bots] == [1, 2, 1, 0]
        assert verify(content, absent.replay(ranked[0].run).wait()) in played[0].results
        awards = [bot.rewards().wait().rewards for bot in (*played, absent)]
        assert [[award.reward.gems for award in won] for won in awards] == [[90], [40], [], []]

        with Profile(content, tmp_path / "winner") as profile:
            profile.take_notices()
            played[0].collect(awards[0][0], profile.boards.pay_prize).wait()
            paid = [n.reward.gems for n in profile.take_notices() if n.cause == "tournament"]
        assert paid == [90] and not played[0].rewards().wait().rewards
        assert command("standings", cup).splitlines()[0].endswith(played[0].account.name)
