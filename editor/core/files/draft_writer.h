/* Keeps this editor's folder of drafts equal to its unsaved work, on another thread. */
#pragma once

#include "core/files/draft.h"

typedef struct SlipDraftWriter SlipDraftWriter;

typedef struct {
    /* A SlipDraft for each unsaved file. They are written in this order. */
    GPtrArray *(*list)(void *owner);
    /* Called once, until a draft has been written again. */
    void (*failed)(void *owner, const GError *error);
} SlipDraftSource;

SlipDraftWriter *slip_draft_writer_new(SlipDraftSource source, void *owner);

/* Unlocks the folder. The drafts that are in it stay, for the next editor to find. */
void slip_draft_writer_free(SlipDraftWriter *writer);

/* Both bring the drafts up to date, and the second waits for that. */
void slip_draft_writer_update(SlipDraftWriter *writer);
void slip_draft_writer_flush(SlipDraftWriter *writer);

/* Moves a stopped editor's draft into this one's folder, once its work is open here. */
void slip_draft_writer_adopt(SlipDraftWriter *writer, const SlipDraft *draft);
