#include "sim/plan/names.h"

#include <string.h>

/* In bytes of UTF-8. 0 at the end of the text. */
static size_t character_size(const char *text)
{
    size_t size = *text != '\0';
    while (size > 0 && (text[size] & 0xc0) == 0x80)
        size++;
    return size;
}

bool slip_spellings_match(const char *spellings, const char *name)
{
    if (!name)
        return false;
    const char *cursors[SLIP_SPELLING_COUNT] = {spellings};
    for (int i = 1; i < SLIP_SPELLING_COUNT; i++)
        cursors[i] = cursors[i - 1] + strlen(cursors[i - 1]) + 1;

    while (*name) {
        size_t size = character_size(name);
        bool matches = false;
        for (int i = 0; i < SLIP_SPELLING_COUNT; i++) {
            size_t own_size = character_size(cursors[i]);
            matches = matches || (own_size == size && memcmp(cursors[i], name, size) == 0);
            cursors[i] += own_size;
        }
        if (!matches)
            return false;
        name += size;
    }
    return *cursors[0] == '\0';
}

/* The C library's depends on the locale. */
static int ascii_lower(char character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

bool slip_ascii_names_match(const char *a, const char *b)
{
    while (*a && ascii_lower(*a) == ascii_lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}
