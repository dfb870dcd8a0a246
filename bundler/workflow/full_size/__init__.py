"""Testing at full size: `cp gen` and `cp bench`."""
