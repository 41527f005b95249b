"""HTML in, pages out.

WeasyPrint lays each block out once, at its column's width and as tall as it needs: that is a galley. The paginator
then cuts galleys into columns and pages, using their real heights. Only `engine` imports WeasyPrint, and it runs in
worker processes.
"""
