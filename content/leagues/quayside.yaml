game: talent
title: The Quayside League
kind: round-robin
teams: [quayside.csv]
seed: 1
handouts: false     # Take this line out to print every round's matches.
trials: 600
