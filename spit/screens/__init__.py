"""The title, the pages, the lesson, the game's screen and the result. Each fills the scene."""
