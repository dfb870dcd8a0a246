"""Problems on disk: ids, metadata, cases, search and the libraries' index."""
