import json
from pathlib import Path
from random import Random

import pytest

from sim import Simulator
from sim.bench.firmware.running import use_code
from sim.build import drive
from sim.firmware import Emulator
from spit.device import pins
from spit.device.wiring import Wiring
from spit.stored.options import HINTS, ROUNDS, SLAP, Options
from spit.stored.settings import Settings

CLEAN = 'SPIT_SLAP = "choose"\nSPIT_ROUNDS = 3\nSPIT_HINTS = "off"\n'


def options(file, chosen=b"\xff" * 11):
    settings = Settings(file)
    made = Options(settings, bytearray(chosen))
    settings.reject_unknown()
    return [made[option] for option in (SLAP, ROUNDS, HINTS)], settings.problems


CURLY = CLEAN.replace('"choose"', "\u201cchoose\u201d")
SAVED_AS = {
    "clean": CLEAN.encode(),
    "notepad": CLEAN.replace("\n", "\r\n").strip().encode("utf-8-sig"),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "curly": CURLY.encode(),
    **{
        f"curly {encoding}": CURLY.encode(encoding)
        for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252")
    },
    "emoji in utf-16": ("# \U0001f0cf\nNAME = '\U0001f0cf'\n" + CLEAN).encode("utf-16"),
    "odd spaces": CLEAN.replace(" = ", "\xa0=\t\u200b").encode(),
    "letter case": CLEAN.swapcase().encode(),
    "loose": b"# mine\nWIFI = 'x'\n\n  SPIT_SLAP=choose # ours\nSPIT_ROUNDS='3'\nSPIT_HINTS = no",
    "table": ("[spit]\n" + CLEAN.replace("SPIT_", "")).encode(),
    "in another's table": ("[wifi]\n" + CLEAN).encode(),
    "dotted": CLEAN.replace("SPIT_", "spit.").encode(),
    "dashed": CLEAN.replace("SPIT_", "SPIT-").encode(),
    "spaced": CLEAN.replace("SPIT_", "Spit ").encode(),
    "shell": CLEAN.replace("SPIT_", "export SPIT_").encode(),
    "colons": CLEAN.replace(" =", ":").encode(),
    "list": CLEAN.replace("SPIT_", "- `SPIT_").replace("\n", "`\n").encode(),
    "no newlines": CLEAN.replace("\n", "").encode(),
    "after a string": ('OTHER = "x#\\"y"' + CLEAN).encode(),
    "after a number": ("OTHER = 5" + CLEAN).encode(),
    "before another's": (CLEAN.strip() + 'OTHER = "x"').encode(),
    "twice alike": (CLEAN + CLEAN.lower()).encode(),
    "among others' keys": (
        'DEBUG_SOUND = 1\nSTOP_SOUND = 1\nMY_SPIT_SOUND = 0\nNOTE = "SPIT_SOUND = 0"\nROUNDS = 9\n'
        "// SPIT_SOUND = 0\n# a = b, or SPIT_SOUND = 0\n" + CLEAN + "[radio]\nSOUND = 0"
    ).encode(),
}
NAMED = {
    "SOUND = 0": "SOUND: write it as SPIT_SOUND",
    "head-start = out": "head-start: write it as SPIT_HEAD_START",
    **{
        f"{prefix}SOUND = 0": f"{prefix}SOUND: write it as SPIT_SOUND"
        for prefix in ("SPLIT_", "SPTI_", "SIT_", "SPOT_", "SPITS_", "SPIT")
    },
    "[spit]\nSUOND = 0": "SPIT_SUOND = 0: no such setting",
    "SPIT_ROUNDS = 0": "SPIT_ROUNDS = 0: it is given again below, and that is used",
    "# SPIT_SEED = 1SPIT_SOUND = 0": "SPIT_SOUND = 0: it ends a comment; start a new line",
    "SPIT_SOUND = \xf6ff": "SPIT_SOUND = ?ff: ? marks a character that no setting takes",
    'SPIT_SOUND = "on" off': 'SPIT_SOUND = on" off: use on, off',
    "SPIT_SOUND = " + "9" * 5000: "SPIT_SOUND: over 1000 characters long",
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_as_people_save_it(form):
    assert options(SAVED_AS[form]) == (["choose", "3", "off"], [])


@pytest.mark.parametrize("line", NAMED, ids=lambda line: line[:30])
def test_a_line_that_was_meant_for_the_game_and_is_not_used_is_named(line):
    assert options(f"{line}\n{CLEAN}".encode()) == (["choose", "3", "off"], [NAMED[line]])


@pytest.mark.firmware
def test_circuitpython_reads_them_all_the_same_way(firmware):
    files = [*SAVED_AS.values(), *(f"{line}\n{CLEAN}".encode() for line in NAMED)]
    with Emulator(firmware) as board:
        program = f"""
import json, time
from spit.stored.options import Options
from spit.stored.settings import Settings, read
time.sleep(1)
for number in range({len(files)}):
    settings = Settings(open(str(number) + ".toml", "rb").read())
    made = Options(settings, bytearray([255] * 99))
    settings.reject_unknown()
    print(json.dumps([[made[option] for option in {SLAP, ROUNDS, HINTS}], settings.problems]))
print(json.dumps(read().problems))
"""
        use_code(board, program.encode())
        board.files |= {f"{number}.toml": file for number, file in enumerate(files)}
        del board.files["spit/art.bin"]  # To make room for a file larger than the heap.
        board.files["settings.toml"] = b"#" * 200_000
        board.run_until(0)
    read = [json.loads(line) for line in board.console if line.startswith("[")]
    assert read == [*(list(options(file)) for file in files), ["the file is too large to read"]]


def test_the_starter_file_sets_nothing():
    starter = (Path(drive.__file__).parents[1] / "deploy" / "settings.toml").read_bytes()
    assert options(starter) == options(b"")


def test_a_position_may_have_typeset_dashes():
    position = "7h,-,-,-,- 5c 8c | 5d,-,-,-,- Js -"
    typeset = position.replace("-", "\u2013")
    for arguments in ({"position": typeset}, {"settings": {"SPIT_POSITION": typeset}}):
        with Simulator(**arguments) as game:
            assert game.wait_for("deal")["position"] == position


@pytest.mark.parametrize("key", ["SEED", "SPI_HZ", "LOOP_MS", "PIN_DC", "PINS_SOUTH", "POSITION"])
def test_a_huge_value_gets_one_short_line(key):
    with Simulator(settings={f"SPIT_{key}": "9" * 5000}) as game:
        game.run_until(0)
    assert (game.crash, game.console) == (
        None,
        [f"settings.toml: SPIT_{key}: over 1000 characters long"],
    )


def test_a_wrong_value_is_named_and_its_default_used():
    assert options(b"SPIT_SLAP = fast\nSPIT_ROUNDS = 3\nSPIT_HINT = 0\nSPIT_SOUND") == (
        ["race", "3", "on"],
        [
            "SPIT_SOUND: write it as KEY = VALUE",
            "SPIT_SLAP = fast: use race, choose, playground",
            "SPIT_HINT = 0: no such setting",
        ],
    )


def test_a_choice_on_the_device_outranks_the_file():
    assert options(CLEAN.encode(), b"\x00" + b"\xff" * 10)[0] == ["race", "3", "off"]


@pytest.mark.parametrize(
    "text", ["24_000_000", "24,000,000", "24.000.000", "24 000 000", "24\u2019000\u2019000"]
)
def test_a_number_may_have_separators(text):
    settings = Settings(f"SPIT_HZ = {text}".encode())
    assert (settings.number("HZ", 100, 10, 50_000_000), settings.problems) == (24_000_000, [])


@pytest.mark.parametrize(
    ("text", "why"),
    [("9", "use 10"), ("60,000", "use 10")]
    + [(text, "use only digits, from 10") for text in ("fast", "", "24.000", "2,40", "24 kHz")],
)
def test_a_wrong_number_is_named_with_its_cause(text, why):
    settings = Settings(f"SPIT_HZ = {text}".encode())
    assert settings.number("HZ", 100, 10, 50_000) == 100
    assert settings.problems == [f"SPIT_HZ = {text}: {why} to 50000"]


@pytest.mark.parametrize(
    "pins", ['"0 none 2 None NONE 5 6"', '[0, "none", 2, "none", "none", 5, 6]']
)
def test_piles_and_menu_may_have_no_pin(pins):
    settings = Settings(f"SPIT_PINS_SOUTH = {pins}\nSPIT_PIN_MENU = none".encode())
    buttons = Wiring(settings).buttons
    assert (buttons[:7], buttons[-1]) == ([0, 6, None, 2, None, None, 5], None)
    assert settings.problems == []


def test_pins_can_be_moved():
    wiring = Wiring(Settings(b'SPIT_PIN_MENU = "GP27"\nSPIT_PIN_PIEZO = 15'))
    assert (wiring.buttons[-1], wiring.parts["PIEZO"]) == (27, 15)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("SPIT_PIN_MENU = 23", "give 1 of"),
        ('SPIT_PINS_SOUTH = "1,2,3"', "give 7 of"),
        ('SPIT_PINS_SOUTH = "none 1 2 3 4 5 6"', "or none for a pile"),
        ('SPIT_PINS_NORTH = "7 8 9 10 11 12 none"', "or none for a pile"),
        ("SPIT_PIN_DC = none", "give 1 of"),
        ("SPIT_PIN_MENU = 22", "SPIT_PIN_MENU and SPIT_PIN_PIEZO both use GP22"),
        ("SPIT_PIN_SCK = 26", "not one SPI port"),
        ("SPIT_PIN_PIEZO = 21\nSPIT_PIN_RESET = 22", "share a PWM slice"),
    ],
)
def test_a_pin_map_that_cannot_work_is_named_and_dropped(line, problem):
    settings = Settings(line.encode())
    wiring = Wiring(settings)
    assert [problem in text for text in settings.problems] == [True]
    assert (wiring.buttons[-1], wiring.parts["PIEZO"]) == (pins.BUTTONS["menu"], pins.PIEZO)


