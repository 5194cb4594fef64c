/* Transactions, and the list of those that were committed. */
#include "core/document/document_private.h"

#include "base/i18n.h"

typedef struct {
    char *label;
    GPtrArray *swaps;
    SlipRevision other_revision; /* the map's before it while it is in effect, else the one after */
} Step;

typedef struct {
    guint swap_count;
    SlipRevision revision;
    bool is_gesture;
} Mark;

static void free_swap(void *data)
{
    SlipSwap *swap = data;
    if (swap->kind->clear)
        swap->kind->clear(swap);
    g_free(swap);
}

static void free_step(void *data)
{
    Step *step = data;
    g_free(step->label);
    g_ptr_array_unref(step->swaps);
    g_free(step);
}

void slip_history_init(SlipHistory *history)
{
    *history = (SlipHistory){
        .steps = g_ptr_array_new_with_free_func(free_step),
        .open_swaps = g_ptr_array_new_with_free_func(free_swap),
        .open_marks = g_array_new(FALSE, FALSE, sizeof(Mark)),
    };
}

void slip_history_clear(SlipHistory *history)
{
    g_ptr_array_unref(history->steps);
    g_ptr_array_unref(history->open_swaps);
    g_array_unref(history->open_marks);
    g_free(history->open_label);
    g_free(history->merge_key);
}

static Mark innermost_mark(const SlipHistory *history)
{
    g_assert(history->open_marks->len > 0);
    return g_array_index(history->open_marks, Mark, history->open_marks->len - 1);
}

/* Adds a swap that was applied. The first `fixed` ones in the list cannot absorb it. Nothing
 * depends on when a shared file is swapped, so its swap reaches back, and a step has one for each.
 */
static void append_swap(GPtrArray *swaps, guint fixed, SlipSwap *swap)
{
    for (guint i = swaps->len; i > fixed && (swap->spares_map || i == swaps->len); i--) {
        SlipSwap *last = swaps->pdata[i - 1];
        if (last->kind == swap->kind && last->kind->absorb && last->kind->absorb(last, swap)) {
            free_swap(swap);
            return;
        }
    }
    g_ptr_array_add(swaps, swap);
}

static void set_revision(SlipDocument *document, SlipRevision revision)
{
    if (document->file->revision != revision)
        slip_open_file_set_contents(document->file, NULL);
    document->file->revision = revision;
}

static void apply(SlipDocument *document, SlipSwap *swap)
{
    swap->kind->apply(swap, document, &document->pending);
}

void slip_document_swap(SlipDocument *document, SlipSwap *swap)
{
    SlipHistory *history = &document->history;

    apply(document, swap);
    if (!swap->spares_map)
        set_revision(document, slip_revision_new());
    append_swap(history->open_swaps, innermost_mark(history).swap_count, swap);
}

static void begin(SlipDocument *document, const char *label, bool is_gesture)
{
    SlipHistory *history = &document->history;
    Mark mark = {history->open_swaps->len, document->file->revision, is_gesture};

    g_array_append_val(history->open_marks, mark);
    if (!history->open_label)
        history->open_label = g_strdup(label);
}

void slip_document_begin(SlipDocument *document, const char *label)
{
    begin(document, label, false);
}

void slip_document_begin_gesture(SlipDocument *document, const char *label)
{
    begin(document, label, true);
}

static void record_step(SlipHistory *history, SlipRevision revision_before, const char *merge_key)
{
    if (!merge_key || g_strcmp0(merge_key, history->merge_key) != 0) {
        Step *step = g_new(Step, 1);
        step->label = g_strdup(history->open_label ? history->open_label : _("Edit"));
        step->swaps = g_ptr_array_new_with_free_func(free_swap);
        step->other_revision = revision_before;
        g_ptr_array_set_size(history->steps, history->position++);
        g_ptr_array_add(history->steps, step);
        history->target = history->position;
        g_free(history->merge_key);
        history->merge_key = g_strdup(merge_key);
    }

    Step *step = history->steps->pdata[history->position - 1];
    gsize count = 0;
    g_autofree void **swaps = g_ptr_array_steal(history->open_swaps, &count);
    for (gsize i = 0; i < count; i++)
        append_swap(step->swaps, 0, swaps[i]);
}

