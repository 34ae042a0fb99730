"""Read `problem.yaml`, in every version."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from msgspec import Meta

from judge.core.limits import Limits, Seconds
from judge.core.text import one_line, shorten, suggestion
from judge.packages.constants import Constants
from judge.packages.contents import Contents
from judge.packages.model import SubmissionRules, Timing, Validation, Version
from judge.packages.programs.codes import KNOWN_CODES
from judge.packages.settings import Nodes, SettingsFile

FILE = "problem.yaml"
INTERACTIVE_OUTPUT_MB = 128
_VERSIONS: dict[str, Version] = {
    "legacy": "legacy",
    "legacy-icpc": "legacy",
    "2023-07-draft": "2023-07-draft",
    "2023-07": "2023-07-draft",
    "2025-09-draft": "2025-09",
    "2025-09": "2025-09",
}
_KEYS = (
    "problem_format_version", "type", "limits", "validation", "validator_flags", "grading",
    "scoring", "languages", "allow_file_writing", "constants", "name", "uuid", "version", "author",
    "credits", "source", "source_url", "license", "rights_owner", "embargo_until", "keywords",
)  # fmt: skip
_TYPES = ("pass-fail", "scoring", "interactive", "multi-pass", "submit-answer")
_VALIDATIONS = ("default", "custom", "interactive", "score", "multi-pass")
_GRADING_KEYS = (
    "objective", "show_test_data_groups", "accept_score", "reject_score", "range", "on_reject",
)  # fmt: skip
_Factor = Annotated[float, Meta(ge=1, le=1000)]
_Memory = Annotated[int, Meta(ge=16, le=65_536)]
_Output = Annotated[int, Meta(ge=1, le=1024)]
_LIMITS: dict[str, Any] = {
    "time_limit": Seconds,
    "time_resolution": Seconds,
    "time_multiplier": _Factor,
    "time_safety_margin": _Factor,
    "memory": _Memory,
    "output": _Output,
    "code": Annotated[int, Meta(ge=1)],
    "compilation_time": Annotated[int, Meta(ge=1, le=3600)],
    "compilation_memory": _Memory,
    "validation_time": Seconds,
    "validation_memory": _Memory,
    "validation_output": _Output,
    "validation_passes": Annotated[int, Meta(ge=2, le=1000)],
}


@dataclass(frozen=True, kw_only=True)
class Metadata:
    version: Version
    scoring: bool
    objective: Literal["max", "min"]
    needs_validator: bool
    validator_scores: bool
    """Whether its validator may give a case's score."""
    validator_arguments: tuple[str, ...]
    validator_arguments_place: str
    validation: Validation
    """Its `validators` are empty: the loader adds them."""
    limits: Limits
    timing: Timing
    time_limit: float | None
    submission_rules: SubmissionRules
    """Its `included` is empty: the loader adds those files."""
    constants: Constants


def read_metadata(contents: Contents) -> Metadata:
    settings = SettingsFile(contents, FILE, contents.text(FILE) if contents.find(FILE) else "")
    top = settings.top(_KEYS)
    version = _version(settings, top)
    legacy = version == "legacy"
    kinds = _kinds(settings, top)
    limits = _limits(settings, top, legacy)
    interactive, scoring = "interactive" in kinds, "scoring" in kinds
    seconds = limits.get("validation_time", 60)
    flags = top.get("validator_flags")
    metadata = Metadata(
        version=version,
        scoring=scoring,
        objective=_objective(settings, top),
        needs_validator=bool(kinds & {"custom", "interactive", "multi-pass", "score"}),
        validator_scores="score" in kinds or (scoring and not legacy),
        validator_arguments=settings.words(top, "validator_flags"),
        validator_arguments_place=settings.place_of(flags) if flags else FILE,
        validation=Validation(
            interactive=interactive,
            passes=limits.get("validation_passes", 2) if "multi-pass" in kinds else 1,
            limits=Limits(
                cpu_seconds=seconds,
                wall_seconds=seconds,
                memory_mb=limits.get("validation_memory", 2048),
                output_kb=limits.get("validation_output", 8) * 1024,
            ),
            solver_may_write=settings.get(top, "allow_file_writing", bool, legacy),
        ),
        limits=Limits(
            memory_mb=limits.get("memory", 2048),
            output_kb=limits.get("output", INTERACTIVE_OUTPUT_MB if interactive else 8) * 1024,
        ),
        timing=Timing(
            multiplier=limits.get("time_multiplier", 5 if legacy else 2),
            safety_margin=limits.get("time_safety_margin", 2 if legacy else 1.5),
            resolution=limits.get("time_resolution", 1),
        ),
        time_limit=limits.get("time_limit"),
        submission_rules=SubmissionRules(
            languages=_languages(settings, top),
            code_kb=limits.get("code"),
            compilation_seconds=limits.get("compilation_time", 60),
            compilation_mb=limits.get("compilation_memory", 2048),
        ),
        constants=Constants(settings, top.get("constants")),
    )
    settings.finish()
    return metadata


