"""Reads the figures that players have sent to a server."""

from collections import defaultdict
from typing import NamedTuple

from game import Result
from game.online import ApiError
from game.online.address import normalise_address
from game.online.api.figures import FigurePage, RunFigures, Split, StoredFigures
from game.online.http import HttpClient
from tools.balance.errors import LabError
from tools.balance.exports import FORMAT, ExportedRun, HistoryExport

MAX_RUNS = 200_000


class ServerFigures(NamedTuple):
    figures: list[StoredFigures]
    splits: list[Split]

    def players(self) -> list[HistoryExport]:
        """As if each had exported their runs. A server is sent no journal."""
        names, runs = {split.id: split.name for split in self.splits}, defaultdict(list)
        for one in self.figures:
            split_name = names.get(one.run.split or "", "") if one.side else ""
            runs[one.player].append(_exported(one.run, split_name, one.side or ""))
        return [HistoryExport(format=FORMAT, runs=own, journal=[]) for own in runs.values()]


def read_server(address: str, key: str) -> ServerFigures:
    """Raises `LabError`."""
    if not (key.strip().isascii() and key.strip().isalnum()):
        raise LabError("that is not a key that `lanternhold server figures-key` gave")
    try:
        return _read_pages(HttpClient(normalise_address(address), key.strip()))
    except ApiError as error:
        raise LabError(f"{address}: {''.join(filter(str.isprintable, error.reason))}") from None


def _read_pages(http: HttpClient) -> ServerFigures:
    figures: list[StoredFigures] = []
    after = 0
    while True:
        page = http.request(FigurePage, "GET", f"figures?after={after}")
        figures += page.figures
        if len(figures) > MAX_RUNS:
            raise LabError(f"the server has more than the {MAX_RUNS:,} runs that the lab reads")
        if page.after is None or not page.figures:
            return ServerFigures(figures, page.splits)
        after = page.after


def _exported(run: RunFigures, split_name: str, side: str) -> ExportedRun:
    fields = run.model_dump()
    result = Result.model_validate(fields | {"seed": 0, "state_hash": ""})
    return ExportedRun.model_validate(
        fields | {"result": result, "split_name": split_name, "side": side}
    )
