/* Loads one of Slipway's own files, copies it, and writes the copy. */
#pragma once

#include "base/files.h"

/* The file's name says what it is: slipway.json, entities.json, pools.json, wave.json or
 * layouts.xml. Returns the text that a save would write, or NULL. */
char *resave(const char *name, GBytes *bytes, GError **error);
char *resave_text(const char *name, const char *text, GError **error);
