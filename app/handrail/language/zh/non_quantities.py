"""Chinese words that show a number to measure nothing."""

from handrail.language.figures import Figure
from handrail.language.folding import Folded

ORDINAL = "第"
TO = "[到至]"
LABEL = "第 ?|(?:[编工单账卡票证机]号|号码|[代编]码|错误码?|报错|电话|手机|邮编|分机|房间)[是为:]?"
LABELLED = "[号楼室层栋座季届]|单元|星级"
YEAR_AFTER = "年|财年"
RECENT_YEAR_AFTER = "的"
_STATES_A_NUMBER = "[是为成要共了计买]|数量|金额|人数|报销|不对,?"


def is_quantity(folded: Folded, figure: Figure, is_measured: bool) -> bool:
    start, end = figure.start, figure.end
    written = folded.text[start:end]
    if written == "一" and (
        folded.before(start, "[这那哪每某上下另同统唯之进前后]")
        or folded.after(end, "块(?!钱|[一二三四五六七八九]|\\Z)|部分|个?问题|个?事")
    ):
        return False
    if is_measured or folded.is_all(start, end) or written[0].isdigit():
        return True
    if "点" not in written and len(written) > 1:
        return not folded.before(start, "双") and not folded.after(end, "假|黄金周|长假|折")
    return bool(folded.before(start, _STATES_A_NUMBER) and folded.after(end, r"\Z|[,.。!吧]"))
