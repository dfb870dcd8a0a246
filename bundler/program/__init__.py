"""What a Python program means, for every stage that asks. No user code is run."""
