/* Makes a wire: an action at one end, a condition at the other, and a variable between them. */
#include "core/wires/wires.h"

#include "base/text.h"
#include "core/edit/names.h"
#include "core/edit/objects.h"
#include "core/edit/scripts.h"

#define LONGEST_STEM 24 /* letters of a new variable that come from an object's name */

/* How a source sets its variable. */
typedef struct {
    const char *event, *action; /* the action's %s is the variable */
    const char *end_event, *end_action;
    const char *clause; /* N_() */
} Output;

/* Several things may stand on a plate at once, so it counts them. */
static const Output while_inside = {"OnEnter", "%s += 1", "OnExit", "%s -= 1",
                                    N_("while occupied")};
static const Output on_use = {"OnUse", "toggle %s", .clause = N_("when used")};
static const Output on_enter = {"OnEnter", "%s = 1", .clause = N_("once entered")};
static const Output on_clear = {"OnClear", "%s = 1", .clause = N_("once cleared")};
static const Output on_collect = {"OnCollect", "%s = 1", .clause = N_("once collected")};
static const Output on_destroy = {"OnDestroy", "%s = 1", .clause = N_("once destroyed")};

/* What a target does once its variable is set. */
typedef struct {
    const char *key;
    bool is_negated;
    const char *stem, *suffix; /* of the variable; the stem is for an object with no name */
    const char *clause;        /* N_() */
} Input;

/* Each is followed by its reverse. */
static const Input opens[] = {{"When", true, "door", "open", N_("opens")},
                              {"When", false, "door", "shut", N_("shuts")}};
static const Input runs[] = {{"RunWhen", false, "machine", "running", N_("runs")},
                             {"RunWhen", true, "machine", "stopped", N_("stops")}};
static const Input appears[] = {{"When", false, "object", "shown", N_("appears")},
                                {"When", true, "object", "gone", N_("goes")}};

static SlipItem item_of(SlipDocument *document, guint32 id)
{
    const SlipLayer *layer = NULL;
    const SlipObject *object = slip_document_object(document, id, &layer);
    return object ? slip_object_item(slip_document_map(document), layer, object) : (SlipItem){0};
}

static bool has_field(SlipItem item, const char *key)
{
    const SlipClass *class = slip_object_class(item.map, item.object);
    return class && slip_schema_find(&class->schema, key);
}

static bool has_script(SlipItem item, const char *key)
{
    return *slip_object_text(item.map, item.object, key) != '\0';
}

/* It follows what the source does already, so a second wire works as the first does. */
static const Output *output_of(SlipItem item)
{
    if (has_field(item, on_use.event) && has_script(item, on_use.event))
        return &on_use;
    if (has_field(item, on_enter.event))
        return has_script(item, while_inside.end_event) ? &while_inside : &on_enter;
    if (has_field(item, on_clear.event))
        return &on_clear;

    const SlipEntityType *type =
        slip_object_class(item.map, item.object) ? NULL : slip_item_entity_type(item);
    if (type && type->stats.category == SLIP_CATEGORY_PICKUP)
        return &on_collect;
    return type && type->stats.category == SLIP_CATEGORY_ENEMY ? &on_destroy : NULL;
}

static const Input *input_of(SlipItem item)
{
    if (has_field(item, runs->key))
        return runs;

    SlipCollision collision = slip_item_collision(item, NULL);
    return collision == SLIP_COLLISION_SOLID || collision == SLIP_COLLISION_HAZARD ? opens
                                                                                   : appears;
}

bool slip_can_wire_from(SlipDocument *document, guint32 id)
{
    SlipItem item = item_of(document, id);
    return item.object && output_of(item);
}

bool slip_can_wire(SlipDocument *document, guint32 from, guint32 to)
{
    SlipItem target = item_of(document, slip_document_whole_of(document, to));

    return slip_can_wire_from(document, from) && target.object &&
           target.object->id != slip_document_whole_of(document, from) &&
           !slip_object_has(target.map, target.object, SLIP_TRAIT_STARTS_PLAYER);
}

/* "Iron Gate 2" gives iron_gate_2_open. */
static char *name_variable(SlipDocument *document, SlipItem target, const Input *input)
{
    const char *title = *target.object->name ? target.object->name : slip_item_class(target, NULL);
    g_auto(GStrv) words = g_str_tokenize_and_fold(title, NULL, NULL);
    g_autofree char *joined = g_strjoinv("_", words);
    g_autofree char *stem =
        g_utf8_substring(joined, 0, MIN(g_utf8_strlen(joined, -1), LONGEST_STEM));
    g_autofree char *own = g_strdup_printf("%s_%s", stem, input->suffix);
    g_autofree char *plain = g_strdup_printf("%s_%s", input->stem, input->suffix);

    g_auto(SlipNameUses) uses = slip_document_name_uses(document, SLIP_ARGUMENT_VARIABLE, NULL);
    const char *name = *stem && slip_is_variable_name(own) ? own : plain;
    return g_strdup(slip_take_free_name(uses.outside, name, '_'));
}

typedef struct {
    const char *key, *holder;
    char *text;
} Lookup;

