"""Which locked things a story has in each of its places, and where in the picture their numbers go."""

from typing import NamedTuple

from lockwright.lessons.story import Story

Point = list[float]
_IN_A_ROW = [[0.26, 0.2], [0.42, 0.2], [0.58, 0.2], [0.74, 0.2]]


class Furnished(NamedTuple):
    """What one place of a story holds."""

    things: dict[int, Point]  # by the number of each thing's title and picture
    last: Point
    hidden: Point


def rooms_of(story: Story, titles: int) -> list[Furnished]:
    """Returns what is in each of a story's places.

    A story that does not say what is in its pictures has its numbers in a row above each scene.
    """
    rooms = story.written.rooms
    if rooms:
        return [
            Furnished(
                {int(number): at for number, at in room.locks.items()},
                room.last or _IN_A_ROW[-1],
                room.hidden or [0.8, 0.62],
            )
            for room in rooms
        ]
    firsts = ((0, 3), (3, 2), (5, 3))
    return [
        Furnished({(first + n) % (titles - 1) + 1: _IN_A_ROW[n] for n in range(number)}, _IN_A_ROW[-1], [0.8, 0.62])
        for first, number in firsts
    ]


def containers_of(story: Story, titles: int) -> list[int]:
    """Returns the things that are in no room, and so may be found inside another. If there are none, any may be."""
    in_rooms = {int(number) for room in story.written.rooms for number in room.locks}
    return [number for number in range(1, titles) if number not in in_rooms] or list(range(1, titles))
