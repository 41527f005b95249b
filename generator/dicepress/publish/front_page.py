"""The front page and the reading edition, which need the finished PDFs for their thumbnails."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from dicepress.documents.plan import Settings
from dicepress.publish import tasks
from dicepress.publish.cache import digest
from dicepress.publish.run import Job, Run

if TYPE_CHECKING:
    from dicepress.resolved import ResolvedProject


def front_page(run: Run, pdfs: Mapping[str, str], desk: "ResolvedProject", settings: Settings) -> Job:
    """`pdfs` are the names of the PDFs to list, with their keys in the cache."""
    from dicepress.documents.web import site

    notes = {name: digest("description", key) for name, key in pdfs.items()}
    lacking = [name for name, note in notes.items() if run.store.get(note) is None]
    yield (futures := [run.submit("the front page", tasks.describe, pdfs[name], notes[name]) for name in lacking])
    for future in futures:
        future.result()
    made = {}
    printed = [tasks.description(run.store, note, name) for name, note in notes.items()]
    for name, content in site(desk, settings, printed).items():
        data = content.encode() if isinstance(content, str) else content
        made[name] = digest(data)
        run.store.put(made[name], data)
    return made
