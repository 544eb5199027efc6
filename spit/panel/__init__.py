"""The painter of the handheld's 320 x 240 pixels. No other part of the program draws one."""
