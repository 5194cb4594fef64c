/* What the files that list a menu's options share. */
#pragma once

#include "core/sentences/options.h"

typedef struct {
    SlipMenuPlace place;
    const char *typed; /* without the spaces round it */
    GArray *options;
    bool is_listed; /* an option is just what was typed */
} SlipMenuBuilder;

/* Whether the search finds a text. */
bool slip_menu_matches(const SlipMenuBuilder *menu, const char *text);

/* The whole text with `source` in the phrase's place, or as a new sentence. */
char *slip_menu_text_with(const SlipMenuBuilder *menu, const char *source);

/* Takes `text`, and drops it if that would break a script that could be read. */
void slip_menu_offer_text(SlipMenuBuilder *menu, guint position, const char *label,
                          const char *help, char *text);
void slip_menu_offer_range(SlipMenuBuilder *menu, const char *label, SlipTextRange range,
                           const char *source);

/* Only if the search finds it, by its label or by `name`. */
void slip_menu_offer_match(SlipMenuBuilder *menu, const char *label, const char *name,
                           const char *help, const char *source);

/* value_options.c */

void slip_menu_offer_new_variable(SlipMenuBuilder *menu);
void slip_menu_offer_values(SlipMenuBuilder *menu);
void slip_menu_offer_operators(SlipMenuBuilder *menu, SlipOperator first, SlipOperator last);
void slip_menu_offer_arithmetic(SlipMenuBuilder *menu);
void slip_menu_offer_tests(SlipMenuBuilder *menu);
