"""What every layer may use: diagnostics, files, settings, judges and the cache."""
