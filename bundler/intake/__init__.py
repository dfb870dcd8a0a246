"""Problems on their way in. Readers turn a source into an Arrival; the Store files it."""
