"""Reads what the server has found of an uploaded run."""

from game.online.protocol import RunReport, VerifiedResult
from tools.server.store.database import SqlConnection


def report_of(sql: SqlConnection, run: str | None) -> RunReport | None:
    stored = sql.value("SELECT report FROM runs WHERE id = ?", run)
    return RunReport.model_validate_json(stored) if stored else None


def verified_result(sql: SqlConnection, run: str | None) -> VerifiedResult | None:
    report = report_of(sql, run)
    return report.result if report else None
