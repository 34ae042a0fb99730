"""Messages, with file descriptors attached, between trusted processes."""

import _socket
import marshal
import struct
import sys
from collections.abc import Sequence
from typing import Any

_HEADER = 4
_ROOM_FOR_DESCRIPTORS = _socket.CMSG_SPACE(4 * 4)


def encode(message: Any) -> bytes:
    data = marshal.dumps(message)
    return len(data).to_bytes(_HEADER, sys.byteorder) + data


class MessageSocket:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self._socket = _socket.socket(_socket.AF_UNIX, _socket.SOCK_STREAM, 0, descriptor)

    @classmethod
    def pair(cls) -> tuple["MessageSocket", int]:
        """A socket, and the descriptor of its other end."""
        near, far = _socket.socketpair()
        return cls(near.detach()), far.detach()

    def send(self, message: Any, descriptors: Sequence[int] = ()) -> None:
        data = encode(message)
        if descriptors:
            rights = struct.pack(f"{len(descriptors)}i", *descriptors)
            sent = self._socket.sendmsg([data], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, rights)])
            data = data[sent:]
        if data:
            self._socket.sendall(data)

    def send_encoded(self, data: bytearray) -> None:
        """Makes no copy of the data in this process."""
        self._socket.sendall(data)

    def receive(self) -> tuple[Any, list[int]]:
        """The next message and its descriptors. Raises EOFError once the other end is gone."""
        header, attached, _, _ = self._socket.recvmsg(_HEADER, _ROOM_FOR_DESCRIPTORS)
        if len(header) < _HEADER:
            raise EOFError("the other end of the socket is gone")
        data = self._socket.recv(int.from_bytes(header, sys.byteorder), _socket.MSG_WAITALL)
        descriptors = list(memoryview(attached[0][2]).cast("i")) if attached else []
        return marshal.loads(data), descriptors

    def close(self) -> None:
        self._socket.close()
