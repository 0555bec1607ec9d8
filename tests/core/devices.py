"""Random play on a device, and sending its records to another."""

ADDRESSES = [
    *("#/simon", "#/simon?mode=practice", "#/simon?seed=x&beat=2"),
    *(f"#/rgb?{query}" for query in ("difficulty=easy", "mode=learn", "mode=ten", "mode=mix")),
    "#/rgb?difficulty=easy&seed=x",
]


def play(device, rng):
    screen = device.open(rng.choice(ADDRESSES))
    rng.choice([screen.start, screen.start, screen.start_daily, screen.resume])()
    for _ in range(rng.randrange(6)):
        if screen.name == "rgb" and screen.state.running:
            screen.look()
        if screen.state.running:
            rng.choice([screen.win, screen.win, screen.miss])()
    if rng.random() < 0.5:
        screen.stop()
        if screen.name == "rgb":
            screen.sign(rng.choice("abc"))
    screen.page.kill()


def pack(device, rng):
    """A file or a link."""
    scores = device.open("#/scores")
    return rng.choice([scores.download, scores.link])()


def unpack(device, parcel):
    if isinstance(parcel, bytes):
        device.open("#/scores").upload(parcel)
    else:
        device.open(parcel).confirm_import()
