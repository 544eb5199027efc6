"""The sets of settings in docs/parts.md, and benches that are wired for them."""

import re
from pathlib import Path

from spit.device.wiring import Chip

_PAGE = (Path(__file__).parents[1] / "docs" / "parts.md").read_text()
SETS = dict(re.findall(r"(?ms)^## ([^\n]+)\n(?:(?!^#).)*?```toml\n(.*?)```", _PAGE))
FEATHER, ESP32 = "Feather RP2040", "ESP32-S3"
# In front of code.py, this leaves `board` with no pins by the Pico's names.
_AS_FEATHER = b"""import sys
class Board: board_id = "adafruit_feather_rp2040"
sys.modules["board"] = Board
"""


def settings_file(name, **more):
    lines = {"LOG": 1, "SEED": 1} | more
    return (SETS[name] + "".join(f'SPIT_{k} = "{v}"\n' for k, v in lines.items())).encode()


def as_feather(rig):
    rig.use_chip(Chip("adafruit_feather_rp2040", range(30)))
    rig.files["code.py"] = _AS_FEATHER + rig.files["code.py"]
