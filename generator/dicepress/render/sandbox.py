"""Jinja for everything that prints. Bundled templates run as they are; a project's run in a sandbox, on a budget."""

import traceback
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath
from typing import Any

import jinja2
from jinja2 import BaseLoader, Environment, Template, TemplateError, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from platformdirs import user_cache_path

from dicepress.bundled import TEMPLATES
from dicepress.cache import digest
from dicepress.loading.files import read_text, shown
from dicepress.problems import ContentError, Place, Text, mistake
from dicepress.render.budget import Budget, OverBudget
from dicepress.render.metering import MeteredEnvironment, unfoldable

MOST_STEPS = 10_000_000
MOST_STEPS_TOGETHER = 50_000_000
ORDINARY_STEPS = 100_000

_OPTIONS: dict[str, Any] = {"autoescape": True, "undefined": jinja2.StrictUndefined, "auto_reload": False}
_BUNDLED = "bundled/"
_STEPS_TO_FIND_A_FILE = 2_000
_FAILURES = (
    *(TemplateError, OverBudget, ArithmeticError, LookupError, TypeError, ValueError, AttributeError),
    *(RuntimeError, SyntaxError, AssertionError),
)


class Templates:
    """Escapes everything, and takes an undefined name for a mistake.

    A name is looked for in the project's templates/ and then in each `bundled` folder. `bundled/NAME` skips the
    project's templates/. Each is read once, so make a new Templates after one changes. `filters` and `globals` are
    plain functions and values, and may render further templates. One thread may use it at a time.
    """

    def __init__(
        self,
        project: Path,
        bundled: Sequence[Path],
        filters: Mapping[str, Callable[..., Any]],
        globals: Mapping[str, object],
    ) -> None:
        self._loader = _Loader(project, bundled)
        self._budget = Budget("steps", MOST_STEPS, MOST_STEPS_TOGETHER, ORDINARY_STEPS)
        self._metered = self._loader.metered = MeteredEnvironment(self._budget, filters, **_OPTIONS)
        self._plain = Environment(bytecode_cache=_CompiledTemplates(), **_OPTIONS)
        self._plain.filters |= {name: unfoldable(function) for name, function in filters.items()}
        for environment in (self._plain, self._metered):
            environment.loader = self._loader
            environment.globals |= globals
            vars(environment)["join_path"] = self._loader.join_path
        self._figures: dict[Path, tuple[str, Template]] = {}

    def start_again(self) -> None:
        """For another build with the same templates."""
        self._budget.start_again()

    def render(self, name: str, data: Mapping[str, object]) -> str:
        with self._job(name):
            return self._plain.get_template(name).render(data)

    def render_file(self, path: Path, data: Mapping[str, object]) -> str:
        """A figure. It is always metered, and can include only what a template can."""
        with self._job(shown(path)):
            source = read_text(path)
            if path not in self._figures or self._figures[path][0] != source:
                self._figures[path] = source, self._loader.compile_metered(path, "")
            return self._figures[path][1].render(data)

    @property
    def uses_the_projects(self) -> bool:
        """Whether any template or figure so far has been the project's own."""
        return bool(self._loader.project_files)

    def file(self, name: str) -> Path:
        """A picture or font, found as a template is. If there is none, the mistake is at a line that names it."""
        try:
            with self._job(name):
                return self._loader.find(name)
        except ContentError as error:
            texts = (Text(read_text(Path(it)), Place(it, 1, 1)) for it in sorted(self._loader.project_files))
            where = next((it.part(it.index(name)).where for it in texts if name in it), Place())
            raise mistake(where, error.problems[0].message) from None

    def read_all(self, name: str) -> list[tuple[str, str]]:
        """The place and text of each data file of that name, found as a template is, best first."""
        with self._job(name):
            return [(shown(path), read_text(path)) for path in self._loader.candidates(name)]

    @contextmanager
    def _job(self, file: str) -> Iterator[None]:
        """Opens a budget, and turns whatever goes wrong into a mistake at a line of the template."""
        # What a metered template has the program render for it is part of that template's job.
        if not self._metered.calls_open:
            self._budget.start_job()
        try:
            yield
        except TemplateSyntaxError as error:
            where = Place(error.filename or file, error.lineno, 1)
            raise mistake(where, f"this is not valid Jinja: {str(error.message).rstrip('.')}. Mend the tag.") from None
        except ContentError as error:
            if error.problems[0].where.file:
                raise
            raise mistake(self._place(error, file), error.problems[0].message) from None
        except _FAILURES as error:
            raise mistake(self._place(error, file), _explained(error)) from None

    def _place(self, error: Exception, file: str) -> Place:
        """The last line that ran in a file of the project's, or else in a bundled one."""
        lines = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        for files in (self._loader.project_files, self._loader.bundled_files):
            for name, line in reversed(lines):
                if name in files:
                    return Place(name, line or 1, 1)
        return Place(file, 1, 1)


