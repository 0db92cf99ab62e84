import pytest
from hypothesis import given
from hypothesis import strategies as st

from rig.chunks import cut, seeded
from sentinel.adb import wire
from sentinel.adb.wire import Channel, Packet, Packets, WireError


def test_a_frame_is_its_length_in_hex_and_its_payload():
    assert wire.frame(b"host:version") == b"000chost:version"
    assert wire.frame_length(b"000C") == 12


@pytest.mark.parametrize("header", [b"+00c", b" 00c", b"0_0c", b"0x0c", b"-001", b"00c\n", b"GET "])
def test_a_length_that_only_python_would_read_is_refused(header):
    with pytest.raises(WireError, match="four hex digits"):
        wire.frame_length(header)


def test_a_frame_over_the_limit_is_refused():
    assert wire.frame(b"x" * 0xFFFF).startswith(b"ffff")
    with pytest.raises(WireError, match="65,535"):
        wire.frame(b"x" * 0x10000)


@seeded
@given(st.text())
def test_a_failure_is_always_one_ascii_frame(reason):
    reply = wire.failure(reason)
    assert reply.isascii()
    assert (reply[:4], wire.frame_length(reply[4:8])) == (b"FAIL", len(reply) - 8)


def test_a_packet_is_an_id_and_a_little_endian_length():
    assert Packet(Channel.STDERR, b"no").encode() == b"\x02\x02\x00\x00\x00no"


@seeded
@given(st.lists(st.builds(Packet, st.integers(0, 255), st.binary())), st.data())
def test_packets_survive_any_chunking(sent, data):
    reader = Packets()
    chunks = cut(b"".join(packet.encode() for packet in sent), data)
    assert [packet for chunk in chunks for packet in reader.feed(chunk)] == sent


def test_a_huge_packet_is_refused_on_its_header():
    with pytest.raises(WireError, match="limit"):
        Packets().feed(b"\x00\xff\xff\xff\x7f")
