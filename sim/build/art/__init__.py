"""Draws every picture and letter, as pixels for the panel or as SVG for the page."""
