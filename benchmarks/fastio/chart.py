"""A bar chart as SVG, legible on a light page and on a dark one."""

from collections.abc import Mapping
from html import escape

_COLOURS = ("#1a7f37", "#8c959f", "#bf8700")
_LABELS, _PANEL, _BAR, _TOP = 215, 290, 11, 62


def bar_chart(title: str, panels: Mapping[str, Mapping[str, Mapping[str, float]]]) -> str:
    """Draw panels side by side on one scale. Each maps a row's label to each series' value."""
    rows = next(iter(panels.values()))
    series = list(next(iter(rows.values())))
    most = max(value for panel in panels.values() for r in panel.values() for value in r.values())
    step = _BAR * len(series) + 10
    width, height = _LABELS + _PANEL * len(panels), _TOP + step * len(rows) + 6
    parts = [f'<rect width="{width}" height="{height}" fill="#fff" rx="6"/>']
    parts.append(_text(10, 20, title, 'font-weight="bold"'))
    for index, name in enumerate(series):
        x = _LABELS + 150 * index
        parts += [_bar(x, 28, 10, index), _text(x + 14, 37, name)]
    for row, label in enumerate(rows):
        parts.append(_text(_LABELS - 8, _TOP + step * row + 20, label, 'text-anchor="end"'))
    for column, (heading, panel) in enumerate(panels.items()):
        left = _LABELS + _PANEL * column
        parts.append(_text(left, _TOP - 6, heading, 'font-weight="bold"'))
        for row, values in enumerate(panel.values()):
            for index, value in enumerate(values.values()):
                y, length = _TOP + step * row + _BAR * index, (_PANEL - 50) * value / most
                parts.append(_bar(left, y, length, index))
                parts.append(_text(left + length + 4, y + 9, f"{value:.1f}x", 'font-size="10"'))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
        f'font-family="sans-serif" font-size="12">\n<title>{escape(title)}</title>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


def _bar(x: float, y: float, length: float, series: int) -> str:
    size = f'width="{length:.1f}" height="{_BAR - 1}"'
    return f'<rect x="{x}" y="{y}" {size} fill="{_COLOURS[series]}"/>'


def _text(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y}" fill="#1f2328" {style}>{escape(text)}</text>'
