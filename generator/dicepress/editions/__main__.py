"""`python -m dicepress.editions` ships the bundled games' matches and teams as they now are. It is for developers."""

from dicepress import bundled
from dicepress.editions.store import Store
from dicepress.resolved import ResolvedProject, open_project

for game in ResolvedProject(open_project(bundled.CONTENT)).games.values():
    store = Store(game)
    for name, data in store.lacking([store.shipped], game.game.teams).items():
        (store.shipped / name).write_bytes(data)
        print(store.shipped / name)
