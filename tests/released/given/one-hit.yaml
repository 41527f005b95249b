game: goat-ball
title: One hit wins
values: {hits_to_win: 1}
