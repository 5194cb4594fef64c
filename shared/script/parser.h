/* What the readers of expressions and of actions share: a place in the text, and the token there.
 * The first failure is kept, and after it every token is the end. */
#pragma once

#include "script/script.h"

typedef enum {
    SLIP_TOKEN_END,
    SLIP_TOKEN_BREAK, /* between actions */
    SLIP_TOKEN_WORD,  /* a name, a keyword or a number */
    SLIP_TOKEN_SIGN,  /* one character, or an operator of two */
} SlipTokenKind;

typedef struct {
    SlipScriptKind kind;
    const char *text;
    SlipScript *script;

    SlipTokenKind token;
    SlipTextRange range; /* of the token */
    size_t taken;        /* where the token before it ended */

    int nesting;  /* of brackets and of operators with one operand */
    int brackets; /* within which a line break is only a space */
    bool in_row;  /* another expression follows this one, with only a space between */

    SlipScriptError error;
} SlipParser;

/* tokens.c */

const char *slip_skip_word(const char *text);

/* Goes on to the token that follows byte `offset`. */
void slip_parser_seek(SlipParser *parser, size_t offset);
void slip_parser_next(SlipParser *parser);
bool slip_parser_sees(const SlipParser *parser, const char *token);
bool slip_parser_accept(SlipParser *parser, const char *token);

/* Both are owned by the script. */
void *slip_parser_own(SlipParser *parser, void *part);
const char *slip_parser_text(SlipParser *parser, SlipTextRange range);

void slip_parser_mention(SlipParser *parser, SlipArgumentKind kind, const char *name,
                         SlipTextRange range, bool is_set);

/* Fails at the token. */
void slip_parser_fail(SlipParser *parser, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same, saying what is there in place of `wanted`. */
void slip_parser_expect(SlipParser *parser, SlipArgumentKind kind, const char *wanted);

/* expressions.c and actions.c. The first is NULL only after a failure. */

const SlipExpression *slip_parse_expression(SlipParser *parser);
void slip_parse_actions(SlipParser *parser);

/* Notes the variables of a message whose text starts at byte `offset` of the script's. */
void slip_parse_message(SlipParser *parser, const char *message, size_t offset);
