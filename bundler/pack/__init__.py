"""Sources in, one file out: scan > trim > link > flat > tune > gate > emit. No user code is run."""
