"""Text to trees: dice notation, expressions and statements. Nothing here knows what a name stands for."""
