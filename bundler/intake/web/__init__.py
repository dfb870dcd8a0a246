"""Problems that come from a browser or a judge: payloads, pages and downloads."""
