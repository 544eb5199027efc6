"""Reads `settings.toml`.

`os.getenv` would do for a tidy file, but it misses a key behind a byte-order mark or in
another letter case, raises on an unquoted word, and returns other types from one
CircuitPython version to the next.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_PREFIX = "SPIT_"
_SYNONYMS = {"1": "on", "true": "on", "yes": "on", "0": "off", "false": "off", "no": "off"}
_QUOTES = "\"'`"
_LONGEST_VALUE = 1000
# No file may use up the RAM that the game needs, or take minutes to read or to report on.
_LONGEST_LINE = 6000
_LONGEST_KEY = 60
_MOST_KEYS = 60
_MOST_CHARACTERS = 4000
_MOST_PROBLEMS = 20
# What a word processor puts for a dash, a quote or a space, in Unicode and in Windows-1252.
_TYPESET = (
    ("\u2010\u2011\u2012\u2013\u2014\u2212\x96\x97", "-"),
    ("\u201c\u201d\u201e\xab\xbb\x93\x94", '"'),
    ("\u2018\u2019\x91\x92", "'"),
    ("\t\xa0\u2009\u202f\u3000", " "),
    ("\ufeff\u200b\u200e\u200f\xad\x1a", ""),
)


class Settings:
    """The file's `SPIT_` keys. Each is asked for once; a wrong one is listed in `problems`."""

    def __init__(self, file: bytes) -> None:
        self.problems: list[str] = []
        self._values: dict[str, str] = {}
        self._asked: set[str] = set()
        # Keys with no prefix or a misspelt one, and the setting that each may have meant.
        self._strays: list[tuple[str, str]] = []
        self._table = ""
        self._characters = 0
        for line in _lines(_utf8(file).replace(b"\r", b"\n")):
            # Most lines are comments, and are passed over without being decoded.
            if line and (not line.startswith(b"#") or line.count(b"=") > 1):
                rest = _ascii(line[:_LONGEST_LINE]).strip()
                for _ in range(_MOST_KEYS):
                    if not rest:
                        break
                    rest = self._read(rest)
                if rest:
                    self._name(_short(rest) + ": not read, as its line has too many settings")

    def text(self, key: str) -> str | None:
        """A number loses the separators between its thousands."""
        self._asked.add(key)
        value = self._values.get(key)
        if value and value[0] in "123456789":
            for separator in ",.' ":
                groups = value.split(separator)
                grouped = len(groups[0]) < 4 and all(len(group) == 3 for group in groups[1:])
                # One point could be a decimal point.
                if grouped and "".join(groups).isdigit() and len(groups) > 1 + (separator == "."):
                    return "".join(groups)
        return value

    def choice(self, key: str, choices: tuple[str, ...]) -> str:
        """One of `choices`, of which the first is the default."""
        value = self.text(key)
        if value is None:
            return choices[0]
        value = value.lower()
        for spelling in (value, _SYNONYMS.get(value, value)):
            if spelling in choices:
                return spelling
        self.reject(key, "use " + ", ".join(choices))
        return choices[0]

    def number(self, key: str, default: int, lowest: int, highest: int) -> int:
        value = self.text(key)
        if value is None:
            return default
        digits = value.replace("_", "")
        if digits.isdigit() and lowest <= int(digits) <= highest:
            return int(digits)
        form = "" if digits.isdigit() else "only digits, from "
        self.reject(key, f"use {form}{lowest} to {highest}")
        return default

    def reject(self, key: str, why: str) -> None:
        value = self._values.get(key, "")
        if "?" in value:
            why = "? marks a character that no setting takes"
        self._name(f"{_PREFIX}{_short(key)} = {_short(value)}: {why}")

    def reject_unknown(self) -> None:
        """Call once every real key has been asked for: what is left is misspelt."""
        for key in sorted(self._values):
            if key not in self._asked:
                self.reject(key, "no such setting")
        for written, key in self._strays:
            if key in self._asked and key not in self._values:
                self._name(f"{written}: write it as {_PREFIX}{key}")

    def _read(self, line: str) -> str:
        """Take a line's first setting. Returns the rest, if another was appended to it."""
        if line[0] == "#":
            at = line.rfind(_PREFIX)
            if 0 < line.find("=") < at < line.rfind("=") and _ends_a_value(line[at - 1]):
                self._name(_short(line[at:]) + ": it ends a comment; start a new line")
            return ""
        if line[0] == "[":
            self._table = _key(line[1:].split("]")[0])[:_LONGEST_KEY]
            return line.partition("]")[2].strip()
        head = line.split("#")[0]
        at = head.find("=" if "=" in head else ":")
        written = head[:at] if at >= 0 else head
        key = _key(written)
        if at < 0:
            if written.strip(_QUOTES).upper().startswith(_PREFIX):
                self._name(_short(written.strip().upper()) + ": write it as KEY = VALUE")
            return ""

        value, rest = _split_value(line[at + 1 :].strip())
        prefix, _, name = key.partition("_")
        if prefix == "SPIT":
            self._keep(name, value)
        elif self._table.split("_")[0] == "SPIT":
            self._keep(key, value)
        elif not self._table and len(written) < _LONGEST_KEY and len(self._strays) < _MOST_KEYS:
            self._strays.append((written.strip(), key[4:] if key.startswith("SPIT") else key))
            if _is_near(prefix, name):
                self._strays.append((written.strip(), name))
        return rest

    def _keep(self, key: str, value: str) -> None:
        if len(value) > _LONGEST_VALUE:
            self._name(f"{_PREFIX}{_short(key)}: over {_LONGEST_VALUE} characters long")
            return
        size = self._characters + len(key) + len(value)
        if size > _MOST_CHARACTERS or len(self._values) == _MOST_KEYS:
            self._name(f"{_PREFIX}{_short(key)}: not read, as too many settings come before it")
            return
        self._characters = size
        if self._values.get(key, value).lower() != value.lower():
            self.reject(key, "it is given again below, and that is used")
        self._values[key] = value

    def _name(self, problem: str) -> None:
        if len(self.problems) < _MOST_PROBLEMS:
            self.problems.append(problem)
        elif len(self.problems) == _MOST_PROBLEMS:
            self.problems.append("more lines are wrong than can be listed")


