/* What a file held that the model has no member for, kept so that a save can put it back.
 *
 * Extras never change once their file is read, so copies of their owner share them. */
#pragma once

#include <glib.h>

typedef enum {
    SLIP_FORMAT_XML,
    SLIP_FORMAT_JSON,
} SlipFormat;

typedef struct {
    char *name;     /* an XML attribute or JSON key; NULL for a whole XML element */
    char *text;     /* the attribute's value, or else XML or JSON source */
    char *within;   /* the way from the owner's element down to the one that held it; often "" */
    guint position; /* among that element's attributes, or else among its children */
} SlipExtra;

typedef struct {
    SlipFormat format; /* they are written back only in this one */
    GArray *items;     /* SlipExtra, in file order */
} SlipExtras;

/* Copies `extra`, and makes `*extras` on first use. */
void slip_extras_add(SlipExtras **extras, SlipFormat format, const SlipExtra *extra);

/* Both accept NULL. */
SlipExtras *slip_extras_ref(SlipExtras *extras);
void slip_extras_unref(SlipExtras *extras);
