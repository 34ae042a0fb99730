from judge.core.results import FIRST_TURNS_KEPT, LAST_TURNS_KEPT, Printed
from judge.engine.play.lines import Call, Verb
from judge.engine.play.transcript import Transcript


def call(argument=0, *, counted=True):
    return Call(Verb("ask", (), None, counted, ()), (argument,), can_fork=False)


def transcript_of(*calls):
    transcript = Transcript()
    for each in calls:
        transcript.add(each, reply=None)
    return transcript


def test_turns_are_numbered_only_from_the_first_free_call():
    transcript = transcript_of(call(), call(counted=False), call())
    assert [turn.number for turn in transcript.first] == [None, 0, 2]
    assert (transcript.calls, transcript.counted) == (3, 2)


def test_a_long_game_keeps_its_start_and_its_numbered_end():
    total = FIRST_TURNS_KEPT + 5 + LAST_TURNS_KEPT
    transcript = transcript_of(*map(call, range(1, total + 1)))
    assert (len(transcript.first), transcript.left_out) == (FIRST_TURNS_KEPT, 5)
    last = range(total - LAST_TURNS_KEPT + 1, total + 1)
    assert [(turn.number, turn.arguments) for turn in transcript.last] == [(n, (n,)) for n in last]


def test_a_long_argument_is_cut():
    [turn] = transcript_of(call("x" * 5000)).first
    assert turn.arguments == ("x" * 97 + "...",)


def test_printed_text_is_placed_after_the_calls_so_far():
    transcript = transcript_of(call(), call(counted=False))
    transcript.add_printed("")
    transcript.add_printed("hello")
    assert transcript.printed == [Printed(2, "hello")]


def test_a_copy_goes_on_without_changing_the_original():
    original = transcript_of(call(1))
    copy = original.copy()
    for _ in range(FIRST_TURNS_KEPT):
        copy.add(call(2), reply=None)
    copy.add_printed("hello")
    assert (copy.first[0], copy.counted) == (original.first[0], FIRST_TURNS_KEPT + 1)
    assert (len(original.first), original.last, original.printed) == (1, [], [])
