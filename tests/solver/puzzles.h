/* Levels for the solver that each hold one difficulty. The tests and the benchmark share them. */
#pragma once

#include "sim/scene.h"

typedef struct {
    const char *name;
    Scene scene;
    bool is_simple; /* one of the three that have a target in seconds */
    bool hurts;     /* it cannot be won unharmed, or the search need not manage to */
} Puzzle;

/* All can be won. The list ends with a NULL name. */
extern const Puzzle PUZZLES[];

const Puzzle *find_puzzle(const char *name);
