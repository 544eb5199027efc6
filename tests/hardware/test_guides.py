"""The guides' figures and tables, against the files that they describe."""

import csv
import re
import tomllib

import pytest

from hardware.source import breadboard, layout

PAGES = ["build", "breadboard", "arcade", "display-pack", "hardware"]


@pytest.fixture(scope="module")
def pages(committed):
    return {name: (committed.parent / f"docs/{name}.md").read_text("utf-8") for name in PAGES}


def table(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


def test_every_picture_is_in_a_guide(committed, pages):
    shown = set(re.findall(r"hardware/pictures/([\w.-]+)", "".join(pages.values())))
    assert shown == {path.name for path in (committed / "pictures").glob("*.??g")}


def test_every_numbered_step_of_the_build_has_a_picture(pages):
    steps = re.split(r"^### ", pages["build"].split("\n## When it fails")[0], flags=re.MULTILINE)[
        1:
    ]
    assert len(steps) > 25
    assert [step.splitlines()[0] for step in steps if "![" not in step] == []


def test_the_total_is_the_parts_lists(committed, pages):
    total = sum(int(row["Estimate (USD)"]) for row in table(committed / "order/bom.csv"))
    assert f"**US${total}, an estimate**" in pages["build"]


def test_the_print_times_are_the_slicers(committed, pages):
    def figures(minutes, grams):
        return f"| {minutes // 60} h {minutes % 60:02} min | {grams:.0f} g |"

    all_minutes = all_grams = 0
    for row in table(committed / "case/slicing.csv"):
        copies = int(row["Copies"])
        minutes, grams = copies * int(row["Minutes each"]), copies * float(row["Grams each"])
        assert f"{row['Part']}.stl) | {copies} {figures(minutes, grams)}" in pages["build"]
        all_minutes, all_grams = all_minutes + minutes, all_grams + grams
    assert figures(all_minutes, all_grams) in pages["build"]


def test_the_breadboards_tables_give_every_wire_from_the_pico(pages, pico_pins):
    wires = [wire for wire in breadboard.WIRES if wire.start.board == "pico"]
    for wire in wires:
        (pin,) = (
            pico_pins[int(number) - 1]
            for number, hole in breadboard.LEGS["Pico"].items()
            if hole.column == wire.start.column and (hole.row == "h") == (wire.start.row == "j")
        )
        row = f"| {wire.name} | {pin} | {wire.start.name} | {wire.end.name} |"
        assert row in pages["breadboard"]
    assert f"| {len(breadboard.WIRES)} | Jumper wires" in pages["breadboard"]
    columns = [breadboard.BUTTONS[f"south.{name}"].column for name in layout.ROW]
    assert ", ".join(f"j{column + 2}" for column in columns) in pages["breadboard"]


def test_the_breadboards_screen_is_lit_before_any_other_wire_goes_in(pages):
    before, after = pages["breadboard"].split("Light the screen\n")
    assert re.findall(r"breadboard-(\w+)\.png", before) == ["done", "parts", "display"]
    assert re.findall(r"breadboard-(\w+)\.png", after) == ["ground", "south", "north", "extras"]


def test_the_display_packs_guide_gives_its_file_of_settings(committed, pages):
    (given,) = re.findall(r"```toml\n(.*?)```", pages["display-pack"], re.DOTALL)
    in_file = (committed / "display-pack/settings.toml").read_text("utf-8")
    assert tomllib.loads(given) == tomllib.loads(in_file)


def test_each_command_works_with_no_venv_on_the_path(pages):
    commands = re.findall(r"([^\s`]*)spit-sim", "".join(pages.values()))
    assert set(commands) == {".venv/bin/", ".venv\\Scripts\\"}


@pytest.mark.parametrize("name", ["build", "breadboard", "hardware"])
def test_only_clocks_that_the_chip_can_make_are_named(pages, name):
    named = [float(mhz) for mhz in re.findall(r"([\d.]+)\sMHz", pages[name])]
    named += [int(hz) / 1e6 for hz in re.findall(r"SPIT_SPI_HZ ?= ?(\d+)", pages[name])]
    assert named
    assert set(named) <= {62.5, 31.25, 20.8, 15.625}


def test_the_arcades_slower_clocks_can_be_made_and_reach_the_data_sheets(pages):
    clocks = [int(hz) for hz in re.findall(r"SPIT_SPI_HZ = (\d+)", pages["arcade"])]
    assert [62_500_000 % hz for hz in clocks] == [0, 0]
    assert min(clocks) <= 10_000_000


@pytest.mark.parametrize("name", ["build", "breadboard", "arcade", "display-pack"])
def test_a_guide_gives_its_warnings_before_anyone_buys(pages, name):
    opening = " ".join(pages[name].split("\n## 1.")[0].split())
    assert "No unit has been built" in opening
    assert "[Will my parts work?](parts.md)" in pages[name].split("\n\n")[1]
