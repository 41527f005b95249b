"""One module for each kind of publication. Each says what goes on its pages, and never how tall anything is."""
