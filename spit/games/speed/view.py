"""What Speed changes on the table."""

from __future__ import annotations

from spit.piles.view import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.scene.view import Parts


class SpeedView(TableView):
    last_call = "Call to end the game"

    def show(self) -> Parts | None:
        south, north = self.referee.table.sides
        self.scene.is_race = south.cards_left() <= 1 and north.cards_left() <= 1
        return super().show()
