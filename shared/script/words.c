#include "base/text.h"
#include "script/parser.h"

#define VERB_INFO(ID, name, word, first, joint, second, sentence, help)                            \
    {word, joint, {SLIP_ARGUMENT_##first, SLIP_ARGUMENT_##second}, sentence, help},
const SlipVerbInfo slip_verbs[] = {SLIP_VERBS(VERB_INFO)};

#define READING_INFO(ID, name, label) {name, label},
const SlipReadingInfo slip_readings[] = {SLIP_READINGS(READING_INFO)};

/* The order is Python's. */
const SlipOperatorInfo slip_operators[] = {
    [SLIP_OPERATOR_OR] = {"or", 1},       [SLIP_OPERATOR_AND] = {"and", 2},
    [SLIP_OPERATOR_NOT] = {"not", 3},     [SLIP_OPERATOR_EQUAL] = {"==", 4},
    [SLIP_OPERATOR_UNEQUAL] = {"!=", 4},  [SLIP_OPERATOR_LESS] = {"<", 4},
    [SLIP_OPERATOR_AT_MOST] = {"<=", 4},  [SLIP_OPERATOR_MORE] = {">", 4},
    [SLIP_OPERATOR_AT_LEAST] = {">=", 4}, [SLIP_OPERATOR_ADD] = {"+", 5},
    [SLIP_OPERATOR_SUBTRACT] = {"-", 5},  [SLIP_OPERATOR_MULTIPLY] = {"*", 6},
    [SLIP_OPERATOR_DIVIDE] = {"/", 6},    [SLIP_OPERATOR_REMAINDER] = {"%", 6},
    [SLIP_OPERATOR_NEGATE] = {"-", 7},    [SLIP_OPERATOR_NUMBER] = {NULL, 8},
    [SLIP_OPERATOR_VARIABLE] = {NULL, 8}, [SLIP_OPERATOR_READING] = {NULL, 8},
};

bool slip_verb_is_sign(SlipVerb verb)
{
    return !g_ascii_isalpha(*slip_verbs[verb].word);
}

SlipReading slip_reading_find(const char *name)
{
    SlipReading reading = 0;
    while (reading < SLIP_READING_COUNT && !slip_name_equal(slip_readings[reading].name, name))
        reading++;
    return reading;
}

bool slip_is_variable_name(const char *name)
{
    static const char *const taken[] = {"and", "or", "not", "true", "false"};
    for (size_t i = 0; i < G_N_ELEMENTS(taken); i++) {
        if (g_ascii_strcasecmp(taken[i], name) == 0)
            return false;
    }
    return *name && !g_ascii_isdigit(*name) && !*slip_skip_word(name) && !strchr(name, '.') &&
           slip_reading_find(name) == SLIP_READING_COUNT;
}
