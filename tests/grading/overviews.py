"""Made-up results of a graded class."""

from judge.core.limits import Limits
from judge.core.results import CaseResult, Game, Results, Sandbox, SolutionResult
from judge.core.students import Part, Student
from judge.core.verdicts import Verdict, overall


def case(verdict="AC", message="", *, name="case", hidden=False, points=4, score=None, **game):
    verdict = Verdict(verdict)
    if score is None:
        score = points if verdict is Verdict.AC else 0
    return CaseResult(
        suite="suite.yaml",
        problem="guess-the-word",
        name=name,
        verdict=verdict,
        points=points,
        score=score,
        hidden=hidden,
        limits=Limits(),
        sandbox="full",
        games=(Game(seed=0, verdict=verdict, cpu_seconds=0, message=message, **game),),
    )


def student(name, *cases, part=None, **fields):
    """A student with their solution, for `class_of`. Without cases they are missing."""
    score = sum(each.score for each in cases)
    solution = SolutionResult(
        path="a.py",
        verdict=overall(each.verdict for each in cases),
        score=score,
        max_score=sum(each.points for each in cases),
        cases=cases,
    )
    usual = {"status": "graded", "score": score} if cases else {"status": "missing", "score": None}
    usual |= {"max_score": solution.max_score or 4, "feedback": f"feedback/{name}.txt"}
    return {"student": name, **usual, **fields}, part or {}, solution


def class_of(*students):
    made = []
    for position, (fields, more, solution) in enumerate(students):
        part = Part(problem="guess-the-word", file="a.py", solution=position, **more)
        made.append(Student(**fields, parts=(part,) if solution.cases else ()))
    return Results(
        format=1,
        command="grade",
        seed=0,
        repeat=1,
        versions={},
        sandbox=Sandbox(level="full", landlock_abi=1, missing=()),
        suites=(),
        solutions=tuple(solution for _, _, solution in students),
        students=tuple(made),
    )
