"""Writing to a circle's ledger and reading it, as a member's page does."""


def send_sheet(person, path, names, *games, key="abcdefgh", evening="2026-11-30", **more):
    noted = [[{"rack": rack} for rack in racks] for racks in games]
    sheet = {"players": len(names), "rounds": 10, "games": noted}
    person.do(f"{path}/sheets", key=key, evening=evening, names=names, sheet=sheet, **more)


def entries_of(person, path):
    page = {"has_more": True}
    entries = []
    while page["has_more"]:
        page = person.read(f"{path}/ledger", skip=len(entries))
        entries += page["entries"]
    return entries


def correct(person, path, source, **changes):
    (entry,) = (one for one in entries_of(person, path) if one["source"] == source)
    unchanged = {"scores": entry["scores"], "is_struck": entry["is_struck"]}
    person.do(
        f"{path}/ledger/{source}", corrections=len(entry["corrections"]), **unchanged | changes
    )


def points(person, path, period="all"):
    members = person.read(path)["members"]
    rows = person.read(f"{path}/ledger", period=period)["standings"]
    return {members[row["member"]]["name"]: row["points"] for row in rows}
