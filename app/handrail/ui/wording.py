"""The icon, colour and words for each state, so that no state is told by colour alone."""

import json
import re
from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication

from handrail.ui.theme import Tone


class Mark(NamedTuple):
    icon: str
    tone: Tone
    words: str


def status_mark(status: str) -> Mark:
    """For a step's status, a run's outcome, or a branch."""
    translate = QCoreApplication.translate
    return {
        "pending": Mark("pending", "muted", translate("Status", "To come")),
        "unreached": Mark("skipped", "muted", translate("Status", "Not reached")),
        "running": Mark("running", "accent", translate("Status", "In progress")),
        "answer": Mark("running", "accent", translate("Status", "Waiting for your answer")),
        "confirmation": Mark("running", "accent", translate("Status", "Waiting for your approval")),
        "done": Mark("done", "good", translate("Status", "Done")),
        "ended": Mark("info", "muted", translate("Status", "Ended early")),
        "failed": Mark("failed", "bad", translate("Status", "Failed")),
        "blocked": Mark("blocked", "bad", translate("Status", "Blocked")),
        "declined": Mark("declined", "muted", translate("Status", "Declined")),
        "cancelled": Mark("declined", "muted", translate("Status", "Cancelled")),
        "skipped": Mark("skipped", "muted", translate("Status", "Not taken")),
        "taken": Mark("taken", "accent", translate("Status", "Taken")),
        "unknown": Mark("unknown", "warn", translate("Status", "Outcome unknown")),
    }[status]


def policy_mark(effect: str) -> Mark:
    translate = QCoreApplication.translate
    return {
        "warn": Mark("warning", "warn", translate("Policy", "Policy warning")),
        "confirm": Mark("warning", "warn", translate("Policy", "Flagged by policy")),
        "block": Mark("blocked", "bad", translate("Policy", "Blocked by policy")),
    }[effect]


def improvised_mark() -> Mark:
    return Mark("explore", "accent", QCoreApplication.translate("Status", "Improvised · read-only"))


def health_mark(state: str) -> Mark:
    translate = QCoreApplication.translate
    return {
        "idle": Mark("pending", "muted", translate("Health", "Connects when needed")),
        "connecting": Mark("running", "accent", translate("Health", "Connecting")),
        "ready": Mark("done", "good", translate("Health", "Connected")),
        "disabled": Mark("skipped", "muted", translate("Health", "Switched off")),
        "offline": Mark("failed", "bad", translate("Health", "Offline")),
    }[state]


def duration_text(seconds: float) -> str:
    if seconds < 0.9995:
        return QCoreApplication.translate("Duration", "{0} ms").format(round(seconds * 1000) or "<1")
    return QCoreApplication.translate("Duration", "{0} s").format(f"{seconds:.1f}")


def device_text(device: str) -> str:
    translate = QCoreApplication.translate
    if gpu := re.fullmatch(r"(\w+), (\d+) of (\d+) layers on (.*)", device):
        return translate("Device", "{0}, {1} of {2} layers on {3}").format(*gpu.groups())
    if server := re.fullmatch(r"on (\S+): your words leave this computer", device):
        return translate("Device", "on {0}: your words leave this computer").format(server[1])
    cores = re.fullmatch(r"CPU, (\d+) cores?", device)
    if cores is None:
        return device
    words = translate("Device", "CPU, 1 core") if cores[1] == "1" else translate("Device", "CPU, {0} cores")
    return words.format(cores[1])


def task_text(task: str) -> str:
    """Installing a model reports in English, as a verb and a name."""
    translate = QCoreApplication.translate
    verb, _, name = task.partition(" ")
    known = {
        "Downloading": translate("Task", "Downloading {0}"),
        "Checking": translate("Task", "Checking {0}"),
        "Copying": translate("Task", "Copying {0}"),
        "Converting": translate("Task", "Converting {0}"),
        "Quantizing": translate("Task", "Quantizing {0}"),
    }
    return known[verb].format(name) if verb in known else task


def value_text(value: Any, limit: int | None = None) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text if limit is None or len(text) <= limit else text[:limit] + "…"
