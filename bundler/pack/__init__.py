"""Many files in, one Python program out. `pipeline.py` lists the stages. No user code is run."""
