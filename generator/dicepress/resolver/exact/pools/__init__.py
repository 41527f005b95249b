"""Exact odds for lists of dice and cards, without trying every way in which they can fall.

A die or card goes into a list `unseen`, and the list is passed around like that. All that a procedure then asks about
it, such as its highest three or how many sixes it has, is answered together by one roll.

    hiding      finds where lists are made, and writes the helpers that take or give one into their callers
    deferring   rewrites a procedure so that its lists stay unseen, and gathers the questions about each (with `hands`)
    recipes     turns each question, an expression, into a recipe
    readings    follows the recipes, to set up the `flows` of a sweep (with `gathering`, `steps`)
    sweep       goes through the faces in order, counting the ways for so many dice to show each
"""
