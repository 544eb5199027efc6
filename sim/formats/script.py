"""Reads a script: raw contact edges, a CSV row for each or as a logic analyser exports them."""

import re
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from sim.errors import InputError, quote
from sim.formats.csv_text import (
    DELIMITERS,
    LONGEST_HEADER,
    PADDING,
    TITLE_LINES,
    CsvText,
    cells,
    column_name,
    is_comment,
)
from sim.formats.logic_analyser import find_export
from sim.formats.value_change_dump import find_dump
from sim.rig.edges import LATEST_DAYS, LATEST_US, NAMES_AND_PINS, Edge, Level

MAX_EDGES = 1_000_000
MAX_BYTES = 128 * 2**20

_COLUMNS = ("time_us", "button", "state")
_BUTTONS = {name.lower(): name for name in NAMES_AND_PINS}
_STATES = {"down": (Edge, True), "up": (Edge, False), "low": (Level, True), "high": (Level, False)}
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LOOKS_LIKE_AN_EDGE = re.compile(
    r"(?=.*\d)(?=.*\b(down|up|high|low)\b).*\b((south|north)\.\w|menu)"
    r"|(?=.*\b\d+\b)(?=.*\b(down|up|high|low)\W*$).*\bGP\d",
    re.I,
)
_SPLIT_TIME = re.compile(r"\+?[1-9]\d{0,2}[, ]\d{3}(\.\d*)?")
_UNITS = re.compile(r"[\W_]*(([uµμ]s|microseconds?)[\W_]*)?", re.I)


class _NoHeaderError(InputError):
    """The file may yet be an export."""


class _Header(NamedTuple):
    line_number: int
    delimiter: str
    names: list[str]


def read_script(path: Path, channels: Sequence[str] | None = None) -> list[Edge]:
    """The file's edges in time order. `-` is standard input.

    `channels` names the buttons on the channels of a logic analyser's export.
    """
    try:
        if path == Path("-"):
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"--script {path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"{path}: over the limit of {MAX_BYTES >> 20} MiB ({MAX_EDGES:,} edges)")
    if data.startswith(_WORKBOOKS):
        raise InputError(f"{path}: this is a workbook or an archive; save the sheet as CSV")

    found = list(islice(_edges_in_any_form(CsvText(path, data), channels), MAX_EDGES + 1))
    _check_count(path, len(found))
    return _in_order(found)


def _edges_in_any_form(text: CsvText, channels: Sequence[str] | None) -> Iterator[Edge]:
    if dump := find_dump(text, channels):
        return dump.edges()
    try:
        header = _find_header(text)
    except _NoHeaderError:
        if export := find_export(text, channels):
            return export.edges()
        raise
    if channels:
        raise InputError(f"--channels: {text.path} names its buttons in each row, so needs none")
    # Counting is far quicker than parsing, so an oversized file is refused at once.
    _check_count(text.path, sum(1 for _ in islice(text.rows(header.line_number), MAX_EDGES + 1)))
    return _edges(text, header)


def _check_count(path: Path, edges: int) -> None:
    if edges > MAX_EDGES:
        raise InputError(f"{path}: over the limit of {MAX_EDGES:,} edges; split the capture")


def _column_names(line: str, delimiter: str) -> list[str]:
    return list(map(column_name, cells(line[:LONGEST_HEADER], delimiter)))


def _find_header(text: CsvText) -> _Header:
    path, wanted = text.path, ",".join(_COLUMNS)
    most_found, problem = -1, f"{path}: the file is empty; a script begins with {wanted}"
    for number, line in islice(text.rows(), TITLE_LINES):
        place = f"{path}, line {number}"
        for delimiter in DELIMITERS:
            names = _column_names(line, delimiter)
            missing = [name for name in _COLUMNS if name not in names]
            if not missing:
                for name in _COLUMNS:
                    if names.count(name) > 1:
                        raise InputError(f"{place}: two columns are called {name}")
                return _Header(number, delimiter, names)
            if len(_COLUMNS) - len(missing) > most_found:
                most_found = len(_COLUMNS) - len(missing)
                cause = f"has no column {missing[0]}" if most_found else "is not the header"
                problem = f"{place}: {quote(line.strip())} {cause}; expected {wanted}"
        if _LOOKS_LIKE_AN_EDGE.match(line[:LONGEST_HEADER]):
            # Taking it for a title would lose an edge in silence.
            if not most_found:
                problem = f"{place}: {quote(line.strip())} comes before the header {wanted}"
            break
    # A first column may be called `#`, and NumPy writes its header as a comment.
    comments = takewhile(lambda found: is_comment(found[1]), text.rows(comments=True))
    likely = (found for found in comments if "button" in found[1].lower())
    for number, line in deque(likely, TITLE_LINES):
        for delimiter in DELIMITERS.strip():
            names = _column_names(line, delimiter)
            if all(names.count(name) == 1 for name in _COLUMNS):
                return _Header(number, delimiter, names)
    raise _NoHeaderError(problem)


