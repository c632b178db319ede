"""Messages that are only a reply, such as "yes" or "the second one". The model reads all others."""

import re
import unicodedata
from enum import Enum

from handrail.language.en import replies as en
from handrail.language.words import words
from handrail.language.zh import replies as zh

_LANGUAGES = (en, zh)
_LONGEST = 80
_MOST_WORDS = 14


class Act(Enum):
    """What a message does. A bare reply that fits several is the first of them."""

    SEND_AGAIN = "send_again"
    CANCEL = "cancel"
    NO = "no"
    NEITHER = "neither"
    THANKS = "thanks"
    YES = "yes"
    GREETING = "greeting"
    REPEAT = "repeat"
    WHY = "why"
    UNSURE = "unsure"
    HELP = "help"
    HUMAN = "human"
    STATUS = "status"


def _pattern(act: Act) -> re.Pattern[str]:
    wanted = "|".join(each.BARE[act.value][0] for each in _LANGUAGES)
    # "Yes, thanks" agrees, so only a few words may stand beside thanks.
    usual = [each.THANKED_AFTER if act is Act.THANKS else each.POLITE for each in _LANGUAGES]
    beside = "|".join(filter(None, [*usual, *(each.BARE[act.value][1] for each in _LANGUAGES)]))
    return re.compile(rf"(?:(?:{beside}) ?)*(?:{wanted})(?: ?(?:{wanted}|{beside}))*")


_BARE = {act: _pattern(act) for act in Act}


def act_of(message: str) -> Act | None:
    """The act, when that is all the message holds: "yes but make it 80" is no yes."""
    text = plain(message)
    if len(text) > _LONGEST or len(words(text)) > _MOST_WORDS:
        return None
    act = next((act for act, pattern in _BARE.items() if pattern.fullmatch(text)), None)
    # "ok?" and "send it again?" are doubts, not consent.
    doubted = act in (Act.YES, Act.SEND_AGAIN) and "?" in unicodedata.normalize("NFKC", message)
    return Act.REPEAT if doubted else act


def opening_answer(message: str) -> bool | None:
    """A yes or no that more words follow. Good for a question, never for a confirmation."""
    first = next(filter(None, map(plain, re.split(r"[,.;!，。；！\n]|\s[-–—]\s", message))), "")
    act = act_of(first) or act_of(first.partition(" ")[0])
    return {Act.YES: True, Act.NO: False}.get(act) if act else None


def means_all(message: str) -> bool:
    return re.fullmatch(rf"(?:{en.ALL}|{zh.ALL})(?: of them)?(?: please)?", plain(message)) is not None


def means_same_day(message: str) -> bool:
    return re.fullmatch(f"{en.SAME_DAY}|{zh.SAME_DAY}", plain(message)) is not None


def position_in(message: str, count: int) -> int | None:
    """The index that "2", "the second one", "the last" or "第二个" picks from a list."""
    text = re.sub(f"{en.AROUND_A_POSITION}|{zh.AROUND_A_POSITION}| ", "", plain(message))
    if re.fullmatch(f"{en.LAST}|{zh.LAST}", text):
        return count - 1
    spelled = ("|".join(names) for names in zip(en.ORDINALS, zh.ORDINALS, strict=True))
    index = next((index for index, names in enumerate(spelled) if re.fullmatch(names, text)), -1)
    index = int(text) - 1 if re.fullmatch(r"[1-9]\d{0,5}", text) else index
    return index if 0 <= index < count else None


def plain(message: str) -> str:
    text = unicodedata.normalize("NFKC", message).lower().replace("’", "'")
    # Only punctuation is dropped: a sign or an emoji may carry meaning that we can't read.
    return " ".join(re.sub(r"[,.!?;:。、…\"“”()#]+|\s[-–—]+\s", " ", text).split())
