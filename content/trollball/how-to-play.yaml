rules:
  you_need:
    title: What you need
    kind: summary
    text: |
      RuneQuest or {{ see skill_rolls as our notes on it }}, its dice, a plan of {{ see the_field as the field }}
      and {{ squad | words }} {{ see making_trolls as trolls a side }}.

  the_aim:
    title: The aim
    kind: summary
    text: |
      **Score** by getting a live trollkin over the other side's goal line. Whoever leads after the agreed time
      {{ see winning as wins }}.

  each_round:
    title: Each round
    kind: summary
    origin: editor
    text: |
      1. **Substitutes** come on; sponsors heal.
      2. **Trolls** {{ see moving as move and act }}, the carrier first.
      3. **Giants** {{ see the_giants as chase offenders }}.
      4. **The crowd** {{ see the_crowd as throws things }}.
      5. **The trollkin** {{ see struggling as struggles }} if held, and {{ see running_loose as runs }} if not.

  key_rolls:
    title: The rolls that matter
    kind: summary
    text: |
      **A skill:** d100, at or under.

      **One score against another:** {{ resist_base }}%, and {{ resist_step }}% for each
      {{ see resistance as point of difference }}.

      **To keep hold:** the trollkin's STR against yours, or {{ one_hand_share | words }} of yours if you use
      {{ see struggling as one hand }}.

      **To block:** each troll's SIZ against the other's. {{ see blocking as Both may fall }}.

      **To pass:** Throw for {{ see lobbing as a lob }}, Kick for {{ see punting as a punt }}, and Throw
      {{ see catching as to catch it }}.

      **In the enemy's red zone:** {{ crowd_casts }} missiles a round {{ see the_crowd as from the crowd }}.

  first_game:
    title: Your first game
    kind: summary
    origin: editor
    text: |
      Field {{ see gravel_gnashers }} against {{ see mossback_maulers }}, for {{ match_rounds | words }} rounds. Show
      both sides {{ see the_laws as the laws }}, so that they know what they are breaking.
