from sim.build.art.shapes import BLACK, icon, small_card

_ICON = icon()
small_card(_ICON, 24, 24, "2", BLACK, 0)

PICTURES = {"nim": [_ICON]}