def _version(settings: SettingsFile, top: Nodes) -> Version:
    given = settings.get(top, "problem_format_version", str, "legacy")
    if given not in _VERSIONS:
        cause = f"version '{one_line(shorten(given))}' of the format is not supported"
        known = ", ".join(dict.fromkeys(_VERSIONS.values()))
        settings.note(top["problem_format_version"], f"{cause}; these are: {known}")
    settings.finish()
    return _VERSIONS[given]


def _kinds(settings: SettingsFile, top: Nodes) -> set[str]:
    """The words of `type` and of `validation`. Real packages mix the versions' ways to say them."""
    types = set(settings.choices(top, "type", _TYPES))
    validation = set(settings.choices(top, "validation", _VALIDATIONS))
    if "submit-answer" in types:
        settings.note(top["type"], "submit-answer problems are not supported")
    if {"pass-fail", "scoring"} <= types:
        settings.note(top["type"], "a problem cannot be both 'pass-fail' and 'scoring'")
    if "default" in validation and len(validation) > 1:
        settings.note(top["validation"], "'default' validation goes with no other word")
    if "score" in validation and "scoring" not in types:
        settings.note(top["validation"], "validation with a 'score' needs 'type: scoring'")
    return types | validation


def _languages(settings: SettingsFile, top: Nodes) -> tuple[str, ...]:
    """The allowed ones, or nothing if all are. A misspelt code would make right solutions CE."""
    codes = tuple(" ".join(settings.words(top, "languages")).lower().replace(",", " ").split())
    if "all" in codes:
        return ()
    unknown = [code for code in codes if code not in KNOWN_CODES]
    if unknown:
        hint = suggestion(unknown[0][:60], KNOWN_CODES)
        cause = f"'languages' has the unknown code '{one_line(shorten(unknown[0]))}'; {hint}"
        if len(unknown) == len(codes):
            settings.note(top["languages"], cause)
        else:
            settings.warn(top["languages"], cause)  # The format gains languages now and then.
    return codes


def _limits(settings: SettingsFile, top: Nodes, legacy: bool) -> dict[str, Any]:
    """The limits that are set and valid. The multipliers are given under their legacy names."""
    nodes = settings.section(top, "limits", _LIMITS if legacy else [*_LIMITS, "time_multipliers"])
    limits = {key: settings.get(nodes, key, kind) for key, kind in _LIMITS.items()}
    names = {"ac_to_time_limit": "time_multiplier", "time_limit_to_tle": "time_safety_margin"}
    multipliers = settings.section(nodes, "time_multipliers", names)
    limits |= {names[key]: settings.get(multipliers, key, _Factor) for key in multipliers}
    return {key: value for key, value in limits.items() if value is not None}


def _objective(settings: SettingsFile, top: Nodes) -> Literal["max", "min"]:
    nodes = settings.section(top, "grading" if "grading" in top else "scoring", _GRADING_KEYS)
    for key in nodes.keys() - {"objective", "show_test_data_groups"}:
        settings.note(nodes[key], f"'{key}' is not supported here; move it to data/testdata.yaml")
    objective: Literal["max", "min"] = settings.get(
        nodes, "objective", Literal["max", "min"], "max"
    )
    return objective
