"""Power-on, the loop, loading, and power."""
