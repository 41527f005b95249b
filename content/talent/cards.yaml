cards:
  balls:
    title: The judge's balls
    from: judges_balls
    heading: "{{ ball_name(row.text) }}"
    subheading: "{{ capital(row.text[len(ball_name(row.text)) + 2:]) }}"
    picture: cards/ball.svg
    stats: {Pitch: "{{ row.bonus }}", Swing: "{{ row.bonus }}"}
    text: The judge picks this ball for the side that the evidence favours. {{ mark ball_numbers }}
    foot: "{{ row.key }} on the {{ die judges_balls }}"
    back: {heading: By order of the court, picture: cards/ball.svg}

procedures:
  ball_name:
    about: What comes before the comma in a ball's description.
    inputs: description
    steps: |
      for at in range(len(description)):
        if description[at] == ",": return description[0:at]
      return description
