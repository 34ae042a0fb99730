import io
import pickle

from msgspec import UNSET

from judge.core.limits import Limits
from judge.core.verdicts import Verdict
from judge.engine.tasks import GraderTask, Outcome, failed
from judge.engine.transport import TaskReceiver, TaskSender, send_outcome
from judge.languages.base import Solution

LARGE = 100_000


def grading(solution, given):
    return GraderTask(
        solution=solution,
        arguments=(),
        input=given,
        limits=Limits(),
        private=(),
        allow_weak_sandbox=False,
    )


def test_a_solution_is_sent_again_only_after_a_task_without_it():
    one, other = (
        Solution(path=name, language="c", main=name, files={name: name.encode() * LARGE})
        for name in "ab"
    )
    tasks = [grading(one, b"1"), grading(one, b"2"), grading(other, b"2"), grading(one, b"3")]
    stream, sizes = io.BytesIO(), []
    sender = TaskSender()
    for task in tasks:
        sender.send(task, stream)
        sizes.append(stream.tell() // LARGE)
    stream.seek(0)
    receiver = TaskReceiver(stream)
    assert [receiver.receive() for _ in tasks] == tasks
    assert sizes == [1, 1, 2, 3]


def test_an_outcome_arrives_as_it_was_sent():
    outcome, stream = Outcome(failure=failed(Verdict.JE, "no")), io.BytesIO()
    send_outcome(outcome, stream)
    arrived = pickle.loads(stream.getvalue())
    assert arrived == outcome
    assert arrived.failure.answer is UNSET
