"""Sources in, one file out: scan > link > shake > name > tune > emit. No user code is run."""
