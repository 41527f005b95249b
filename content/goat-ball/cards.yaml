# The source has the carrier write an action down in secret. Choosing a card instead is the editor's idea.
cards:
  actions:
    title: Secret actions
    from:
      - action: Throw
        who: The side in possession
        art: cards/throw.svg
        rule: |
          Roll Athletics or Acrobatics against **DC&nbsp;{{ fall_dc }}**. Fail, and you fall. Succeed, and your margin goes
          into the throw total. The carrier notes the target before showing this.
      - action: Intercept
        who: The side without the ball
        art: cards/intercept.svg
        rule: |
          Roll Athletics or Acrobatics against **DC&nbsp;{{ fall_dc }}**. Fail, and you fall. Succeed, and your margin goes
          into the intercept total.
      - action: Knock-Off
        who: Either side
        art: cards/knock-off.svg
        rule: Roll your Athletics against an opponent's Athletics or Acrobatics, as they like. **Win, and off they go.**
      - action: Defend
        who: Either side
        art: cards/defend.svg
        rule: Help someone who faces a Knock-Off. **They roll with advantage.**
    copies: usual_teams
    heading: "{{ row.action }}"
    subheading: "{{ row.who }}"
    picture: "{{ row.art }}"
    text: "{{ row.rule }}"
    foot: The carrier lays a card face down, and shows it last. (The editor's stand-in for a written note.)
    back: {heading: Goat-ball, picture: art/spot-1.svg}