void slip_document_commit_merging(SlipDocument *document, const char *key)
{
    SlipHistory *history = &document->history;
    Mark mark = innermost_mark(history);

    g_array_set_size(history->open_marks, history->open_marks->len - 1);
    if (history->open_marks->len > 0) {
        if (innermost_mark(history).is_gesture)
            slip_document_publish(document);
        return;
    }

    if (history->open_swaps->len > 0) {
        record_step(history, mark.revision, key);
        document->pending.kinds |= SLIP_CHANGED_STATUS;
    }
    g_clear_pointer(&history->open_label, g_free);
    slip_document_publish(document);
}

void slip_document_commit(SlipDocument *document)
{
    slip_document_commit_merging(document, NULL);
}

void slip_document_rewind(SlipDocument *document)
{
    SlipHistory *history = &document->history;
    Mark mark = innermost_mark(history);

    for (guint i = history->open_swaps->len; i > mark.swap_count; i--)
        apply(document, history->open_swaps->pdata[i - 1]);
    g_ptr_array_set_size(history->open_swaps, mark.swap_count);
    set_revision(document, mark.revision);
}

void slip_document_roll_back(SlipDocument *document)
{
    slip_document_rewind(document);
    if (document->pending.kinds != 0)
        document->pending.kinds |= SLIP_CHANGED_STATUS;
    slip_document_commit(document);
}

/* The step between the position and the target, which differ. */
static Step *next_step(const SlipHistory *history)
{
    return history->steps->pdata[history->position - (history->target < history->position)];
}

static void toggle_next_step(SlipDocument *document)
{
    SlipHistory *history = &document->history;
    Step *step = next_step(history);
    bool backwards = history->target < history->position;
    SlipRevision revision = document->file->revision;
    guint count = step->swaps->len;

    for (guint i = 0; i < count; i++)
        apply(document, step->swaps->pdata[backwards ? count - 1 - i : i]);
    set_revision(document, step->other_revision);
    step->other_revision = revision;
    history->position += backwards ? -1 : 1;
}

/* The swap of the next step that would take back someone else's work, or NULL. */
static SlipSwap *find_obstacle(SlipDocument *document)
{
    const SlipHistory *history = &document->history;
    const GPtrArray *swaps =
        history->target == history->position ? NULL : next_step(history)->swaps;

    for (guint i = 0; swaps && i < swaps->len; i++) {
        SlipSwap *swap = swaps->pdata[i];
        if (swap->spares_map && slip_file_swap_is_blocked(swap, document))
            return swap;
    }
    return NULL;
}

static void go_to_target(SlipDocument *document)
{
    SlipHistory *history = &document->history;

    while (history->position != history->target && !find_obstacle(document))
        toggle_next_step(document);
    g_clear_pointer(&history->merge_key, g_free);
    slip_document_announce(document, SLIP_CHANGED_STATUS |
                                         (find_obstacle(document) ? SLIP_CHANGE_STOPPED : 0));
}

static bool go_to(SlipDocument *document, guint position)
{
    SlipHistory *history = &document->history;
    if (history->open_marks->len > 0 || position == history->position ||
        position > history->steps->len)
        return false;

    history->target = position;
    go_to_target(document);
    return history->position == position;
}

char *slip_document_obstacle(SlipDocument *document)
{
    const SlipSwap *swap = find_obstacle(document);
    return swap ? slip_file_swap_explain(swap, document, next_step(&document->history)->label)
                : NULL;
}

void slip_document_pass_obstacle(SlipDocument *document, bool leave_file)
{
    SlipHistory *history = &document->history;
    SlipSwap *swap = history->open_marks->len == 0 ? find_obstacle(document) : NULL;
    if (!swap)
        return;

    Step *step = next_step(history);
    if (!leave_file) {
        slip_file_swap_unblock(swap);
    } else if (step->swaps->len > 1) {
        g_ptr_array_remove(step->swaps, swap);
    } else {
        g_ptr_array_remove(history->steps, step);
        if (history->target < history->position)
            history->position--;
        else
            history->target--;
    }
    go_to_target(document);
}

bool slip_document_undo(SlipDocument *document)
{
    return document->history.position > 0 && go_to(document, document->history.position - 1);
}

bool slip_document_redo(SlipDocument *document)
{
    return go_to(document, document->history.position + 1);
}

void slip_document_jump(SlipDocument *document, guint position)
{
    go_to(document, position);
}

guint slip_document_position(const SlipDocument *document)
{
    return document->history.position;
}

guint slip_document_step_count(const SlipDocument *document)
{
    return document->history.steps->len;
}

const char *slip_document_step_label(const SlipDocument *document, guint index)
{
    g_assert(index < document->history.steps->len);
    const Step *step = document->history.steps->pdata[index];
    return step->label;
}
