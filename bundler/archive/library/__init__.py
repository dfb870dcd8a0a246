"""The libraries that solutions import: their files, their public names, and finding a name."""
