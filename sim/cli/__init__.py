"""The `spit-sim` command."""