def _edges(text: CsvText, header: _Header) -> Iterator[Edge]:
    places = [header.names.index(name) for name in _COLUMNS]
    pick, width = itemgetter(*places), len(header.names)
    # A note in the first column may begin with `#`, and a number in one may be the end of a time.
    notes_first = min(places) > 0
    notes_after_time = max(places) == places[0] < width - 1 and header.delimiter in ", "
    for number, line in text.rows(after=header.line_number, comments=notes_first):
        try:
            row = cells(line, header.delimiter)
            if notes_first and is_comment(line) and not _has_an_edge(row, max(places) + 1):
                continue
            if notes_after_time:
                _check_time_is_whole(line, row[places[0] : places[0] + 2], header.delimiter)
            if len(row) != width and (
                len(row) <= max(places) or "".join(row[width:]).strip(PADDING)
            ):
                raise ValueError(
                    f"{quote(line.strip())} has {len(row)} field{'s' * (len(row) != 1)}, "
                    f"but the header has {width}"
                )
            time, button, state = pick(row)
            yield _edge(text, time.strip(PADDING), button.strip(PADDING), state.strip(PADDING))
        except ValueError as error:
            # Captures joined end to end repeat the header, and some put units under it.
            if not _UNITS.fullmatch(line) and _column_names(line, header.delimiter) != header.names:
                raise text.error(number, error) from None


def _has_an_edge(row: list[str], least_width: int) -> bool:
    words = (cell.strip(PADDING).lower() for cell in row)
    return len(row) >= least_width and any(word in _BUTTONS or word in _STATES for word in words)


def _check_time_is_whole(line: str, time_and_next: list[str], delimiter: str) -> None:
    joined = delimiter.join(time_and_next).strip(PADDING)
    if _SPLIT_TIME.fullmatch(joined) and joined in line:
        raise ValueError(
            f"{quote(joined)} is ambiguous: it could be one time, or a time and the next field; "
            "write the time in plain digits, and put one of the two in quotes"
        )


def _edge(text: CsvText, time: str, button: str, state: str) -> Edge:
    try:
        time_us = text.whole_number(time)
    except ValueError as error:
        raise ValueError(f"time_us {quote(time)} {error}") from None
    if time_us > LATEST_US:
        raise ValueError(
            f"time_us {quote(time)} is over the limit of {LATEST_DAYS} days; "
            "count microseconds from the start of the capture"
        )
    name = _BUTTONS.get(button.lower())
    if name is None:
        raise ValueError(
            f"no button is called {quote(button)}; use south.1 to south.5, south.left, "
            "south.right, the same for north, or menu; with --program, a pin such as GP9"
        )
    if state.lower() not in _STATES:
        raise ValueError(f"state {quote(state)} must be down or up; with --program, high or low")
    kind, down = _STATES[state.lower()]
    return kind(time_us, name, down)


def _in_order(edges: list[Edge]) -> list[Edge]:
    """Sort by time, so that the order of the rows makes no difference.

    A contact that closes and opens within one microsecond ends as it began.
    """
    edges.sort(key=itemgetter(1))
    edges.sort(key=itemgetter(0))
    closed = dict.fromkeys(NAMES_AND_PINS, False)
    start = 0
    for end, (time_us, button, down) in enumerate(edges, 1):
        if end < len(edges) and edges[end][0] == time_us and edges[end][1] == button:
            continue
        if end - start > 1:
            together = edges[start:end]
            balance = sum(1 if edge.down else -1 for edge in together)
            down = balance > 0 if balance else closed[button]
            edges[start:end] = sorted(together, key=itemgetter(2), reverse=not down)
        closed[button] = down
        start = end
    return edges
