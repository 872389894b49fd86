import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def python_in(page):
    return "\n\n".join(re.findall(r"```python\n(.*?)```", read(page), re.DOTALL))