static void take_script(const SlipScriptUse *use, void *data)
{
    Lookup *lookup = data;
    if (!lookup->text && !use->state && slip_name_equal(use->key, lookup->key))
        lookup->text = slip_script_use_text(use, lookup->holder);
}

/* What the object has now, which may be its type's. "" for none. */
static char *present_script(SlipItem item, const char *key)
{
    Lookup lookup = {key, .holder = item.map->path};
    const SlipEntityType *type = slip_item_entity_type(item);

    slip_object_visit_scripts(item, take_script, &lookup);
    if (type && !slip_item_value(item, key).property)
        slip_type_visit_scripts(type, take_script, &lookup);
    return lookup.text ? g_strstrip(lookup.text) : g_strdup("");
}

/* Takes `text`. It also finds a mistake in what was there, which a wire would only add to. */
static bool store(SlipDocument *document, SlipItem item, const char *key, SlipScriptKind kind,
                  char *text, GError **error)
{
    g_autofree char *taken = text;
    g_auto(SlipScriptError) fault = {0};
    g_autoptr(SlipScript) script = slip_script_parse(kind, taken, &fault);
    g_autofree char *title = slip_object_title(item.map, item.object);

    if (slip_layer_effect(item.layer).locked)
        return slip_refuse(error, _("“%s” is on a locked layer."), title);
    if (!script)
        /* Translators: a field's key, an object, and what is wrong with the field. */
        return slip_refuse(error, _("Mend %s of “%s” first. %s"), key, title, fault.message);
    slip_edit_set_script(document, SLIP_OWNER_OBJECT, item.object->id, key, taken);
    return true;
}

static bool add_action(SlipDocument *document, guint32 id, const char *event, const char *action,
                       const char *variable, GError **error)
{
    SlipItem item = item_of(document, id);
    g_autofree char *present = present_script(item, event);
    const char *joint = strchr(present, '\n') ? "\n" : "; ";
    GString *text = g_string_new(action);

    g_string_replace(text, "%s", variable, 1);
    if (*present)
        g_string_prepend(g_string_prepend(text, g_str_has_suffix(present, ";") ? " " : joint),
                         present);
    return store(document, item, event, SLIP_SCRIPT_ACTIONS, g_string_free(text, FALSE), error);
}

/* Each wire works by itself: any one of them opens a door, or starts a lift. */
static bool add_condition(SlipDocument *document, guint32 id, const Input *input,
                          const char *variable, GError **error)
{
    SlipItem item = item_of(document, id);
    char *present = present_script(item, input->key);
    g_autoptr(SlipScript) script = slip_script_parse(SLIP_SCRIPT_EXPRESSION, present, NULL);
    if (!script)
        return store(document, item, input->key, SLIP_SCRIPT_EXPRESSION, present, error);
    g_free(present);

    SlipExpression value = {SLIP_OPERATOR_VARIABLE, .variable = variable};
    SlipExpression negation = {SLIP_OPERATOR_NOT, .left = &value};
    SlipExpression both = {input->is_negated ? SLIP_OPERATOR_AND : SLIP_OPERATOR_OR,
                           .left = script->expression,
                           .right = input->is_negated ? &negation : &value};
    return store(document, item, input->key, SLIP_SCRIPT_EXPRESSION,
                 slip_expression_print(both.left ? &both : both.right), error);
}

/* A plate has one trigger for the player, and another for crates. */
static bool add_actions(SlipDocument *document, guint32 from, const Output *output,
                        const char *variable, GError **error)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(guint32));
    slip_document_add_parts(document, g_array_append_val(ids, from));

    for (guint i = 0; i < ids->len; i++) {
        guint32 id = g_array_index(ids, guint32, i);
        if (output_of(item_of(document, id)) != output)
            continue;
        if (!add_action(document, id, output->event, output->action, variable, error) ||
            (output->end_event &&
             !add_action(document, id, output->end_event, output->end_action, variable, error)))
            return false;
    }
    return true;
}

static char *describe(SlipItem source, const Output *output, SlipItem target, const Input *input)
{
    g_autofree char *from = slip_object_title(source.map, source.object);
    g_autofree char *to = slip_object_title(target.map, target.object);
    /* Translators: Wired “Switch” (when used) to “Gate” (opens). */
    return g_strdup_printf(_("Wired “%s” (%s) to “%s” (%s)"), from, _(output->clause), to,
                           _(input->clause));
}

char *slip_edit_connect(SlipDocument *document, guint32 from, guint32 to, bool reversed,
                        GError **error)
{
    if (!slip_can_wire(document, from, to)) {
        slip_refuse(error, _("A wire goes from a trigger, a pickup, an enemy or a wave to another "
                             "object."));
        return NULL;
    }

    SlipItem source = item_of(document, from);
    SlipItem target = item_of(document, slip_document_whole_of(document, to));
    const Output *output = output_of(source);
    const Input *input = input_of(target) + reversed;
    g_autofree char *variable = name_variable(document, target, input);
    g_autofree char *sentence = describe(source, output, target, input);

    slip_document_begin(document, _("Add Wire"));
    if (!add_condition(document, target.object->id, input, variable, error) ||
        !add_actions(document, from, output, variable, error)) {
        slip_document_roll_back(document);
        return NULL;
    }
    slip_document_commit(document);
    return g_steal_pointer(&sentence);
}
