#include "core/sentences/menu_builder.h"

#include "base/text.h"

#include <string.h>

bool slip_menu_matches(const SlipMenuBuilder *menu, const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    g_autofree char *typed = g_utf8_casefold(menu->typed, -1);
    return strstr(folded, typed) != NULL;
}

void slip_menu_offer_text(SlipMenuBuilder *menu, guint position, const char *label,
                          const char *help, char *text)
{
    const SlipSentences *sentences = menu->place.sentences;
    g_autoptr(SlipScript) script =
        slip_script_parse(slip_sentences_script_kind(sentences->kind), text, NULL);
    if (!script && !slip_sentences_first_fault(sentences)) {
        g_free(text);
        return;
    }
    SlipOption option = {g_strdup(label), help, text};
    g_array_insert_val(menu->options, MIN(position, menu->options->len), option);
}

void slip_menu_offer_range(SlipMenuBuilder *menu, const char *label, SlipTextRange range,
                           const char *source)
{
    slip_menu_offer_text(menu, G_MAXUINT, label, NULL,
                         slip_sentences_replace(menu->place.sentences, range, source));
}

char *slip_menu_text_with(const SlipMenuBuilder *menu, const char *source)
{
    const SlipMenuPlace *place = &menu->place;
    if (!place->phrase)
        return slip_sentences_append(place->sentences, source);

    SlipTextRange range = place->phrase->range;
    if (range.start < range.end)
        return slip_sentences_replace(place->sentences, range, source);
    g_autofree char *joined =
        g_strdup_printf(" %s %s", slip_verbs[place->sentence->verb].joint, source);
    return slip_sentences_replace(place->sentences, range, joined);
}

void slip_menu_offer_match(SlipMenuBuilder *menu, const char *label, const char *name,
                           const char *help, const char *source)
{
    bool is_exact = slip_name_equal(name, menu->typed) || slip_name_equal(label, menu->typed);
    menu->is_listed |= is_exact;
    if (is_exact || (menu->options->len < SLIP_MOST_OPTIONS &&
                     (slip_menu_matches(menu, label) || slip_menu_matches(menu, name))))
        slip_menu_offer_text(menu, is_exact ? 0 : G_MAXUINT, label, help,
                             slip_menu_text_with(menu, source));
}
