"""One rewrite a module. `tune.LEVERS` lists them in the order in which they run."""
