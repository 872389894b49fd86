from igroteka.store import Write


def write(version, parts=None, *, code="111111", whole=False, due_at=None, now=0, stored_format=1):
    return Write(
        code=code,
        version=version,
        format=stored_format,
        parts=parts or {},
        whole=whole,
        due_at=due_at,
        now=now,
    )
