"""Seconds from sending each of the desk's forms to its answer, beside those of the same command.

Both start with an empty cache, and work on the bundled games. The desk has been open for a while.
"""

import json
import re
import subprocess
import sys
import time
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

DICEPRESS = [sys.executable, "-m", "dicepress"]
SECONDS_TO_FILL_IN_A_FORM = 15
SAVE = {"game": "tnt", "what": "saving_roll", "input.saving_roll.attribute": "15", "input.saving_roll.level": "1"}
CASES = [
    ("odds 3d6", "roll", "odds", {"game": "tnt", "dice": "3d6"}),
    ("odds saving_roll(15,1) --game tnt", "roll", "odds", SAVE),
    ("roll delver_names --count 20 --game tnt", "roll", "roll", {"game": "tnt", "what": "delver_names", "count": "20"}),
    ("match talent --seed 1", "match", "print", {"game": "talent", "seed": "1", "strips": "1", "duplex": "on"}),
    ("build --only talent/referee-sheet", "print", "print", {"name": "talent/referee-sheet"}),
    ("league quayside", "print", "print", {"name": "leagues/quayside", "duplex": "on"}),
]


def main():
    fetch = build_opener(ProxyHandler({})).open
    with TemporaryDirectory() as for_desk, TemporaryDirectory() as for_commands:
        command = [*DICEPRESS, "serve", "--no-browser", "--port", "0"]
        with subprocess.Popen(command, cwd=for_desk, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout.readline().split()[1]
                token = re.search(r'name="token" content="(.*?)"', fetch(address).read().decode())[1]
                time.sleep(SECONDS_TO_FILL_IN_A_FORM)
                for typed, screen, action, values in CASES:
                    body, start = json.dumps({"action": action, "values": values}).encode(), time.perf_counter()
                    answer = fetch(Request(f"{address}_desk/{screen}", body, {"X-Token": token})).readlines()[-1]
                    middle = time.perf_counter()
                    assert not json.loads(answer)["mistakes"], answer
                    subprocess.run([*DICEPRESS, *typed.split()], cwd=for_commands, check=True, capture_output=True)
                    print(f"{typed:45} form {middle - start:6.2f}  command {time.perf_counter() - middle:6.2f}")
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
