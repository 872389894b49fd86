import re
from pathlib import Path

from tests.serving import request

SOURCE = Path(__file__).parents[2] / "web" / "src"


def text_of(paths):
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(paths))


def messages(lang):
    """Each key, with the slots that its message prints."""
    entries = re.findall(
        r"^([\w-]+) *=(.*(?:\n[ }].*)*)", text_of(SOURCE.glob(f"locales/{lang}/*.ftl")), re.MULTILINE
    )
    assert len(entries) == len(dict(entries)), "a key is defined twice"
    return {key: set(re.findall(r"\{ *\$(\w+) *\}", words)) for key, words in entries}


def test_the_front_page_links_at_most_120_kb_of_scripts_and_styles(shared_server):
    linked = re.findall(r'"(/static/[^"]+\.(?:js|css))"', request(shared_server.url).body.decode())
    replies = [request(shared_server.url + path, headers={"Accept-Encoding": "gzip"}) for path in linked]
    assert [reply.headers["Content-Encoding"] for reply in replies] == ["gzip", "gzip"]
    assert sum(len(reply.body) for reply in replies) <= 120_000


def test_both_languages_have_the_same_keys_and_slots():
    assert messages("ru") == messages("en")


def test_every_key_that_the_pages_ask_for_exists():
    code, keys = text_of(SOURCE.rglob("*.ts*")), messages("ru")
    plain = set(re.findall(r'\bt\(\s*"([\w-]+)"', code))
    built = {re.sub(r"\$\{.*?\}", ".+", key) for key in re.findall(r"\bt\(\s*`([^`]+)`", code)}
    assert len(plain) > 100
    assert plain - keys.keys() == set()
    assert [pattern for pattern in built if not any(re.fullmatch(pattern, key) for key in keys)] == []
