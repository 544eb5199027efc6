"""What is to be seen and heard. Nothing here draws a pixel: that is a painter's job."""
