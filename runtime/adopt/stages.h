/* The stages of slip_adoption_new(), in their order, and what they share. */
#pragma once

#include "adopt/adopt.h"

/* One object, or all the cells of one layer that show the same tile. */
typedef struct {
    SlipAdoptedLevel *level;
    SlipItem item;
    SlipBox box; /* in tiles; of its first cell */
    guint count;
    SlipSense layer_sense;
    SlipRole role;              /* that the most particular of its terms gives it */
    const SlipTerm *decided_by; /* that term; NULL where slipway.json or the map decides */
} SlipThing;

/* Over a GPtrArray that does not change meanwhile. */
// NOLINTBEGIN(bugprone-macro-parentheses): `Type` is a type
#define SLIP_FOR_EACH(Type, name, array)                                                           \
    for (Type * (name), **name##_at = (Type **)(array)->pdata;                                     \
         (array)->len > 0 && name##_at < (Type **)(array)->pdata + (array)->len &&                 \
         ((name) = *name##_at);                                                                    \
         name##_at++)
// NOLINTEND(bugprone-macro-parentheses)

/* project_file.c */
bool slip_adoption_read_project(SlipAdoption *adoption, const char *path, GError **error);

/* Makes `project` afresh from the kept one and all that is decided so far. */
void slip_adoption_update(SlipAdoption *adoption);

/* maps.c */
void slip_adoption_find_maps(SlipAdoption *adoption, const char *folder, const char *level);
void slip_adoption_leave_out(SlipAdoption *adoption, const char *path, char *reason); /* takes it */

/* sifting.c */
void slip_adoption_sift(SlipAdoption *adoption);

/* things.c, survey.c */
void slip_adoption_list_things(SlipAdoption *adoption);
void slip_adoption_survey(SlipAdoption *adoption);
SlipTerm *slip_adoption_tile_term(SlipAdoption *adoption, SlipTileRef tile); /* new if need be */

/* The term for a property with any value, in one level or with NULL in all. */
SlipTerm *slip_adoption_property_term(SlipAdoption *adoption, const char *name,
                                      const SlipAdoptedLevel *level);

/* A term for part of another: what that holds in one level, or with NULL its tiles. Unless it is
 * given a role, it is dropped in the end. */
SlipTerm *slip_adoption_narrow(SlipAdoption *adoption, const SlipTerm *whole,
                               const SlipAdoptedLevel *level);
void slip_term_free(SlipTerm *term);

/* The guesses. Each leaves alone what has a role. */
void slip_guess_from_names(SlipAdoption *adoption);
void slip_guess_starts(SlipAdoption *adoption);
void slip_guess_clashes(SlipAdoption *adoption);
void slip_guess_borrowed_names(SlipAdoption *adoption);
void slip_guess_mode(SlipAdoption *adoption);
void slip_guess_ground(SlipAdoption *adoption);
void slip_guess_slopes(SlipAdoption *adoption);
void slip_guess_scenery(SlipAdoption *adoption);
void slip_doubt_starts_and_goals(SlipAdoption *adoption);
void slip_doubt_coins(SlipAdoption *adoption);
void slip_fit_player(SlipAdoption *adoption);
void slip_calm_enemies(SlipAdoption *adoption); /* once the starts are found */
void slip_guess_view(SlipAdoption *adoption);

/* names.c: the role that a name suggests by itself */
SlipRole slip_sense_role(SlipSense sense);

/* starts.c: the terms that may mark a start, the likeliest first. The caller frees the list. */
GPtrArray *slip_list_start_terms(const SlipAdoption *adoption);

/* terms.c */

/* Whether it is still to be decided, and some of its things are. */
bool slip_term_is_open(const SlipTerm *term);

/* Both take effect at the next slip_adoption_update(). */
void slip_term_guess(SlipTerm *term, SlipRole role, const char *reason_format, ...)
    G_GNUC_PRINTF(3, 4);
void slip_term_withdraw(SlipTerm *term, const char *reason);

/* The share of its tiles and objects that pass a test. */
double slip_term_share(const SlipTerm *term, bool (*passes)(const SlipThing *thing));
bool slip_thing_is_drawn(const SlipThing *thing);     /* it shows a tile, and is no bare shape */
bool slip_thing_is_off_stage(const SlipThing *thing); /* in a layer of backdrops or markers */

bool slip_thing_is_bare_shape(const SlipThing *thing); /* with no tile, name or class */
bool slip_thing_bears_weight(const SlipThing *thing);

/* The levels that it occurs in. The caller frees the list. */
GPtrArray *slip_term_levels(const SlipTerm *term);

/* Its alias, or NULL when it needs none. */
SlipAlias *slip_term_make_alias(const SlipTerm *term, const SlipEntityTypes *types);
SlipRole slip_alias_role(const SlipAlias *alias);

/* cells.c: how a tile layer is drawn */
bool slip_layer_fills_map(const SlipMap *map, const SlipLayer *layer);

/* The tile that stands for thin air in a layer that fills its map and shows it from the side, or 0.
 */
SlipGid slip_layer_sky(const SlipMap *map, const SlipLayer *layer);

/* Adds the middle of the upper edge of each tile or object of a term that has nothing of its layer
 * on top, as SlipPoint. */
void slip_term_find_tops(const SlipTerm *term, const SlipAdoptedLevel *level, GArray *tops);

/* Whether it is nearly all one tile thick. */
bool slip_term_is_thin(const SlipTerm *term);
