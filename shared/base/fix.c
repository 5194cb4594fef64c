#include "base/fix.h"

SlipFix *slip_fix_copy(const SlipFix *fix)
{
    if (!fix)
        return NULL;
    SlipFix *copy = g_memdup2(fix, sizeof *fix);
    copy->label = g_strdup(fix->label);
    copy->path = g_strdup(fix->path);
    copy->key = g_strdup(fix->key);
    copy->text = g_strdup(fix->text);
    return copy;
}

void slip_fix_free(SlipFix *fix)
{
    if (!fix)
        return;
    g_free((char *)fix->label);
    g_free((char *)fix->path);
    g_free((char *)fix->key);
    g_free((char *)fix->text);
    g_free(fix);
}
