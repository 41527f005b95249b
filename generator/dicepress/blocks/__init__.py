"""One module for each kind of thing that can be shown by id. See `kind.BlockKind` for how to add one."""
