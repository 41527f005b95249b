"""Chapters from Markdown files. Each heading becomes a rule and each random table a table, as if typed in YAML.

`order` sorts a folder's files. `draft` holds one while `fences`, `ruled_tables`, `dialects` and `html_tags` make it
plain Markdown. `outline` cuts it at its headings, and `book_file` takes a file through those steps. `tables`, `links`
and `terms` find what the passages hold, `ids` names them, and `book` puts them into the game. `forecast` does all that
for just the passages that an edit touches.
"""
