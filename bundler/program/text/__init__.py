"""Python source as text: reading it, its scopes, and edits that remember where lines came from."""
