"""What Speed changes on the table."""

from __future__ import annotations

from spit.piles.view import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class SpeedView(TableView):
    last_call = "Call to end the game"

    def show(self) -> Iterator[None]:
        yield from super().show()
        self.scene.is_race = max(self.referee.standing()) <= 1
