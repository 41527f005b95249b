masthead: Long Odds
number: 1
tagline: The fanzine that does the arithmetic
cover: cover.svg
cover_credit: the editors
colour: "#00707a"
spots:
  - ../../goblins/art/spot-5.svg
  - ../../goblins/art/spot-7.svg
  - ../../goblins/art/spot-3.svg
  - ../../tnt/art/spot-3.svg
  - ../../goblins/art/spot-6.svg
  - ../../goblins/art/spot-1.svg
articles:
  - title: Place your bets
    by: the editors
    standfirst: Why we are here, and a quiz to show why you are.
    file: editorial.md
  - title: The goat has gone home
    by: the editors
    standfirst: Goat-ball has a way to start and, on paper, a way to finish. We find out where the afternoon went.
    game: goat-ball
    file: goat-ball.md
  - title: Slog it
    by: the editors
    standfirst: Talent's STR swing carries a penalty. Use it anyway.
    game: talent
    file: talent.md
    spots: [../../talent/art/spot-2.svg, ../../talent/art/spot-7.svg]
  - title: "Pull out and keep: Trollball"
    standfirst: The whole referee's sheet. Ease it off the staples and take it to the table.
    centre: true
    text: "{{ show trollball.sheet }}"
  - title: Mind the drop
    by: the editors
    standfirst: In Tunnels & Trolls, a slightly bigger monster is a very much bigger problem, and often the last.
    game: tnt
    file: cliff.md
    spots: [../../tnt/art/spot-4.svg, ../../tnt/art/spot-7.svg]
  - title: From the touchline
    by: the dice
    standfirst: A whole match of Trollball, reported from behind a very large shield.
    game: trollball
    file: trollball.md
    spots: [../../trollball/art/spot-3.svg, ../../trollball/art/spot-7.svg, ../../trollball/art/spot-4.svg]
  - title: A season on the quay
    by: the dice
    standfirst: A whole league of Talent, from the first pitch to the last excuse.
    game: talent
    file: season.md
  - title: Small ads
    standfirst: All invented, and no refunds.
    new_page: false
    file: small-ads.md
back: |
  ## The answers

  1. {{ goat-ball: mean(possession().passes) / chance(possession().won) with hits_to_win=0 | decimal(1) }} passes.
  2. {{ talent: chance(first_takes_round(champion(0, "STR"), champion())) }}, if he bats first.
  3. {{ tnt: chance(veteran_duel(40).winner == "delver") }}. Send flowers.
  4. {{ trollball: chance(fall(collision(19, 19)) == "both") }}, to warm applause.
  5. {{ trollball: chance(trollkin_escapes(10, 16, 1)) }}. Use both hands.
  6. {{ trollball: chance(crowd_barrage() == 0) }}. They have been practising.

  Score a point for each guess within a tenth of the truth. Then leave this issue face down by your elbow, for the next
  time that a match goes quiet.

  {{ show trollball.crowd_incidents }}
