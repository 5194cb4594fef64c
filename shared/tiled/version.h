/* The version of Tiled's format that a file states, such as "1.10". */
#pragma once

#include "map/origin.h"
#include "tiled/writer.h"

/* The later of two versions. NULL, and text that is no version, come before all others. */
const char *slip_later_version(const char *a, const char *b);

/* Reads the root's versions. Refuses a new major version, and warns of a new minor one. */
void slip_read_version(SlipReader *reader, SlipOrigin *origin);

/* Once the whole file is read, raises its version to one that has all that will be written. */
void slip_settle_version(SlipReader *reader, SlipOrigin *origin);

void slip_write_version(SlipWriter *writer, const SlipOrigin *origin);
