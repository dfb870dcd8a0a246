"""Markdown for a write-up that lost its marks on the way from a web page.

Marks and blank lines are added, and no word is dropped or moved. A line that is not recognised
stays a line of its own. Indentation that code has lost is not guessed.
"""
