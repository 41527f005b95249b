game: talent
title: The Quayside Cup
kind: knockout
teams: [quayside.csv]
seed: 2
options: {occasion: feud, best_of: 3}
handouts: false
trials: 0
