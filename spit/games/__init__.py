"""Each game is a folder here, which the build finds. docs/new-game.md says what goes in one."""
