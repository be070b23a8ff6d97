"""Uses the control for the device's rules and pack."""


def choose(page, **fields):
    """For example ``choose(page, rules="traditional", ace_low="true")``."""
    control = page.locator("#setting")
    control.locator("> summary").click()
    for name, value in fields.items():
        if name in ("rules", "pack"):
            control.locator(f"[name={name}][value={value}]").check()
        else:
            if control.locator(".fold").get_attribute("open") is None:
                control.locator(".fold > summary").click()
            control.locator(f"[name={name}]").select_option(value)
    if control.locator("form").count():
        with page.expect_navigation():
            page.locator("#setting-done").click()
    else:
        page.locator("#setting-done").click()
