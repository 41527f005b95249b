"""The live preview: real pages in a browser, rebuilt whenever a file is saved."""
