"""Chapters from Markdown files. Each heading becomes a rule and each random table a table, as if typed in YAML.

`draft` holds a file while `dialects` and `html_tags` turn it into plain Markdown. `outline` cuts it at its headings,
`tables` and `links` find what those passages hold, and `book` gives them ids and puts them into the game's tree.
"""
