import pytest

from sim import Simulator


def bars(*readings_volts):
    """What the gauge shows after each reading."""
    simulator = Simulator()
    load, shown = simulator.interpreter.load, []
    gauge = load("spit.device.battery").Battery(load("board").VOLTAGE_MONITOR)
    for volts in readings_volts:
        simulator.hardware.battery_volts = volts
        gauge.measure()
        shown.append(gauge.bars)
    return shown


@pytest.mark.parametrize(("bar", "volts"), [(1, 2.9), (2, 3.2), (3, 3.45), (4, 3.75)])
def test_a_lost_bar_comes_back_only_when_the_cells_are_well_above_its_level(bar, volts):
    readings = (volts + 0.02, volts - 0.02, volts + 0.04, volts - 0.02, volts + 0.08)
    assert bars(*readings) == [bar, bar - 1, bar - 1, bar - 1, bar]
