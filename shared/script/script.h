/* Conditions, expressions and lists of actions, read into trees and printed again.
 * docs/logic.md describes the language. Words and names match in any letter case. */
#pragma once

#include "base/i18n.h"
#include "portable/script.h"

typedef enum {
    SLIP_SCRIPT_EXPRESSION, /* a condition is one too */
    SLIP_SCRIPT_ACTIONS,
    SLIP_SCRIPT_MESSAGE, /* a sign's text, with no quotes. Any text is one */
} SlipScriptKind;

/* Bytes of the script's text. */
typedef struct {
    size_t start, end;
} SlipTextRange;

/* `a < b < c` is read as `a < b and b < c`, with one `b` that both share. */
typedef struct SlipExpression {
    SlipOperator kind;
    double number;   /* never negative when it was parsed */
    bool is_boolean; /* the number is spelt `true` or `false` */
    const char *variable;
    SlipReading reading;
    const struct SlipExpression *left, *right; /* an operator of one operand has only `left` */
    SlipTextRange range;                       /* with any brackets round it */
    guint size;                                /* how many parts it has, written out */
} SlipExpression;

typedef struct {
    const char *text; /* a name, message or file with no quotes. NULL for any other argument */
    const SlipExpression *expression;
    SlipTextRange range;
} SlipArgument;

/* One action. An argument that is left out is all zero. */
typedef struct {
    SlipVerb verb;
    SlipArgument arguments[SLIP_MAX_ARGUMENTS];
    SlipTextRange range;
} SlipStatement;

/* A name in a script. SLIP_PLAYER_WORD counts as an object's. */
typedef struct {
    SlipArgumentKind kind; /* a variable, sound, type, state or object */
    const char *name;
    bool is_set;         /* a variable that an action sets here. Otherwise it is read */
    int statement;       /* the index of the action that it is in, or -1 */
    SlipTextRange range; /* with its quotes */
} SlipMention;

/* It owns all that it points to. */
typedef struct {
    const SlipExpression *expression; /* NULL for actions, and for a text that is blank */
    GArray *statements;               /* SlipStatement */
    GArray *mentions;                 /* SlipMention, in the order of the text */
    GPtrArray *parts;                 /* private */
} SlipScript;

/* Where a text cannot be read. The caller frees `message`, which says what was expected. */
typedef struct {
    SlipTextRange range;
    int line, column; /* from 1, in characters */
    char *message;

    /* What could stand there, for completion: parse the text before the word that is being typed.
     * SLIP_ARGUMENT_NONE when it is no name or value. */
    SlipArgumentKind expected;
} SlipScriptError;

/* NULL if it cannot be read. `error` may be NULL. */
SlipScript *slip_script_parse(SlipScriptKind kind, const char *text, SlipScriptError *error);
void slip_script_free(SlipScript *script);
void slip_script_error_clear(SlipScriptError *error);

/* One piece of a message: a stretch of text, or else the variable or reading in its braces. */
typedef struct {
    SlipTextRange range; /* of a value: within the braces */
    bool is_value;
} SlipMessagePart;

/* Of SlipMessagePart. Braces round anything but a name are text. */
GArray *slip_message_split(const char *message);

/* words.c: the tables of portable/script.h. Their labels, sentences and help are N_(). */

typedef struct {
    const char *word, *joint;
    SlipArgumentKind arguments[SLIP_MAX_ARGUMENTS];
    const char *sentence, *help;
} SlipVerbInfo;

typedef struct {
    const char *name, *label;
} SlipReadingInfo;

typedef struct {
    const char *word; /* NULL for an operand */
    int precedence;   /* a higher one binds more tightly */
} SlipOperatorInfo;

extern const SlipVerbInfo slip_verbs[SLIP_VERB_COUNT];
extern const SlipReadingInfo slip_readings[SLIP_READING_COUNT];
extern const SlipOperatorInfo slip_operators[SLIP_OPERATOR_COUNT];

/* Whether its word is a sign, which stands between its arguments. */
bool slip_verb_is_sign(SlipVerb verb);

/* SLIP_READING_COUNT for any other name. */
SlipReading slip_reading_find(const char *name);

/* Letters, digits and _, with no digit first, and none of the language's own words. */
bool slip_is_variable_name(const char *name);

/* print.c. A tree that a caller builds needs no ranges or sizes. */

char *slip_expression_print(const SlipExpression *expression);
char *slip_statement_print(const SlipStatement *statement);

/* A name, message or file as an action spells it: in quotes where it needs them. */
char *slip_argument_print(SlipArgumentKind kind, const char *text);

/* Gives the name that a mention is to have, borrowed, or NULL to leave it. */
typedef const char *(*SlipRenamer)(const SlipScript *script, const SlipMention *mention,
                                   void *data);

/* The text with only those names changed. NULL if none is, or if it cannot be read. */
char *slip_script_rewrite(SlipScriptKind kind, const char *text, SlipRenamer rename, void *data);

/* The same for every mention of one name. */
char *slip_script_rename(SlipScriptKind kind, const char *text, SlipArgumentKind named,
                         const char *from, const char *to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SlipScript, slip_script_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SlipScriptError, slip_script_error_clear)
