"""From a project to files: one session, with one cache and one set of workers, behind every command that prints."""
