"""CSS applied to elements. WeasyPrint works out every style anew for each document; here each is worked out once."""

from collections import defaultdict
from math import inf
from typing import Any
from xml.etree.ElementTree import Element

from cssselect2 import ElementWrapper
from weasyprint.css import ComputedStyle, InitialStyle, StyleFor, declaration_precedence, find_style_attributes
from weasyprint.css.validation import preprocess_declarations

_STYLING_ATTRIBUTES = ("style", "lang", "name", "width", "height")
Styles = dict[str | None, Any]
"""An element's own style, under None, and those of its pseudo-elements, under their names."""


class Altered(ComputedStyle):  # type: ignore[misc]
    """A style with a few other values. Unlike a copy, it does not work all the rest out again."""

    def __init__(self, original: Any, **values: object) -> None:
        self.__dict__.update(vars(original), original=original)
        self.update(original, **values)

    def __missing__(self, name: str) -> Any:
        value = self[name] = self.original[name]
        return value


class Cascade(StyleFor):  # type: ignore[misc]
    """Elements share a style if the same rules match them and their parents share one."""

    def __init__(self, sheets: list[tuple[Any, str]], fonts: Any) -> None:
        """Each style sheet comes with its origin, such as "user agent"."""
        self._sheets, self.font_config = [(sheet, origin, None) for sheet, origin in sheets], fonts
        self.initial_page_sizes = {"box": None, "area": None}
        self._known: dict[object, Styles] = {}

    def apply(self, root: Element, targets: Any) -> None:
        """Makes this the styles of another document."""
        self._cascaded_styles: dict[object, object] = {}
        self._computed_styles: dict[tuple[Element, str | None], Any] = {}
        shared: dict[Element, Any] = {}
        for wrapper in ElementWrapper.from_html_root(root).iter_subtree():
            element, parent = wrapper.etree_element, wrapper.parent and shared[wrapper.parent.etree_element]
            rules = [(origin, rule) for sheet, origin, _ in self._sheets for rule in sheet.matcher.match(wrapper)]
            attributes = {name: value for name, value in element.items() if name in _STYLING_ATTRIBUTES}
            key = id(parent), element.tag, *attributes.items(), *(id(rule[3]) for _, rule in rules)
            key += tuple(rule[:3] for _, rule in rules)
            if key not in self._known:
                self._known[key] = self._styles(Element(element.tag, attributes), rules, parent, shared.get(root))
            shared[element] = self._known[key][None]
            for pseudo_element, style in self._known[key].items():
                self._computed_styles[element, pseudo_element] = style
            if name := element.get("id"):
                self._computed_styles[element, None] = Altered(shared[element], anchor=name)
                targets.collect_anchor(name)

    def _styles(self, element: Element, rules: list[tuple[str, Any]], parent: Any, root: Any) -> Styles:
        winners: dict[str | None, dict[str, Any]] = defaultdict(dict, {None: {}})
        own = (
            ("author", (specificity, 0, None, (preprocess_declarations(None, declarations), None)))
            for specificity, _, declarations, _ in find_style_attributes(element)
        )
        for origin, (specificity, _, pseudo_element, (declarations, _)) in (*own, *rules):
            for name, value, important in declarations:
                weight = declaration_precedence(origin, important), inf, specificity
                if name == "font_family" and isinstance(value, tuple):
                    value = self.font_config.with_fallbacks(value)
                if name not in winners[pseudo_element] or winners[pseudo_element][name][1] <= weight:
                    winners[pseudo_element][name] = value, weight
        styles: Styles = {}
        for name, declared in winners.items():
            above, top = styles.get(None, parent), InitialStyle(self.font_config) if root is None else root
            styles[name] = ComputedStyle(above, declared, name, top, None, self.font_config, self.initial_page_sizes)
        return styles
