"""Problems that are already on disk: other tools' folders, loose files and write-ups."""
