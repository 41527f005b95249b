"""From a project to finished files: the build driver, its workers and the output folder."""
