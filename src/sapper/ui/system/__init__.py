"""The display, keyboard, fonts, sound and dialogs, and all that differs between platforms."""
