"""A report's summary, for a terminal."""

from rich.cells import cell_len

from tools.balance.report.parts import Cell, EstimateCell, FlagsCell, ReportTable, StudyReport


def as_text(report: StudyReport) -> str:
    lines = [f"{report.title}: {report.about}"]
    for section in report.sections:
        if section.table and section.table.rows and section.table.printed != 0:
            lines += ["", section.title, *_table(section.table)]
    return "\n".join("".join(filter(str.isprintable, line)) for line in lines)


def _table(table: ReportTable) -> list[str]:
    shown = table.rows[: table.printed]
    rows = [table.headings, *([_cell(cell) for cell in row] for row in shown)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "".join(f"  {a}{' ' * (b - cell_len(a))}" for a, b in zip(row, widths, strict=True))
        for row in rows
    ]
    if left := len(table.rows) - len(shown):
        lines.append(f"  and {left} more in the report")
    return [line.rstrip() for line in lines]


def _cell(cell: Cell) -> str:
    if isinstance(cell, EstimateCell):
        return f"{cell.value} ({cell.interval})" if cell.interval else cell.value
    return ", ".join(cell.words) if isinstance(cell, FlagsCell) else str(cell)
