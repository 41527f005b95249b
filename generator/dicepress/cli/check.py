from dicepress.cli.options import Changes, House, ProjectArgument


def check(project: ProjectArgument = None, changes: Changes = None, house: House = None) -> None:
    """Report every mistake in a project, and recompute its claims."""
    from dicepress import bundled
    from dicepress.pipeline.proofreading import proofread
    from dicepress.resolved import open_project

    opened = open_project(project, house or (), changes or ())
    proofread(opened)
    for name, game in opened.games.items():
        sections = ("rules", "tables", "procedures", "examples", "claims", "teams")
        counts = {section: len(getattr(game.game, section)) for section in sections}
        print(f"{name}: " + ", ".join(f"{n} {what[:-1] if n == 1 else what}" for what, n in counts.items() if n))
    print("No mistakes found.")
    if project is None and not house and opened.folder == bundled.CONTENT:
        print("This folder is no project, so those are the bundled games. Name a project, or a file with --house.")
