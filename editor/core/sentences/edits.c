/* Changes one stretch of a text, or adds, removes or moves a sentence. */
#include "core/sentences/sentences.h"

#include <string.h>

static bool is_in_word(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || byte == '.' || (byte & 0x80);
}

static void append_apart(GString *text, const char *more)
{
    if (text->len > 0 && is_in_word(text->str[text->len - 1]) && is_in_word(*more))
        g_string_append_c(text, ' ');
    g_string_append(text, more);
}

char *slip_sentences_replace(const SlipSentences *sentences, SlipTextRange range,
                             const char *replacement)
{
    GString *text = g_string_new_len(sentences->text, (gssize)range.start);
    append_apart(text, replacement);
    append_apart(text, sentences->text + range.end);
    return g_string_free(text, FALSE);
}

char *slip_sentences_append(const SlipSentences *sentences, const char *sentence)
{
    if (sentences->list->len == 0)
        return g_strdup(sentence);

    const char *between = " and ";
    if (sentences->kind == SLIP_SENTENCES_ACTIONS)
        between = strchr(sentences->text, '\n') ? "\n" : "; ";
    size_t end = slip_sentence_at(sentences, sentences->list->len - 1)->range.end;
    g_autofree char *addition = g_strconcat(between, sentence, NULL);
    return slip_sentences_replace(sentences, (SlipTextRange){end, end}, addition);
}

static bool follows_or(const SlipSentence *sentence)
{
    const SlipPhrase *first = slip_phrase_at(sentence, 0);
    return first->kind == SLIP_PHRASE_LINK && first->choice == SLIP_OPERATOR_OR;
}

char *slip_sentences_remove(const SlipSentences *sentences, guint index)
{
    guint last = sentences->list->len - 1;
    if (last == 0)
        return g_strdup("");

    /* An "or" after it stays, so that the clauses on either side of that stay apart. */
    SlipTextRange range = slip_sentence_at(sentences, index)->range;
    if (index == last || (index > 0 && follows_or(slip_sentence_at(sentences, index + 1))))
        range.start = slip_sentence_at(sentences, index - 1)->range.end;
    else
        range.end = slip_sentence_at(sentences, index + 1)->range.start;
    return slip_sentences_replace(sentences, range, "");
}

/* The sentence that a move brings to `place`. */
static guint moved_to(guint place, guint from, guint to)
{
    if (place == to)
        return from;
    if (place >= from && place < to)
        return place + 1;
    return place > to && place <= from ? place - 1 : place;
}

char *slip_sentences_move(const SlipSentences *sentences, guint from, guint to)
{
    GString *text = g_string_new(NULL);
    size_t done = 0;
    for (guint i = 0; i < sentences->list->len; i++) {
        SlipTextRange place = slip_sentence_at(sentences, i)->range;
        g_autofree char *between =
            slip_sentences_cut(sentences, (SlipTextRange){done, place.start});
        g_autofree char *sentence = slip_sentences_cut(
            sentences, slip_sentence_at(sentences, moved_to(i, from, to))->range);
        append_apart(text, between);
        append_apart(text, sentence);
        done = place.end;
    }
    g_string_append(text, sentences->text + done);
    return g_string_free(text, FALSE);
}
