"""A short match as another site would write it, and bringing it to the café."""

from tests.support.cafe import answer

MATCH = """\
 17 point match

 Game 1
 Maria : 0                       Nikos : 0
  1) 31: 13/9                    42: 6/2 6/4
  2)  Doubles => 2                Drops
      Wins 1 point

 Game 2
 Maria : 1                       Nikos : 0
  1)                             65: 24/18 13/8
  2) 21: 13/11 24/23
"""
"""It is unfinished. Both misplay their first roll, Maria doubles wrongly and Nikos passes."""


def to_length(points):
    """Another match, as far as the bot can tell."""
    return MATCH.replace("17 point", f"{points} point")


async def bring(cafe, member, text=MATCH):
    data = text if isinstance(text, bytes) else text.encode()
    return await cafe.command(member, "review", file=("match.txt", data))


async def take_side(member, asked, name):
    """The tap, whose last message is the review."""
    return await member.click(answer(asked), label=name)
