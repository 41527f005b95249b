"""Records to HTML: templates and their sandbox, drawings and photographs."""
