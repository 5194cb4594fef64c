/* Reads an expression, by climbing the precedence of its operators. */
#include "base/limit.h"
#include "base/text.h"
#include "script/parser.h"

static const SlipExpression *parse_from(SlipParser *parser, int precedence);

/* It ends with the last token that was taken. */
static SlipExpression *add_part(SlipParser *parser, SlipExpression part, size_t start)
{
    part.range = (SlipTextRange){start, parser->taken};
    part.size = 1 + (part.left ? part.left->size : 0) + (part.right ? part.right->size : 0);
    if (part.size > SLIP_LIMIT_SCRIPT_BYTES)
        slip_parser_fail(parser, _("This passes the limit of %d values and operators."),
                         SLIP_LIMIT_SCRIPT_BYTES);
    return parser->error.message ? NULL : slip_parser_own(parser, g_memdup2(&part, sizeof part));
}

static void refuse_word(SlipParser *parser, const char *word)
{
    SlipNearest nearest = {.wanted = word};
    for (SlipReading reading = 0; reading < SLIP_READING_COUNT; reading++)
        slip_nearest_offer(&nearest, slip_readings[reading].name);
    g_autofree char *hint = slip_nearest_hint(&nearest);
    if (g_ascii_isalpha(*word) && strchr(word, '.'))
        slip_parser_fail(parser, _("“%s” is no value that Slipway knows.%s"), word, hint);
    else
        slip_parser_expect(parser, SLIP_ARGUMENT_EXPRESSION, _("a number, a variable or “(”"));
}

static const SlipExpression *parse_word(SlipParser *parser)
{
    SlipTextRange range = parser->range;
    const char *word = parser->token == SLIP_TOKEN_WORD ? slip_parser_text(parser, range) : "";
    SlipExpression part = {.reading = slip_reading_find(word)};
    if (part.reading != SLIP_READING_COUNT) {
        part.kind = SLIP_OPERATOR_READING;
    } else if (slip_is_variable_name(word)) {
        part = (SlipExpression){.kind = SLIP_OPERATOR_VARIABLE, .variable = word};
        slip_parser_mention(parser, SLIP_ARGUMENT_VARIABLE, word, range, false);
    } else if (slip_parser_sees(parser, "true") || slip_parser_sees(parser, "false")) {
        part = (SlipExpression){.number = slip_parser_sees(parser, "true"), .is_boolean = true};
    } else if (!slip_parse_number(word, &part.number)) {
        refuse_word(parser, word);
    }
    slip_parser_next(parser);
    return add_part(parser, part, range.start);
}

/* What follows the token, which is a bracket or an operator of one operand. */
static const SlipExpression *parse_nested(SlipParser *parser, int precedence)
{
    if (++parser->nesting > SLIP_LIMIT_SCRIPT_NESTING)
        slip_parser_fail(parser, _("This is nested more than the limit of %d deep."),
                         SLIP_LIMIT_SCRIPT_NESTING);
    slip_parser_next(parser);
    const SlipExpression *inner = parse_from(parser, precedence);
    parser->nesting--;
    return inner;
}

static const SlipExpression *parse_brackets(SlipParser *parser)
{
    size_t start = parser->range.start;
    parser->brackets++;
    const SlipExpression *inner = parse_nested(parser, 0);
    parser->brackets--;
    if (!slip_parser_accept(parser, ")"))
        slip_parser_expect(parser, SLIP_ARGUMENT_NONE, _("an operator or “)”"));
    return inner ? add_part(parser, *inner, start) : NULL;
}

static const SlipExpression *parse_operand(SlipParser *parser, int precedence)
{
    size_t start = parser->range.start;
    if (slip_parser_sees(parser, "("))
        return parse_brackets(parser);
    if (slip_parser_sees(parser, "+"))
        return parse_nested(parser, slip_operators[SLIP_OPERATOR_NEGATE].precedence);

    for (SlipOperator kind = SLIP_OPERATOR_NEGATE; kind <= SLIP_OPERATOR_NOT; kind++) {
        const SlipOperatorInfo *info = &slip_operators[kind];
        if (info->precedence >= precedence && slip_parser_sees(parser, info->word)) {
            const SlipExpression *operand = parse_nested(parser, info->precedence);
            return add_part(parser, (SlipExpression){.kind = kind, .left = operand}, start);
        }
    }
    return parse_word(parser);
}

/* In `scroll 0 -2`, the minus starts the second value. */
static bool starts_next_in_row(const SlipParser *parser)
{
    return parser->in_row && parser->brackets == 0 &&
           (slip_parser_sees(parser, "-") || slip_parser_sees(parser, "+")) &&
           parser->range.start > parser->taken && !g_ascii_isspace(parser->text[parser->range.end]);
}

/* SLIP_OPERATOR_COUNT unless the token is one that binds at least so tightly. */
static SlipOperator find_operator(const SlipParser *parser, int precedence)
{
    SlipOperator kind = starts_next_in_row(parser) ? SLIP_OPERATOR_COUNT : SLIP_OPERATOR_OR;
    while (kind < SLIP_OPERATOR_COUNT && (slip_operators[kind].precedence < precedence ||
                                          !slip_parser_sees(parser, slip_operators[kind].word)))
        kind++;
    return kind;
}

static const SlipExpression *join(SlipParser *parser, SlipOperator kind, const SlipExpression *left,
                                  const SlipExpression *right)
{
    SlipExpression part = {.kind = kind, .left = left, .right = right};
    return add_part(parser, part, left->range.start);
}

static const SlipExpression *parse_from(SlipParser *parser, int precedence)
{
    const SlipExpression *left = parse_operand(parser, precedence);
    const SlipExpression *compared = NULL; /* the right of the comparison just before */
    for (SlipOperator kind; (kind = find_operator(parser, precedence)) != SLIP_OPERATOR_COUNT;) {
        slip_parser_next(parser);
        const SlipExpression *right = parse_from(parser, slip_operators[kind].precedence + 1);
        if (compared && slip_operator_compares(kind))
            left = join(parser, SLIP_OPERATOR_AND, left, join(parser, kind, compared, right));
        else
            left = join(parser, kind, left, right);
        compared = slip_operator_compares(kind) ? right : NULL;
    }
    return left;
}

const SlipExpression *slip_parse_expression(SlipParser *parser)
{
    return parse_from(parser, 0);
}
