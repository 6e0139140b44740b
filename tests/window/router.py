"""A network of three computers, 10.0.0.1 to 10.0.0.3, whose every packet passes through here.

It prints a process of each computer's namespace. Then it answers each line of its input, such as
"loss 0.1", with how many packets have gone between the first two, and how many anywhere.
"""

import collections
import fcntl
import os
import random
import select
import struct
import subprocess
import sys
import time

TUNSETIFF = 0x400454CA
IFF_TUN, IFF_NO_PI = 0x0001, 0x1000
HOST, GUEST, RELAY = 1, 2, 3


def plug_in(number: int) -> tuple[int, "subprocess.Popen[bytes]"]:
    """Returns the computer's wire, and a process that lives in it until this one ends."""
    name = f"wire{os.getpid() % 100_000}-{number}"
    wire = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(wire, TUNSETIFF, struct.pack("16sH", name.encode(), IFF_TUN | IFF_NO_PI))
    resident = subprocess.Popen(["unshare", "--net", "sh", "-c", "echo; exec cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert resident.stdout and resident.stdout.readline()
    subprocess.run(["ip", "link", "set", name, "netns", str(resident.pid)], check=True)
    # Without an IPv6 address the system itself sends nothing.
    setup = f"""link set {name} addrgenmode none
        address add 10.0.0.{number}/24 dev {name}
        link set {name} up
        link set lo up
        route add default dev {name}"""
    subprocess.run(["nsenter", "-t", str(resident.pid), "--net", "ip", "-force", "-batch", "-"], input=setup.encode(), check=False)
    return wire, resident


def main() -> None:
    computers = {number: plug_in(number) for number in (HOST, GUEST, RELAY)}
    print(*(resident.pid for _, resident in computers.values()), flush=True)
    senders = {wire: number for number, (wire, _) in computers.items()}
    # "direct" lets host and guest reach each other, and "cut" unplugs the guest. The delay is one way.
    state = {"direct": 1.0, "cut": 0.0, "loss": 0.0, "delay": 0.0}
    under_way: collections.deque[tuple[float, int, bytes]] = collections.deque()
    chance = random.Random(1)
    direct = total = 0
    while True:
        wait = max(under_way[0][0] - time.monotonic(), 0) if under_way else None
        for ready in select.select([sys.stdin.fileno(), *senders], [], [], wait)[0]:
            if ready not in senders:
                words = sys.stdin.readline().split()
                if not words:
                    return
                state.update(zip(words[::2], map(float, words[1::2])))
                print(direct, total, flush=True)
                continue
            packet = os.read(ready, 1 << 16)
            total += 1
            receiver = packet[19] if packet[0] >> 4 == 4 and packet[16:19] == bytes([10, 0, 0]) else 0
            ends = {senders[ready], receiver}
            is_blocked = (state["cut"] and GUEST in ends) or (not state["direct"] and RELAY not in ends)
            if receiver in computers and not is_blocked and chance.random() >= state["loss"]:
                direct += RELAY not in ends
                under_way.append((time.monotonic() + state["delay"], computers[receiver][0], packet))
        while under_way and under_way[0][0] <= time.monotonic():
            os.write(*under_way.popleft()[1:])


main()