def _explained(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return f"there is no file '{str(error.name)[:200]}' in templates/ or among the bundled ones. Check the name."
    remedy = "Mend it."
    if isinstance(error, OverBudget):
        remedy = "Make it do less."
    elif isinstance(error, SecurityError):
        remedy = "Templates may only arrange what they are given."
    return f"the template stops here: {str(error)[:200].rstrip('.')}. {remedy}"


class _Loader(BaseLoader):
    metered: MeteredEnvironment

    def __init__(self, project: Path, bundled: Sequence[Path]) -> None:
        self._project = project.absolute()
        self._folders = [self._project / "templates", *(folder.absolute() for folder in bundled)]
        self._trusted = TEMPLATES.resolve()
        self._found: dict[str, list[Path]] = {}
        self.project_files: set[str] = set()
        self.bundled_files: set[str] = set()

    def find(self, name: str) -> Path:
        if found := self.candidates(name):
            return found[0]
        raise TemplateNotFound(name)

    def join_path(self, name: str, parent: str) -> str:
        """Lets a theme build on `bundled/NAME` from its own NAME, which would otherwise find itself."""
        found = self.candidates(name) if parent and name.startswith(_BUNDLED) else []
        own = self.find(parent) if found else None
        return _BUNDLED * (found.index(own) + 1) + name if own in found and own else name

    def candidates(self, name: str) -> list[Path]:
        """The files of that name, best first. Each `bundled/` after the first skips one more of them."""
        if name not in self._found:
            self.metered.budget.spend(_STEPS_TO_FIND_A_FILE)
            rest = name.removeprefix(_BUNDLED)
            if rest.startswith(_BUNDLED):
                self._found[name] = self.candidates(rest)[1:]
            else:
                folders = self._folders if rest == name else self._folders[1:]
                self._found[name] = [path for folder in folders if (path := self._file_in(folder, rest))]
        return self._found[name]

    def _file_in(self, folder: Path, name: str) -> Path | None:
        written = PureWindowsPath(name)  # It understands both kinds of slash, and drive letters.
        if written.anchor or ".." in written.parts:
            raise mistake(Place(), f"'{name[:200]}' lies outside templates/. Move the file into that folder.")
        path = folder.joinpath(*written.parts)
        with suppress(OSError):
            if path.is_file():
                # A project's folder is taken where it seems to be, since it could be a link as well.
                own = folder.is_relative_to(self._project)
                home = self._project.resolve() / folder.relative_to(self._project) if own else folder.resolve()
                if path.resolve().is_relative_to(home):
                    return path
                message = f"this is a link to a file outside {shown(folder)}. Copy the file into that folder."
                raise mistake(Place(shown(path), 1, 1), message)
        return None

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        path = self.find(template)
        self.bundled_files.add(str(path))
        return path.read_text("utf-8"), str(path), None

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        """A bundled template is metered too when a project's includes it, for it then runs on the project's data."""
        path = self.find(name)
        if environment is self.metered:
            return self.compile_metered(path, name)
        if path.resolve().is_relative_to(self._trusted):
            return super().load(environment, name, globals)
        return self.metered.get_template(name)

    def compile_metered(self, path: Path, name: str) -> Template:
        file, metered = shown(path), self.metered
        (self.bundled_files if path.resolve().is_relative_to(self._trusted) else self.project_files).add(file)
        try:
            code = metered.compile(metered.metered_tree(read_text(path), name, file), name, file)
        except (OverBudget, RecursionError, SyntaxError, MemoryError, ValueError) as error:
            reason = error if isinstance(error, OverBudget) else "its tags are too long or too deeply nested"
            raise mistake(Place(file, 1, 1), f"the template cannot be read: {reason}. Make it simpler.") from None
        template = Template.from_code(metered, code, metered.make_globals(None))
        run = template.root_render_func

        def run_metered(context: Context) -> Iterator[str]:
            # A bundled template that extends this one hands over its own context, and filters such as `map` take
            # their environment from that.
            context.environment = context.eval_ctx.environment = metered
            return run(context)

        vars(template)["root_render_func"] = run_metered
        return template


class _CompiledTemplates(FileSystemBytecodeCache):
    """Keeps the bundled templates compiled, in the user's own cache folder, where no project can put anything.

    If that folder cannot be used, they are only compiled each time.
    """

    def __init__(self) -> None:
        version = digest(jinja2.__version__, _OPTIONS)[:8]
        super().__init__(str(user_cache_path("dicepress", appauthor=False) / "templates"), f"{version}-%s")

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # A damaged file can fail in any way.
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)
