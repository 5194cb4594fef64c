/* Each case is a level with at most one fault, the only problem that it must show, and its fix. */
#pragma once

#include "sketch.h"

typedef struct {
    const char *rule;
    const char *start; /* of the problem's line, or NULL for a sound level */
    const char *part;  /* of the rest */
    Sketch sketch;
    const char *fix; /* the label of its quick fix, or NULL */
} CheckCase;

extern const CheckCase check_cases[];
extern const size_t check_case_count;
