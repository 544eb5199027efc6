"""`spit-sim deploy`: puts the game on a board's CIRCUITPY drive, or in a zip or a UF2."""
