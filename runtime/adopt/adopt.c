#include "adopt/trial.h"

#include "sim/sim.h"

static void free_level(void *data)
{
    SlipAdoptedLevel *level = data;
    slip_trial_forget(level);
    g_ptr_array_unref(level->things);
    slip_map_free(level->map);
    g_free(level->path);
    g_free(level->error);
    g_free(level->start_reason);
    g_free(level);
}

static void free_left_out(void *data)
{
    SlipLeftOut *left_out = data;
    g_free(left_out->path);
    g_free(left_out->reason);
    g_free(left_out);
}

void slip_adoption_free(SlipAdoption *adoption)
{
    if (!adoption)
        return;
    g_ptr_array_unref(adoption->terms);
    g_ptr_array_unref(adoption->levels);
    g_ptr_array_unref(adoption->left_out);
    g_free(adoption->mode_reason);
    g_free(adoption->view_reason);
    slip_project_free(adoption->project);
    slip_project_free(adoption->kept);
    cJSON_Delete(adoption->kept_json);
    g_clear_pointer(&adoption->types, slip_entity_types_free);
    slip_files_unref(adoption->files);
    g_free(adoption);
}

static void guess(SlipAdoption *adoption)
{
    /* Scenery comes twice: what is not ground must not pass for it, nor become it with its layer.
     */
    static void (*const stages[])(SlipAdoption *) = {
        slip_adoption_list_things, slip_adoption_survey, slip_guess_from_names,
        slip_guess_starts,         slip_guess_clashes,   slip_guess_borrowed_names,
        slip_guess_mode,           slip_guess_scenery,   slip_guess_ground,
        slip_guess_scenery,        slip_guess_slopes,    slip_doubt_starts_and_goals,
        slip_doubt_coins,          slip_fit_player,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++) {
        if (g_cancellable_is_cancelled(adoption->cancellable))
            return;
        slip_adoption_update(adoption);
        stages[i](adoption);
    }
}

static void drop_unused_terms(SlipAdoption *adoption)
{
    for (guint i = adoption->terms->len; i-- > 0;) {
        const SlipTerm *term = adoption->terms->pdata[i];
        if (term->is_narrowed && term->role == SLIP_ROLE_UNSET)
            g_ptr_array_remove_index(adoption->terms, i);
    }
}

static int compare_kinds(const void *a, const void *b)
{
    return (int)(*(SlipTerm *const *)a)->kind - (int)(*(SlipTerm *const *)b)->kind;
}

static bool has_role(const SlipThing *thing)
{
    return thing->role != SLIP_ROLE_UNSET;
}

static bool is_accounted_for(const SlipThing *thing)
{
    return has_role(thing) || slip_thing_is_off_stage(thing);
}

static void finish_terms(SlipAdoption *adoption)
{
    g_ptr_array_sort(adoption->terms, compare_kinds);
    SLIP_FOR_EACH (SlipTerm, term, adoption->terms) {
        bool is_picture = term->kind == SLIP_TERM_TILESET || term->kind == SLIP_TERM_TILE;
        bool is_open = term->role == SLIP_ROLE_UNSET && !term->kept;
        term->is_covered =
            is_open && (term->things->len == 0 ||
                        slip_term_share(term, is_picture ? is_accounted_for : has_role) == 1);
        if (is_open && !term->reason && term->kind == SLIP_TERM_LAYER &&
            slip_term_share(term, slip_thing_is_off_stage) == 1)
            term->reason = g_strdup(_("It seems to be only for show, or for the game’s own code."));
    }
}

static bool fail_for_lack_of_maps(const SlipAdoption *adoption, const char *folder, GError **error)
{
    if (adoption->left_out->len == 0)
        return slip_fail(error, SLIP_ERROR_FILE, (SlipPlace){folder, 0},
                         _("There are no Tiled maps in this folder, or in any inside it."));
    const SlipLeftOut *first = adoption->left_out->pdata[0];
    g_autofree char *reference = slip_path_reference(adoption->kept->path, first->path);
    return slip_fail(error, SLIP_ERROR_VALUE, (SlipPlace){folder, 0},
                     _("None of the maps in this folder can be a level. The first is “%s”: %s"),
                     reference, first->reason);
}

SlipAdoption *slip_adoption_new(SlipFiles *files, const char *folder, const char *level,
                                GCancellable *cancellable, GError **error)
{
    g_autofree char *root = slip_files_resolve(files, NULL, folder);
    if (!g_file_test(root, G_FILE_TEST_IS_DIR)) {
        slip_fail(error, SLIP_ERROR_FILE, (SlipPlace){root, 0},
                  _("This is not a folder. Name the one that holds the game’s maps and tilesets."));
        return NULL;
    }

    g_autoptr(SlipAdoption) adoption = g_new0(SlipAdoption, 1);
    adoption->files = slip_files_ref(files);
    adoption->cancellable = cancellable;
    adoption->levels = g_ptr_array_new_with_free_func(free_level);
    adoption->left_out = g_ptr_array_new_with_free_func(free_left_out);
    adoption->terms = g_ptr_array_new_with_free_func((GDestroyNotify)slip_term_free);
    g_autofree char *named = g_build_filename(root, SLIP_PROJECT_FILE_NAME, NULL);
    g_autofree char *path = slip_files_resolve(files, NULL, named);
    if (!slip_adoption_read_project(adoption, path, error))
        return NULL;

    slip_adoption_find_maps(adoption, root, level);
    if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
        (adoption->levels->len == 0 && !fail_for_lack_of_maps(adoption, root, error)))
        return NULL;

    g_autoptr(SlipProblems) problems = slip_problems_new();
    adoption->types =
        slip_project_load_types(adoption->kept, files, slip_behaviour_schemas(), problems);
    slip_report_wrong_aliases(adoption->kept, adoption->types, problems);
    if (!slip_problems_require_no_errors(problems, error))
        return NULL;

    guess(adoption);
    drop_unused_terms(adoption);
    slip_adoption_find_starts(adoption, cancellable);
    adoption->cancellable = cancellable;
    slip_calm_enemies(adoption);
    adoption->cancellable = NULL;
    drop_unused_terms(adoption);
    slip_guess_view(adoption);
    slip_adoption_update(adoption);
    finish_terms(adoption);
    return g_cancellable_set_error_if_cancelled(cancellable, error) ? NULL
                                                                    : g_steal_pointer(&adoption);
}

void slip_adoption_choose(SlipAdoption *adoption, SlipTerm *term, SlipRole role)
{
    g_assert(slip_term_can_be(term, role));
    slip_term_withdraw(term, NULL);
    slip_term_guess(term, role, "%s", _("You chose this."));
    term->origin = SLIP_TERM_CHOSEN;
    slip_adoption_update(adoption);
    finish_terms(adoption);
}
