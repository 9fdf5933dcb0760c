"""Sizes of screen, and kinds of phone, for `new_page`."""

PHONE = (390, 844)
SMALL_PHONE = (360, 640)

BY_TOUCH = {"has_touch": True, "is_mobile": True}
TOUCH_PHONE = {"viewport": PHONE} | BY_TOUCH
SMALL_TOUCH_PHONE = {"viewport": SMALL_PHONE} | BY_TOUCH
