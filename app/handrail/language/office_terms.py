"""General office English and Chinese: the usual term for a word."""

import re
from dataclasses import dataclass

from handrail.language.words import Stretch, has_chinese

# The English that systems use, further words to search by in brackets, and the Chinese, commonest first.
_TERMS = """
    left (balance) 剩余 还剩 剩下, balance (left) 余额 结余, limit 额度 限额, maximum 上限, amount 金额,
    total 总额 合计, price 价格 单价 售价, quantity 数量, days 天数 几天, hours 小时 时长 时数, date 日期,
    month 月份, year 年份, start 开始日期, end 结束日期, kind 类型 种类, category 类别 分类, status 状态,
    reason 原因 理由, purpose 用途, id 编号 单号, name 名称 姓名 名字, note 备注, decision 决定, item 物品,
    all 全部 所有, every 各类, next 下一个 下次, daily 每天 每日, weekly 每周, monthly 每月, yearly 每年,
    priority 优先级, progress 进度, history 历史, due 到期日 截止日 截止日期, expiry (end) 到期 有效期,
    renewal 续签 续约 续期, request 申请, pending 待审批 待处理 待批 待审核 待审 审批中,
    approved 已批准 已通过 获批, rejected 已驳回 被驳回 驳回 被拒, cancelled 已取消 作废, paid 已支付 已付款,
    overdue 逾期 超期, completed 已完成, duplicate 重复, overlap 重叠 冲突, employee 员工 职员 雇员,
    colleague 同事, manager 经理 主管 上司 上级 领导, approver 审批人, owner 负责人, team 团队 组员 下属,
    department 部门, headcount 编制 在职人数, profile 资料 档案 基本信息 个人信息, directory 通讯录,
    address 地址 住址, phone 电话 手机号, extension (phone) 分机, email 邮件 邮箱,
    emergency contact 紧急联系人, contact 联系人 联系方式, birthday 生日, dependant (family) 家属,
    job (title) 职位 岗位 职务, grade (band) 职级 级别, contract 合同, probation 试用期,
    notice period 通知期, hired (start date) 入职, leaver (resignation) 离职 辞职, promotion 晋升 升职,
    retirement 退休, part-time 兼职, full-time 全职, intern 实习生, contractor 外包 承包商, visa 签证,
    passport 护照, vacancy (job) 空缺 空缺职位 职位空缺 空缺岗位 岗位空缺 在招,
    recruitment (vacancy) 招聘 招人, applicant 申请人 申请的人 应聘者 应聘 求职者, candidate 候选人,
    interview 面试, offer 录用, referral 内推, performance (review) 绩效, appraisal (review) 考核 考评,
    goal (objective) 目标, rating 评分 评级, feedback 反馈, survey 问卷, grievance (complaint) 申诉,
    complaint 投诉, skill 技能, training (course) 培训, course (training) 课程, certificate 证书 资格证,
    enrolment 报名, leave 假期 销假, leave (request) 请假 假单, leave (away) 休假, annual leave 年假 年休假,
    sick leave 病假, unpaid leave 事假 无薪假, maternity leave 产假, paternity leave 陪产假,
    parental leave 育儿假, marriage leave 婚假, bereavement leave 丧假, time in lieu 调休, absence 缺勤,
    carried over 结转, holidays (public) 节假日 假日, working days 工作日, overtime 加班,
    attendance (timesheet) 考勤 出勤 打卡, hours (timesheet) 工时, timesheet 工时表,
    shift (rota) 班次 排班 值班 轮班, night shift 夜班, remote (home) 远程办公 居家办公, calendar 日历 日程,
    salary (payslip) 工资 薪水 薪资 薪酬 年薪 月薪, payslip 工资条 工资单, payday 发薪日,
    net pay 实发 到手 税后, gross pay 应发 税前, bonus 奖金 年终奖, commission 提成 佣金,
    allowance 津贴 补贴, deduction 扣款, tax 税, pension 养老金 退休金 年金, benefit 福利, insurance 保险,
    social insurance 社保, health insurance 医保, housing fund 公积金, shares (stock) 股票 股权 期权,
    loan 贷款 借款, advance 预支, expense 费用, claim (expense) 报销, receipt 收据 小票,
    trip (travel) 出差 行程, travel 差旅 交通, hotel 住宿 酒店, meals 餐费 餐饮, flight 航班 机票,
    mileage 里程, invoice 发票 账单, budget 预算, spend 支出 开支 花费, cost 成本, cost centre 成本中心,
    revenue 营收 营业额, sales 销售, profit 利润, forecast 预测, payment 付款, refund 退款, discount 折扣,
    receivable 应收, payable 应付, ledger 总账 台账, cash 现金, audit 审计, account 账户 账号, bank 银行,
    credit card 信用卡, corporate card 公务卡, transaction 交易 流水, currency 币种 货币, exchange rate 汇率,
    interest 利息 利率, depreciation 折旧, subscription 订阅, purchase (order) 采购, order (purchase) 订单,
    requisition 请购, quote 报价, supplier 供应商 厂商, customer 客户, product 产品,
    delivery (shipment) 交货 发货 到货, parcel 快递 包裹, stock 库存, warehouse 仓库, project 项目,
    task 任务, document 文件, report 报告 报表, letter 证明, ticket 工单, announcement 公告, meeting 会议,
    room (meeting) 会议室, room 房间, desk 工位, booking 预订 预约, capacity 容量 容纳, office 办公室,
    location (site) 地点, building 大楼 办公楼, floor 楼层, city 城市, country 国家, region 地区,
    parking 停车 车位, vehicle (car) 车辆 公车, shuttle (bus) 班车, canteen 食堂, menu 菜单, locker 储物柜,
    badge (access) 工牌 门禁, visitor 访客, equipment 设备, asset 资产, laptop 笔记本, computer 电脑,
    monitor 显示器, printer 打印机, software 软件, licence 许可证, warranty 保修, supplies 办公用品 耗材,
    uniform 工服 制服, repair 维修 报修, maintenance 保养 维护, fault 故障, incident 事故, inspection 巡检,
    cleaning 保洁, lease (rent) 租约 租金, energy (electricity) 能耗 用电
"""
# Other ways to say a term, as patterns.
_SAME = {
    "annual leave": "vacations?|pto",
    "leave (away)": "(?:time|days?)[ -]off",
    "holidays (public)": "(?:bank|national) holidays?",
    "left (balance)": "remaining",
    "claim (expense)": "expenses?|reimburs(?:e|ed|ements?)",
    "invoice": "bills|billed",
    "purchase (order)": "(?-i:POs?)",
    "supplier": "vendors?",
    "equipment": "kit",
    "payslip": "(?:pay|salary|wage) ?(?:stub|statement)s?|(?:pay|salary|wage) slips?",
    "salary (payslip)": "wages?",
    "net pay": "(?:taken?|took)[ -]home",
    "manager": "boss|supervisor|reports? to",
    "colleague": "co-?workers?|teammates?",
    "vacancy (job)": "job openings?|open (?:positions?|roles?)",
    "decision": "(?:me|have|need) to (?:approve|sign off)|my approval|[待等要]我审?批",
    "rejected": "turned down",
    "female": "wom[ae]n|女性",
    "male": "m[ae]n(?![ -](?:hour|day))|男性",
}
# Words that often mean a term, but not surely enough to search or filter by.
_LOOSE = {
    "leave": "absences?|(?<!public )holidays?",
    "pending": r"a?wait(?:s|ing)?|outstanding|queue|(?:for|needs?|needing) (?:\w+ )?(?:approval|sign-off)"
    "|等待|待我",
    "left": "remains?|still ha(?:ve|s)|unused|unspent",
    "purchase": "buy(?:ing)?|procurement",
    "duplicate": "twice",
    "overlap": "clash(?:es)?|conflicts?",
    "manager": "下属",
}


