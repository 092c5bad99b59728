"""What players have reported, as the host reads it."""

from typing import NamedTuple

from tools.server.store.database import SqlConnection


class ReportedSubject(NamedTuple):
    kind: str
    id: str
    author: str
    author_name: str
    text: str
    """As it was when it was first reported."""
    first_reported: float
    reasons: list[tuple[str, str]]
    """Each reporter's name, and their reason."""


def reported_subjects(sql: SqlConnection) -> list[ReportedSubject]:
    """The most reported first, and then the oldest."""
    subjects: dict[tuple[str, ...], ReportedSubject] = {}
    for kind, subject, author, name, text, made, reporter, reason in sql.rows(
        "SELECT kind, subject, author, authors.name, text, made, reporters.name, reason"
        " FROM reports JOIN players AS authors ON authors.id = author"
        " JOIN players AS reporters ON reporters.id = reporter ORDER BY number"
    ):
        first = ReportedSubject(kind, subject, author, name, text, made, [])
        subjects.setdefault((kind, subject, author), first).reasons.append((reporter, reason))
    return sorted(subjects.values(), key=lambda subject: -len(subject.reasons))


def dismiss_reports(sql: SqlConnection, subject: str) -> int:
    """Returns how many there were."""
    return sql.change("DELETE FROM reports WHERE subject = ? COLLATE NOCASE", subject)
