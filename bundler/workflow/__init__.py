"""What the commands do, with no printing: joins the archive, the bundler and the grader."""
