"""The packages of this machine's interpreters."""
