"""Content coming in and going out: `importers`, `exporters`, new projects, and the schema for editors."""
