"""Chinese phrases in which a number labels a thing."""

import re

ORDINAL = re.compile(r"第(?P<number>\d{1,3}|[一二三四五六七八九十]{1,3})(?P<noun>.?)")
YEAR_NOUNS = {"年份", "哪年"}