def read() -> Settings:
    try:
        with open("/settings.toml", "rb") as file:
            return Settings(file.read())
    except OSError:
        return Settings(b"")
    except MemoryError:
        settings = Settings(b"")
        settings.problems.append("the file is too large to read")
        return settings


def plain(text: str) -> str:
    """With typeset dashes, quotes and spaces as a keyboard types them."""
    for typeset, typed in _TYPESET:
        for character in typeset:
            if character in text:
                text = text.replace(character, typed)
    return text


def _lines(text: bytes) -> Iterator[bytes]:
    """One at a time: a list of a thousand would fill the heap, and slow the collector."""
    start = 0
    while (end := text.find(b"\n", start)) >= 0:
        yield text[start:end]
        start = end + 1
    yield text[start:]


def _utf8(file: bytes) -> bytes:
    """CircuitPython cannot decode UTF-16. With its zeros dropped, UTF-32 reads the same way."""
    if not (file[:2] in (b"\xff\xfe", b"\xfe\xff") or b"\0" in file[:2]):
        return file.replace(b"\0", b"")
    high = 0 if file[0] in (0, 0xFE) else 1
    text = bytearray()
    for at in range(0, len(file) - 1, 2):
        code = file[at + high] << 8 | file[at + 1 - high]
        if code:
            text.extend(("?" if 0xD800 <= code < 0xE000 else chr(code)).encode())
    return bytes(text)


def _ascii(line: bytes) -> str:
    """Every valid value is ASCII, and the screen has no other letters. They become `?`."""
    try:
        text = line.decode()
        if len(text) == len(line) and "\x1a" not in text:
            return text.replace("\t", " ")
    except UnicodeError:
        text = "".join([chr(byte) for byte in line.replace(b"\xef\xbb\xbf", b"")])
    return "".join([letter if " " <= letter <= "~" else "?" for letter in plain(text)])


def _key(written: str) -> str:
    """`export spit-rounds` and `"spit".rounds` are `SPIT_ROUNDS`."""
    key = written.upper()
    for mark in "-.*>" + _QUOTES:
        if mark in key:
            key = key.replace(mark, " ")
    words = key.split()
    return "_".join(words[1:] if words[:1] in (["EXPORT"], ["SET"]) else words)


def _split_value(text: str) -> tuple[str, str]:
    """The value, and the setting that follows it if the file had no newline between them."""
    end = 0
    if text and text[0] in _QUOTES:
        end = text.replace('\\"', "  ").find(text[0], 1) + 1
    text = text[:end] + text[end:].split("#")[0]
    at = text.upper().find(_PREFIX, end)
    if not 0 <= at < text.rfind("="):
        at = end if end and "=" in text[end:] else len(text)
    return text[:at].strip(_QUOTES + " ,;"), text[at:].strip()


def _ends_a_value(letter: str) -> bool:
    return letter.isalpha() or letter.isdigit() or letter == '"'


def _is_near(prefix: str, name: str) -> bool:
    """Whether it is `SPIT` with one letter added, dropped, changed or swapped."""
    if prefix == "SPI" and name.startswith("PIN"):
        return False  # Another program's bus.
    at = 0
    while at < 4 and prefix[at : at + 1] == "SPIT"[at]:
        at += 1
    ours, theirs = "SPIT"[at:], prefix[at:]
    return theirs[1:] in (ours, ours[1:]) or theirs in (ours[1:], ours[1:2] + ours[:1] + ours[2:])


def _short(text: str) -> str:
    return text if len(text) <= 60 else text[:57] + "..."
