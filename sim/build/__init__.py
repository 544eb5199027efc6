"""Makes a drive: finds the games, draws the art, links and compiles."""