_PIECES = [
    *(bytes([byte]) for byte in b"#=:[]\"'`\\ \t\r\n\0\x1a\xff\xfe\x93_-.,019a"),
    *(b"\xef\xbb\xbf", b"\xff\xfe", b"\xe2\x80\x8b", b"\xed\xa0\x80", b"export ", b"[spit]"),
    *(b"SPIT_" + key for key in b"SEED POSITION PINS_SOUTH PIN_DC SPI_HZ GAME NORTH".split()),
    *(b"SPIT_", b"SPIT", b" = ", b"7h,-,-,-,- ", b"|", b"/", b"GP"),
]


def any_file(chance):
    return b"".join(chance.choices(_PIECES, k=chance.choice([1, 2, 3, 8, 30])))


def test_no_bytes_trip_the_reader():
    chance = Random(1)
    for file in (b" #", b"\xef\xbb\xbf#", *(any_file(chance) for _ in range(10_000))):
        Wiring(Settings(file))
        options(file)


HUGE = {
    "keys": b"".join(b"SPIT_%d = 1\n" % number for number in range(1500)),
    "values": b"".join(b"SPIT_%d = %s\n" % (number, b"W" * 999) for number in range(25)),
    "others' keys": b"".join(b"K%d = 1\n" % number for number in range(1500)),
    "one line": b"a='b'" * 5000,
    "no values": b"SPIT_\n" * 2000,
}
ODD = {f"random {n}": b"\n".join(any_file(Random(n + k)) for k in range(40)) for n in (0, 40, 80)}


def reaches_a_game(rig):
    """Every page of problems takes a press, and so do the title and the players."""
    for press in range(16):
        rig.tap("south.1", 500_000 * (press + 1))
    rig.run_until(9_000_000)
    return rig.crash is None and bool(rig.events("deal"))


@pytest.mark.parametrize("name", HUGE | ODD)
def test_no_bytes_stop_the_game(name):
    with Simulator(settings_file=b"SPIT_LOG = 1\n" + (HUGE | ODD)[name], loop_ms=500) as game:
        assert reaches_a_game(game)


@pytest.mark.firmware
@pytest.mark.parametrize("name", [*HUGE, "random 0"])
def test_nor_on_circuitpython(firmware, name):
    with Emulator(firmware, settings_file=b"SPIT_LOG = 1\n" + (HUGE | ODD)[name]) as board:
        reached = reaches_a_game(board)
    # A file that there is no room to read is named, and then not even its log is on.
    assert reached or (board.crash is None and "too large" in "".join(board.console))
