"""A regular package, or the `tests` that ac-library-python installs would hide this one."""