@dataclass(frozen=True)
class Gloss(Stretch):
    term: str
    meaning: str
    """The term, and further words to search by."""


def glosses(text: str, *, loosely: bool = False) -> list[Gloss]:
    """The words that have a usual term, in order."""
    found = []
    for match in (_LOOSE_PATTERN if loosely else _PATTERN).finditer(text):
        entry = _PATTERN_ENTRIES[match.lastindex - 1] if match.lastindex else _ENGLISH[match[0]]
        found.append(Gloss(*match.span(), _term(entry), re.sub("[()]", "", entry)))
    return found


def unglossed(text: str) -> str:
    """With a space for each word that has a usual term, even loosely."""
    return _LOOSE_PATTERN.sub(" ", text)


def in_chinese(term: str) -> str | None:
    return _CHINESE.get(term)


def _term(entry: str) -> str:
    return entry.partition(" (")[0]


def _translations() -> dict[str, str]:
    english: dict[str, str] = {}
    for entry in map(str.split, _TERMS.split(",")):
        english |= dict.fromkeys(filter(has_chinese, entry), " ".join(filter(str.isascii, entry)))
    return english


def _pattern(*tables: dict[str, str]) -> re.Pattern[str]:
    groups = [f"((?<![a-z])(?:{said})(?![a-z]))" for table in tables for said in table.values()]
    chinese = sorted(_ENGLISH, key=len, reverse=True)
    return re.compile("|".join([*groups, *chinese]), re.IGNORECASE | re.ASCII)


_ENGLISH = _translations()
_CHINESE = {_term(entry): word for word, entry in reversed(_ENGLISH.items())}
_PATTERN, _LOOSE_PATTERN, _PATTERN_ENTRIES = _pattern(_SAME), _pattern(_SAME, _LOOSE), [*_SAME, *_LOOSE]
