"""Problem packages: one problem with its full test set, its checker and its limits."""
