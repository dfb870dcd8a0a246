"""Never imported: `written.py` reads these modules as text. `cpkit` stands for its rows too."""
