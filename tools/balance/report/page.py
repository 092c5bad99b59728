"""A report as one HTML file, with no script and nothing to fetch."""

from base64 import b64encode
from html import escape
from pathlib import Path

from tools.balance.report.parts import (
    BarChart,
    Cell,
    EstimateCell,
    FlagsCell,
    ReportCard,
    ReportSection,
    ReportTable,
    StudyReport,
)
from tools.balance.report.plots import as_svg

_FLAG_CSS_CLASSES = {
    **dict.fromkeys(("healthy", "real", "met"), "good"),
    **dict.fromkeys(("danger", "no effect", "missed"), "bad"),
    **dict.fromkeys(("noise", "no data", "low", "high"), "quiet"),
}


def as_page(report: StudyReport) -> str:
    title, style = escape(report.title), Path(__file__).with_name("page.css").read_text("utf-8")
    numbered = list(enumerate(report.sections))
    links = "".join(f'<a href="#s{n}">{escape(section.title)}</a>' for n, section in numbered)
    sections = "\n".join(f'<section id="s{n}">{_section(one)}</section>' for n, one in numbered)
    return f"""<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Lanternhold</title><style>{style}</style></head>
<body><header><p class="mark">Lanternhold balance lab</p><h1>{title}</h1>
<p>{escape(report.about)}</p><nav>{links}</nav></header>
<main>{sections}</main>
<footer>Small print, whiskers and shading are 95% confidence intervals. A green band is the target.
</footer></body></html>
"""


def _section(section: ReportSection) -> str:
    drawn = [
        p for p in section.plots if (p.bars if isinstance(p, BarChart) else any(p.lines.values()))
    ]
    parts = [
        f"<h2>{escape(section.title)}</h2><p>{escape(section.note)}</p>",
        f'<div class="plots">{"".join(map(as_svg, drawn))}</div>' if drawn else "",
        _table(section.table) if section.table and section.table.rows else "",
        f'<div class="cards">{"".join(map(_card, section.cards))}</div>' if section.cards else "",
    ]
    return "".join(parts)


def _table(table: ReportTable) -> str:
    head = "".join(f"<th>{escape(heading)}</th>" for heading in table.headings)
    rows = "\n".join(f"<tr><td>{'</td><td>'.join(map(_cell, row))}</td></tr>" for row in table.rows)
    return f'<div class="table"><table><thead><tr>{head}</tr></thead>{rows}</table></div>'


def _cell(cell: Cell) -> str:
    if isinstance(cell, EstimateCell):
        return f"<b>{cell.value}</b> <small>{cell.interval}</small>"
    if isinstance(cell, FlagsCell):
        flag = '<span class="flag {}">{}</span>'
        return " ".join(
            flag.format(_FLAG_CSS_CLASSES.get(word, ""), escape(word)) for word in cell.words
        )
    return escape(str(cell))


def _card(card: ReportCard) -> str:
    icon = card.icon and f'<img alt="" src="data:image/png;base64,{b64encode(card.icon).decode()}">'
    levels = "".join(
        f"<li>{''.join(f'<b>{escape(text)}</b>' if lit else escape(text) for text, lit in level)}"
        for level in card.levels
    )
    kind = "ol" if len(card.levels) > 1 else "ul"
    return (
        f'<article class="{escape(card.rarity)}">{icon or ""}<h3>{escape(card.name)}</h3>'
        f"<small>{escape(card.key)}</small><{kind}>{levels}</{kind}>"
        f"<small>{escape(card.footer)}</small></article>\n"
    )
