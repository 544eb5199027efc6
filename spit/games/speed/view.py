"""What Speed changes on the table."""

from __future__ import annotations

from spit.piles.view import TableView


class SpeedView(TableView):
    last_call = "Call to end the game"

    def show(self) -> None:
        super().show()
        self.scene.is_race = max(self.referee.standing()) <= 1
