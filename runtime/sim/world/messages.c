/* Texts with values in them, and the one that is being said. */
#include "sim/world/events.h"

#include "sim/world/variables.h"

#include <inttypes.h>
#include <stdio.h>

/* A line shows for long enough to be noticed, and then read at about 200 words a minute. */
#define NOTICE_TICKS 90
#define TICKS_PER_LETTER 3

#define NUMBER_ROOM 32

/* To a hundredth, with a point in any locale. */
static const char *format_value(char text[NUMBER_ROOM], double value)
{
    if (fabs(value) >= 1e15) {
        snprintf(text, NUMBER_ROOM, "%.0e", value);
        return text;
    }
    int64_t hundredths = slip_floor(fabs(value) * 100 + 0.5);
    int length =
        snprintf(text, NUMBER_ROOM, "%s%" PRId64 ".%02d", value < 0 && hundredths > 0 ? "-" : "",
                 hundredths / 100, (int)(hundredths % 100));
    text[length - (hundredths % 100 == 0 ? 3 : hundredths % 10 == 0)] = '\0';
    return text;
}

static bool continues_letter(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* False if it had to be cut short, which is never within a letter. */
static bool append(char *text, size_t *length, size_t room, const char *more)
{
    size_t size = strlen(more);
    size_t taken = MIN(size, room - 1 - *length);
    while (taken > 0 && continues_letter(more[taken]))
        taken--;
    memcpy(text + *length, more, taken);
    *length += taken;
    text[*length] = '\0';
    return taken == size;
}

static const SlipPhrasePlan *phrases_of(const SlipLevel *level, uint32_t message, uint32_t *count)
{
    SlipSpan span = level->messages.items[message];
    *count = span.count;
    return span.count > 0 ? &level->phrases.items[span.first] : NULL;
}

size_t slip_message_fill(const SlipWorld *world, uint32_t message, const double *values, char *text,
                         size_t room)
{
    uint32_t count;
    const SlipPhrasePlan *phrases = phrases_of(world->level, message, &count);
    size_t length = 0;
    bool fits = room > 0 && append(text, &length, room, "");
    for (uint32_t i = 0; i < count && fits; i++) {
        char number[NUMBER_ROOM];
        fits = append(text, &length, room, slip_level_text(world->level, phrases[i].text));
        if (!fits || phrases[i].value == SLIP_NO_EXPRESSION)
            continue;
        double value = values ? values[i] : slip_evaluate(world, phrases[i].value, NULL);
        fits = append(text, &length, room, format_value(number, value));
    }
    return length;
}

void slip_message_say(SlipWorld *world, uint32_t message, const SlipBody *self)
{
    uint32_t count;
    const SlipPhrasePlan *phrases = phrases_of(world->level, message, &count);
    world->state->said = message + 1;
    world->state->said_tick = world->state->tick;
    for (uint32_t i = 0; i < world->level->most_said_phrases; i++)
        world->said_values[i] = i < count ? slip_evaluate(world, phrases[i].value, self) : 0;
}

/* It is not in the state, so that rewording a line changes no hash. */
static uint64_t reading_ticks(const SlipLevel *level, uint32_t message)
{
    uint32_t count;
    const SlipPhrasePlan *phrases = phrases_of(level, message, &count);
    uint64_t letters = 0;
    for (uint32_t i = 0; i < count; i++) {
        letters += phrases[i].value != SLIP_NO_EXPRESSION;
        for (const char *byte = slip_level_text(level, phrases[i].text); *byte; byte++)
            letters += !continues_letter(*byte);
    }
    return NOTICE_TICKS + TICKS_PER_LETTER * letters;
}

size_t slip_world_saying(const SlipWorld *world, char *text, size_t room)
{
    const SlipState *state = world->state;
    if (room > 0)
        *text = '\0';
    if (state->said == 0 ||
        state->tick - state->said_tick >= reading_ticks(world->level, state->said - 1))
        return 0;
    return slip_message_fill(world, state->said - 1, world->said_values, text, room);
}

static bool are_alike(const SlipLevel *level, uint32_t message, const SlipLevel *other,
                      uint32_t other_message)
{
    uint32_t count, other_count;
    const SlipPhrasePlan *phrases = phrases_of(level, message, &count);
    const SlipPhrasePlan *others = phrases_of(other, other_message, &other_count);
    bool alike = count == other_count;
    for (uint32_t i = 0; i < count && alike; i++)
        alike = strcmp(slip_level_text(level, phrases[i].text),
                       slip_level_text(other, others[i].text)) == 0;
    return alike;
}

void slip_message_carry_over(SlipWorld *world, const SlipWorld *run)
{
    const SlipLevel *level = world->level;
    uint32_t said = run->state->said;
    for (uint32_t i = 0; said != 0 && i < level->messages.count; i++) {
        uint32_t message = (said - 1 + i) % level->messages.count;
        uint32_t count = level->messages.items[message].count;
        if (count <= level->most_said_phrases && are_alike(level, message, run->level, said - 1)) {
            world->state->said = message + 1;
            world->state->said_tick = run->state->said_tick;
            memcpy(world->said_values, run->said_values, count * sizeof *run->said_values);
            return;
        }
    }
}
