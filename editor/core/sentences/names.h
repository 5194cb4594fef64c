/* The names that a script's menus and completion offer: a copy, which outlasts any edit. */
#pragma once

#include "script/script.h"

typedef struct {
    GPtrArray *by_kind[SLIP_ARGUMENT_OBJECT + 1]; /* char *, by SlipArgumentKind. None repeats */
    GHashTable *states; /* an object's name, or "" for `self` → char * */
    char *holder;       /* the file that sounds are relative to */
    bool has_self;      /* the script is an entity's */
} SlipScriptNames;

/* With none but the player. */
SlipScriptNames *slip_script_names_new(void);
void slip_script_names_free(SlipScriptNames *names);

void slip_script_names_add(SlipScriptNames *names, SlipArgumentKind kind, const char *name);
void slip_script_names_add_state(SlipScriptNames *names, const char *object, const char *state);

/* The variables that a text mentions, if it can be read. */
void slip_script_names_learn(SlipScriptNames *names, SlipScriptKind kind, const char *text);

/* The states of an object, or of `self` for NULL. Where it is not known to have any, all. */
const GPtrArray *slip_script_names_states(const SlipScriptNames *names, const char *object);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipScriptNames, slip_script_names_free)
