"""The replay file: everything that went into one run, and the events that came out."""

import json
import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, TypedDict

import msgspec
from msgspec import Meta, Struct

from sim import releases
from sim.errors import InputError
from sim.formats.fingerprint import DIGITS_PER_EVENT
from sim.formats.saving import write_atomically, write_new
from sim.rig.base import NVM_BYTES
from spit.play.buttons import NAMES

MAX_SETTINGS = 200
MAX_SETTINGS_CHARACTERS = 20_000

_FORMAT = "spit-replay"
_VERSION = 2
_RELEASE_OF_VERSION_1 = "1.0.0"
_LARGEST_BYTES = 32 << 20
_ERASED = b"\xff"

_Time = Annotated[int, Meta(ge=0, le=30 * 24 * 3600 * 1_000_000)]
_PassLength = Annotated[int, Meta(ge=0, le=60_000_000)]
# A field for each button, so that a fault in its times is reported with its name.
_Contacts = TypedDict("_Contacts", dict.fromkeys(NAMES, list[_Time]), total=False)  # type: ignore[misc]


class _Entry(Struct):
    t: _Time
    event: str


class _Inputs(Struct):
    """What a file of any version must have. Other keys are ignored."""

    settings: dict[str, Any]
    nvm: str
    contacts: _Contacts
    loop_us: list[tuple[_Time, _PassLength]]
    end_us: _Time


class _Version1(_Inputs, tag_field="version", tag=1):
    fingerprint: str


class _Version2(_Inputs, tag_field="version", tag=2):
    release: Annotated[str, Meta(max_length=100)]
    events: list[_Entry] = []


@dataclass(frozen=True)
class Replay:
    """One power-on of the handheld.

    `contacts` has each button's edge times, in order: it closes at the first, opens at the
    second, and so on. `loop_us` has `(time, least length of a pass from then on)`.
    `events` is the log to check a playback against, if any; version 1 has a `fingerprint` instead.
    """

    settings: dict[str, str]
    nvm: bytes | None = None
    contacts: dict[str, list[int]] = field(default_factory=dict)
    loop_us: list[tuple[int, int]] = field(default_factory=list)
    end_us: int = 0
    events: list[dict[str, Any]] | None = None
    fingerprint: str | None = None
    release: str = releases.CURRENT


def _encode(replay: Replay) -> bytes:
    """The file's contents, with a line for each key and each event."""
    fields = {
        "format": _FORMAT,
        "version": _VERSION,
        "release": replay.release,
        "settings": replay.settings,
        "nvm": (replay.nvm or b"").rstrip(_ERASED).hex(),
        "end_us": replay.end_us,
        "loop_us": replay.loop_us,
        "contacts": {button: times for button, times in replay.contacts.items() if times},
    }
    lines = [f'"{key}": {json.dumps(fields[key], separators=(",", ":"))}' for key in fields]
    if replay.events is not None:
        lines.append('"events": [\n' + ",\n".join(map(json.dumps, replay.events)) + "\n]")
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    if len(data) > _LARGEST_BYTES and replay.events:
        # The inputs of the longest script fit by themselves, and are enough to play it.
        return _encode(replace(replay, events=None))
    return data


def save(replay: Replay, path: Path, *, overwrite: bool = True) -> Path:
    """Write a replay in one step. Returns its path, which is a new one unless `overwrite`."""
    try:
        if not overwrite:
            return write_new(path, _encode(replay))
        write_atomically(path, _encode(replay))
    except OSError as error:
        raise InputError(f"{path}: cannot save the replay: {error.strerror}") from None
    return path


def load(path: Path) -> Replay:
    """Read a replay, or raise `InputError` saying what is wrong with it."""
    try:
        with path.open("rb") as file:
            return _parse(file.read(_LARGEST_BYTES + 1))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {error.lineno}, column {error.colno}: "
            f"not a replay, or one that was cut short ({error.msg})"
        ) from None
    except (UnicodeDecodeError, RecursionError):
        raise InputError(f"{path}: not a replay, which is a JSON file") from None
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: {str(error).replace('`$.', '`')}") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def _parse(data: bytes) -> Replay:
    if len(data) > _LARGEST_BYTES:
        raise ValueError(f"larger than the {_LARGEST_BYTES >> 20} MB that a replay may be")
    fields = json.loads(data, object_pairs_hook=_without_repeats)
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise ValueError(f'not a replay, which has "format": "{_FORMAT}"')
    version = fields.get("version")
    if type(version) is int and version > _VERSION:
        raise ValueError(
            f"a version {version} replay, and this spit-sim reads 1 to {_VERSION}: update it"
        )
    file = msgspec.convert(fields, _Version1 | _Version2)
    _check_rising("loop_us", [time_us for time_us, _ in file.loop_us])
    inputs = Replay(
        settings=_settings(file.settings),
        nvm=_nvm(file.nvm),
        contacts=_contacts(fields["contacts"]),
        loop_us=file.loop_us,
        end_us=file.end_us,
    )
    if isinstance(file, _Version1):
        digits = _hex("fingerprint", file.fingerprint, DIGITS_PER_EVENT)
        return replace(inputs, release=_RELEASE_OF_VERSION_1, fingerprint=digits)
    return replace(inputs, release=file.release, events=fields.get("events"))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"{_shown(key)} is given twice")
        fields[key] = value
    return fields


def _settings(settings: dict[str, Any]) -> dict[str, str]:
    for key, value in settings.items():
        if not (isinstance(value, str) and (key + value).isprintable()):
            raise ValueError(f"the setting {_shown(key)} is {_shown(value)}, not a line of text")
    text = "".join(f"{key}={value}" for key, value in settings.items())
    # The device takes an `=` inside a value for the next setting.
    if text.count("=") > MAX_SETTINGS:
        raise ValueError(f'"settings" is over the limit of {MAX_SETTINGS} settings')
    if len(text) > MAX_SETTINGS_CHARACTERS:
        raise ValueError(f'"settings" is over the limit of {MAX_SETTINGS_CHARACTERS:,} characters')
    if "SPIT_SEED" not in settings:
        raise ValueError('"settings" has no "SPIT_SEED", so the shuffles cannot be repeated')
    return settings


def _nvm(digits: str) -> bytes | None:
    data = bytes.fromhex(_hex("nvm", digits, 2))
    if len(data) > NVM_BYTES:
        raise ValueError(f'"nvm" has {len(data)} bytes, and the memory holds {NVM_BYTES}')
    return data.ljust(NVM_BYTES, _ERASED) if data else None


def _contacts(contacts: dict[str, list[int]]) -> dict[str, list[int]]:
    for button, times_us in contacts.items():
        if button not in NAMES:
            raise ValueError(f'"contacts" has {_shown(button)}; use {", ".join(NAMES)}')
        _check_rising(button, times_us)
    return contacts


def _check_rising(key: str, times_us: list[int]) -> None:
    for last_us, time_us in pairwise(times_us):
        if time_us < last_us:
            raise ValueError(f'"{key}" goes back in time, from {last_us} to {time_us}')


def _hex(key: str, digits: str, group: int) -> str:
    if len(digits) % group or not re.fullmatch("[0-9a-fA-F]*", digits):
        raise ValueError(f'"{key}" is {_shown(digits)}, not hex digits in groups of {group}')
    return digits.lower()


def _shown(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 40 else text[:37] + "..."
