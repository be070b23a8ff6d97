"""A finger that taps twice, and a key pressed on a control."""


def double_tap(page, target, until):
    """Tap, wait for ``until`` to appear, and tap the same spot again.

    The page's clock stands still meanwhile, so the taps are as close on a busy machine.
    """
    target.tap(trial=True)
    box = target.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.touchscreen.tap(x, y)
    until.wait_for()
    page.wait_for_load_state()
    page.touchscreen.tap(x + 4, y - 3)
    page.clock.resume()
    page.locator("#tap-guard").wait_for(state="detached")


def press_key(target, key="Enter"):
    """Press a key on ``target`` once it is shown.

    Playwright's own ``press`` does not wait for that. If the target is still hidden, as in a
    closed dialog, the key goes to whatever has the focus.
    """
    target.wait_for(state="visible")
    target.press(key)
