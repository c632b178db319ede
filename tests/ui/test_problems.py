import pytest
from PySide6.QtCore import QLocale

from handrail.dialogue import events as ev
from handrail.errors import HandrailError
from handrail.models.library import choose_models
from handrail.settings import load_settings
from handrail.store.database import Database
from handrail.text_files import read_text
from handrail.tools.config import ConnectionConfig, load_connections
from handrail.tools.connections import Connections
from handrail.ui.chat_source import Phase
from handrail.ui.problems import gist
from tools.support import MemoryKeyring, StdioServer

CHINESE = 'locale = "zh_CN"\n'


def failure(action, *arguments):
    with pytest.raises(HandrailError) as caught:
        action(*arguments)
    return str(caught.value)


def test_real_failures_get_a_chinese_headline(launch, tmp_path):
    launch(CHINESE).wait()
    folder = tmp_path / "坏"
    Database(folder).close()
    for file in folder.glob("*.db"):
        file.write_text("not a database" * 100)
    (tmp_path / "mcp.json").write_text("{,}")
    (folder / "settings.toml").write_text("theme = ")
    server = StdioServer(tmp_path / "log")
    configs = {
        "gone": ConnectionConfig(command=str(tmp_path / "nothing")),
        "crash": server.config("crash"),
        "secret": server.config(env={"A": "${keyring:a}"}),
    }
    with Connections(configs, secrets=MemoryKeyring()) as servers:
        messages = [failure(servers.tools, name) for name in (*configs, "other")]
    messages += [
        failure(load_connections, tmp_path, tmp_path / "none"),
        failure(load_settings, folder, folder),
        failure(read_text, folder / "missing"),
        failure(choose_models, str(folder / "missing.gguf")),
        failure(Database, folder),
    ]
    assert [gist(message).headline for message in messages] == [
        "无法启动连接的程序",
        "服务器已停止",
        "缺少密钥",
        "尚未设置此连接",
        "连接配置有误",
        "设置文件或流程包文件有误",
        "无法读取文件",
        "找不到模型",
        "数据库已损坏",
    ]
    assert gist("请填写“名称”。") is None
    QLocale.setDefault(QLocale("en_GB"))
    assert gist(messages[0]) is None


def test_the_cause_stays_beneath_the_chinese(launch, script):
    script.starts.append(HandrailError("Handrail is already running on here."))
    user = launch(CHINESE)
    user.wait(Phase.FAILED)
    assert "Handrail 已在运行。" in user.text() and "already running on here." in user.text()
    user.click("重试")
    user.wait()
    script.turns.append([ev.Error(message="A new kind of fault.")])
    user.say("hello")
    assert "出了问题\n请把下面的原因告知 IT。\nA new kind of fault." in user.text()
