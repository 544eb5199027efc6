"""Buttons that know who touched first, to the microsecond. docs/fair_buttons.md is the manual."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fair_buttons.keys import Event, EventQueue, Keys

__version__ = "2.0.0"
__all__ = ["Event", "EventQueue", "Keys"]


def __getattr__(name: str) -> object:
    """Loads them on first use, so that a program on the lower layers alone has the RAM."""
    if name not in __all__:
        raise AttributeError(name)
    import fair_buttons.keys

    return getattr(fair_buttons.keys, name)
