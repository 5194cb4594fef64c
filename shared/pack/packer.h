/* What the files that gather a pack share. Private to this folder. */
#pragma once

#include "pack/pack.h"

#define SLIP_PACK_TYPES "entities.json"

typedef struct {
    SlipFiles *files;
    const SlipPackScreen *screen; /* or NULL */
    const SlipProject *project;
    SlipBehaviourSchemas behaviours;
    SlipUsedFiles *used;
    char *folder;         /* of the project, ending with a slash */
    GHashTable *names;    /* path → its name in the pack */
    GHashTable *taken;    /* names, in one letter case so that they unpack on any system */
    GPtrArray *queue;     /* paths, borrowed from `names`, in the order that they were met */
    GHashTable *contents; /* name → GBytes */
    guint64 size;
    GError *refusal; /* of the first file that must stay out but cannot be done without */
} SlipPacker;

/* Rewrites the references of one file. */
typedef struct {
    SlipPacker *packer;
    const char *holder;
    bool changed;
} SlipRewriter;

/* False if the name was taken already. */
bool slip_packer_take_name(SlipPacker *packer, const char *name);

/* Gives a file its name in the pack, which also queues it. */
const char *slip_packer_name_of(SlipPacker *packer, const char *path);

/* The name of a file that `holder` refers to, or NULL when the file must stay out. */
const char *slip_packer_admit(SlipPacker *packer, const char *holder, const char *path);

/* A file's bytes as the pack holds them. The files that it refers to join the queue. */
GBytes *slip_packer_pack_file(SlipPacker *packer, const char *path, GError **error);

/* For aliases, level defaults and class defaults, which may speak of much that no level has. Only a
 * file that the game uses goes in for their sake. */
void slip_rewrite_settings(SlipRewriter *rewriter, SlipProperties *settings,
                           const char *holder_name);

/* The other files of a flattened type are rewritten already, and are no file properties. */
void slip_rewrite_sounds_of_actions(SlipRewriter *rewriter, const GPtrArray *entries);
