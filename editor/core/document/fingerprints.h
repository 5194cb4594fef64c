/* Checksums of files as they were read, by which a change made outside is told from our own.
 *
 * Time stamps would not do: a checkout changes them and nothing else, and two quick saves can
 * share one. A table maps a path to a checksum, which is "" for a file that was not there. */
#pragma once

#include "base/files.h"

GHashTable *slip_fingerprints_new(void);

/* Empties `from` into `to`, which loses what it had. */
void slip_fingerprints_move(GHashTable *from, GHashTable *to);

/* The disk, noting each file in the table the first time that it is read. For one thread. */
SlipFiles *slip_files_new_fingerprinting(GHashTable *fingerprints);

char *slip_fingerprint_of_bytes(GBytes *bytes); /* which may be NULL */
char *slip_fingerprint_of_file(const char *path);

/* Whether a file is there and holds something other than what the table says. */
bool slip_fingerprint_is_stale(GHashTable *fingerprints, const char *path);

/* Accepts the file as it is now. */
void slip_fingerprint_renew(GHashTable *fingerprints, const char *path);
