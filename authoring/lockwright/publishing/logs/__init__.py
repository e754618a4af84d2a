"""Reports on play logs."""
