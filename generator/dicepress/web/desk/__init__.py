"""The print desk: forms in a browser that do what the commands do. Each other module is one part or one screen."""
