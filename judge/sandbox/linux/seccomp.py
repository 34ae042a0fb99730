"""Compile the policy with the system's libseccomp, which knows each architecture's numbers."""

import ctypes
import errno
import functools
import os

from judge.sandbox.inside.kernel import LINUX
from judge.sandbox.linux import policy

_ERRNO = 0x00050000
_ACTIONS = {
    "allow": 0x7FFF0000,
    "ask": 0x7FC00000,
    "refuse": _ERRNO | errno.EPERM,
    "ignore": _ERRNO,
}
_MASKED_EQUAL = 7
_ON_FOREIGN_ARCHITECTURE = 2


class _Comparison(ctypes.Structure):
    _fields_ = (
        ("argument", ctypes.c_uint),
        ("operation", ctypes.c_int),
        ("mask", ctypes.c_uint64),
        ("value", ctypes.c_uint64),
    )


@functools.cache
def _library() -> ctypes.CDLL | None:
    try:
        library = ctypes.CDLL("libseccomp.so.2") if LINUX else None
    except OSError:
        return None
    if library:
        library.seccomp_init.restype = ctypes.c_void_p
    return library


@functools.cache
def number(call: str) -> int:
    """The call's number here; negative if this machine has no such call, or no libseccomp."""
    library = _library()
    return int(library.seccomp_syscall_resolve_name(call.encode())) if library else -1


def names(calls: tuple[str, ...]) -> dict[int, str]:
    return {number(call): call for call in calls if number(call) >= 0}


@functools.cache
def program(*, supervised: bool, toolchain: bool = False, architecture: str = "") -> bytes:
    """The BPF program, for this machine unless another architecture is named."""
    library = _library()
    assert library
    context = ctypes.c_void_p(library.seccomp_init(_ERRNO | errno.ENOSYS))
    reading, writing = os.pipe()
    try:
        if architecture:
            _check(library.seccomp_arch_remove(context, 0))
            token = library.seccomp_arch_resolve_name(architecture.encode())
            _check(library.seccomp_arch_add(context, token))
        _check(library.seccomp_attr_set(context, _ON_FOREIGN_ARCHITECTURE, _ERRNO | errno.ENOSYS))
        for action, call, conditions in policy.rules(supervised=supervised, toolchain=toolchain):
            if number(call) != -1:  # An older library does not know the newest calls.
                parts = [
                    _Comparison(c.argument, _MASKED_EQUAL, c.mask, c.value) for c in conditions
                ]
                array = (_Comparison * len(parts))(*parts)
                arguments = context, _ACTIONS[action], number(call), len(conditions), array
                _check(library.seccomp_rule_add_array(*arguments))
        _check(library.seccomp_export_bpf(context, writing))
        return os.read(reading, 1 << 16)
    finally:
        library.seccomp_release(context)
        os.close(reading)
        os.close(writing)


def _check(result: int) -> None:
    if result < 0:
        raise OSError(-result, f"libseccomp: {os.strerror(-result)}")


def can_ask() -> bool:
    """Whether the library is new enough (2.5) to pass calls up to the worker."""
    return hasattr(_library(), "seccomp_notify_fd")
