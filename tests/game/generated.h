/* Files in the checkout that are made from the field tables. */
#pragma once

#define UPDATE_COMMAND "SLIP_UPDATE_GENERATED=1 meson test -C BUILD game"

/* Fails the test unless the file holds `text`. Under UPDATE_COMMAND it rewrites the file. */
void assert_current(const char *relative_path, const char *text);
