/* Keeps a file's references pointing at the same files when it is written somewhere else. */
#pragma once

/* `reference`, from the file at `from`, as the file at `to` must spell it. NULL when it needs no
 * change: the folder is the same, or it is empty, absolute or a URL.
 *
 * Only names are compared, so a way through a linked folder stays one, and survives a move of the
 * whole project. */
char *slip_reference_move(const char *reference, const char *from, const char *to);
